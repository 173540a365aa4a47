"""The thread's draft: loops, and just enough beads to leave one way through them."""

from collections.abc import Iterator

from game.maze.dice import Dice
from game.maze.grid import FLOOR, WALL
from game.maze.makers.draft import Draft, Edit
from game.maze.recipe import Recipe
from game.maze.rules.thread import BEAD

LOOPS = 3, 5, 8, 12  # by grade; each nearly doubles the states
TENTHS_SKIPPED = 3, 5, 7, 9  # by grade; so many of the shortest routes are never the answer
ENOUGH_STATES = 9000


class Loom(Draft):
    asking, patience, most_bridges = 20, 60_000, 3

    def __init__(self, recipe: Recipe, dice: Dice) -> None:
        super().__init__(recipe, dice)
        self.open_a_tree()
        states = len(self.graph().nodes)
        for _loop in range(LOOPS[recipe.grade]):
            if (walls := self._walls_of_dead_ends()) and states < ENOUGH_STATES:
                self.apply({dice.pick(walls): FLOOR})
                states = len(self.graph().nodes)
        threads = ({*self.states[win].thread} for win in sorted(self.wins))
        self._routes = sorted(threads, key=len)

    def _walls_of_dead_ends(self) -> list[int]:
        """The walls between the rooms that have the fewest ways out."""

        def ways(room: int) -> int:
            return sum(self.cells[room + step] != WALL for step in self.steps)

        rooms = {*self.rooms}
        walls = {
            gap: sum(ways(gap + step) for step in self.steps if gap + step in rooms)
            for gap in self.gaps
            if self.cells[gap] == WALL
        }
        return [gap for gap in walls if walls[gap] <= min(walls.values()) + 1]

    def propose(self) -> Edit:
        """Choose one of the longer routes, and add beads until they tell it from the others."""
        longer = self._routes[len(self._routes) * TENTHS_SKIPPED[self.recipe.grade] // 10 :]
        edit: Edit = dict.fromkeys(self.holding([BEAD]), FLOOR)
        if not longer:
            return edit
        route = self.dice.pick(longer)
        rivals = [other for other in self._routes if other is not route]
        places = self.dice.mixed([room for room in self.free(self.rooms) if room in route])
        while rivals and places:
            bead = min(places, key=lambda room: sum(room in rival for rival in rivals))
            if all(bead in rival for rival in rivals):
                break
            rivals = [rival for rival in rivals if bead in rival]
            edit[bead] = BEAD
        return edit

    def is_idle(self, symbols: str, par: int) -> bool:
        return par == len(self._routes[0])

    def affected_by(self, node: int) -> Iterator[int]:
        """A bead may open or shut the exit."""
        yield from super().affected_by(node)
        yield from super().affected_by(self.exit)
