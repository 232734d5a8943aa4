"""What a review is given to judge."""

from dataclasses import replace
from random import Random

import pytest

from bot.computer.plain import plain_move
from bot.model.table.match.cards import Cards, Dealt
from bot.model.table.match.movers import Mover
from bot.model.table.match.reviews import decisions, seen_before
from bot.rules import RuleSet
from bot.rules.cards import shuffled


def played(at_once, rng):
    """A match with its hands played in any order, and what seat 0 saw at each choice of its own."""
    rules = RuleSet.named("eights", at_once=at_once, rounds=7, cards=3)
    cards, chosen, version = Cards(1, rules, 0, (), (0, 0), (0, 0)), {}, 0
    while not cards.score.finished:
        while (len(cards.open) < at_once and len(cards.hands) < 7) or not cards.open:
            dealt = Dealt(len(cards.hands) + 1, " ".join(shuffled(1, rng)), "")
            cards = replace(cards, hands=(*cards.hands, dealt))
        number, mover, version = (
            rng.choice(cards.open),
            rng.choice([*Mover, *[Mover.PLAYER] * 3]),
            version + 1,
        )
        seen = cards.view(number, cards.hand(number).turn)
        if seen.seat == 0 and mover is Mover.PLAYER and len(seen.legal) > 1:
            chosen[number, seen.moves] = seen
        cards = cards.play(number, plain_move(seen), mover, version)
    return cards, chosen


@pytest.mark.parametrize("at_once", [1, 2, 5])
def test_each_is_the_players_own_choice_with_no_more_than_they_knew_then(at_once):
    cards, chosen = played(at_once, Random(at_once))

    given = {(hand, seen.moves): seen for n in range(1, 8) for hand, seen, _ in decisions(cards, n, 0)}

    assert given.keys() == chosen.keys() != set()
    for place, seen in given.items():
        then = chosen[place]
        assert seen == seen_before(cards, *place)
        assert seen.scored <= then.scored
        assert (seen if at_once == 1 else seen._replace(totals=then.totals, scored=then.scored)) == then
