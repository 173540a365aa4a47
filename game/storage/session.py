"""The game being played, and the few before it, so that leaving one by accident can be undone."""

from game.catalogue.level import Level
from game.play.game import Game
from game.storage.profile import Profile
from game.storage.saves import SavedGame

REMEMBERED_GAMES, REMEMBERED_TILES = 20, 20_000_000

# A saved game is the one from the last run, until somebody resumes it.
Left = Game | SavedGame


class Session:
    def __init__(self, profile: Profile) -> None:
        self.current: Left | None = profile.saved_game
        self.earlier: list[Left] = []

    def switch_to(self, game: Game, instead_of: Left | None = None) -> None:
        """Play `game`, which is either new or what `instead_of` was resumed as."""
        left, self.current = self.current, game
        if instead_of is left:
            return
        self.earlier = [old for old in self.earlier if old is not instead_of]
        # A game that was won is over. One never walked in is kept only for its maze.
        if left and (left.under_way or not (instead_of or left.steps)):
            self.earlier.append(left)
        while len(self.earlier) > 1 and self._too_much():
            untouched = (at for at, old in enumerate(self.earlier) if not old.under_way)
            del self.earlier[next(untouched, 0)]

    def unfinished(self, level: Level) -> Left | None:
        games = filter(None, (self.current, *reversed(self.earlier)))
        return next((game for game in games if game.under_way and game.level == level), None)

    def _too_much(self) -> bool:
        tiles = sum(old.level.maze.tiles.size for old in self.earlier)
        return len(self.earlier) > REMEMBERED_GAMES or tiles > REMEMBERED_TILES
