"""A page as a grey picture."""

from io import BytesIO

from PIL import Image, ImageDraw

from game.formats.paper.fonts import for_pillow
from game.formats.paper.lettering import typeset
from game.formats.paper.marks import WHITE, PrintedPage, Stroke, Text

DOTS_AN_INCH = 300
OVERSIZE = 2  # Pillow's lines have jagged edges, so draw larger and then shrink
SCALE = DOTS_AN_INCH * OVERSIZE / 25.4


def write(page: PrintedPage) -> bytes:
    width, height = (OVERSIZE * round(side * SCALE / OVERSIZE) for side in page.size)
    picture = Image.new("L", (width, height), WHITE)
    canvas = ImageDraw.Draw(picture)
    for mark in page.marks:
        if isinstance(mark, Stroke):
            _stroke(canvas, mark)
        else:
            _text(canvas, mark)
    file = BytesIO()
    picture.reduce(OVERSIZE).save(file, "PNG", dpi=(DOTS_AN_INCH, DOTS_AN_INCH))
    return file.getvalue()


def _stroke(canvas: ImageDraw.ImageDraw, stroke: Stroke) -> None:
    # An odd width has a middle pixel, so that a line and its round ends agree.
    radius = round((stroke.width * SCALE - 1) / 2)
    for line in stroke.lines:
        points = [(round(x * SCALE), round(y * SCALE)) for x, y in line]
        if stroke.fill is not None:
            canvas.polygon(points, stroke.fill)
        canvas.line(points, stroke.ink, 2 * radius + 1)
        for point in points:
            canvas.circle(point, radius, stroke.ink)


def _text(canvas: ImageDraw.ImageDraw, text: Text) -> None:
    for font, piece, x in typeset(text):
        face = for_pillow(font, round(text.size * SCALE))
        canvas.text((x * SCALE, text.baseline * SCALE), piece, text.ink, face, anchor="ls")
