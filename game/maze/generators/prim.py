"""Prim's algorithm: grow the maze through a random wall on its rim."""

import numpy as np

from game.language import later
from game.maze import kernel
from game.maze.algorithm import Caption, Frontier, Moment, Script
from game.maze.dice import Dice
from game.maze.generators.site import UNDUG, Generator, Site
from game.maze.grid import FLOOR
from game.maze.kernel import HEARTBEAT, Buffer, cancelled, never_negative


@never_negative("room wall listed choice")
def grow(site: Site, rolls: Buffer, walls: Buffer, behind: Buffer, pulse: Buffer) -> int:
    tiles, steps, room, _rooms, recording, log = site
    listed = picked = count = 0
    while True:
        if tiles[room] == UNDUG:
            tiles[room] = FLOOR
            if recording:
                log[count], log[count + 1] = room, -room
                count += 2
            for step in steps:
                if tiles[room + step + step] == UNDUG:
                    walls[listed], behind[listed] = room + step, room + step + step
                    listed += 1
                    if recording:
                        log[count] = room + step
                        count += 1
        if not listed or (not picked & HEARTBEAT and cancelled(pulse, picked)):
            return count
        choice = rolls[picked] % listed
        wall, room = walls[choice], behind[choice]
        listed -= 1
        picked += 1
        walls[choice], behind[choice] = walls[listed], behind[listed]
        if tiles[room] == UNDUG:
            tiles[wall] = FLOOR
        if recording:
            log[count] = -wall
            count += 1


def run(site: Site, dice: Dice) -> int:
    most = 2 * site.rooms  # walls between rooms
    walls, behind = np.empty((2, most), np.int32)
    return kernel.run(grow, site, dice.roll(most), walls, behind, tiles=len(site.tiles), total=most)


PRIM = Generator(
    title=later("Prim"),
    frontier=Frontier.LIST,
    digs_on_entry=False,
    run=run,
    script=Script(
        later(
            "pick a room; then repeat:\n"
            "  dig the room\n"
            "  list its walls to undug rooms\n"
            "  take any wall off the list\n"
            "  if both sides are dug: keep it\n"
            "  else: knock it down, go behind\n"
            "until the list is empty"
        ),
        {
            Moment.READY: Caption(0, later("Everything is solid rock.")),
            Moment.START: Caption(0, later("Begin with room {tile}.")),
            Moment.ENTER: Caption(5, later("Room {tile} lies behind that wall.")),
            Moment.LEAVE: Caption(1, later("Dig room {tile}.")),
            Moment.ENTER_WALL: Caption(2, later("An undug room is behind {tile}, so list it.")),
            Moment.LEAVE_WALL: Caption(
                5, later("The room behind {tile} is not dug yet, so knock through.")
            ),
            Moment.KEEP_WALL: Caption(4, later("Both sides of {tile} are dug, so it stays.")),
            Moment.DONE: Caption(6, later("Every room is joined. The maze is done.")),
        },
    ),
)
