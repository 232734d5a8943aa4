import asyncio

from bot.computer.fair_lock import FairLock


async def served(turns, *askers, giving_up=()):
    order = []

    async def work(asker):
        async with turns.taken_by(*asker):
            order.append(asker)
            await asyncio.sleep(0)

    async with turns.taken_by("first", "first"):
        tasks = [asyncio.create_task(work(asker)) for asker in askers]
        await asyncio.sleep(0)
        for place in giving_up[:1]:
            tasks[place].cancel()
    for place in giving_up[1:]:
        tasks[place].cancel()
    await asyncio.wait(tasks)
    return order


async def test_turns_go_round_the_servers_and_within_each_round_its_users():
    order = await served(FairLock(), *["Aa"] * 3, "Ab", "Ab", "Bc", "Bc")

    assert order == ["Aa", "Bc", "Ab", "Bc", "Aa", "Ab", "Aa"]


async def test_one_who_gives_up_while_waiting_or_as_their_turn_comes_holds_nobody_up():
    turns = FairLock()

    assert await served(turns, "Aa", "Bb", "Cc", giving_up=(0, 1)) == ["Cc"]
    assert await served(turns, "Aa") == ["Aa"]
