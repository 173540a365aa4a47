"""SDL's own virtual gamepad, plugged in and pulled out while the game runs."""

import ctypes
import os
import sys
from pathlib import Path

import pygame
import pytest
from pygame._sdl2 import controller

from tests.mazes import drawn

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
