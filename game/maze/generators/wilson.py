"""Wilson's algorithm: random walks with their loops erased make every maze equally likely."""

import numpy as np

from game.language import later
from game.maze import kernel
from game.maze.algorithm import Caption, Frontier, Moment, Script
from game.maze.dice import Dice
from game.maze.generators.site import UNDUG, Generator, Site
from game.maze.grid import FLOOR, WALL
from game.maze.kernel import HEARTBEAT, Buffer, cancelled, never_negative

# A walk can need any number of rolls, so the kernel rolls its own by multiply-with-carry.
# With this multiplier the period is about 2**61 and nothing overflows 64 bits.
MULTIPLIER, LOW_BITS = 2_147_483_085, 2**31 - 1


@never_negative("here there way")
def wander(site: Site, rooms: Buffer, state: int, way_out: Buffer, pulse: Buffer) -> int:
    tiles, steps, first, _rooms, recording, log = site
    tiles[first] = FLOOR
    log[0], log[1] = first, -first
    count, dug, rolled = 2, 0, 0
    for origin in rooms:
        here = origin
        while tiles[here] == UNDUG:
            state = MULTIPLIER * (state & LOW_BITS) + (state >> 31)
            way = state >> 29 & 3
            there = here + 2 * steps[way]
            if tiles[there] != WALL:
                way_out[here] = way  # only the last way out is kept, which erases any loop
                here = there
            rolled += 1
            if not rolled & HEARTBEAT and cancelled(pulse, dug):
                return 0
        here, began = origin, count
        while tiles[here] == UNDUG:
            step = steps[way_out[here]]
            tiles[here] = tiles[here + step] = FLOOR
            if recording:
                log[count], log[count + 1] = here, here + step
                count += 2
            here += 2 * step
            dug += 1
        for event in range(count - 1, began - 1, -1):
            log[count] = -log[event]
            count += 1
    return count


def run(site: Site, dice: Dice) -> int:
    rooms = np.flatnonzero(site.tiles == UNDUG).astype(np.int32)
    high, low = map(int, dice.roll(2))
    state = (high >> 4 << 32 | low) + 1
    way_out = np.empty(len(site.tiles), np.uint8)
    work = 8 * len(site.tiles)  # walks cross the same rooms many times
    return kernel.run(wander, site, rooms, state, way_out, tiles=work, total=site.rooms)


WILSON = Generator(
    title=later("Wilson"),
    frontier=Frontier.STACK,
    digs_on_entry=True,
    run=run,
    script=Script(
        later(
            "one room is the maze\n"
            "for each room outside it:\n"
            "  wander until you meet the maze\n"
            "  erase the loops of that walk\n"
            "  follow what is left of it\n"
            "  add it all to the maze\n"
            "the maze is done"
        ),
        {
            Moment.READY: Caption(0, later("Everything is solid rock.")),
            Moment.START: Caption(0, later("Dig the first room, {tile}.")),
            Moment.ENTER: Caption(4, later("With its loops erased, the walk passes room {tile}.")),
            Moment.ENTER_WALL: Caption(4, later("The walk last left that room through {tile}.")),
            Moment.LEAVE: Caption(5, later("Room {tile} is now part of the maze.")),
            Moment.LEAVE_WALL: Caption(5, later("The door at {tile} joins the walk to the maze.")),
            Moment.DONE: Caption(6, later("Every room is joined. The maze is done.")),
        },
    ),
)
