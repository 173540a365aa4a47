"""The search for a puzzle: try an edit, and keep it unless the draft got worse."""

from itertools import islice
from typing import NamedTuple

from game.language import _
from game.maze.dice import Dice
from game.maze.grid import MazeError
from game.maze.makers.draft import Draft
from game.maze.makers.field import Rink, Vault
from game.maze.makers.labyrinth import Labyrinth
from game.maze.makers.loom import Loom
from game.maze.progress import report
from game.maze.recipe import Recipe

DRAFTS: dict[str, type[Draft]] = {"minotaur": Labyrinth, "thread": Loom, "ice": Rink}
AIMS = (12, 20), (34, 46), (64, 80), (96, 200)  # the least and most points of each grade
NEAR_ENOUGH = 4  # points; so small a miss is not worth another draft
WORK = 2_000_000  # about the states looked at, after which the best so far will do
TOO_SHORT = 1000  # worse than any miss in points, so a climb first makes the par nearly long enough
UNSOLVABLE = 1000  # flaws
POINTS_A_MOVE = 3  # what a draft loses for each move that its par is too short


class Verdict(NamedTuple):
    """The less the better. With no flaw and no miss, a draft is what was asked for."""

    flaws: int
    miss: int


def kind_of_draft(rules: tuple[str, ...]) -> type[Draft]:
    return next((DRAFTS[name] for name in rules if name in DRAFTS), Vault)


def off_the_aim(draft: Draft, par: int) -> int:
    (least, most), scored = AIMS[draft.recipe.grade], draft.traits().points
    return max(0, least - scored, scored - most) + POINTS_A_MOVE * max(0, draft.least_par - par)


def judge(draft: Draft, bar: Verdict) -> Verdict | None:
    """None as soon as it is known to be worse than the bar. The cheap questions come first."""
    if not (par := draft.par()):
        return bar if bar.flaws == UNSOLVABLE else None
    lacking = draft.least_par - par
    miss = TOO_SHORT + lacking if lacking > draft.least_par // 5 else off_the_aim(draft, par)
    allowed = bar.flaws if miss <= bar.miss else bar.flaws - 1
    if allowed < 0:
        return None
    flaws = sum(islice(filter(None, draft.flaws(par)), allowed + 1))
    return Verdict(flaws, miss) if flaws <= allowed else None


def climb(draft: Draft, spent: int) -> Verdict:
    """Until it is what was asked for, or stops getting better."""
    best, stop_at = Verdict(UNSOLVABLE, 0), draft.work + draft.patience
    while any(best) and draft.work < stop_at:
        report(spent + draft.work, WORK)
        undo = draft.apply(draft.propose())
        if (verdict := judge(draft, best)) is None:
            undo()
        elif verdict < best:
            if verdict.flaws < best.flaws or not verdict.flaws:
                stop_at = draft.work + draft.patience
            best = verdict
        if not best.flaws and spent + draft.work >= WORK:
            break
    return best


def tidy(draft: Draft, verdict: Verdict) -> None:
    """Take away what it is no worse without."""
    stop_at = draft.work + draft.patience
    for node in draft.dice.mixed(draft.clutter()):
        if draft.work < stop_at:
            undo = draft.apply({node: draft.floor})
            if (after := judge(draft, verdict)) is None:
                undo()
            verdict = after or verdict


def best_draft(recipe: Recipe) -> tuple[Draft, bool]:
    """It has a way out, and every rule matters. The flag says whether it met its aim."""
    dice, spent, best, least_miss = Dice(recipe.seed), 0, None, 0
    while spent < (WORK if best else 10 * WORK):
        draft = kind_of_draft(recipe.rules)(recipe, dice)
        if not (verdict := climb(draft, spent)).flaws:
            tidy(draft, verdict)
            par = draft.par()
            miss = off_the_aim(draft, par)
            if (not best or miss < least_miss) and not any(draft.idle_rules(recipe.rules, par)):
                best, least_miss = draft, miss
        if best and least_miss <= NEAR_ENOUGH:
            break
        spent += draft.work
    if not best:
        raise MazeError(_("no such puzzle was found; try another size or seed"))
    return best, not least_miss
