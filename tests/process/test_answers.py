"""Private answers, when Discord refuses a picture, lets a token run out or is slow to take a file."""

from tests.loopback.answers import TOKEN_LASTS
from tests.loopback.host import until
from tests.loopback.players import Party

SOON = 15


async def test_play_goes_on_without_pictures_that_discord_refuses(host, seated):
    (party,) = await seated()
    party.patience = SOON
    discord = host.discord

    for route in ("edit_answer", "callback", "edit"):
        discord.refusing_pictures.add(route)
        await party.take_turn()
        player = await party.next_player()
        await until(lambda player=player: f"**Player {player}** to play" in party.message.text, SOON)

    assert 50035 in {call.code for call in discord.calls}
    assert "Traceback" not in host.bot.log


async def test_a_download_is_acknowledged_before_its_upload_and_a_dead_token_is_let_go(host, seated):
    (party,) = await seated()
    discord, (user, _) = host.discord, party.users
    preferences = await party.slash(user, "preferences")

    discord.uploading.clear()
    tap = discord.tap(user, preferences, "my-data")
    await until(tap.acknowledged.is_set, SOON)
    discord.uploading.set()
    await until(lambda: tap.answer and tap.answer.files)

    for act in discord.interactions.values():
        act.sent_at -= TOKEN_LASTS
    await party.take_turn()
    await until(lambda: len(discord.calls_to("edit_answer", 401)) == 2)
    await party.look(*party.users)
    await party.take_turn()
    assert len(discord.calls_to("edit_answer", 401)) == 2  # The other hand's, and the table's.


async def test_an_answer_that_discord_already_has_is_not_an_error(host, seated):
    (party,) = await seated()
    tap = host.discord.tap(party.users[0], party.message, f"hand:{party.table_id}")
    tap.took = 0

    await until(lambda: any(call.code == 40060 for call in host.discord.calls))
    await party.take_turn()

    assert "ERROR" not in host.bot.log and "WARNING" not in host.bot.log.partition("Giving back")[2]


async def test_with_every_upload_held_up_a_whole_match_is_played_and_no_tap_goes_unanswered(host):
    await host.start()
    discord = host.discord
    party = Party(discord, discord.new_channel(), [1000, 1001])
    discord.uploading.clear()
    await party.open(rules="party")
    await party.look_by_command(*party.users)

    while not host.value("SELECT 1 FROM matches"):
        await until(lambda: party.on_turn or host.value("SELECT 1 FROM matches"))
        if user := party.on_turn:
            hand = party.hands[user]
            tap = discord.tap(user, hand, hand.moves[party.choice(user)])
            await until(tap.acknowledged.is_set, SOON)
            await until(lambda tap=tap: tap.answer or host.value("SELECT 1 FROM matches"), SOON)

    discord.uploading.set()
    await until(lambda: all("🏆" in hand.text for hand in party.hands.values()))
    assert not any(call.uploads for call in discord.calls if call.route == "callback")
