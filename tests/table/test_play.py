import re

import pytest

from bot.rules import Card, Hand, Move, RuleSet
from bot.rules.cards import PACK
from tests.locks import locked
from tests.room import MINUTE, QUICK
from tests.rules.positions import stacked

WILDS = stacked(["8S 5H 5D KC QC JC TC", "2D 3D 4D 6D 7D 9D AS"], "5C 2S 3S 4H")


def written(card):
    return card[0].replace("T", "10") + "♣♦♥♠"["CDHS".index(card[1])]


def spoken(card):
    rank = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}.get(card[0], card[0])
    suit = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}[card[1]]
    return f"{rank} of {suit}"


async def test_a_turn_is_one_tap_and_the_next_hand_refreshes_itself(room):
    ann, bo = room.ann, room.bo
    table = await room.start(ann, bo, decks=[WILDS])

    assert ann.hand.private and bo.hand.private
    assert set(ann.hand.moves) == {"8S", "5H", "5D", "KC", "QC", "JC", "TC", "draw"}
    assert ann.hand.moves["5D"] == "move:1:1:0:5D"
    assert bo.hand.moves == {}
    assert "The cut: **Ann** `A♣`, **Bo** `2♣`" in (await room.cy.tap(table, "Options")).text

    await ann.play("5D")

    assert ann.hand.moves == {}
    assert "Your turn" in bo.hand.text
    assert bo.hand.moves["2D"] == "move:1:1:1:2D"
    assert "**Ann** `▯ ▯ ▯ ▯ ▯ ▯` played\n# `5♦`" in bo.hand.text
    await room.wait(10)
    assert "**Ann** played `5♦`" in table.text
    assert "**Bo** to play" in table.text


async def test_a_hand_older_than_its_token_is_left_alone_and_still_works(room):
    await room.start(room.ann, room.bo, decks=[WILDS], settings={"at_once": "1"})
    await room.wait(20 * MINUTE)

    await room.ann.play("5D")
    await room.wait(30)
    assert room.bo.hand.moves == {}
    await room.bo.look(room.pings()[0])
    await room.restart()
    await room.bo.play("2D")

    assert room.moves == ["5D 2D"]


async def test_a_wild_asks_for_its_suit_stores_nothing_until_then_and_the_suit_survives_a_draw(room):
    ann, bo = room.ann, room.bo
    table = await room.start(ann, bo, decks=[WILDS])

    await ann.play("8S")
    assert set(ann.hand.moves) == {"8S:C", "8S:D", "8S:H", "8S:S"}
    assert room.moves == [""]
    await ann.tap(ann.hand, "Back")
    await ann.play("8S", "8S:H")
    assert set(bo.hand.moves) == {"draw", "draw-until"}
    await bo.play("draw")

    assert "# `8♠` → `♥`" in bo.hand.text
    assert "**Ann** played `8♠` and named `♥` hearts\nYou drew `2♠`\n" in bo.hand.text
    await bo.play("draw-until")
    assert room.moves == ["8S:H draw draw draw"]
    assert "You drew `2♠ 3♠ 4♥`" in bo.hand.text
    await bo.play("4H")
    assert "**Bo** `▯`×9 drew 3, played\n# `4♥`" in ann.hand.text
    await room.wait(10)
    assert "**Bo** played `4♥`" in table.text


async def test_a_last_wild_names_no_suit_and_the_next_hand_is_dealt_with_the_result_still_there(room):
    ann, bo = room.ann, room.bo
    deck = stacked(["5H 8S", "6H KD"], "5C")
    table = await room.start(ann, bo, decks=[deck], settings={"cards": "2"})

    await ann.play("5H")
    await bo.play("6H")
    await ann.play("8S")

    assert room.moves == ["5H 6H 8S", ""]
    assert "**Ann** 0 · **Bo** 10 · 100 loses\n**Ann** won a hand.\n" in table.text
    assert ann.hand.text.startswith(
        "### 🎉 You went out with `8♠`\n**Bo** gets **10** penalty points\n## `K♦`"
    )
    assert bo.hand.text.startswith("### **Ann** went out with `8♠`\nYou get **10** penalty points\n## `K♦`")
    assert "Ann · 2 cards · 0 penalty points\nBo to play · 2 cards · 10 penalty points" in table.alts
    assert "Your turn" in bo.hand.text
    scores = await room.cy.tap(await room.cy.tap(table, "Options"), "Scores")
    again = await room.cy.choose(scores, "ended", "1")
    assert "> **Bo** played `6♥`\n> **Ann** played `8♠`, went out\n" in again.text
    assert "**Hand 1:** **Ann** went out.\n**Bo** `K♦` = 10" in again.text


