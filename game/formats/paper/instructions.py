"""What a page asks for: its level's rules, or enough to repeat a solver's trace by hand."""

from game.language import _, joined, translatable
from game.maze.grid import DECK_ACROSS, Maze, MazeError
from game.maze.rules.table import RULES
from game.maze.search import Search

INSTRUCTIONS = {
    "backtrack": translatable(
        "Push the start. From the top of the stack try {order}, and push the first open tile "
        "that you have not visited. If there is none, pop. Stop at an exit, or when the stack "
        "is empty."
    ),
    "all-paths": translatable(
        "Push the start. From the top of the stack try {order}, and push the first open tile "
        "that is not on the stack. If there is none, pop. If the top is an exit, count a route "
        "and pop. After a pop, go on with the new top's next direction. Stop when the stack is "
        "empty. How many routes are there?"
    ),
    "dfs": translatable(
        "Push the start. Pop the top tile, try {order} from it, and push every open tile that "
        "has never been pushed. Repeat. Stop as soon as you pop an exit, or when there is "
        "nothing to pop."
    ),
    "bfs": translatable(
        "Put the start in the queue. Take the front tile, try {order} from it, and put at the "
        "back every open tile that has never been put in. Repeat. Stop as soon as you take an "
        "exit, or when there is nothing to take."
    ),
    "astar": translatable(
        "A tile's score is its steps from the start, plus its steps to the exit if there were "
        "no walls. With several exits, measure to the box around them. Put the start in the "
        "queue. Take the front tile, try {order} from it, and put in every open tile that is new "
        "or now reached in fewer steps. It goes behind lower scores and ahead of the rest. But it "
        "goes second if the front tile came in this turn, is nearer the exit as the crow flies, "
        "and both score the same as the tile taken. Repeat. Stop as soon as you take an exit, or "
        "when there is nothing to take."
    ),
}
ON_PAPER = {  # what the game would show by itself
    "minotaur": translatable(
        "Walls stop him too, and if no step brings him closer he stays. Go from room to room, and "
        "reach the exit before he reaches you. Play with two coins. The rule is Robert Abbott's."
    )
}
WITH_BRIDGES = {"thread": translatable("It may cross itself at a bridge.")}


def rule_words(maze: Maze) -> str:
    more = ON_PAPER | WITH_BRIDGES if maze.rules and maze.tiles.max() >= DECK_ACROSS else ON_PAPER
    sentences = (
        each for name in maze.rules for each in (RULES[name].sentence, more.get(name)) if each
    )
    return joined(map(_, sentences))


def instructions(found: Search) -> str:
    name, order = found.algorithm, " ".join(way.arrow for way in found.order)
    if name not in INSTRUCTIONS:
        raise MazeError(_("there are no worksheet instructions for {name}").format(name=name))
    return _(INSTRUCTIONS[name]).format(order=order)
