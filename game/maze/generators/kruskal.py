"""Kruskal's algorithm: in random order, knock down each wall that parts two separate groups."""

import numpy as np

from game.language import later
from game.maze import kernel
from game.maze.algorithm import Caption, Frontier, Moment, Script
from game.maze.dice import Dice
from game.maze.generators.site import UNDUG, Generator, Site, between_rooms, steps_through
from game.maze.graph import Nodes
from game.maze.grid import FLOOR, WALL, Mask
from game.maze.kernel import HEARTBEAT, Buffer, cancelled, helper


@helper
def leader(follows: Buffer, room: int) -> int:
    """The room that stands for this room's group. A leader holds minus its group's size."""
    ahead: int = follows[room]
    while ahead >= 0:
        if follows[ahead] >= 0:
            follows[room] = follows[ahead]  # a short cut for next time
        room, ahead = ahead, follows[ahead]
    return room


def join(ones: Buffer, others: Buffer, follows: Buffer, joined: Buffer, pulse: Buffer) -> None:
    for link in range(len(ones)):
        large, small = leader(follows, ones[link]), leader(follows, others[link])
        if large != small:
            if follows[large] > follows[small]:
                large, small = small, large
            follows[large] += follows[small]
            follows[small] = large
            joined[link] = True
        if not link & HEARTBEAT and cancelled(pulse, link):
            break


def without_loops(ones: Nodes, others: Nodes, size: int) -> Mask:
    """Which links between rooms to keep, taken in order, so that none closes a loop."""
    joined = np.zeros(len(ones), np.bool_)
    follows = np.full(size // 2 + 1, -1, np.int32)  # rooms are never side by side: halve them
    kernel.run(join, ones // 2, others // 2, follows, joined, tiles=size, total=len(ones))
    return joined


def run(site: Site, dice: Dice) -> int:
    tiles, stride = site.tiles, max(site.steps)
    walls = dice.shuffled(between_rooms(tiles, stride, UNDUG, WALL))
    steps = steps_through(walls, stride)
    tiles[walls[without_loops(walls - steps, walls + steps, len(tiles))]] = FLOOR
    tiles[tiles == UNDUG] = FLOOR
    if not site.recording:
        return 0
    site.log[: 2 * len(walls)] = np.concatenate((walls, -walls))
    return 2 * len(walls)


KRUSKAL = Generator(
    title=later("Kruskal"),
    frontier=Frontier.QUEUE,
    digs_on_entry=False,
    run=run,
    script=Script(
        later(
            "each room is a group of its own\n"
            "queue the walls in random order\n"
            "for each wall in the queue:\n"
            "  if it parts two groups:\n"
            "    knock it down; they are one\n"
            "  else: keep it\n"
            "the maze is done"
        ),
        {
            Moment.READY: Caption(0, later("Every room is dug, and none is joined to another.")),
            Moment.ENTER_WALL: Caption(1, later("The wall at {tile} joins the queue.")),
            Moment.LEAVE_WALL: Caption(
                4, later("No way joins the two sides of {tile} yet, so knock it down.")
            ),
            Moment.KEEP_WALL: Caption(
                5, later("The sides of {tile} are joined already. Opening it would make a loop.")
            ),
            Moment.DONE: Caption(6, later("Every room is joined. The maze is done.")),
        },
    ),
)
