"""A second engine, on bit masks, that plays a hand out fast. A property test holds it to `bot.rules`."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.computer.masks import DRAWS, PASSES, Game, members
from bot.rules.ruleset import MAX_RESHUFFLES

Player = Callable[[Game, list[int], int, int, int, int, int, int, int], int]
"""Picks a play, as `heuristic.rule_of_thumb` does."""


class Position(NamedTuple):
    held: list[int]
    stock: list[int]
    """Top card last."""
    pile: int
    top: int
    """The play that lies on top."""
    turn: int
    direction: int
    drawn: int
    newest: int
    """The card last drawn, as a mask."""
    penalty: int
    reshuffles: int
    lacks: list[int]
    """For each seat, the cards that the table has reason to think it does not hold."""
    over: bool = False


def play_out(
    game: Game, position: Position, play: int, players: Sequence[Player] | None
) -> tuple[Position, int]:
    """Make a play, and let the players finish the hand, if there are any. Also counts the moves made.

    This is where the expert spends its time, so it is one loop on local variables.
    """
    held, stock, pile, top, turn, direction, drawn, newest, penalty, reshuffles, lacks, _ = position
    held, stock, lacks = held[:], stock[:], lacks[:]
    seats, fits, wilds, penalties = game.seats, game.fits, game.wilds, game.penalties
    actions = game.turn_takers | game.reverses | game.agains
    by_choice, draws_one, draw_limit = game.draws_by_choice, game.draws_one, game.draw_limit
    stock_ends, partnerships = game.stock_ends, game.partnerships
    spare = MAX_RESHUFFLES - reshuffles if game.reshuffles else 0
    # Where draws have no limit, a run of forced ones needs no return to the main loop.
    hurries = players is not None and draw_limit > game.pack.bit_length()
    fit = fits[top]
    in_hands = sum(held)
    moves = 0
    over = True

    while True:
        moves += 1
        turn_ends = True
        owed = 0
        if play >= 0:
            card = 1 << (play >> 2)
            held[turn] ^= card
            in_hands ^= card
            pile |= card
            top, fit = play, fits[play]
            if not held[turn] and not (partnerships and held[turn ^ 2]):
                break
            if card & actions and (stock or not stock_ends):
                if card & game.reverses:
                    direction = -direction
                elif card & game.agains:
                    turn = (turn - direction) % seats
                else:
                    turn, drawn = seat_after(held, turn, direction), 0
                    if card & penalties and (stock or spare):
                        if game.stacking:
                            penalty, turn_ends = penalty + game.owes[play >> 2], False
                        else:
                            owed = game.owes[play >> 2]
        elif play == DRAWS:
            if penalty:
                owed, penalty = penalty, 0
            else:
                owed, turn_ends = 1, False
                # Whoever draws again has kept a card of which nothing is known but that it does not fit.
                lacks[turn] = fit & ~wilds if drawn or draws_one else lacks[turn] | (fit & ~wilds)
                if hurries and not held[turn] & fit:
                    while len(stock) > 1 and not fit >> stock[-1] & 1:
                        card = 1 << stock.pop()
                        held[turn] |= card
                        in_hands |= card
                        lacks[turn] = fit & ~wilds
                        moves += 1

        while owed:
            if not stock:
                if not spare or not pile & (pile - 1):
                    break
                stock = _reshuffled(pile ^ 1 << (top >> 2), in_hands)
                pile = 1 << (top >> 2)
                spare -= 1
                reshuffles += 1
            newest = 1 << stock.pop()
            held[turn] |= newest
            in_hands |= newest
            drawn += 1
            owed -= 1
            if turn_ends:
                lacks[turn] = 0

        has_stock = bool(stock or (spare and pile & (pile - 1)))
        if not has_stock and (not in_hands & fit or (stock_ends and turn_ends)):
            break
        if not turn_ends and not penalty and not draws_one and not held[turn] & fit:
            turn_ends = not has_stock or drawn >= draw_limit
            if turn_ends and stock_ends and not stock:
                break
        if turn_ends:
            drawn = 0
            turn = (turn + direction) % seats
            while not (held[turn] if has_stock else held[turn] & fit):
                lacks[turn] |= fit
                turn = (turn + direction) % seats

        if players is None:
            over = False
            break
        if penalty:
            playable, instead = held[turn] & penalties & game.ranks[top >> 2], DRAWS
        elif draws_one and drawn:
            playable, instead = newest & fit, PASSES
        else:
            playable, instead = held[turn] & fit, DRAWS
        if not playable:
            play = instead
        elif not playable & (playable - 1) and not playable & wilds:
            play = game.plays[playable.bit_length() - 1]
        else:
            follower = seat_after(held, turn, direction)
            if instead == DRAWS and not (penalty or (by_choice and has_stock)):
                instead = 0
            play = players[turn](
                game, held, turn, follower, playable, instead, pile, lacks[follower], len(stock)
            )

    ended = Position(held, stock, pile, top, turn, direction, drawn, newest, penalty, reshuffles, lacks, over)
    return ended, moves


def seat_after(held: Sequence[int], seat: int, direction: int) -> int:
    seat = (seat + direction) % len(held)
    while not held[seat]:
        seat = (seat + direction) % len(held)
    return seat


def _reshuffled(cards: int, salt: int) -> list[int]:
    """Any order will do that is unrelated to the play and the same each time."""
    factor = salt % 1_000_003 + 1009
    return sorted(members(cards), key=lambda card: (card + 1) ** 3 * factor % 1_000_003)
