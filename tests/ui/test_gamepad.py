"""SDL's own virtual gamepad, plugged in and pulled out while the game runs."""

import ctypes
import os
import sys
from pathlib import Path

import pygame
import pytest
from pygame._sdl2 import controller

from tests.mazes import drawn, puzzle

GAME_CONTROLLER = 1  # SDL_JoystickType


@pytest.mark.skipif(sys.platform != "linux", reason="finds SDL through /proc")
def test_a_gamepad_can_be_plugged_in_used_and_pulled_out(player, monkeypatch):
    monkeypatch.setitem(os.environ, "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    loaded = Path("/proc/self/maps").read_text().split()
    sdl = ctypes.CDLL(next(word for word in loaded if "libSDL2-2" in word))
    sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    controller.init()
    player.play(drawn("S" + " " * 40 + "E"))

    device = sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, 6, 15, 0)
    player.send(*pygame.event.get())
    pad = sdl.SDL_JoystickFromInstanceID(sdl.SDL_JoystickGetDeviceInstanceID(device))
    assert pad, "the game has opened it"
    sdl.SDL_JoystickSetVirtualButton(ctypes.c_void_p(pad), pygame.CONTROLLER_BUTTON_DPAD_RIGHT, 1)
    player.send(*pygame.event.get())
    player.wait(0.6)
    sdl.SDL_JoystickDetachVirtual(device)
    player.send(*pygame.event.get())
    stopped = player.position
    player.wait(1)
    assert player.position == stopped > (0, 2)


def push(player, *tilts):
    """Each is where the stick is for one frame, in thousands."""
    axes = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
    for tilt in tilts:
        moves = zip(axes, tilt, strict=True)
        kind = pygame.CONTROLLERAXISMOTION
        player.send(*(pygame.Event(kind, axis=axis, value=1000 * value) for axis, value in moves))


@pytest.mark.parametrize(
    ("tilts", "end"),
    [
        ([(25, 20)], (0, 3)),
        ([(20, 25)], (2, 0)),
        ([(19, 12), (22, 24), (24, 22), (12, 19)], (0, 3)),
        ([(32, 0), (23, 23), (0, 32)], (2, 3)),
    ],
    ids=["more right", "more down", "wobbling", "rolled round"],
)
def test_a_slanted_stick_makes_one_move_of_a_puzzle(player, tilts, end):
    player.play(puzzle("ice", "S~~~", "~E~~", "~~~~"))
    push(player, *tilts, (0, 0))
    player.wait(2)
    assert player.position == end


def test_a_slanted_stick_takes_the_corners_of_a_maze(player):
    player.play(drawn("S  ###", "## ###", "##   #", "#### E"))
    push(player, (23, 23))
    player.wait(3)
    assert player.game.won


def test_a_slanted_stick_in_a_menu_changes_no_setting(player):
    player.choose("Settings")
    before = [item.value for item in player.screen.items()]
    push(player, (20, 25), (0, 0))
    assert (player.screen.focus, [item.value for item in player.screen.items()]) == (1, before)
