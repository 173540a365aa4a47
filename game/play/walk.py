"""A walk through a maze: a list of moves, and the thread that they unwind."""

from array import array

from game.maze.directions import SIDES, Direction
from game.maze.layer import Layer, Window
from game.maze.rules import Refusal, Rules
from game.maze.space import NOWHERE
from game.scene import LINKS, Marks, link

# Beside its links, a node that was walked on has one of these two.
TRODDEN, EXHAUSTED = 0b10000, 0b100000


class Walk:
    """The thread is a stack: a step forward pushes, and a step back along it pops."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.moves = bytearray()
        self.thread = array("i", [rules.start])
        self._earlier = array("i")  # the state before each move
        self._marks = Layer.of_flags(rules.tiling)
        self._marks[rules.node(rules.start)] = TRODDEN
        self._flags_before = bytearray()  # for each move, of the node that it pushed or popped
        self._first_links = bytearray()  # for each stretch of thread, whether it lies on no other

    @property
    def here(self) -> int:
        return self.thread[-1]

    @property
    def last_move(self) -> Direction | None:
        return SIDES[self.moves[-1]] if self.moves else None

    def step(self, direction: Direction) -> bool:
        """Move if the rules allow it."""
        there = self.rules.move(self.here, direction)
        if there == NOWHERE:
            return False
        self.moves.append(direction.number)
        self._earlier.append(self.here)
        node, flag = self.rules.node(there), TRODDEN
        if self._winds_up(there):
            node, flag = self.rules.node(self.here), EXHAUSTED if self._is_exhausted() else TRODDEN
        self._go(there, direction)
        self._flags_before.append(self._marks[node] & ~LINKS)
        self._flag(node, flag)
        return True

    def take_back(self) -> None:
        """Return to the state before the last move."""
        way, there = SIDES[self.moves.pop()], self._earlier.pop()
        flagged = self.here if self._winds_up(there) else there
        self._flag(self.rules.node(flagged), self._flags_before.pop())
        self._go(there, way.opposite)

    def _winds_up(self, there: int) -> bool:
        return len(self.thread) > 1 and there == self.thread[-2]

    def _is_exhausted(self) -> bool:
        """Whether the solver would pop this node: each way on is on the thread, or exhausted."""
        rules = self.rules
        onward = filter(None, (rules.move(self.here, way) for way in SIDES))
        return all(self._marks[rules.node(state)] & (LINKS | EXHAUSTED) for state in onward)

    def _flag(self, node: int, flag: int) -> None:
        self._marks[node] = self._marks[node] & LINKS | flag

    def _go(self, state: int, direction: Direction) -> None:
        here, there, marks = self.rules.node(self.here), self.rules.node(state), self._marks
        out, back = link(direction), link(direction.opposite)
        if self._winds_up(state):
            self.thread.pop()
            if self._first_links.pop():
                marks[here] &= ~out
                marks[there] &= ~back
        else:
            self.thread.append(state)
            self._first_links.append(not marks[here] & out)
            marks[here] |= out
            marks[there] |= back

    def choices(self) -> list[Direction]:
        """The ways that look open from here, which includes those with a monster in them."""
        refusals = {way: self.rules.refusal(self.here, way) for way in SIDES}
        return [way for way, refusal in refusals.items() if refusal in (None, Refusal.MONSTER)]

    def marks(self, window: Window) -> Marks:
        """The thread. Where it was wound up, a cross if nothing is left to try, or a trail."""
        marks = self._marks.seen_through(window)
        trail = marks & (LINKS | TRODDEN) == TRODDEN
        return Marks(thread=marks & LINKS, cross=marks == EXHAUSTED, trail=trail)
