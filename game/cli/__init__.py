"""The `clew` command. Exit status: 0 done, 1 no way out, 2 bad input."""

import os
import sys
from collections.abc import Sequence

from game.cli.arguments import parser
from game.cli.terminal import say
from game.maze.grid import MazeError

BAD_INPUT, INTERRUPTED = 2, 130


def main(arguments: Sequence[str] | None = None) -> int:
    options = parser().parse_args(arguments)
    try:
        status: int = options.command(options)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more as it exits, which would complain about the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (MazeError, OSError) as error:
        say(str(error))
        return BAD_INPUT
    except MemoryError:
        say("there is not enough memory for a maze this large")
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return status
