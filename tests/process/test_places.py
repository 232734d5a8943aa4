"""Every kind of place that a table can be opened in, and a manager's test of one."""

from random import Random

from discord import ChannelType

from bot.model.table.terms import Pace
from tests.loopback.host import until
from tests.loopback.players import Party
from tests.loopback.seeding import seeding

ANN, BO, MANAGER = 1000, 1001, 1002


async def test_a_table_works_wherever_it_opens_and_opens_nowhere_else(host, subtests):
    discord = host.discord
    new = discord.new_channel
    reachable = {
        "a forum post": new(thread=True, parent=new(kind=ChannelType.forum)),
        "a voice chat": new(kind=ChannelType.voice),
        "an announcement channel": new(kind=ChannelType.news),
        "a private thread that the bot is in": new(kind=ChannelType.private_thread, joined=True),
    }
    remedies = {
        "mention me": new(kind=ChannelType.private_thread),
        "Connect": new(kind=ChannelType.voice, overwrites={"connect": False}),
        "unlock": new(thread=True, locked=True),
        "Attach Files": new(overwrites={"attach_files": False}),
    }
    parents = [new(), new(kind=ChannelType.news)]
    await host.start()

    for remedy, channel in remedies.items():
        with subtests.test(remedy):
            told = await Party(discord, channel, [ANN]).slash(ANN, "eights")
            assert told.private
            assert remedy in told.text
    with subtests.test("no table was opened"):
        assert host.rows("SELECT id FROM tables") == []

    for name, channel in reachable.items():
        with subtests.test(name):
            party = Party(discord, channel, [ANN, BO])
            await party.open()
            await until(lambda party=party: party.message.id_of("hand"))

    for parent in parents:
        with subtests.test(f"a thread of its own, under {parent.kind}"):
            await Party(discord, parent, [ANN]).slash(ANN, "eights", thread=True)
            (thread,) = (each for each in discord.channels.values() if each.parent is parent)
            await until(lambda thread=thread: thread.messages)
            assert not parent.messages


async def _report_on(host, channel):
    party = Party(host.discord, channel, [MANAGER])
    setup = await party.slash(MANAGER, "setup")
    report = await party.tap(MANAGER, setup, setup.button("Test this channel"))
    await until(lambda: "Clean-up" in report.text and "⏳" not in report.text)
    assert report.private
    return report.text


async def test_a_manager_proves_a_channel_or_learns_what_it_lacks(host):
    discord = host.discord
    discord.managers.add(MANAGER)
    good, mute = discord.new_channel(), discord.new_channel(2, overwrites={"send_messages": False})
    await host.start()

    report = await _report_on(host, good)
    assert (report.count("✅"), report.count("❌")) == (8, 0)
    assert [push.user_id for push in discord.pushes if push.text] == [MANAGER]
    (thread,) = (each for each in discord.channels.values() if each.parent is good)
    assert thread.archived
    assert not good.messages
    assert not thread.messages

    discord.refusing_pictures.add("edit_answer")
    report = await _report_on(host, mute)
    assert all(each in report for each in ("50035", "50013", "Missing Permissions", "Send Messages"))


async def test_whoever_taps_a_table_that_has_been_shut_away_is_given_the_remedy(host):
    thread = host.discord.new_channel(kind=ChannelType.private_thread, joined=True)
    async with seeding(host, Random(8)) as seeder:
        party = await seeder.table(thread, Pace.DAILY)
    thread.joined = False
    await host.start()
    await party.look_by_command(*party.users)
    await party.take_turn()
    await until(lambda: "cannot be reached" in host.bot.log and host.value("SELECT unreachable FROM tables"))

    tap = host.discord.tap(party.users[0], party.message, f"hand:{party.table_id}")

    await until(lambda: any("mention me" in told.text for told in tap.follow_ups))
