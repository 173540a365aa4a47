"""What needs a process of its own: the time to a first frame, and peak memory."""

import os
import subprocess
import sys
from tempfile import TemporaryDirectory

from benchmarks.timing import ms, ratio, side_by_side, table
from game.maze.solvers import SOLVERS

# The process ends the moment that it has shown a frame; so does its peer, after the imports.
FIRST_FRAME = """
import os, sys
from game.cli import main
from game.ui.display import Display
show = Display.show
Display.show = lambda *arguments: (show(*arguments), os._exit(0))
main(sys.argv[1:])
"""
PEER = "import os, pygame, numpy; os._exit(0)"
MEMORY = """
import re, sys, game
from game.maze import kernel
kernel.COMPILE_AFTER = int(sys.argv[2])
game.solve(game.generate(4001, 4001), sys.argv[1]).path
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


LAB = """
import re, sys, numpy, game
from game.lab.experiment import Method
from game.maze import kernel
kernel.COMPILE_AFTER = 0
def maze(side):
    if sys.argv[2] == "perfect":
        return game.generate(side, side)
    walls = numpy.zeros((side, side), bool)
    walls[-2, -1] = walls[-1, -2] = True
    return game.Maze.from_array(walls, (0, 0), [(side - 1, side - 1)])
status = lambda name: int(re.search(name + r":\\s*(\\d+)", open("/proc/self/status").read())[1])
Method(sys.argv[1]).study(maze(5))
before, large = status("VmRSS"), maze(4001)
Method(sys.argv[1]).study(large)
print(status("VmHWM") - before)
"""


def _python(home: str, *arguments: str) -> str:
    settings = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "XDG_DATA_HOME": home}
    settings["PYTHONDONTWRITEBYTECODE"] = ""
    command = [sys.executable, "-c", *arguments]
    return subprocess.check_output(command, env=os.environ | settings, text=True)


def _launch_row(home: str, command: str) -> list[str]:
    works = lambda: _python(home, FIRST_FRAME, *command.split()[1:]), lambda: _python(home, PEER)
    ours, theirs = map(min, zip(*(side_by_side(*works) for _ in range(3)), strict=True))
    return [f"`{command}`", ms(ours), ms(theirs), ratio(ours, theirs)]


def _memory_row(home: str, algorithm: str) -> list[str]:
    peaks = (int(_python(home, MEMORY, algorithm, str(after))) for after in (sys.maxsize, 0))
    return [f"`{algorithm}`", *(f"{kibibytes * 1024 / 4001**2:.1f}" for kibibytes in peaks)]


def _lab_row(home: str, algorithm: str) -> list[str]:
    peaks = (int(_python(home, LAB, algorithm, kind)) for kind in ("perfect", "open"))
    return [f"`{algorithm}`", *(f"{kibibytes * 1024 / 4001**2:.0f}" for kibibytes in peaks)]


def launch_and_memory() -> None:
    with TemporaryDirectory() as home:
        commands = "clew", "clew play", "clew play --size 21x41", "clew lab"
        head = ["command", "ms", "`import pygame, numpy`, ms", "Clew ÷ those imports"]
        table("Launch to first frame", head, (_launch_row(home, each) for each in commands))
        rows = (_memory_row(home, algorithm) for algorithm in ("backtrack", "bfs", "astar"))
        title = "Peak memory to generate and solve 4001x4001, in bytes a tile"
        table(title, ["solver", "default install", "`fast`"], rows)
        title = "Peak memory that the Lab adds at 4001x4001, in bytes a tile"
        head = ["solver", "perfect maze", "empty field with no way out"]
        table(title, head, (_lab_row(home, algorithm) for algorithm in SOLVERS))
