"""Drafts for keys, arrows and ice, which combine: a vault of rooms, or with ice an open rink."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from functools import partial

from game.maze.dice import Dice
from game.maze.grid import FLOOR, WALL
from game.maze.makers.draft import Cell, Draft, Edit
from game.maze.recipe import Recipe
from game.maze.rules.arrows import ARROWS
from game.maze.rules.ice import ICE
from game.maze.rules.keys import DOORS, KEYS

LOCKS = [key + door for key, door in zip(KEYS, DOORS, strict=True)]
TILES_A_KEY, TRIES_TO_ADD = 24, 150


class Field(Draft):
    """Keys lie in `rooms`. Doors, arrows and walls come and go in `gaps`."""

    keys_by_grade = 1, 2, 3, 3

    def __init__(self, recipe: Recipe, dice: Dice) -> None:
        super().__init__(recipe, dice)
        self.lay_out()
        self.rooms, self.gaps = self.free(self.rooms), self.free(self.gaps)
        self._arrows: dict[Cell, int] = dict(zip(ARROWS, self.steps, strict=True))
        self._locks: list[str] = []
        if "keys" in recipe.rules:
            count = min(self.keys_by_grade[recipe.grade], len(self.inside) // TILES_A_KEY)
            for lock in LOCKS[:count]:
                if not self._add(partial(self._move_a_lock, lock), *lock) and self._locks:
                    break  # but it must have one, which the climb then has to place
                self._locks.append(lock)
        if "arrows" in recipe.rules:
            self._add(self._set_an_arrow, "".join(ARROWS))

    @abstractmethod
    def lay_out(self) -> None:
        """Open the ground, so that there is a way out to begin with."""

    @abstractmethod
    def change_the_ground(self) -> Edit: ...

    def _add(self, placing: Callable[[], Edit], *symbols: str) -> bool:
        """Where they matter, and the locks still do. The climb would be slow to find a place."""
        stop_at, needed = self.work + self.patience, (*symbols, *"".join(self._locks))
        for _try in range(TRIES_TO_ADD):
            if self.work < stop_at:
                undo = self.apply(placing())
                if (par := self.par()) and not any(self.is_idle(each, par) for each in needed):
                    return True
                undo()
        return False

    def propose(self) -> Edit:
        edit = self.change_the_ground() if self.dice.below(3) == 0 else {}
        subject = self.dice.pick(("ground", "ground", *self.recipe.rules))
        if subject == "keys" and self._locks:
            return edit | self._move_a_lock(self.dice.pick(self._locks))
        return edit | (self._set_an_arrow() if subject == "arrows" else self.change_the_ground())

    def _move_a_lock(self, lock: str) -> Edit:
        """A key, its door, or both."""
        staying, edit = self.dice.pick((*lock, "")), Edit()
        for symbol, places in zip(lock, (self.rooms, self.gaps), strict=True):
            old = self.holding([symbol])
            if symbol != staying or not old:
                edit |= dict.fromkeys(old, self.floor) | {self.dice.pick(places): symbol}
        return edit

    def _set_an_arrow(self) -> Edit:
        gap = self.dice.pick(self.gaps)
        fitting = [arrow for arrow, step in self._arrows.items() if self.cells[gap + step] != WALL]
        return {gap: self.dice.pick(fitting or [self.floor])}

    def flaws(self, par: int) -> Iterator[bool]:
        """No arrow points at a wall, every key is needed, and every door is in the way."""
        for node in self.holding([*ARROWS]):
            yield self.cells[node + self._arrows[self.cells[node]]] == WALL
        for symbol in "".join(self._locks):
            yield self.is_idle(symbol, par)
        # Thawing a rink is slow and nearly always changes the par, so that waits until the end.
        yield from self.idle_rules((name for name in self.recipe.rules if name != "ice"), par)

    def clutter(self) -> list[int]:
        return self.holding([*ARROWS])


class Vault(Field):
    def lay_out(self) -> None:
        self.open_a_tree()

    def change_the_ground(self) -> Edit:
        gap = self.dice.pick(self.gaps)
        return {gap: WALL if self.cells[gap] == FLOOR else FLOOR}

    def flaws(self, par: int) -> Iterator[bool]:
        """No room is cut off, either."""
        yield not {*self.rooms} <= {*self.graph().nodes}
        yield from super().flaws(par)


class Rink(Field):
    floor, keys_by_grade, asking = ICE, (1, 1, 2, 2), 28
    GROUND: tuple[Cell, ...] = (ICE,) * 12 + (WALL,) * 3 + (FLOOR,)  # rocks, and patches to stop on

    def lay_out(self) -> None:
        self.rooms = self.gaps = self.free(self.inside)
        while True:
            self.apply({node: self.dice.pick(self.GROUND) for node in self.gaps})
            if self.par() or self.work > self.patience:
                return

    def change_the_ground(self) -> Edit:
        return self.changed(self.gaps, self.GROUND)

    def clutter(self) -> list[int]:
        return self.free(self.holding([FLOOR, *ARROWS]))

    def affected_by(self, node: int) -> Iterator[int]:
        """As far as a slide can come from."""
        yield node
        for step in self.steps:
            yield (along := node + step)
            while self.cells[along] == ICE:
                yield (along := along + step)
