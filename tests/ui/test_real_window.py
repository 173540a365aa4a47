"""The installed command in a real window, under Xvfb, with real key presses."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time

import pytest

import game
from game.storage.profile import Profile
from tests.mazes import moves_of

TOOLS = ("Xvfb", "xdotool", "xwininfo")
needs_x = pytest.mark.skipif(
    not os.environ.get("CI") and not all(map(shutil.which, TOOLS)), reason=f"needs {TOOLS}"
)
CLEW = [sys.executable, "-m", "game"]


def until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


@pytest.fixture
def no_display(tmp_path):
    unwanted = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    kept = {name: value for name, value in os.environ.items() if name not in unwanted}
    return kept | {"XDG_DATA_HOME": str(tmp_path), "SDL_FRAMEBUFFER_ACCELERATION": "0"}


@pytest.fixture
def desktop(no_display):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield no_display | {"DISPLAY": f":{server.stdout.readline().strip()}"}
        server.terminate()


@needs_x
def test_keys_30_ms_apart_win_a_level_and_sigterm_saves_it(desktop, tmp_path):
    def window(title):
        tree = subprocess.check_output(["xwininfo", "-root", "-tree"], env=desktop)
        return re.search(rb'(0x\w+) "[^"]*' + title, tree)

    moves = moves_of(game.solve(game.generate(15, 25, "window"), "bfs").path)
    with subprocess.Popen([*CLEW, "play", "--code", "15x25-window"], env=desktop) as process:
        try:
            found = until(lambda: window(b"New maze"))[1].decode()
            subprocess.check_call(["xdotool", "windowfocus", "--sync", found], env=desktop)
            keys = ["h", *(way.name.title() for way in moves[::2])]
            subprocess.check_call(["xdotool", "key", "--delay", "30", *keys], env=desktop)
            until(lambda: window(b"Solved"))
        finally:
            process.send_signal(signal.SIGTERM)
        assert process.wait(60) == 0
    assert [score[:2] for score in Profile(tmp_path / "clew").records.values()] == [(2, len(moves))]


@pytest.mark.skipif(sys.platform != "linux", reason="other desktops always have a display")
def test_with_no_display_it_says_so_and_exits(no_display):
    run = subprocess.run(CLEW, env=no_display, capture_output=True, text=True, timeout=60)
    assert (run.returncode, "cannot open a window" in run.stderr) == (2, True)
