"""Easy to Expert: picks a size and a seed whose maze measures as hard as was asked."""

from dataclasses import replace

from game.maze.build import series
from game.maze.difficulty import Grade, grade_of, survey
from game.maze.recipe import Recipe

TRIES = 12


def graded(recipe: Recipe, grade: Grade) -> Recipe:
    """A recipe of the same kind whose maze is of that grade, resized if no seed is enough."""
    for _ in range(TRIES):
        scores = {maze.code: survey(maze).difficulty for maze in series(recipe, TRIES)}
        code = min(scores, key=lambda code: abs(scores[code] - grade.aim))
        if grade_of(scores[code]) == grade:
            break
        by = 1.2 if scores[code] < grade.aim else 0.85
        rows, cols = (max(5, round(side * by)) | 1 for side in recipe.shape)
        recipe = replace(recipe, rows=rows, cols=cols)
    return Recipe.from_code(code)
