from random import Random

import pytest

from bot.computer.reasons import Explanation, Motive, explain
from bot.locales import Words
from bot.rules import Move
from bot.screens.reasons import reason_text
from tests.computer.positions import late, random_hand, seen
from tests.rules.positions import after, position

OTHERS = "2C 3C 4S 6S 7S"
DREW_ON_HEARTS = after(position(["5H 7H 7S 3D", "2C 3C 4D 7D"], "KH 5D"), "5H draw 5D 3D 7D")
PASSED_ON_HEARTS = after(late(["5H 3H 7H 7S 3D", "7D 2C 4S 6C"], "9H"), "5H 3H 3D 7D")
PASSED_AMONG_THREE = after(late(["5H 7H 7S 3D", "7D 2C 4S", "3H KH 7C"], "9H"), "5H 3H 3D 7D 7C")
PARTNER_PASSED = after(late(["5H 8S 2C 2H", "", "3D 4D 5C", "6H 7H"], "9H", partners=True), "2H 6H")
DREW_A_KING = after(position(["3S 2D 4C 5D KD", OTHERS], "9H KH", "party"), "draw")

SAID = [
    (DREW_ON_HEARTS, "7H", "7S", "your opponent drew on hearts, so make them follow hearts."),
    (PASSED_AMONG_THREE, "7H", "7S", "the next player passed on hearts, so make them follow hearts."),
    (PASSED_ON_HEARTS, "7H", "7S", "your opponent has nothing to follow it with."),
    (
        late(["8S 2H 4C", "KC"], "9H", stock="KH KS KD QC"),
        "8S:C",
        "2H",
        "your opponent has one card left, so shed the eight.",
    ),
    (
        late(["JS 2H 4C", "KC QD", "3C 3D 3S"], "9H", "KH KS KD", "switch"),
        "JS:C",
        "2H",
        "an opponent has 2 cards left, so shed the jack.",
    ),
    (
        late(["8S 2H 4C", "KC", "3C 3D", "QD"], "9H", "KH KS KD"),
        "8S:C",
        "2H",
        "the other side has 2 cards left, so shed the eight.",
    ),
    (
        late(["8C 2S 3D", "KS KD KH"], "9H"),
        "8C:C",
        "8C:D",
        "leaving clubs blocks the hand, and you hold less.",
    ),
    (late(["8C KS KD", "2S 3D 4H"], "9H"), "8C:C", "8C:D", "leaving clubs blocks the hand."),
    (
        late(["8C KS KD", "2S 3D 4H"], "9H"),
        "8C:D",
        "8C:C",
        "`8♣` → `♣` clubs blocks the hand while you hold too much.",
    ),
    (
        late(["5S 5D 2S", "KC QD 3C"], "5H", "8H KD"),
        "5S",
        "5D",
        "your opponent can follow it only with an eight.",
    ),
    (
        late(["8S 2H 4C", "KC QC 3D", "3C 4D 3S"], "9H", "KH KS", "french"),
        "8S:C",
        "2H",
        "the hand ends when the stock runs out, so shed the eight now.",
    ),
    (
        position(["8S 2H", "3C 4C"], "9H"),
        "2H",
        "8S:H",
        "it leaves you nothing but eights, which fit on any suit.",
    ),
    (
        position(["8S 2H 4C 5D KD", OTHERS], "9H"),
        "2H",
        "8S:D",
        "it saves your eight for when you need it more.",
    ),
    (
        position(["8S 2D 4C 5D KD", OTHERS], "9H"),
        "draw",
        "8S:D",
        "it saves your eight for when you need it more.",
    ),
    (
        position(["8S 2H 4C 5D KD", OTHERS], "9H"),
        "draw",
        "2H",
        "a draw may find an eight, with 3 still unseen.",
    ),
    (
        position(["3H 2D 4C 5D KD", OTHERS], "9H"),
        "3H",
        "draw",
        "a card fits, and drawing only adds to your hand.",
    ),
    (position(["KH 2H 4C 5D KD", OTHERS], "9H"), "KH", "2H", "it sheds 8 points more than `2♥`."),
    (
        position(["9D TH 4D 5D KD", OTHERS], "9H"),
        "9D",
        "TH",
        "you keep 3 plain cards in diamonds to follow with.",
    ),
    (
        position(["KH QH KC KD KS", OTHERS], "9H"),
        "KH",
        "QH",
        "fewer of the cards still out can follow it than `Q♥`.",
    ),
    (
        position(["KH QH 4C 5D 3D", OTHERS], "9H"),
        "KH",
        "QH",
        "the rest of the hand tends to go better than after `Q♥`.",
    ),
    (position(["QH KH 4C 5D 3D", OTHERS], "9H", "party"), "QH", "KH", "it costs your opponent a turn."),
    (
        position(["2H KH 4C 5D 3D", OTHERS], "9H", "party"),
        "2H",
        "KH",
        "whoever cannot pass it on takes cards and misses a turn.",
    ),
    (
        after(position(["2H KH 4C 5D 3D", OTHERS], "9H", "party"), "2H"),
        "2C",
        "draw",
        "it passes the penalty on.",
    ),
    (PARTNER_PASSED, "8S:C", "8S:H", "your partner is next, and drew or passed on hearts."),
    (position(["8S", "2C"], "9H"), "8S", "draw", "it plays your last card."),
    (DREW_A_KING, "KH", "pass", "it takes 10 points off your hand."),
]


