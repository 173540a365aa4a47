"""What is half done when something else comes between."""

import pygame
import pytest

import game
from tests.mazes import FORK


def mouse(player, kind, point, button=2):
    player.send(pygame.Event(kind, pos=point, button=button))


def editor_with_one_corner_to_fill(player):
    player.choose("Draw a maze")
    player.choose("Blank")
    player.keys("7")
    player.drag(player.pixel(2, 2))
    return player.screen


def test_looking_around_between_two_corners_fills_nothing(player):
    editor = editor_with_one_corner_to_fill(player)
    player.drag(player.pixel(5, 5), player.pixel(11, 15), button=2)
    assert (editor.drawing.unsaved, editor.pen.corner) == (False, (2, 2))
    player.drag(player.pixel(11, 15))
    assert editor.drawing.tiles[2:12, 2:16].any()


def test_erasing_between_two_corners_fills_nothing(player):
    editor = editor_with_one_corner_to_fill(player)
    player.drag(player.pixel(11, 15), button=3)
    assert not editor.drawing.unsaved


def test_a_pan_that_a_menu_cut_short_does_not_go_on_with_the_next_stroke(player):
    player.play(game.generate(41, 41, "a"))
    player.keys("e + + + +")
    player.wait(2)
    camera = player.screen.camera
    x, y = camera.view.center
    mouse(player, pygame.MOUSEBUTTONDOWN, (x, y))
    player.keys("? escape")
    mouse(player, pygame.MOUSEBUTTONUP, (x, y))
    origin = tuple(camera.origin)
    player.drag((x, y), (x - 60, y - 60))
    assert player.screen.drawing.unsaved
    assert tuple(camera.origin) == origin


@pytest.mark.parametrize("label", ["Play", "Daily maze", "Quit"])
def test_the_main_menu_stays_on_its_item_when_unfinished_games_come_and_go(player, label):
    player.focus(label)
    label = label.replace("Play", "Continue")
    player.play(FORK)
    player.keys("right")
    player.ui.screens.go_home()
    assert "Unfinished games" in [item.label for item in player.screen.items()]
    assert player.screen.item.label == label
    player.play(FORK)
    player.win()
    player.ui.screens.go_home()
    assert "Unfinished games" not in [item.label for item in player.screen.items()]
    assert player.screen.item.label == label
