"""Time that the bot was not there is given back to whoever was on the clock."""

import asyncio
import time

from bot.model.durations import HOUR
from bot.model.table.terms import Pace
from bot.store.outages import DEADLINE
from tests.bench.crash_outages import wrongful_timeouts
from tests.loopback.host import until
from tests.loopback.players import Party
from tests.loopback.seeding import multiply


def deadline(host, party):
    query = f"SELECT max({DEADLINE}) FROM seats JOIN tables ON id = table_id WHERE id = ?"
    return host.value(query, party.table_id)


async def test_nobody_runs_out_of_time_while_the_bot_is_dead(host, seated):
    (party,) = await seated(pace=Pace.LIVE)
    await until(lambda: host.value("SELECT 1 FROM facts WHERE name = 'alive_at'"))
    await host.kill()
    host.rows("UPDATE facts SET value = value - ? WHERE name = 'alive_at'", HOUR)
    host.rows("UPDATE seats SET deadline = deadline - ?1, waiting_since = waiting_since - ?1", HOUR)
    host.rows("UPDATE tables SET due_at = due_at - ?", HOUR)

    await host.start()
    await until(lambda: deadline(host, party) > time.time())
    await until(lambda: f"<t:{deadline(host, party)}:" in party.message.text)
    assert host.value("SELECT moves FROM hands") == ""


async def test_time_off_the_gateway_is_given_back_and_a_tap_made_meanwhile_counts(host, seated):
    waiting, playing = await seated(tables=2)
    gateway = host.discord.gateway
    await until(lambda: host.value("SELECT 1 FROM facts WHERE name = 'alive_at'"))
    before = deadline(host, waiting)

    gateway.accepting.clear()
    gateway.drop()
    hand = playing.hands[playing.on_turn]
    tap = host.discord.tap(playing.on_turn, hand, hand.moves["draw"])
    await until(lambda: gateway.knocking)
    await asyncio.sleep(2.2)
    gateway.accepting.set()

    await until(lambda: tap.answer and deadline(host, waiting) > before)
    assert gateway.resumes == 1
    assert host.value("SELECT moves FROM hands WHERE table_id = ?", playing.table_id) == "draw"


async def test_no_turn_is_taken_while_the_link_is_silent(host):
    assert await wrongful_timeouts(host, "silent_link", seconds=4, tables=2) == 0


async def test_the_schedulers_own_long_pass_is_no_outage(host, seated):
    """Many time-outs, each made a little slow. One transaction that takes `LATE` would be a real outage."""
    (party,) = await seated()
    await until(lambda: "Giving back" in host.bot.log)
    copies = multiply(host, [party.table_id], [party.channel] * 350)
    host.rows(
        "CREATE TRIGGER slow AFTER UPDATE OF due_at ON tables WHEN old.due_at = 1 BEGIN"
        " SELECT count(*) FROM (WITH RECURSIVE n(until) AS (SELECT 1"
        " UNION ALL SELECT until FROM n LIMIT 200000) SELECT * FROM n); END"
    )
    host.rows("UPDATE tables SET due_at = 1 WHERE id >= ?", copies[0])

    host.discord.tap(party.users[0], await party.slash(party.users[0], "preferences"), "prefer:reactions:0")
    await until(lambda: not host.value("SELECT 1 FROM tables WHERE due_at = 1"), every=0.2)
    await party.take_turn()

    assert host.bot.log.count("Giving back") == 1


async def test_a_server_that_removed_the_bot_while_its_session_was_lost_stops_nothing(host, seated):
    discord = host.discord
    other = discord.new_channel(guild_id=2)
    (party,) = await seated()
    await Party(discord, other, [5]).slash(5, "eights")
    await until(lambda: "Giving back" in host.bot.log)
    del discord.channels[other.id]

    discord.gateway.lose_session()

    await until(lambda: host.rows("SELECT guild_id FROM servers WHERE removed_at") == [(2,)])
    await until(lambda: host.bot.log.count("Giving back") == 2)
    await party.take_turn()
