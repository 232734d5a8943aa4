"""Records: what a match keeps, and who is told."""

from bot.model.standings.records import Ended, Feat, feats
from bot.model.standings.results import Finish, Result
from bot.rules import RuleSet
from bot.rules.events import Ending, Outcome
from bot.rules.scoring import score
from tests.room import DAY
from tests.rules.positions import cards, stacked


def kept(*hands, name="eights", stood_in=False, **options):
    """Each seat's feats in a match. A hand is what each seat was left with, with a bar between seats."""
    rules = RuleSet.named(name, **options)
    left = [[cards(each) for each in hand.split("|")] for hand in hands]
    ended = [Ended(Outcome(Ending.OUT, tuple(map(rules.charge, each))), each) for each in left]
    _, totals, winners, _ = score(rules, len(left[0]), [hand.outcome for hand in ended])
    seats = [Finish(place + 1, "", total, place in winners, stood_in) for place, total in enumerate(totals)]
    match = Result(1, 1, 1, 0, False, False, False, False, rules, 1, seats, [])
    assert winners
    return [feats(match, ended, place, streak=1) for place in range(len(seats))]


def test_a_shutout_with_eights_caught():
    assert kept("|8S KS", "|2C", "|8H 8D") == [
        {Feat.SHUTOUT: 162, Feat.CAUGHT: 3, Feat.SWEEP: 3},
        {Feat.HEAVY: 100},
    ]


def test_a_comeback_to_a_close_win():
    assert kept("8S KS QS JS|", "|KC QC JC TC 9C", "5C|", "|KD QD JD TD 9D 2D") == [
        {Feat.COMEBACK: 80, Feat.CLOSE: 15, Feat.HEAVY: 80},
        {Feat.CAUGHT: 1, Feat.HEAVY: 51},
    ]


def test_partners_share_what_their_side_did_and_a_blocked_hand_catches_nobody():
    ours, theirs, partner, _ = kept("|8S||KS", "2C|8H||")

    assert ours == partner == {Feat.CAUGHT: 1} and theirs == {Feat.HEAVY: 50}


def test_only_a_standard_french_match_has_a_french_total():
    rounds = ["|2C", "3C|", "|2C", "3C|", "|KC"]

    assert [seat[Feat.FRENCH] for seat in kept(*rounds, name="french")] == [6, 14]
    assert Feat.FRENCH not in kept(*rounds[:3], name="french", rounds=3)[0]


def test_one_hand_is_no_shutout_and_the_stand_in_sets_no_record():
    assert kept("|2C", rounds=1) == [{}, {}]
    assert kept("|8S 8H", stood_in=True) == [{}, {}]


async def test_a_result_says_when_a_record_falls_and_whoever_set_it_first_keeps_it(room):
    async def leaving(winner, loser, left):
        deck = stacked(["2H 3H", f"4H {left}"], "5H")
        await room.start(winner, loser, decks=[deck], settings={"length": "target-10", "cards": "2"})
        for person, card in ((winner, "2H"), (loser, "4H"), (winner, "3H")):
            await person.play(card)
        return room.table

    assert "Record! Shutout, 0–10" in (await leaving(room.ann, room.bo, "KS")).text
    first = room.ann.hand
    assert "Record" not in (await leaving(room.cy, room.bo, "QS")).text
    await room.wait(DAY)
    assert "Record! Shutout, 0–50" in (await leaving(room.cy, room.bo, "8S")).text
    assert "Record! Shutout, 0–50" in room.bo.hand.text and "`8♠`" in room.bo.hand.text
    assert "Record! Shutout, 0–10" in (await room.ann.press(first, "hand:1"))[0].text

    records = await room.di.tap(await room.di.slash("leaderboard"), "Records")
    assert records.text.splitlines()[1:] == [
        "🧹 Shutout, 0–50 · **Cy**",
        "🎱 1 wild caught · **Cy**",
        "🔥 2 wins in a row · **Cy**",
        "📸 Won by just 10 · **Ann**",
        "🧱 Left holding 50 · **Bo**",
        "-# Still to be set: comeback, best French, hands in a row.",
    ]
    assert "**Ann** wins, 0 to 10" in (await room.di.choose(records, "record-menu", "1:close")).text
    assert "Shutout, 0–10\n" in (await room.ann.slash("stats")).alts + "\n"
