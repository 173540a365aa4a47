"""You be the solver: checks a learner's next push or pop against the record."""

from game.lab.playback import Playback
from game.lab.study import SolverStudy
from game.language import _, translatable
from game.maze.directions import SIDES, Direction
from game.maze.rules import Refusal

REFUSALS = {
    Refusal.BRIDGE: translatable("Nobody turns on a bridge or under one."),
    Refusal.MONSTER: translatable("{way} from {tile} stands a monster, so that side is blocked."),
    Refusal.WALL: translatable("{way} from {tile} is a wall."),
}


class Quiz:
    def __init__(self, study: SolverStudy, playback: Playback) -> None:
        self._study, self._playback = study, playback
        self.mistakes = 0
        self._mistake = -1, ""  # the step that it was made at, and why it is one
        playback.go_to(1 if playback.ended else max(1, playback.step))

    @staticmethod
    def suits(study: SolverStudy) -> bool:
        return study.found.algorithm == "backtrack" and study.last_step > 1

    @property
    def just_wrong(self) -> bool:
        return self._mistake[0] == self._playback.step

    @property
    def prompt(self) -> str:
        if self.just_wrong:
            return self._mistake[1]
        return _("What comes next? Press a direction to push, or Backspace to pop.")

    def answer(self, way: Direction | None) -> bool:
        """None answers "pop". A right answer moves on one step."""
        step = max(1, self._playback.step)
        reason = None if self._playback.ended else self._why_not(step, way)
        self._playback.go_to(step if reason else step + 1)
        if reason:
            self._mistake = step, reason
            self.mistakes += 1
        return not reason

    def _why_not(self, step: int, way: Direction | None) -> str | None:
        found, record = self._study.found, self._study.record
        top = found.working_at(step)
        pushed = record.is_push(step + 1)
        right = found.tiling.direction(top, record.state(step + 1)) if pushed else None
        if way == right:
            return None
        if way is None:
            reason = _("Not yet: {right} from {tile} is open and unmarked. Pop when no side is.")
        elif refusal := found.rules.refusal(top, way):
            askew = refusal is Refusal.BRIDGE and way not in SIDES
            reason = (
                _("No diagonal leads onto a bridge or off one.") if askew else _(REFUSALS[refusal])
            )
        elif self._study.footprints.came[found.rules.move(top, way)] <= step:
            reason = _("{way} from {tile} is marked already. A tile is never pushed twice.")
        else:
            reason = _("{way} is open, but so is {right}, which comes earlier in the order.")
        place = self._study.place(top)
        return reason.format(tile=place, right=right and right.word, way=way and way.word)
