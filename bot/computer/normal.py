"""The normal level: the rule of thumb, on what the seat has seen."""

from bot.computer.beliefs import Reading
from bot.computer.heuristic import rule_of_thumb
from bot.computer.masks import DRAWS, PASSES, move_of, play_of
from bot.computer.playout import seat_after
from bot.rules.cards import DRAW, PASS, Move
from bot.rules.view import View


def normal_move(view: View) -> Move:
    return view.legal[0] if len(view.legal) == 1 else usual_move(view, Reading(view))


def usual_move(view: View, reading: Reading) -> Move:
    seen = reading.position
    playable = sum({1 << (play_of(move, reading.hand) >> 2) for move in view.legal if move.card})
    instead = DRAWS if DRAW in view.legal else PASSES if PASS in view.legal else 0
    follower = seat_after(seen.held, seen.turn, seen.direction)
    lacks = seen.lacks[follower]
    play = rule_of_thumb(
        reading.game, seen.held, seen.turn, follower, playable, instead, seen.pile, lacks, view.stock
    )
    return move_of(play, view.legal)
