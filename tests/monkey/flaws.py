"""Faults that the bot once had, to be put back on purpose. Each gives a patch to hold while the bot runs."""

from dataclasses import replace
from unittest.mock import patch

from bot.model.table.events import Happened
from bot.model.table.lobby import lobbies
from bot.model.table.match import automatic, undoing
from bot.model.table.match.cards import Cards
from bot.model.table.phases import Finished, Playing
from bot.model.table.seats import Left, Person
from bot.rules import RuleSet
from bot.rules.scoring import score
from bot.tables import play


def count_votes_only_when_one_is_cast():
    fate = undoing.fate

    def when_cast(match):
        cast = any(event.what is Happened.VOTED_OFF for event in match.header.events)
        return fate(match if cast else replace(match, seats=tuple(map(_without_vote, match.seats))))

    return patch.object(undoing, "fate", when_cast)


def _without_vote(seat):
    return replace(seat, wants_off=False) if isinstance(seat, Person) else seat


def ask_nobody_who_has_left():
    voters = undoing.voters
    return patch.object(
        undoing, "voters", lambda match: [it for it in voters(match) if not isinstance(it, Left)]
    )


def forget_erased_moderators():
    return patch.object(undoing, "has_sat", lambda table, actor: table.seat_of(actor.user_id) is not None)


def keep_votes_whatever_is_played():
    return patch.object(Cards, "has_moved_on", lambda *_: False)


def begin_each_pause_afresh():
    return patch.object(Playing, "pause_would_end", lambda match, now: now + match.header.pause_left)


def pause_before_dealing():
    apply_automatic_moves = automatic.apply_automatic_moves

    def only_with_company(match, *rest, moving=True):
        return apply_automatic_moves(match, *rest) if moving else match

    return patch.object(automatic, "apply_automatic_moves", only_with_company)


def have_no_options_for_a_finished_match():
    options = play.options

    async def failing(backend, actor, table_id):
        if isinstance(await backend.read(table_id, actor), Finished):
            raise KeyError("closed-finished")
        return await options(backend, actor, table_id)

    return patch.object(play, "options", failing)


def find_a_computer_by_its_place_alone():
    change = lobbies.change_computer

    def unchecked(lobby, place, _, level):
        places = lobbies.computer_places(lobby)
        holding = [each for each in range(places.bit_length()) if places >> each & 1]
        return change(lobby, next((each for each in holding if each >= place), place), places, level)

    return patch.object(lobbies, "change_computer", unchecked)


def keep_only_the_last_effect():
    with_effect = RuleSet.with_effect
    return patch.object(
        RuleSet, "with_effect", lambda rules, *it: with_effect(replace(rules, actions=""), *it)
    )


def let_players_choose_their_hand():
    return patch.object(Cards, "may_move_in", lambda *_: True)


def score_in_the_order_dealt():
    def up_to_one_in_play(cards):
        return score(cards.rules, cards.seats, [dealt.outcome for dealt in cards.hands])

    return patch.object(Cards, "score", property(up_to_one_in_play))


FLAWS = {
    "vote": count_votes_only_when_one_is_cast,
    "pause": pause_before_dealing,
    "options": have_no_options_for_a_finished_match,
    "computer": find_a_computer_by_its_place_alone,
    "effect": keep_only_the_last_effect,
    "choice": let_players_choose_their_hand,
    "waiting": score_in_the_order_dealt,
    "leaver": ask_nobody_who_has_left,
    "erased": forget_erased_moderators,
    "old-vote": keep_votes_whatever_is_played,
    "stall": begin_each_pause_afresh,
}
