"""Drawing a level."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect, Surface

from game.language import _
from game.maze.dice import Dice
from game.maze.grid import FLOOR, WALL, Direction, Position
from game.maze.layer import Window
from game.maze.recipe import parse_size, short_seed
from game.play.drawing import Drawing, blank
from game.play.fill import grow_maze
from game.play.game import Game
from game.play.grades import grade_of
from game.play.inspector import Inspector
from game.play.level import Level, Source, from_file
from game.play.pen import Tool, line, tap
from game.play.scene import Marks, Scene
from game.ui.actions import DIRECTIONS, DRAWING, Action
from game.ui.app import App
from game.ui.board.painter import Hero, clipped
from game.ui.canvas import Canvas, Point
from game.ui.chrome import chips_height, draw_chips, heading, key_bar
from game.ui.input import Key
from game.ui.menu import Choice, Item, Prompt
from game.ui.screen import Command
from game.ui.screens.board_screen import BoardScreen
from game.ui.screens.files import FileList
from game.ui.screens.new_maze import NewMaze, SizePrompt
from game.ui.screens.printing import PrintMenu
from game.ui.screens.saving import is_bundled, level_bytes, save, save_level_as
from game.ui.screens.try_out import TryOut

TOOLS = {Action[tool.name]: tool for tool in Tool}
BAR = (
    *(Action.SPACE, Action.TEST, Action.SAVE, Action.UNDO, Action.REDO, Action.TITLE),
    *(Action.RESIZE, Action.PRINT, Action.NEW, Action.HELP, Action.BACK),
)
GRID_FROM = 12  # pixels a tile


def _begin(app: App, make: Callable[[], Drawing], theme: str = "classic") -> None:
    def show(drawing: Drawing) -> None:
        for screen in app.screens:
            if isinstance(screen, Editor):
                screen.close()
        app.open(Editor(app, drawing, theme))

    app.work(_("Making the maze…"), make, show)


def _drawing_of(level: Level) -> Drawing:
    path = Path(level.source.path) if level.source else None
    writable = path and path.suffix.lower() != ".png" and not is_bundled(path)
    return Drawing(level.titled, path if writable else None)


def edit_level(app: App, level: Level) -> None:
    _begin(app, partial(_drawing_of, level), level.theme)
    if level.maze.notices:
        app.toast.say(" ".join(level.maze.notices))


def edit_file(app: App, path: Path) -> None:
    app.work(_("Making the maze…"), partial(from_file, Source(str(path))), partial(edit_level, app))


def draft_items(app: App) -> list[Item]:
    """The drawings that were never saved, newest first."""
    return [
        Item(
            maze.title or (path.name if path else "{}x{}".format(*maze.shape)),
            partial(_begin, app, partial(Drawing, maze, path, name)),
            _("Unsaved drawing"),
        )
        for name, (maze, path) in reversed(app.profile.drawings.items())
    ]


def new_drawing(app: App) -> None:
    def from_level(make: Callable[[], Level]) -> None:
        _begin(app, lambda: Drawing(make().maze))

    answers = [
        *draft_items(app),
        Item(_("Blank"), partial(_begin, app, lambda: Drawing(blank()))),
        Item(_("From a new maze"), lambda: app.open(NewMaze(app, from_level))),
        Item(_("From a file"), lambda: app.open(FileList(app, partial(edit_file, app)))),
    ]
    app.open(Choice(app, _("Draw a maze"), answers))


class Editor(BoardScreen):
    place = DRAWING

    def __init__(self, app: App, drawing: Drawing, theme: str = "classic") -> None:
        self.drawing, self.theme = drawing, theme
        self.inspector = Inspector()
        super().__init__(app, self.scene)
        self.tool = Tool.WALL
        self.cursor = drawing.sheet.start
        self._corner: Position | None = None  # of the area to fill
        self._ink: int | None = None  # the tile that a held key or button draws with
        self._carried: Position | None = None  # the end that the pointer drags
        self._kept = drawing.revision

    @property
    def title(self) -> str:
        return _("Draw a maze")

    @property
    def scene(self) -> Scene:
        ends = self.drawing.ends
        return Scene(self.drawing.sheet.ground, self._marks, int(ends[0]), ends[1:])

    def _marks(self, window: Window) -> Marks:
        findings = self.inspector.findings
        if findings and findings.graph is self.drawing.graph:
            floor = window.level or self.drawing.graph.fenced[window.rows, window.cols] == FLOOR
            return Marks(cross=(findings.unreachable.seen_through(window) > 0) & (floor > 0))
        return Marks()

    def tips(self) -> str:
        return _(
            "Drag to draw, and drag with the right button to erase. Hold Space and move to draw "
            "by keyboard. Drag the start or an exit to move it. Fill takes two corners."
        )

    def commands(self) -> list[Command]:
        app, drawing = self.app, self.drawing
        size = "{}x{}".format(*drawing.tiles.shape)
        title = drawing.sheet.title
        return [
            *(Command(act, partial(self._move, way), "", True) for act, way in DIRECTIONS.items()),
            Command(Action.SPACE, self._use_tool, _("Use the tool")),
            Command(Action.CONFIRM, self._use_tool, _("Use the tool")),
            *(Command(a, partial(self._pick, t), on=t is self.tool) for a, t in TOOLS.items()),
            Command(Action.UNDO, drawing.undo, repeats=True),
            Command(Action.REDO, drawing.redo, repeats=True),
            Command(Action.TEST, self._try_out),
            Command(Action.TITLE, lambda: app.open(Prompt(app, _("Title"), title, self._retitle))),
            Command(Action.RESIZE, lambda: app.open(SizePrompt(app, size, self._resize))),
            Command(Action.SAVE, self._save),
            Command(Action.SAVE_AS, self._save_as),
            Command(Action.PRINT, lambda: app.open(PrintMenu(app, Level(drawing.maze())))),
            Command(Action.NEW, partial(new_drawing, app)),
            Command(Action.OPEN, lambda: app.open(FileList(app, self.open_file))),
            *self.view_commands(),
            Command(Action.BACK, self._leave),
        ]

    def open_file(self, path: Path) -> None:
        edit_file(self.app, path)

    def key(self, key: Key) -> None:
        if not key.down and {Action.SPACE, Action.CONFIRM} & {*self.meanings(key)}:
            self._lift()
        super().key(key)
        self._fit_to_drawing()

    def _fit_to_drawing(self) -> None:
        """A change of size, or the undoing of one, leaves the camera and cursor behind."""
        if self.camera.graph is not self.drawing.graph:
            self.point_camera_at(self.scene)
            self.cursor, self._corner = self.drawing.sheet.start, None
            self._lift()

    def _pick(self, tool: Tool) -> None:
        self.tool, self._corner = tool, None

    def _move(self, way: Direction) -> None:
        self._draw_to((self.cursor[0] + way.offset[0], self.cursor[1] + way.offset[1]))
        self.camera.keep_in_view(self.camera.place_of(self.drawing.graph.node(self.cursor)))

    def _draw_to(self, position: Position) -> None:
        rows, cols = self.drawing.tiles.shape
        position = min(max(position[0], 0), rows - 1), min(max(position[1], 0), cols - 1)
        if self._ink is not None:
            self.drawing.paint_all([*line(self.cursor, position)], self._ink)
        self.cursor = position

    def _use_tool(self) -> None:
        self._lift()
        if self.tool is not Tool.FILL:
            tap(self.drawing, self.tool, self.cursor)
            if self.tool in (Tool.WALL, Tool.FLOOR) and self.app.input.pressing:
                self._ink = int(self.drawing.tiles[self.cursor])
        elif self._corner is None:
            self._corner = self.cursor
        else:
            drawing, corner, self._corner = self.drawing, self._corner, None
            area = drawing.graph, corner, self.cursor, drawing.ends, Dice(short_seed(None))
            self.app.work(
                _("Making the maze…"), partial(grow_maze, *area), lambda p: drawing.patch(*p)
            )

    def _lift(self) -> None:
        self._ink = self._carried = None
        self.drawing.finish_stroke()

    def covered(self) -> None:
        self._lift()
        self.inspector.stop()

    def pointer_down(self, point: Point, button: int) -> None:
        self._fit_to_drawing()
        if button == pygame.BUTTON_MIDDLE or not self.on_board(point):
            super().pointer_down(point, button)
            return
        self._lift()
        self.cursor, sheet = self.position_at(point), self.drawing.sheet
        if self.tool is Tool.FILL:
            self._corner = self._corner or self.cursor
        elif button == pygame.BUTTON_LEFT and self.cursor in (sheet.start, *sheet.exits):
            self._carried = self.cursor
        elif button == pygame.BUTTON_RIGHT or self.tool in (Tool.WALL, Tool.FLOOR):
            self._ink = WALL if button == pygame.BUTTON_LEFT and self.tool is Tool.WALL else FLOOR
            self._draw_to(self.cursor)
        else:
            tap(self.drawing, self.tool, self.cursor)

    def pointer_drag(self, point: Point) -> None:
        super().pointer_drag(point)
        if self._ink is not None or self._carried or self._corner:
            self._draw_to(self.position_at(point))

    def pointer_up(self, point: Point) -> None:
        super().pointer_up(point)
        if self._corner and self._corner != self.cursor:
            self._use_tool()
        elif self._carried == self.cursor:
            tap(self.drawing, self.tool, self.cursor)
        elif self._carried == self.drawing.sheet.start:
            self.drawing.move_start(self.cursor)
        elif self._carried:
            self.drawing.move_exit(self._carried, self.cursor)
        self._lift()

    def _retitle(self, title: str) -> None:
        self.drawing.set_title(title)
        self._lift()

    def _resize(self, size: str) -> None:
        drawing = self.drawing
        self.app.work(
            _("Making the maze…"), lambda: drawing.resized(*parse_size(size)), drawing.replace_with
        )

    def _try_out(self) -> None:
        app, level = self.app, Level(self.drawing.maze(), theme=self.theme)
        app.work(_("Searching…"), partial(Game, level), lambda game: app.open(TryOut(app, game)))

    def _save(self, then: Callable[[], object] = lambda: None) -> None:
        path, maze = self.drawing.path, self.drawing.maze()
        if path is None:
            self._save_as(then)
            return
        saved = partial(self._saved, then)
        write = partial(save, self.app, path, partial(level_bytes, maze), saved)
        self.app.work(_("Saving…"), self.drawing.may_overwrite, write)

    def _save_as(self, then: Callable[[], object] = lambda: None) -> None:
        save_level_as(self.app, self.drawing.maze(), partial(self._saved, then))

    def _saved(self, then: Callable[[], object], path: Path) -> None:
        self.drawing.saved_to(path)
        self.app.profile.remember_file(path)
        self.app.profile.forget_drawing(self.drawing.name)
        self._kept = self.drawing.revision
        then()

    def _leave(self) -> None:
        def discard() -> None:
            self.close()
            self.app.profile.forget_drawing(self.drawing.name)

        if self._corner:
            self._corner = None
        elif not self.drawing.unsaved:
            self.close()
        else:
            answers = [
                Item(_("Save"), partial(self._save, self.close)),
                Item(_("Keep it for later"), self.close),
                Item(_("Throw the changes away"), discard),
            ]
            self.app.open(Choice(self.app, _("Unsaved drawing"), answers))

    def keep(self) -> None:
        if self._kept != self.drawing.revision:
            self._kept = self.drawing.revision
            self.app.profile.keep_drawing(self.drawing)

    def update(self, seconds: float) -> bool:
        self._fit_to_drawing()
        return self.inspector.update(self.drawing) | super().update(seconds)

    def _figures(self) -> list[tuple[str, str]]:
        if self.inspector.busy or not self.inspector.findings:
            return [(_("Par"), "…")]
        par, _decisions, difficulty, unreachable = self.inspector.findings.survey
        figures = [(_("Cut off"), str(len(unreachable)))] if len(unreachable) else []
        if par is None:
            return [*figures, ("", _("No way out"))]
        return [*figures, (_("Par"), str(par)), (_(grade_of(difficulty).name), str(difficulty))]

    def draw(self, canvas: Canvas) -> None:
        self._fit_to_drawing()
        drawing, scene, camera = self.drawing, self.scene, self.camera
        name = drawing.sheet.title or (drawing.path.name if drawing.path else _("Untitled"))
        size = "{}x{}".format(*drawing.tiles.shape) + " •" * drawing.unsaved
        heading(canvas, name, size, self._figures())
        room, tools = key_bar(canvas, self.chips(BAR)), self.chips(TOOLS)
        draw_chips(canvas, tools, room.move(0, -6))
        taken = chips_height(canvas, tools, room.width)
        board = FRect(room.left, room.top + taken, room.width, room.height - taken)
        start = drawing.graph.node(drawing.sheet.start)
        painter = self.paint(canvas, board, scene, Hero(start, start))
        self._draw_grid(canvas)
        corners = [
            camera.place_of(drawing.graph.node(at))
            for at in (self._corner or self.cursor, self.cursor)
        ]
        painter.outline(*corners)
        self.draw_minimap(canvas, scene, corners[1])

    def _draw_grid(self, canvas: Canvas) -> None:
        camera, extent = self.camera, self.camera.extent
        if camera.tile < GRID_FROM:
            return
        size, (left, top) = int(camera.tile), camera.origin
        across, down = Surface((extent.width, 1)), Surface((1, extent.height))
        for rule in (across, down):
            rule.fill(canvas.theme.cross)
            rule.set_alpha(60)
        with clipped(canvas.surface, extent):
            for x in range(extent.left + (left - extent.left) % size, extent.right, size):
                canvas.surface.blit(down, (x, extent.top))
            for y in range(extent.top + (top - extent.top) % size, extent.bottom, size):
                canvas.surface.blit(across, (extent.left, y))
