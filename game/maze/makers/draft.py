"""A puzzle in the making: its cells, and the moves that its rules allow among them."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import ClassVar, NamedTuple

import numpy as np

from game.maze.dice import Dice
from game.maze.directions import SIDES
from game.maze.grid import DECK_ACROSS, DECK_DOWN, FLOOR, MONSTER, WALL, Maze
from game.maze.recipe import Recipe, portion
from game.maze.rules.rule import State
from game.maze.rules.table import RULES, rule_of
from game.maze.tilings.square import SquareTiling
from game.maze.traits import Traits, traits_of

Cell = int | str  # a tile's code, or the symbol on a floor tile
Edit = dict[int, Cell]  # by node
Undo = Callable[[], None]


class Graph(NamedTuple):
    """All that can be reached, numbered as in a `Puzzle`."""

    moves: list[list[int]]
    goals: list[int]
    nodes: list[int]


class Draft(ABC):
    """Rooms with gaps between them, a start, and an exit in the fence.

    A subclass lays out the rest and proposes edits. Here a state is a number of the draft's own.
    """

    floor: Cell = FLOOR
    pars: ClassVar[tuple[int, ...]] = 5, 8, 12, 16  # the least for each grade
    par_a_hundred_tiles: ClassVar[int] = 16  # the most to ask of a small draft
    most_bridges: ClassVar[int] = 20
    asking: ClassVar[int] = 12  # the work of asking the rules about a state; looking it up is 1
    patience: ClassVar[int] = 250_000  # work without progress, after which to start afresh

    def __init__(self, recipe: Recipe, dice: Dice) -> None:
        self.recipe, self.dice, self.work = recipe, dice, 0
        rows, cols = recipe.shape
        self.tiling = tiling = SquareTiling(np.full((rows, cols), WALL, np.uint8))
        self.steps = [*map(tiling.step, SIDES)]
        inner = [(row, col) for row in range(1, rows - 1) for col in range(1, cols - 1)]
        self.inside = [*map(tiling.node, inner)]
        self.rooms = [tiling.node(at) for at in inner if at[0] % 2 and at[1] % 2]
        self.gaps = [tiling.node(at) for at in inner if (at[0] + at[1]) % 2]
        fitting = len(inner) * self.par_a_hundred_tiles // 100
        self.least_par = min(self.pars[recipe.grade], fitting)
        self.cells: list[Cell] = [WALL] * tiling.size
        for room in self.rooms:
            self.cells[room] = FLOOR
        self.fixed = set[int]()  # what no edit may touch
        self._place_bridges()
        self.hero, self.exit = self._choose_ends()
        self.fixed |= {self.hero, self.exit}
        self.cells[self.exit] = FLOOR
        self.rule = rule_of(self.maze())
        self.states, self._numbers = [State(0)], {State(0): 0}
        self._known: defaultdict[int, dict[int, list[int]]] = defaultdict(dict)  # moves, by node
        self.nodes, self.wins = [0], set[int]()
        self.start = self._number(self.rule.start)

    def _choose_ends(self) -> tuple[int, int]:
        """The exit is in the far half of the fence."""
        start, inside = self.dice.pick(self.free(self.rooms)), {*self.inside}
        fence = [room + step for room in self.rooms for step in self.steps]
        fence = [node for node in fence if node not in inside]
        fence.sort(key=lambda node: -self.tiling.apart(node, start))
        return start, self.dice.pick(fence[: len(fence) // 2])

    def _place_bridges(self) -> None:
        """A whole share is one for every five inner rooms, so that most can still be changed."""
        inside = {*self.inside}
        places = [room for room in self.rooms if all(room + step in inside for step in self.steps)]
        count = portion(self.recipe.bridges, min(len(places) // 5 + 1, self.most_bridges))
        for room in self.dice.mixed(places):
            if count and self.fixed.isdisjoint(sides := [room + step for step in self.steps]):
                count -= 1
                self.fixed |= {room, *sides}
                self.cells[room] = self.dice.pick((DECK_ACROSS, DECK_DOWN))
                for side in sides:
                    self.cells[side] = self.floor

    def maze(self) -> Maze:
        codes = [FLOOR if isinstance(cell, str) else cell for cell in self.cells]
        tiles = np.array(codes, np.uint8).reshape(self.tiling.fenced.shape)[1:-1, 1:-1].copy()
        at = self.tiling.position
        symbols = {at(node): cell for node, cell in enumerate(self.cells) if isinstance(cell, str)}
        ends = at(self.hero), (at(self.exit),)
        return Maze(tiles, *ends, rules=self.recipe.rules, symbols=symbols)

    def holding(self, cells: Sequence[Cell]) -> list[int]:
        return [node for node in self.inside if self.cells[node] in cells]

    def free(self, nodes: list[int]) -> list[int]:
        return [node for node in nodes if node not in self.fixed]

    def changed(self, nodes: list[int], cells: Sequence[Cell]) -> Edit:
        """One of the nodes becomes another of the cells. Many such leave them mixed as listed."""
        while True:
            node, cell = self.dice.pick(nodes), self.dice.pick(cells)
            if cell != self.cells[node]:
                return {node: cell}

    # What each kind of draft says for itself

    @abstractmethod
    def propose(self) -> Edit:
        """A small change, at random."""

    def flaws(self, par: int) -> Iterator[bool]:
        """For each thing that may be wrong with it, whether it is."""
        return self.idle_rules(self.recipe.rules, par)

    def idle_rules(self, names: Iterable[str], par: int) -> Iterator[bool]:
        return (self.is_idle(RULES[name].own_symbols, par) for name in names)

    def is_idle(self, symbols: str, par: int) -> bool:
        """Whether the par is the same with floor in their place."""
        return self.par_if(dict.fromkeys(self.holding([*symbols]), FLOOR)) == par

    def clutter(self) -> list[int]:
        """What had better be floor, unless the puzzle needs it."""
        return []

    def affected_by(self, node: int) -> Iterator[int]:
        """The tiles from which a move may end otherwise, once this one has changed."""
        return (node + step for step in (0, *self.steps))

    # Changing it

    def apply(self, edit: Edit) -> Undo:
        before = {node: self.cells[node] for node in edit}
        self._write(edit)
        stale = {near for node in edit for near in self.affected_by(node)}
        stale |= {node + self.tiling.size for node in stale}  # their decks
        known = {node: self._known.pop(node, {}) for node in stale}

        def undo() -> None:
            self._write(before)
            self._known.update(known)

        return undo

    def _write(self, edit: Edit) -> None:
        for node, cell in edit.items():
            self.cells[node] = cell
            self.rule.set_cell(node, cell)

    # Searching it

    def _number(self, state: State) -> int:
        if (number := self._numbers.get(state)) is None:
            number = self._numbers[state] = len(self.states)
            self.states.append(state)
            self.nodes.append(state.node)
            if self.rule.won(state):
                self.wins.add(number)
        return number

    def moves_from(self, number: int) -> list[int]:
        known = self._known[self.nodes[number]]
        if number not in known:
            self.work += self.asking
            afters = (self.rule.move(self.states[number], way) for way in self.rule.ways)
            known[number] = [self._number(after) for after in afters if isinstance(after, State)]
        return known[number]

    def par(self) -> int:
        """0 if there is no way out."""
        seen, ring, moves = {self.start}, [self.start], 0
        while ring and self.wins.isdisjoint(ring):
            self.work += len(ring)
            inner, ring, moves = ring, [], moves + 1
            for state in inner:
                for after in self.moves_from(state):
                    if after not in seen:
                        seen.add(after)
                        ring.append(after)
        return moves if ring else 0

    def par_if(self, edit: Edit) -> int:
        undo = self.apply(edit)
        par = self.par()
        undo()
        return par

    def graph(self) -> Graph:
        states, numbers, goals = [0, self.start], {self.start: 1}, []
        moves: list[list[int]] = [[]]
        for state in islice(states, 1, None):
            row = []
            if state in self.wins:
                goals.append(len(moves))
            else:
                for after in self.moves_from(state):
                    if after not in numbers:
                        numbers[after] = len(states)
                        states.append(after)
                    row.append(numbers[after])
            moves.append(row)
        self.work += 4 * len(states)  # which pays for measuring it too
        return Graph(moves, goals, [self.nodes[state] for state in states])

    def traits(self) -> Traits:
        moves, goals, nodes = self.graph()

        def far(state: int) -> int:
            return self.tiling.apart(nodes[state], self.exit)

        return traits_of(moves, goals, far, self.rule.reach)

    # Parts of a layout

    def open_a_tree(self) -> None:
        """Join all the rooms. It mostly goes on from the last, and now and then from any."""
        unseen, growing, edit = {*self.free(self.rooms)}, [self.hero], Edit()
        while growing:
            room = growing[-1] if self.dice.below(4) else self.dice.pick(growing)
            if steps := [step for step in self.steps if self._next_room(room, step) in unseen]:
                bridged = [step for step in steps if room + step in self.fixed]
                step = self.dice.pick(bridged or steps)
                edit[room + step] = FLOOR
                growing.append(self._next_room(room, step))
                unseen.remove(growing[-1])
            else:
                growing.remove(room)
        self.apply(edit)

    def _next_room(self, room: int, step: int) -> int:
        """Beyond any bridge."""
        bridged = self.cells[room + 2 * step] in (DECK_ACROSS, DECK_DOWN)
        return room + (4 if bridged else 2) * step

    def place_monsters(self) -> None:
        """Each takes the place of a wall, one that bars a short cut if there is any."""
        wanted, par = self.recipe.monsters, self.par()
        walls = self.dice.mixed([gap for gap in self.gaps if self.cells[gap] == WALL])
        stop_at = self.work + self.patience

        def bars_a_short_cut(wall: int) -> bool:
            return self.work < stop_at and 0 < self.par_if({wall: self.floor}) < par

        chosen = sorted(walls, key=bars_a_short_cut, reverse=True)[:wanted]
        self.apply(dict.fromkeys(chosen, MONSTER))
