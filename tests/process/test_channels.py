"""Keeping tables' messages current when Discord holds them up."""

import re
import time
from random import Random
from statistics import mean

from bot.model.durations import HOUR
from bot.model.table.terms import Pace
from tests.loopback.host import until
from tests.loopback.limits import Limit, Weather
from tests.loopback.seeding import multiply, seeding
from tests.loopback.server import TOKEN
from tests.loopback.world import SECRET


def up_to_date(host):
    return not host.value(
        "SELECT 1 FROM tables WHERE version > published_version"
        " UNION ALL SELECT 1 FROM pings WHERE due_at <= strftime('%s')"
    )


async def test_an_archived_thread_is_reopened(host, seated):
    (party,) = await seated(thread=True)
    party.channel.archived = True

    await party.take_turn()

    await until(lambda: " played " in party.message.text)
    assert not party.channel.archived
    refused = [call for route in ("edit", "delete") for call in host.discord.calls_to(route, 400)]
    assert 0 < len(refused) == len({call.path["message"] for call in refused})


async def test_a_throttled_table_merges_its_updates_while_taps_are_answered(host, seated):
    (party,) = await seated(by_command=True)
    await until(lambda: up_to_date(host))
    edits, usual = party.message.edits, host.discord.channel_limit
    host.discord.channel_limit = Limit(0, 0.5)

    for _ in range(6):
        await party.take_turn()
    await until(lambda: host.discord.calls_to("edit", 429))
    assert host.value("SELECT movers FROM hands").count("p") >= 6
    assert party.message.edits == edits

    host.discord.channel_limit = usual
    await until(lambda: up_to_date(host))
    assert party.message.edits - edits <= 2
    assert f"**Player {await party.next_player()}** to play" in party.message.text


async def test_under_the_global_limit_pings_go_before_tables(host):
    discord = host.discord
    async with seeding(host, Random(8)) as seeder:
        for _ in range(30):
            await seeder.table(discord.new_channel(), Pace.DAILY, ago=HOUR)
    due = host.value("SELECT count(*) FROM pings WHERE message_id")
    host.rows("UPDATE pings SET message_id = NULL, looked_at = 0, seen_at = 0, due_at = 1 WHERE message_id")
    host.rows("UPDATE tables SET version = version + 1")
    discord.global_limit = Limit(10, 0.3)

    await host.start()
    await until(lambda: up_to_date(host))

    pings, edits = ([call.at for call in discord.calls_to(route)] for route in ("send", "edit"))
    assert len(pings) == due >= len(edits) == 30
    assert sum(ping < mean(edits) for ping in pings) >= due * 5 / 6


async def test_the_log_of_a_stormy_match_names_its_table_but_no_token_and_no_card(host, seated):
    (party,) = await seated()
    party.patience = 0.1
    host.discord.weather = Weather(faults=1, rng=Random(8))
    host.rows("UPDATE tables SET published_version = 0")
    player = party.on_turn
    hand = party.hands[player]
    for button in [*hand.moves.values()] * 5:
        await party.tap(player, hand, button)
    await until(lambda: "did not reach Discord" in host.bot.log)
    host.discord.weather = Weather()

    host.rows("UPDATE hands SET moves = moves || ' AS AS', movers = movers || 'pp'")
    host.discord.tap(player, party.message, f"hand:{party.table_id}")
    await until(lambda: f"table {party.table_id} is damaged" in host.bot.log)
    await host.bot.stop()

    assert TOKEN not in host.bot.log
    assert SECRET not in host.bot.log
    assert not re.findall(r"\b(?:10|[2-9TJQKA])(?:[CDHS]\b|[♣♦♥♠])", host.bot.log)


async def test_what_a_player_has_just_done_goes_before_a_backlog(host):
    discord = host.discord
    async with seeding(host, Random(8)) as seeder:
        model = await seeder.table(discord.new_channel(), Pace.DAILY, ago=HOUR)
        party = await seeder.table(discord.new_channel(), Pace.DAILY)
    multiply(host, [model.table_id], [discord.new_channel() for _ in range(200)])
    host.rows("REPLACE INTO facts VALUES ('alive_at', ?)", int(time.time()) - 2 * HOUR)
    discord.global_limit = Limit(10, 0.2)
    await host.start()
    await until(lambda: discord.calls_to("edit"))

    waited_for = host.value(
        "SELECT user_id FROM seats JOIN players ON id = player_id WHERE deadline AND table_id = ?",
        party.table_id,
    )
    await party.look_by_command(waited_for)  # With both hands open, the table's message would rest.
    await party.take_turn()
    before = len(discord.calls_to("edit"))
    await until(
        lambda: host.value("SELECT version = published_version FROM tables WHERE id = ?", party.table_id)
    )

    assert before < 200
    assert len(discord.calls_to("edit")) - before < 50