async def test_a_turn_of_draws_reaches_the_table_in_one_edit_or_after_ten_seconds(room):
    table = await room.start(room.ann, room.bo, decks=[WILDS])
    room.env.http_requests.clear()

    await room.ann.play("draw", "draw", "8S", "8S:D")
    await room.bo.play("draw")
    assert room.table_edits() == 1

    await room.wait(10)
    assert "Bo to play · 8 cards" in table.alts


async def test_a_hand_of_44_cards_shows_every_card_that_fits(room):
    await room.start(
        room.ann, room.bo, decks=[stacked(["AC 2C 3C 4C 5C 6C 7C", "AD 2D 3D 4D 5D 6D 7D"], "KH")]
    )

    await room.ann.play(*["draw"] * 37)

    assert set(room.ann.hand.moves) == {c for c in PACK if c != "KH" and (c[1] == "H" or c[0] in "8K")}
    held = sorted(written(card) for card in PACK if card != "KH" and not re.fullmatch("[A2-7]D", card))
    assert sorted(room.ann.hand.cards) == held


async def test_the_same_tap_twice_at_once_moves_once(room):
    await room.start(room.ann, room.bo, decks=[WILDS])

    await room.ann.press(room.ann.hand, "move:1:1:0:draw", "move:1:1:0:draw", "move:1:1:0:5D")

    assert room.moves == ["draw"]
    assert "out of date" in room.ann.hand.text
    assert room.ann.hand.moves["5D"] == "move:1:1:1:5D"


async def test_the_last_move_tapped_twice_settles_once(room):
    await room.quick_match(room.ann, room.bo)

    await room.ann.press(room.ann.hand, "move:1:1:14:9H", "move:1:1:14:9H")
    await room.restart()

    assert "That table is over" in room.ann.hand.text
    assert room.rows("SELECT * FROM settlements") == [(1, room.bo.id, room.ann.id, 25)]
    assert room.table.text.count("**Bo** pays **Ann** 25 units.") == 1
    review = await room.cy.tap(room.table, "Review")
    assert "**Bo** pays **Ann** 25 units.\n-# 150 − 0 = 150, rounded to 150. With 100" in review.text


@pytest.mark.parametrize(
    ("who", "custom_id", "why"),
    [
        ("bo", "move:1:1:0:2D", "not your turn"),
        ("ann", "move:1:1:0:2D", "not allowed"),
        ("ann", "move:1:1:0:5D:H", "not allowed"),
        ("ann", "move:1:1:0:pass", "not allowed"),
        ("ann", "move:1:1:0:nonsense", "not allowed"),
        ("ann", "move:1:1:4:5D", "out of date"),
        ("ann", "move:1:2:0:5D", "out of date"),
    ],
)
async def test_a_wrong_tap_says_why_on_a_fresh_hand(room, who, custom_id, why):
    table = await room.start(room.ann, room.bo, decks=[WILDS])

    (answer,) = await getattr(room, who).press(table, custom_id)

    assert answer.private
    assert why in answer.text
    assert "# `5♣`" in answer.text
    assert room.moves == [""]