def said(hand, move, other, **options):
    view, other = seen(hand), Move.parse(other)
    explanation = explain(view, Move.parse(move), other, **options)
    return reason_text(Words("en"), view, explanation, other).replace("\ufe0e", "")


@pytest.mark.parametrize(("hand", "move", "other", "words"), SAID, ids=[each[-1] for each in SAID])
def test_the_reason_on_a_built_position(hand, move, other, words):
    assert said(hand, move, other) == words


def test_level_moves_are_called_level_whatever_else_is_true():
    assert said(DREW_ON_HEARTS, "7H", "7S", level=True) == "it is about level with `7♠`."


def test_a_suit_that_the_opponent_has_since_played_from_hand_is_not_called_lacking():
    hand = after(position(["5H 7H 7S 3H 4S 2S", "7D 3C 4D 2H 9C TC"], "KH 4H"), "5H draw 4H")
    assert "drew on hearts" in said(hand, "7H", "4S")
    assert "drew on hearts" not in said(after(hand, "3H 2H"), "7H", "2S")


def test_a_suit_that_the_opponent_is_known_to_hold_is_not_called_lacking():
    """They drew the last card on hearts by choice, so what is unseen is their hand."""
    hand = after(late(["5H 7H 7S 3D 4D", "2H 3H 7D 2S"], "9H", stock="5D"), "5H draw 5D 3D 7D")

    assert "drew on" not in said(hand, "7H", "7S")


def test_a_move_that_blocks_the_hand_is_not_praised_for_what_would_follow():
    hand = after(late(["5H KH 9S 3D", "2C 4C 6C", "9H 3C"], "7H"), "5H 9H")

    assert hand.play(Move("KH")).outcome and hand.play(Move("9S")).outcome
    assert said(hand, "KH", "9S") == "it sheds 1 point more than `9♠`."


def test_a_partner_who_is_skipped_is_not_said_to_be_next():
    hand = after(
        late(["5H QH 6S 2H", "", "3D 4D 5C", "6H 7S"], "9H", partners=True, queens_skip=True), "2H 6H"
    )

    assert "partner is next" in said(hand, "6S", "5H")
    assert "partner is next" not in said(hand, "6S", "QH")


def test_a_move_that_is_not_legal_is_refused():
    with pytest.raises(ValueError, match="KC is not a legal move"):
        said(DREW_ON_HEARTS, "KC", "7S")


@pytest.mark.parametrize("seed", range(30))
def test_what_a_reason_foretells_happens_with_the_real_cards(seed):
    rng = Random(seed)
    for hand in random_hand(rng):
        if len(hand.legal) < 2:
            continue
        move, other = rng.sample(hand.legal, 2)
        then, otherwise, seat = hand.play(move), hand.play(other), hand.turn
        plain = [card for card in then.held[seat] if card.rank != hand.rules.wild]
        done = [event.did for event in then.events[len(hand.events) :] if event.seat != seat]
        match explain(seen(hand), move, other):
            case Explanation(Motive.GOES_OUT):
                assert then.outcome.ending == "out"
            case Explanation(Motive.BLOCKS | Motive.BLOCKS_AHEAD as motive, _, suit):
                assert (then.outcome.ending, then.suit) == ("blocked", suit)
                assert motive is Motive.BLOCKS or then.outcome.points[seat] < then.outcome.points[1 - seat]
            case Explanation(Motive.AVOIDS_BLOCK):
                assert otherwise.outcome.ending == "blocked"
            case Explanation(Motive.CANNOT_FOLLOW):
                assert then.turn == seat or not any(each.card for each in then.legal)
            case Explanation(Motive.NEEDS_WILD):
                ranks = {each.card.rank for each in then.legal if each.card}
                assert then.turn == seat or ranks <= {hand.rules.wild}
            case Explanation(Motive.TAKES_TURN):
                assert {"skip", "penalty"} & set(done)
            case Explanation(Motive.STARTS_PENALTY | Motive.PASSES_PENALTY):
                assert then.penalty > hand.penalty
            case Explanation(Motive.ONLY_WILDS_LEFT):
                assert then.held[seat] and not plain
            case Explanation(Motive.LONG_SUIT, number, suit):
                assert (then.suit, sum(card.suit == suit for card in plain)) == (suit, number)
            case Explanation(Motive.KEEPS_SUITS, number):
                assert len({card.suit for card in plain}) == number
