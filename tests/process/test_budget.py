"""A competition's requests count against the same budget as a table's."""

from bot.delivery.publishing.outbox import IN_FLIGHT
from tests.loopback.host import until
from tests.loopback.limits import Limit
from tests.loopback.players import Party

GUESTS = range(500, 524)


async def test_an_evenings_direct_messages_stay_within_the_requests_in_flight(host):
    discord = host.discord
    discord.global_limit = Limit(1000, 1)
    await host.start()
    for user in GUESTS:
        host.rows(
            "INSERT INTO preferences (user_id, obvious, pings, zone, quiet_from, quiet_until, away, quiet)"
            " VALUES (?, 3, 'dm', 'UTC', 22, 8, 0, 0)",
            user,
        )
        host.rows("INSERT INTO direct_channels VALUES (?, ?)", user, discord.dm(user).id)
        host.rows("INSERT INTO players (user_id, guild_id, name, nickname) VALUES (?, 0, '', '')", user)
    host.rows("INSERT INTO pings (player_id) SELECT id FROM players")
    party = Party(discord, discord.new_channel(), GUESTS)
    message = await party.slash(GUESTS[0], "evening")
    for user in GUESTS[1:]:
        await party.tap(user, message, message.id_of("evening-in"))
    host.rows("UPDATE pings SET seen_at = 0")
    host.rows("UPDATE evening_guests SET free_since = 0")
    discord.most_in_flight, discord.weather.latency = 0, 0.03

    await party.tap(GUESTS[0], message, message.id_of("evening-start"))
    await until(lambda: all(discord.dm(user).messages for user in GUESTS[1:]))

    assert 0 < discord.most_in_flight <= IN_FLIGHT
