"""The Minotaur's draft. It takes thousands of edits, so each room's moves are kept as tables."""

from game.maze.dice import Dice
from game.maze.grid import FLOOR, WALL, Maze
from game.maze.makers.draft import Draft, Edit, Undo
from game.maze.recipe import Recipe
from game.maze.rules.minotaur import MINOTAUR, Minotaur, step_towards

GAPS = FLOOR, FLOOR, FLOOR, WALL  # open ground makes for more decisions than corridors do
MOVE_A_START = 30  # one edit in so many
START = 0  # in an edit, this node holds the state to start in


class Labyrinth(Draft):
    """A place is a room's index, or after those the exit. A state is two: his, and the hero's."""

    pars, par_a_hundred_tiles, patience = (6, 14, 28, 66), 55, 180_000

    def __init__(self, recipe: Recipe, dice: Dice) -> None:
        self._lair = 0  # where he starts
        super().__init__(recipe, dice)
        places = [*self.rooms, self.exit]
        self._places = {node: place for place, node in enumerate(places)}
        self._count = count = len(places)
        self.nodes, self.wins = places * count, {*range(count - 1, count * count, count)}
        self._tables: dict[tuple[object, ...], tuple[list[int], list[int]]] = {}
        self._walks: list[list[int]] = [[]] * count  # where the hero can go from each place
        self._chases: list[list[int]] = [[]] * count  # the Minotaur's step, by the hero's place
        self.start = self._places[self._lair] * count + self._places[self.hero]
        self.apply({gap: dice.pick(GAPS) for gap in self.gaps})

    def maze(self) -> Maze:
        """The first call chooses his lair, for the rule cannot be set up without one."""
        self._lair = self._lair or self.dice.pick(self.free(self.rooms))
        self.cells[self._lair] = MINOTAUR
        maze = super().maze()
        self.cells[self._lair] = FLOOR
        return maze

    def propose(self) -> Edit:
        if not self.dice.below(MOVE_A_START):
            return {START: self._another_start()}
        edit = self.changed(self.gaps, GAPS)
        return edit | self.changed(self.gaps, GAPS) if self.dice.below(2) else edit

    def _another_start(self) -> int:
        """One of the two moves to another room."""
        both = [*divmod(self.start, self._count)]
        both[self.dice.below(2)] = self.dice.below(len(self.rooms))
        return self.start if both[0] == both[1] else both[0] * self._count + both[1]

    def is_idle(self, symbols: str, par: int) -> bool:
        """Whether the way out would be no shorter without him."""
        near, way_out = {self._places[self.hero]}, self._places[self.exit]
        for _move in range(par - 1):
            if way_out not in near:
                near = {there for here in near for there in self._walks[here]}
        return way_out not in near

    def clutter(self) -> list[int]:
        return [gap for gap in self.gaps if self.cells[gap] == WALL]

    def apply(self, edit: Edit) -> Undo:
        before = {gap: self.cells[gap] for gap in edit if gap != START}
        kept = self.start, self.hero, self._lair, [*self._walks], [*self._chases]
        if START in edit:
            self.start = int(edit[START])
            self._lair, self.hero = (self.rooms[place] for place in divmod(self.start, self._count))
        for gap in before:
            self.cells[gap] = edit[gap]
        for room in (gap + step for gap in before for step in self.steps):
            if room in self._places:
                self._look_round(room)
        self.work += 30

        def undo() -> None:
            self.start, self.hero, self._lair, self._walks, self._chases = kept
            for gap, cell in before.items():
                self.cells[gap] = cell

        return undo

    def _look_round(self, room: int) -> None:
        sides = room, *[self.cells[room + step] for step in self.steps]
        if sides not in self._tables:
            rule, places = self.rule, self._places
            assert isinstance(rule, Minotaur)
            for step in self.steps:
                rule.set_cell(room + step, self.cells[room + step])
            tiles, stride = rule.tiling.tiles.tobytes(), rule.tiling.stride
            walks = [places[there] for way in rule.ways if (there := rule.hero_after(room, way))]
            chases = [places[step_towards(tiles, stride, room, hero)] for hero in self.rooms]
            self._tables[sides] = walks, [*chases, places[room]]
            self.work += 2 * len(chases)
        self._walks[self._places[room]], self._chases[self._places[room]] = self._tables[sides]

    def par(self) -> int:
        """As in any draft, with `moves_from` written in place, which is twice as quick."""
        chases, walks, count = self._chases, self._walks, self._count
        seen, ring, moves = {self.start}, [divmod(self.start, count)], 0
        while ring:
            inner, ring, moves = ring, [], moves + 1
            for before, here in inner:
                first = chases[before]
                for hero in walks[here]:
                    minotaur = chases[first[hero]][hero]
                    if minotaur != hero and (state := minotaur * count + hero) not in seen:
                        if hero == count - 1:
                            self.work += len(seen) // 2
                            return moves
                        seen.add(state)
                        ring.append((minotaur, hero))
        self.work += len(seen) // 2
        return 0

    def moves_from(self, number: int) -> list[int]:
        chases, count, moves = self._chases, self._count, []
        first = chases[number // count]
        for hero in self._walks[number % count]:
            minotaur = chases[first[hero]][hero]
            if minotaur != hero:
                moves.append(minotaur * count + hero)
        return moves
