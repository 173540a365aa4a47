"""A walk through a maze: a list of moves, and the thread that they unwind."""

from array import array

from game.maze.graph import Graph
from game.maze.grid import WALL, Direction
from game.maze.layer import Layer, Window
from game.scene import LINKS, Marks, link

# Beside its links, a node that was walked on has one of these two.
TRODDEN, EXHAUSTED = 0b10000, 0b100000


class Walk:
    """The thread is a stack: a step forward pushes, and a step back along it pops."""

    def __init__(self, graph: Graph, start: int) -> None:
        self.graph = graph
        self.moves = bytearray()
        self.thread = array("i", [start])
        self._marks = Layer.of_flags(graph)
        self._marks[start] = TRODDEN
        self._flags_before = bytearray()  # for each move, of the node that it pushed or popped
        self._first_links = bytearray()  # for each stretch of thread, whether it lies on no other

    @property
    def here(self) -> int:
        return self.thread[-1]

    @property
    def last_move(self) -> Direction | None:
        return Direction(self.moves[-1]) if self.moves else None

    def step(self, direction: Direction) -> bool:
        """Move if the way is open."""
        there = self.graph.beside(self.here, direction)
        if not self.graph.is_open(there):
            return False
        self.moves.append(direction.value)
        node, flag = there, TRODDEN
        if self._winds_up(there):
            node, flag = self.here, EXHAUSTED if self._is_exhausted() else TRODDEN
        self._go(there, direction)
        self._flags_before.append(self._marks[node] & ~LINKS)
        self._flag(node, flag)
        return True

    def take_back(self) -> None:
        """Undo one move. Stepping the opposite way is its exact inverse."""
        back, leaving = Direction(self.moves.pop()).opposite, self.here
        there = self.graph.beside(leaving, back)
        self._flag(leaving if self._winds_up(there) else there, self._flags_before.pop())
        self._go(there, back)

    def _winds_up(self, there: int) -> bool:
        return len(self.thread) > 1 and there == self.thread[-2]

    def _is_exhausted(self) -> bool:
        """Whether the solver would pop this node: each way on is on the thread, or exhausted."""
        graph, here = self.graph, self.here
        beside = (self._marks[graph.beside(here, way)] for way in graph.ways(here))
        return all(marks & (LINKS | EXHAUSTED) for marks in beside)

    def _flag(self, node: int, flag: int) -> None:
        self._marks[node] = self._marks[node] & LINKS | flag

    def _go(self, there: int, direction: Direction) -> None:
        here, marks = self.here, self._marks
        out, back = link(direction), link(direction.opposite)
        if self._winds_up(there):
            self.thread.pop()
            if self._first_links.pop():
                marks[here] &= ~out
                marks[there] &= ~back
        else:
            self.thread.append(there)
            self._first_links.append(not marks[here] & out)
            marks[here] |= out
            marks[there] |= back

    def choices(self) -> list[Direction]:
        """The ways that look open from here, which includes those with a monster in them."""
        graph = self.graph
        return [way for way in Direction if graph.tile(graph.beside(self.here, way)) != WALL]

    def marks(self, window: Window) -> Marks:
        """The thread. Where it was wound up, a cross if nothing is left to try, or a trail."""
        marks = self._marks.seen_through(window)
        trail = marks & (LINKS | TRODDEN) == TRODDEN
        return Marks(thread=marks & LINKS, cross=marks == EXHAUSTED, trail=trail)
