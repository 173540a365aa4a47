import subprocess
import sys
import weakref
from threading import Event

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import game
from game.lab.study import SolverStudy
from game.maze import kernel, progress
from game.maze.build import build, carve
from game.maze.dice import Dice
from game.maze.difficulty import survey
from game.maze.graph import Graph
from game.maze.layer import Layer, Window, level_count
from game.maze.solvers import SOLVERS
from tests.mazes import any_mazes, recipes

needs_numba = pytest.mark.skipif(not kernel.numba_is_installed(), reason="needs the fast extra")


def both_ways(work):
    results = []
    for after in (sys.maxsize, 0):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(kernel, "COMPILE_AFTER", after)
            results.append(work())
    return results


@needs_numba
@given(recipes())
def test_compiled_generators_give_identical_mazes_and_records(recipe):
    slow, fast = both_ways(
        lambda: (build(recipe), carve(recipe, Dice(recipe.seed)).events.tolist())
    )
    assert slow == fast
    assert kernel._compiled.cache_info().currsize


@needs_numba
@given(any_mazes(), st.sampled_from([*SOLVERS]))
def test_compiled_solvers_give_identical_routes_and_records(maze, algorithm):
    def facts():
        study = SolverStudy(maze, algorithm, "LURD")
        found, rows = study.found, study.rows(study.last_step // 2, 9)
        return found.path.tolist(), found.events.tolist(), rows, survey(maze)[:2]

    slow, fast = both_ways(facts)
    assert slow == fast


def test_small_work_on_text_loads_neither_numba_nor_pygame(tmp_path):
    script = f"""
import sys
from game.cli import main
main(["generate", "--size", "101x101", "-o", {str(tmp_path / "m.txt")!r}])
main(["solve", {str(tmp_path / "m.txt")!r}])
sys.exit(str({{"numba", "pygame", "fpdf", "PIL"}} & set(sys.modules)))
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert run.stderr.splitlines()[-1] == "set()"


@pytest.mark.parametrize("algorithm", SOLVERS)
def test_a_kernel_stops_at_its_next_heartbeat_once_cancelled(algorithm, monkeypatch):
    maze = game.generate(301, 301, "a", loops=0.01).with_ends(exits=[(299, 1)])
    whole = game.solve(maze, algorithm).last_step
    monkeypatch.setattr(progress, "current_pulse", lambda: np.array([0, 0, 1]))
    monkeypatch.setattr(progress, "report", lambda *_: None)
    assert game.solve(maze, algorithm).last_step < 10_000 < whole


def test_a_cancelled_job_raises_and_gives_no_half_made_maze():
    go = Event()
    job = progress.Job(lambda: (go.wait(), game.generate(101, 101)))
    job.cancel()
    go.set()
    with pytest.raises(progress.CancelledError):
        job.result()


@given(st.tuples(*[st.integers(1, 90)] * 2), st.lists(st.integers(0, 10**6), max_size=20))
def test_a_layer_changed_bit_by_bit_equals_one_built_afresh(shape, picks):
    graph = Graph(np.zeros(shape, np.uint8))
    layer = Layer.of_flags(graph)
    for pick in picks:
        layer[pick % graph.size] = pick % 5
    fresh = Layer(graph, layer.values.copy(), np.bitwise_or)
    for level in range(level_count(graph)):
        window = Window(level, slice(None), slice(None))
        assert np.array_equal(layer.seen_through(window), fresh.seen_through(window))
        assert layer.seen_through(window).any() == layer.values.any()


def test_a_cancelled_job_lets_go_of_its_buffers_at_once():
    go, buffers = Event(), []

    def work():
        buffer = np.zeros(9)
        buffers.append(weakref.ref(buffer))
        go.wait()
        progress.report(0, 1)

    job = progress.Job(work)
    job.cancel()
    go.set()
    assert job.finished(None)
    assert buffers[0]() is None
