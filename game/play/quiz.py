"""You be the solver: checks a learner's next push or pop against the record."""

from game.language import _
from game.maze.graph import NOWHERE
from game.maze.grid import MONSTER, Direction
from game.play.study import SolverStudy


def mistake(study: SolverStudy, step: int, answer: Direction | None) -> str | None:
    """Why the answer is not what happens after `step`, or None if it is. None answers "pop"."""
    found, graph = study.found, study.graph
    top, event = found.top(step), int(found.events[step])
    assert top is not None, "the quiz begins with the start on the stack"
    right = graph.direction(top, event) if event > 0 else None
    if answer == right:
        return None
    facts = {"tile": study.place(top), "right": right and right.word, "way": answer and answer.word}
    if answer is None:
        reason = _("Not yet: {right} from {tile} is open and unmarked. Pop only when no side is.")
    elif (there := graph.beside(top, answer)) == NOWHERE:
        reason = _("Nobody turns on a bridge or under one.")
    elif graph.tile(there) == MONSTER:
        reason = _("{way} from {tile} stands a monster, so that side is blocked.")
    elif not graph.is_open(there):
        reason = _("{way} from {tile} is a wall.")
    elif found.entered[there] <= step:
        reason = _("{way} from {tile} is marked already. A tile is never pushed twice.")
    else:
        reason = _("{way} is open, but so is {right}, which comes earlier in the order.")
    return reason.format_map(facts)
