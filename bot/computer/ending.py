"""The two-player ending, solved. With the stock gone each player knows the other's cards."""

from math import inf

from bot.computer.heuristic import dearest_first
from bot.computer.masks import Game
from bot.computer.match_value import MatchValue
from bot.computer.playout import Position, play_out

NODES = 30_000
"""The most positions that the solver may visit for one move."""


class TooDeep(Exception):
    """The ending has more positions than the solver may visit."""


class Solver:
    """Alpha-beta search to the end of the hand, remembering the bounds found for each position."""

    def __init__(self, game: Game, stakes: MatchValue, seat: int, nodes: int, plain: bool = False) -> None:
        """Against a `plain` opponent it follows only the move that such a player would make."""
        self._plain = plain
        self._game = game
        self._keep_turn = game.turn_takers | game.agains
        self._stakes = stakes
        self._seat = seat
        self._nodes = nodes
        self._bounds: dict[tuple[int, int, bool], tuple[float, float]] = {}
        self._points: dict[float, float] = {}

    def best(self, position: Position, plays: list[int]) -> tuple[int, int]:
        """The first of the best plays, and the points that it gains on the opponent."""
        best, best_worth = plays[0], -inf
        for play in plays:
            after, _ = play_out(self._game, position, play, None)
            mine, theirs = after.held[self._seat], after.held[1 - self._seat]
            if after.over:
                worth = self._ended(mine, theirs, after.top)
            else:
                worth = self._search(mine, theirs, after.top, after.turn == self._seat, best_worth, inf)
            if worth > best_worth:
                best, best_worth = play, worth
        return best, round(self._points[best_worth])

    def _ended(self, mine: int, theirs: int, top: int) -> float:
        worth, points = self._stakes.of([theirs, mine] if self._seat else [mine, theirs], top)
        self._points[worth] = points
        return worth

    def _search(self, mine: int, theirs: int, top: int, my_turn: bool, low: float, high: float) -> float:
        self._nodes -= 1
        if self._nodes < 0:
            raise TooDeep
        held = mine | theirs
        game = self._game
        fit = game.fits[top] & held
        if not (mine and theirs and fit):
            return self._ended(mine, theirs, top)
        if not fit & (mine if my_turn else theirs):
            my_turn = not my_turn
        if self._plain and not my_turn:
            play = dearest_first(game, [theirs], 0, 0, theirs & fit)
            card = 1 << (play >> 2)
            return self._search(mine, theirs ^ card, play, not card & self._keep_turn, low, high)
        key = (held, fit, my_turn)
        least, most = self._bounds.get(key, (-inf, inf))
        if least >= high or least == most:
            return least
        if most <= low:
            return most
        low, high = max(low, least), min(high, most)
        window = low, high

        best = -inf if my_turn else inf
        for play in self._plays(mine, theirs, fit) if my_turn else self._plays(theirs, mine, fit):
            card = 1 << (play >> 2)
            mine_next = my_turn == bool(card & self._keep_turn)
            value = self._search(mine & ~card, theirs & ~card, play, mine_next, low, high)
            if my_turn:
                if value > best:
                    best, low = value, max(low, value)
            elif value < best:
                best, high = value, min(high, value)
            if low >= high:
                break
        self._bounds[key] = (best if best > window[0] else least, best if best < window[1] else most)
        return best

    def _plays(self, hand: int, other: int, fit: int) -> list[int]:
        """Plain cards before wilds, and first those that leave the opponent the fewest answers."""
        game = self._game
        fits = game.fits
        plays = []
        plain = hand & fit & ~game.wilds
        while plain:
            card = plain.bit_length() - 1
            plain ^= 1 << card
            plays.append(game.plays[card])
        if len(plays) > 1:
            plays.sort(key=lambda play: (other & fits[play]).bit_count() * 16 - game.values[play >> 2])
        if wilds := hand & game.wilds:
            first = game.wild_to_spend(wilds) * 4
            plays += sorted(range(first, first + 4), key=lambda play: (other & fits[play]).bit_count())
        return plays
