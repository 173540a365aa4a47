"""Opens every book in an installed copy, in Chinese, and prints one."""

import os
from pathlib import Path

from game.catalogue import library
from game.cli import main
from game.ui.launch import load_profile, new_app
from game.ui.screens.play.play import start_level

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="zh_CN")
assert "site-packages" in library.BUNDLED.parts
app = new_app(load_profile(Path("data")))
for book in library.books().values():
    start_level(app.ui, lambda book=book: book.level(0))
    while app.ui.jobs.progress:
        app.frame([], 0)
    app.frame([], 0)
    assert app.ui.session.current.level.book == book.name
    assert not app.ui.session.current.level.title.isascii()
app.ui.speaker.switch_on()
assert app.ui.speaker.ready.wait(60), "the mixer did not load the sounds"
app.shut_down()
assert main(["print", "--pack", "garden", "-o", "garden.pdf"]) == 0
print(f"the installed copy opens {len(library.books())} books")
