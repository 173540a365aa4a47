"""The game being played, and the few before it, so that a restart or a new maze can be undone."""

from game.play.game import Game

REMEMBERED_GAMES, REMEMBERED_TILES = 20, 20_000_000


class Session:
    def __init__(self) -> None:
        self.game: Game | None = None
        self.earlier: list[Game] = []

    def begin(self, game: Game) -> None:
        if self.game:
            self.earlier.append(self.game)
        self.game = game
        while len(self.earlier) > 1 and self._too_much():
            # A game that was never walked in is the least missed, so pressing N twice is safe.
            untouched = [old for old in self.earlier if not old.steps]
            self.earlier.remove((untouched or self.earlier)[0])

    def _too_much(self) -> bool:
        tiles = sum(old.graph.size for old in self.earlier)
        return len(self.earlier) > REMEMBERED_GAMES or tiles > REMEMBERED_TILES

    def go_back(self) -> Game:
        self.game = self.earlier.pop()
        return self.game
