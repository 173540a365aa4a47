"""The recursive backtracker, with its own stack so that no size meets the recursion limit."""

from itertools import permutations

import numpy as np

from game.language import later
from game.maze import kernel
from game.maze.algorithm import Caption, Frontier, Moment, Script
from game.maze.dice import Dice
from game.maze.generators.site import UNDUG, Generator, Site
from game.maze.grid import FLOOR
from game.maze.kernel import HEARTBEAT, Buffer, cancelled, never_negative

ORDERS = np.array([*permutations(range(4))])  # in which the four sides can be tried


@never_negative("here there door top dug")
def dig(site: Site, orders: Buffer, rolls: Buffer, stack: Buffer, pulse: Buffer) -> int:
    tiles, _steps, here, _rooms, recording, log = site
    tiles[here] = FLOOR
    stack[0] = log[0] = here
    top, dug, count = 0, 0, 1
    order = orders[rolls[0]]
    while True:
        for leap in order:
            there = here + leap
            if tiles[there] == UNDUG:
                door, here = here + leap // 2, there
                tiles[door] = tiles[here] = FLOOR
                if recording:
                    log[count], log[count + 1] = door, here
                    count += 2
                top += 1
                stack[top] = here
                dug += 1
                order = orders[rolls[dug]]
                if not dug & HEARTBEAT and cancelled(pulse, dug):
                    return 0
                break
        else:
            if not top:
                log[count] = -here
                return count + 1
            top -= 1
            if recording:
                log[count], log[count + 1] = -here, -((here + stack[top]) // 2)
                count += 2
            here = stack[top]


def run(site: Site, dice: Dice) -> int:
    orders = np.multiply(site.steps, 2)[ORDERS]
    rolls = dice.roll_below(len(orders), site.rooms)
    stack = np.empty(site.rooms, np.int32)
    return kernel.run(dig, site, orders, rolls, stack, tiles=len(site.tiles), total=site.rooms)


BACKTRACK = Generator(
    title=later("Backtracker"),
    frontier=Frontier.STACK,
    digs_on_entry=True,
    run=run,
    script=Script(
        later(
            "dig a room and push it\n"
            "while the stack is not empty:\n"
            "  if a next room is not dug:\n"
            "    knock through to any such\n"
            "    dig that room and push it\n"
            "  else: pop\n"
            "the maze is done"
        ),
        {
            Moment.READY: Caption(0, later("Everything is solid rock.")),
            Moment.START: Caption(0, later("Dig the first room, {tile}.")),
            Moment.ENTER_WALL: Caption(
                3, later("The room behind {tile} is not dug yet, so knock through.")
            ),
            Moment.ENTER: Caption(4, later("Dig room {tile} and push it.")),
            Moment.LEAVE: Caption(5, later("Every room next to {tile} is dug, so pop it.")),
            Moment.LEAVE_WALL: Caption(5, later("Go back through the door at {tile}.")),
            Moment.DONE: Caption(6, later("Every room is joined. The maze is done.")),
        },
    ),
)