@pytest.mark.parametrize(
    ("custom_id", "why"),
    [
        ("hand:1", "not playing at this table"),
        ("move:1:1:0:5D", "not playing at this table"),
        ("wait-for-me:1:1", "not playing at this table"),
        ("hand:99", "no such table"),
        ("hand:x", "no longer works"),
        ("hand:" + "9" * 30, "no longer works"),
        ("retired", "no longer works"),
    ],
)
async def test_a_stranger_gets_a_private_answer_and_no_cards(room, custom_id, why):
    table = await room.start(room.ann, room.bo, decks=[WILDS])

    (answer,) = await room.cy.press(table, custom_id)

    assert answer.private
    assert why in answer.text
    assert not answer.stored.attachments
    assert room.moves == [""]


async def test_no_public_message_and_no_other_hand_ever_shows_a_held_card(room):
    people = room.people
    table = await room.start(*people, settings={"length": "rounds-1"})
    ((deck,),) = room.rows("SELECT deck FROM hands")

    while room.status == "playing":
        hand = Hand.deal(RuleSet.named("eights"), 4, 3, list(map(Card.parse, deck.split())))
        for move in room.moves[0].split():
            hand = hand.play(Move.parse(move))
        for seat, shown in [*enumerate(person.hand for person in people), (None, table)]:
            seen = " ".join([shown.text, shown.alts, *shown.labels])
            hidden = [card for other, held in enumerate(hand.held) if other != seat for card in held]
            assert (spoken if seat is None else written)(hand.pile[-1]) in seen
            for card in (*hidden, *hand.stock):
                assert not re.search(rf"(?<!1)({written(card)}|{spoken(card)})", seen)
                assert card not in shown.moves
        assert [each.filename for each in table.handle.attachments] == ["table.png"]
        await people[hand.turn].play_something()
        await room.wait(10)


async def test_hand_opens_the_table_whose_clock_runs_out_first(room):
    ann, bo, cy = room.ann, room.bo, room.cy
    assert "not at any table" in (await ann.slash("hand")).text
    await room.start(bo, ann, decks=[WILDS])
    await room.start(ann, cy, decks=[WILDS])

    assert (await ann.slash("hand")).moves["5D"] == "move:2:1:0:5D"

    await room.wait(5)
    await bo.play("5D")
    hand = await ann.slash("hand")
    assert hand.moves["5D"] == "move:2:1:0:5D"
    hand = await ann.tap(hand, "move:2:1:0:5D")
    assert (await ann.tap(hand, "next")).moves["2D"] == "move:1:1:1:2D"


async def test_a_locked_database_refuses_the_move_in_words_and_play_goes_on(room):
    await room.start(room.ann, room.bo, decks=[QUICK])
    hand = room.ann.hand

    with locked(room.path):
        assert "cannot save" in (await room.ann.tap(hand, "2♥")).text

    assert room.moves == [""]
    await room.ann.tap(hand, "2♥")
    assert room.moves == ["2H"]


async def test_a_settlement_that_cannot_be_written_takes_the_last_move_back_with_it(room):
    await room.start(room.ann, room.bo, decks=[QUICK])
    room.rows("CREATE TRIGGER failing BEFORE INSERT ON payments BEGIN SELECT abs(-9223372036854775808); END")

    await room.finish_quickly(room.ann, room.bo)

    assert room.moves[0].endswith("8H:H")
    assert room.rows("SELECT * FROM results") == []
    room.rows("DROP TRIGGER failing")
    await room.ann.play("9H")
    assert len(room.rows("SELECT * FROM results")) == 2


async def test_a_flood_of_taps_is_refused_for_a_few_seconds(room):
    lobby = await room.ann.slash("eights")

    answers = [await room.bo.tap(lobby, "How to play") for _ in range(205)]

    assert sum("too many taps" in answer.text for answer in answers) == 5
    assert "Be the first" in (await room.ann.tap(lobby, "How to play")).text
    await room.wait(20)
    assert "Be the first" in (await room.bo.tap(lobby, "How to play")).text


async def test_rules_explains_each_game(room):
    rules = await room.ann.slash("rules")
    assert "Eights are wild" in rules.text
    assert "Jacks are wild" in (await room.ann.slash("rules", rules="switch")).text
    assert "after three draws you pass" in (await room.ann.choose(rules, "explain", "french")).text
