"""A walk through a maze: a list of moves, and the thread that they unwind."""

from array import array

from game.maze.graph import Graph
from game.maze.grid import WALL, Direction
from game.maze.layer import Layer, Window
from game.scene import LINKS, Marks, link

VISITED = 0b10000


class Walk:
    """The thread is a stack: a step forward pushes, and a step back along it pops."""

    def __init__(self, graph: Graph, start: int) -> None:
        self.graph = graph
        self.moves = bytearray()
        self.thread = array("i", [start])
        self._marks = Layer.of_flags(graph)
        self._marks[start] = VISITED
        self._first_visits = bytearray()  # for each move, whether it reached a new node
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
        self._first_visits.append(not self._marks[there] & VISITED)
        self._go(there, direction)
        return True

    def take_back(self) -> None:
        """Undo one move. Stepping the opposite way is its exact inverse."""
        back, leaving = Direction(self.moves.pop()).opposite, self.here
        self._go(self.graph.beside(leaving, back), back)
        if self._first_visits.pop():
            self._marks[leaving] = 0

    def _go(self, there: int, direction: Direction) -> None:
        here, marks = self.here, self._marks
        out, back = link(direction), link(direction.opposite)
        if len(self.thread) > 1 and there == self.thread[-2]:
            self.thread.pop()
            if self._first_links.pop():
                marks[here] &= ~out
                marks[there] &= ~back
        else:
            self.thread.append(there)
            self._first_links.append(not marks[here] & out)
            marks[here] |= out
            marks[there] |= back | VISITED

    def choices(self) -> list[Direction]:
        """The ways that look open from here, which includes those with a monster in them."""
        graph = self.graph
        return [way for way in Direction if graph.tile(graph.beside(self.here, way)) != WALL]

    def marks(self, window: Window) -> Marks:
        """The thread, and a cross wherever it was wound up again."""
        marks = self._marks.seen_through(window)
        return Marks(thread=marks & LINKS, cross=marks == VISITED)
