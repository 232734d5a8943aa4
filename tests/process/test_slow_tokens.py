"""A table whose token Discord holds up is edited through the channel, and is never put back."""

import asyncio

from bot.delivery.discord import tokens
from tests.loopback.host import until
from tests.loopback.limits import Limit

SOON = 15


def shows_turn_of(party, player):
    return f"**Player {player}** to play" in party.message.text


def edits_through(discord, act):
    return [
        call.status
        for call in discord.calls
        if call.route == "edit_answer" and call.path["token"] == act.token
    ]


async def test_a_rate_limit_on_a_private_follow_up_does_not_hold_the_table(host, seated):
    (party,) = await seated(by_command=True)
    discord = host.discord
    discord.follow_up_limit = Limit(0, 600)
    discord.tap(party.users[0], party.message, f"options:{party.table_id}")
    await until(lambda: discord.calls_to("follow_up", 429), SOON)

    for _ in range(2):
        await party.take_turn()
        player = await party.next_player()
        await until(lambda player=player: shows_turn_of(party, player), SOON)

    assert not discord.calls_to("follow_up")
    assert await host.bot.stop() == 0
    assert "Traceback" not in host.bot.log


async def test_an_edit_that_was_given_up_is_not_sent_when_the_limit_ends(host, seated):
    (party,) = await seated(by_command=True)
    discord = host.discord
    usual, discord.follow_up_limit = discord.follow_up_limit, Limit(0, tokens.EDIT_TIMEOUT + 1)
    tap = discord.tap(party.users[0], party.message, f"options:{party.table_id}")
    await until(lambda: discord.calls_to("follow_up", 429), SOON)
    edits = party.message.edits

    await party.take_turn()
    await until(lambda: party.message.edits > edits, SOON)
    discord.follow_up_limit = usual
    await until(tap.answered.is_set, SOON)
    await party.take_turn()
    player = await party.next_player()
    await until(lambda: shows_turn_of(party, player))

    assert edits_through(discord, tap) == []
    assert "Traceback" not in host.bot.log


async def test_an_edit_that_is_slow_on_its_way_is_not_overtaken(host, seated):
    (party,) = await seated(by_command=True)
    discord = host.discord
    tap = discord.tap(party.users[0], party.message, f"options:{party.table_id}")
    await until(tap.answered.is_set, SOON)
    arrives = discord.held[tap.token] = asyncio.Event()

    await party.take_turn()
    await party.take_turn()
    player = await party.next_player()
    await asyncio.sleep(tokens.EDIT_TIMEOUT + 0.5)
    arrives.set()

    await until(lambda: edits_through(discord, tap))
    await until(lambda: shows_turn_of(party, player), SOON)
