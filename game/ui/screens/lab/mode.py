"""What the Lab asks of a mode, and what a mode may ask of the Lab."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Generic, Protocol, TypeVar

from game.lab.draft import Change
from game.lab.experiment import Experiment
from game.lab.playback import Playback
from game.lab.study import Study
from game.language import _
from game.maze.algorithm import Script
from game.maze.grid import Position
from game.ui.command import Command
from game.ui.screen import Context
from game.ui.screens.lab.panels import Commentary, Figures
from game.ui.widgets.timeline import timeline_figures

S = TypeVar("S", bound=Study, covariant=True)
Maker = Callable[[Experiment], "Mode[Study]"]


class Bench(Protocol):
    """The Lab. A mode is lent it and never keeps it, so both are freed as soon as they are left."""

    ui: Context
    theme: str
    mode: Mode[Study]

    def rerun(self, make: Callable[[], Mode[Study]]) -> None: ...

    def browsing_commands(
        self, same: Maker, other: Maker, generators_on: bool = False
    ) -> list[Command]: ...


@dataclass
class Mode(Generic[S]):
    """A study at one step, with the keys that work on it and the words that go beside it."""

    experiment: Experiment
    study: S
    playback: Playback

    editable: ClassVar[bool] = False
    prompted: ClassVar[bool] = True  # whether the keys that a banner offers mean what it says
    looks_ahead: ClassVar[bool] = True  # whether the timeline, a lesson or notices may be shown

    def commands(self, lab: Bench) -> list[Command]:
        raise NotImplementedError

    def edit(self, lab: Bench, change: Change) -> None:
        """Change the maze, in a mode that is `editable`."""

    def click(self, lab: Bench, position: Position) -> None:
        self.edit(lab, lambda draft: draft.with_wall_toggled(position))

    def outlined(self, pointed_at: Position | None) -> Position | None:
        return pointed_at if self.editable else None

    @property
    def point_of_interest(self) -> int | None:
        return self.study.focus(self.playback.step)

    @property
    def detail(self) -> str:
        return self.study.title

    @property
    def figures(self) -> Figures:
        return timeline_figures(self.playback)

    @property
    def needs_diagonals(self) -> bool:
        """Whether to say, above the board, that only diagonal moves would find a way out."""
        return False

    @property
    def objection(self) -> str:
        """Why the method that was chosen is not the one in use."""
        return ""

    @property
    def sides(self) -> Figures:
        """What to say of the directions from the top of the stack."""
        return ()

    @property
    def script(self) -> Script:
        algorithm = self.study.algorithm
        return (self.experiment.recursive and algorithm.recursive) or algorithm.script

    @property
    def commentary(self) -> Commentary:
        step = self.playback.step
        line, sentence = self.study.caption(step, self.script)
        return Commentary(_("What just happened"), sentence, self.study.counts(step), line)
