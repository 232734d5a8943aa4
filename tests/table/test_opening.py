"""Tables that no user opens, and the events that a table leaves behind."""

from random import Random

from bot.model.location import Location
from bot.model.table.match.decks import Seeded
from bot.model.table.policy import Origin, Source
from bot.model.table.terms import Pace, TableSettings
from bot.rules import RuleSet
from bot.store.accounts import people
from bot.tables import opening
from tests.club import GUILD, club, member, play_by_turns

PAIR = [member(0), member(1)]
LEAGUE = Origin(Source.COMPETITION, 7)


async def open_match(backend, secret):
    settings = TableSettings(RuleSet.named("party", rounds=2), Pace.DAILY, 1)
    async with backend.transaction() as tx:
        players = [await people.register(tx.sql, each.user_id, GUILD, each.name) for each in PAIR]
        table = await opening.open_match(
            tx, Location(GUILD, 1, "en"), settings, LEAGUE, players, Seeded(secret)
        )
    await play_by_turns(backend, PAIR, table.id)
    return await backend.read(table.id)


async def test_a_match_opened_by_nobody_keeps_its_origin_and_is_dealt_from_its_secret(tmp_path):
    async with club(tmp_path / "eights.db", Random(1)) as backend:
        first, same, other = [await open_match(backend, secret) for secret in ("a", "a", "b")]

    assert first.header.origin == LEAGUE
    assert (first.cards.cut, first.cards.score) == (same.cards.cut, same.cards.score)
    decks = [[(dealt.deck, dealt.seed) for dealt in each.cards.hands] for each in (first, same, other)]
    assert decks[0] == decks[1]
    assert len({*decks[0], *decks[2]}) == 4


async def test_events_are_saved_with_the_change_and_a_refused_one_leaves_none(room):
    result = await room.quick_match(room.ann, room.bo)
    await room.cy.tap(result, "Rematch")
    await room.bo.tap(result, "Rematch")

    assert room.rows(
        "SELECT table_id, what, a.name, b.name FROM events"
        " LEFT JOIN players a ON a.id = about LEFT JOIN players b ON b.id = actor ORDER BY events.id"
    ) == [
        (1, "opened", None, "Ann"),
        (1, "joined", "Bo", "Bo"),
        (1, "started", None, None),
        (1, "finished", None, None),
        (2, "opened", None, "Bo"),
        (2, "invited", "Ann", "Bo"),
    ]
    assert room.rows("SELECT source, source_id FROM tables") == [("command", None), ("rematch", 1)]
