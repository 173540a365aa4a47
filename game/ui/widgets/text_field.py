"""One line of typed text."""

from pygame import FRect

from game.ui.canvas import Canvas

LONGEST = 200


class TextField:
    def __init__(self, text: str = "", placeholder: str = "") -> None:
        self.placeholder = placeholder
        self.area = FRect()
        self.composing = ""  # what an input method has not yet turned into characters
        self.set(text)

    def set(self, text: str) -> None:
        self.text, self.selected = text, bool(text)

    def type(self, text: str) -> None:
        typed = "".join(c if c.isprintable() else " " for c in text)
        self.text = (("" if self.selected else self.text) + typed)[:LONGEST]
        self.selected, self.composing = False, ""

    def erase(self) -> None:
        self.text, self.selected = self.text[:-1], False

    def draw(self, canvas: Canvas, area: FRect, focused: bool) -> None:
        theme, self.area = canvas.theme, area
        canvas.box(area, theme.backdrop, 6)
        shown = self.text + self.composing
        while canvas.width_of(shown) > area.width - 20:
            shown = "…" + shown[2:]
        x, width = area.left + 9, canvas.width_of(shown)
        marked = focused and self.selected
        if marked:
            canvas.box(FRect(x - 2, area.top + 3, width + 4, area.height - 6), theme.accent, 3)
        canvas.text(shown, (x, area.centery), colour=theme.backdrop if marked else theme.text)
        if not shown:
            at = x + 4, area.centery
            canvas.text(self.placeholder, at, colour=theme.muted, width=area.width - 20)
        if focused and not marked:
            canvas.box(FRect(x + width, area.top + 5, 2, area.height - 10), theme.accent, 0)
