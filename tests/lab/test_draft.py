import tracemalloc
import weakref

from hypothesis import given
from hypothesis import strategies as st

import game
from game.catalogue.level import Level
from game.lab.draft import MAZES_KEPT, Draft
from tests.mazes import any_mazes


@given(any_mazes(), st.data())
def test_undo_goes_back_through_every_change(maze, data):
    places = st.tuples(*(st.integers(0, side - 1) for side in maze.shape))
    draft, shown = Draft(Level(maze)), []
    for kind, place in data.draw(st.lists(st.tuples(st.integers(0, 4), places), max_size=8)):
        now = draft.level.maze
        changed = [
            draft.with_wall_toggled(place),
            draft.with_end_moved(now.start, place),
            draft.with_end_moved(now.exits[-1], place),
            draft.with_ends_swapped(),
            draft.put_back(),
        ][kind]
        shown += [now] * (changed is not draft)
        draft = changed
    for earlier in reversed(shown):
        draft = draft.undone()
        assert draft.level.maze == earlier
    assert not (draft.changed or draft.edits or draft.earlier)


def test_a_wall_that_is_built_and_removed_is_no_change():
    built = Draft(Level(game.generate(9, 9, "a"))).with_wall_toggled((3, 3))
    assert (built.changed, built.with_wall_toggled((3, 3)).changed) == (True, False)


def test_a_hundred_clicks_hold_no_more_than_one_maze():
    maze = game.generate(501, 501, "a")
    draft = Draft(Level(maze))
    tracemalloc.start()
    for col in range(100):
        draft = draft.with_wall_toggled((0, col))
    assert draft.changed
    held, _peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 1.5 * maze.tiles.nbytes


def test_only_so_many_mazes_are_kept():
    draft, opened = Draft(Level(game.generate(9, 9, "a"))), []
    for seed in range(3 * MAZES_KEPT):
        draft = draft.with_wall_toggled((0, 0)).replaced_by(Level(game.generate(9, 9, seed)))
        opened.append(weakref.ref(draft.opened))
    assert sum(level() is not None for level in opened) == MAZES_KEPT + 1
