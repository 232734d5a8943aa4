"""What people do at an evening: open it, come and go, start it, end it, and look at it."""

from dataclasses import replace
from typing import NamedTuple

from bot.competitions import lifecycle
from bot.competitions.evening import runner
from bot.model.competitions import CompetitionKind
from bot.model.evening import scores as evening_scores
from bot.model.evening.schedule import Weekly, is_within_reach
from bot.model.evening.scores import EveningView, GuestStatus
from bot.model.evening.state import MOST_IN, SOON, Evening, Guest, Presence, Stage, one_hand_of
from bot.model.ids import CompetitionId, GuildId, TableId
from bot.model.location import Location
from bot.model.notices.notice import CompetitionNews
from bot.model.people import Actor
from bot.model.refusal import Reason, Refusal
from bot.model.table.match import matches
from bot.model.table.phases import InPlay
from bot.runtime.transaction import Backend, Transaction
from bot.store.accounts import people, servers
from bot.store.competitions import evenings
from bot.store.database.connection import Sql
from bot.tables import limits

MOST_PLANNED_BY_ONE, MOST_PLANNED = 3, 25
"""In one server."""


class Plan(NamedTuple):
    starts_at: int
    weekly: Weekly | None


class Opened(NamedTuple):
    id: CompetitionId
    new: bool
    """False if the channel had one already. Its message is then brought down to the end."""


async def open_evening(backend: Backend, actor: Actor, locale: str, game: str, plan: Plan | None) -> Opened:
    guild_id = actor.server()
    async with backend.transaction() as tx:
        if plan and (same := await _planned_already(tx, actor, plan)):
            await lifecycle.repost(tx, same)
            return Opened(same, new=False)
        if found := not plan and await evenings.in_the_way(tx.sql, actor, tx.now):
            evening_id, channel_id = found
            if channel_id == actor.channel_id:
                await lifecycle.repost(tx, evening_id)
                return Opened(evening_id, new=False)
            raise Refusal(Reason.HOSTING_EVENING, channel=f"<#{channel_id}>")
        server = await servers.load(tx.sql, guild_id)
        server.require_channel(actor)
        await limits.require_server_has_room(tx.sql, guild_id)
        await limits.require_user_may_hold(tx.sql, actor.user_id)
        evening_id = await lifecycle.begin(
            tx,
            CompetitionKind.EVENING,
            Location(guild_id, actor.channel_id, locale, parent_id=actor.parent_id),
        )
        host = await people.register(tx.sql, actor.user_id, guild_id, actor.name)
        presence, chosen = Presence.COMING if plan else Presence.IN, server.settings(game)
        guests = {host.id: Guest(host.id, host, presence, tx.now, tx.now, regular=True)}
        evening = Evening(evening_id, one_hand_of(chosen.rules), host.id, Stage.GATHERING, tx.now, 0, guests)
        evening = replace(evening, preset_name=chosen.preset_name)
        if plan:
            evening = replace(evening, stage=Stage.PLANNED, starts_at=plan.starts_at, weekly=plan.weekly)
        await runner.save(tx, None, evening)
    return Opened(evening_id, new=True)


async def to_move(backend: Backend, actor: Actor, evening_id: CompetitionId) -> EveningView:
    """Refuses what `move` would, and changes nothing."""
    async with backend.database.looking_up() as sql:
        return evening_scores.view(await _load_to_move(sql, actor, evening_id), [], 0)


async def move(backend: Backend, actor: Actor, evening_id: CompetitionId, plan: Plan | None) -> None:
    """Give a planned evening another time, and tell those who are coming. With no plan, it begins now."""
    async with backend.transaction() as tx:
        before = await _load_to_move(tx.sql, actor, evening_id)
        if plan is None:
            if (before.starts_at or 0) > tx.now + SOON:
                raise Refusal(Reason.OLD_SCREEN)
            return await runner.save(tx, before, replace(before, starts_at=tx.now))
        if not is_within_reach(plan.starts_at, tx.now):
            raise Refusal(Reason.TIME_OUT_OF_REACH)
        place = (await lifecycle.find(tx.sql, evening_id)).location.channel_id, plan.starts_at
        if any(
            it[0] != evening_id and it[1:3] == place for it in await evenings.planned(tx.sql, actor.server())
        ):
            raise Refusal(Reason.PLANNED_ALREADY)
        weekly, mover = plan.weekly, before.guest(actor.user_id)
        if weekly and before.weekly and not (mover and mover.id == before.host):
            weekly = Weekly.from_moment(before.weekly.zone, plan.starts_at)
        evening = replace(before, starts_at=plan.starts_at, weekly=weekly, missed_from=None)
        if evening.starts_at != before.starts_at:
            others = (guest for guest in (*evening.coming, *before.regulars) if guest != mover)
            evening = evening.with_news(CompetitionNews.MOVED, tx.now, others)
        await runner.save(tx, before, evening)


async def _load_to_move(sql: Sql, actor: Actor, evening_id: CompetitionId) -> Evening:
    evening = await _load_to_end(sql, actor, evening_id, refusal=Reason.EVENING_HOST_MOVES)
    if evening.stage is not Stage.PLANNED:
        raise Refusal(Reason.EVENING_BEGUN)
    return evening


async def _planned_already(tx: Transaction, actor: Actor, plan: Plan) -> CompetitionId | None:
    """The evening that has that time in the user's channel. Refuses a plan that there is no room for."""
    if not is_within_reach(plan.starts_at, tx.now):
        raise Refusal(Reason.TIME_OUT_OF_REACH)
    planned = await evenings.planned(tx.sql, actor.server())
    for evening_id, channel_id, starts_at, _ in planned:
        if (channel_id, starts_at) == (actor.channel_id, plan.starts_at):
            return evening_id
    orphans = [evening_id for evening_id, *_, host in planned if host is None]
    if sum(host == actor.user_id for *_, host in planned) >= MOST_PLANNED_BY_ONE or (
        len(planned) >= MOST_PLANNED and not await _drop_one(tx, orphans)
    ):
        raise Refusal(Reason.TOO_MANY_PLANNED, mine=MOST_PLANNED_BY_ONE, most=MOST_PLANNED)
    return None


async def _drop_one(tx: Transaction, hostless: list[CompetitionId]) -> bool:
    """The newest that nobody is coming to, so that planning and erasing oneself cannot fill a server."""
    for evening_id in sorted(hostless, reverse=True):
        evening = await runner.load(tx.sql, evening_id)
        if evening.stage is Stage.PLANNED and not evening.coming:
            await runner.close(tx, replace(evening, weekly=None))
            return True
    return False


async def say_coming(
    backend: Backend, actor: Actor, evening_id: CompetitionId, regular: bool | None = None
) -> None:
    """Say so for this week, and whether for every week.

    Once the evening has begun it is too late for this one, and the user is shown how to come in.
    """
    async with backend.transaction() as tx:
        evening = await _load(tx.sql, actor, evening_id)
        if not evening.takes_guests:
            raise Refusal(Reason.EVENING_OVER)
        guild_id = (await lifecycle.find(tx.sql, evening_id)).location.guild_id
        player = await people.register(tx.sql, actor.user_id, guild_id, actor.name)
        guest = evening.guests.get(player.id, Guest(player.id, player, Presence.OUT, tx.now, tx.now))
        if evening.stage is Stage.PLANNED and regular is not False and guest not in evening.coming:
            if len(evening.coming) >= MOST_IN:
                raise Refusal(Reason.EVENING_FULL, most=MOST_IN)
            guest = replace(guest, presence=Presence.COMING)
        guest = replace(guest, regular=guest.regular if regular is None else regular)
        if guest != evening.guests.get(player.id):
            await runner.save(tx, evening, evening.having(guest))


async def come_in(backend: Backend, actor: Actor, evening_id: CompetitionId) -> None:
    """Put the user in the next deal. Someone whose seat the stand-in is playing takes it back."""
    async with backend.transaction() as tx:
        evening = await _load(tx.sql, actor, evening_id)
        guest = evening.guest(actor.user_id)
        if not evening.takes_guests:
            raise Refusal(Reason.EVENING_OVER)
        if guest and guest.is_in and evening.stage is Stage.GATHERING:
            return await runner.save(tx, evening, evening.having(replace(guest, free_since=tx.now)))
        if evening.stage is Stage.PLANNED or (guest and guest.is_in):
            return
        if guest and guest.presence is Presence.REMOVED:
            raise Refusal(Reason.EVENING_REMOVED)
        if len(evening.present) >= MOST_IN:
            raise Refusal(Reason.EVENING_FULL, most=MOST_IN)
        if await evenings.is_in_neighbour(tx.sql, evening_id, actor.user_id):
            raise Refusal(Reason.IN_OTHER_EVENING)
        await limits.require_user_may_hold(tx.sql, actor.user_id, guest.last_table if guest else None)
        if guest is None:
            player = await people.register(tx.sql, actor.user_id, actor.server(), actor.name)
            guest = Guest(player.id, player, Presence.IN, tx.now, tx.now)
        ready_at = min(guest.ready_at, tx.now) if guest.presence is Presence.COMING else guest.ready_at
        guest = replace(guest, presence=Presence.IN, free_since=tx.now, ready_at=ready_at, missed=None)
        await runner.save(tx, evening, evening.having(guest))
        if guest.seated and guest.last_table:
            await _take_seat_back(tx, actor, guest.last_table)


async def _take_seat_back(tx: Transaction, actor: Actor, table_id: TableId) -> None:
    match = await tx.load(table_id, actor)
    place = match.seat_of(actor.user_id)
    assert isinstance(match, InPlay) and place is not None
    await tx.save(matches.come_back(match, place, tx.now))


async def sit_out(backend: Backend, actor: Actor, evening_id: CompetitionId) -> GuestStatus:
    """Take the user out of the next deals. A hand that has been dealt is still theirs to finish."""
    async with backend.transaction() as tx:
        evening = await _load(tx.sql, actor, evening_id)
        if evening.stage is Stage.OVER:
            raise Refusal(Reason.EVENING_OVER)
        if (guest := evening.guest(actor.user_id)) and guest.presence in (Presence.IN, Presence.COMING):
            await runner.save(tx, evening, evening.having(replace(guest, presence=Presence.OUT)))
        return await _place(tx.sql, actor, evening_id)


async def start(backend: Backend, actor: Actor, evening_id: CompetitionId) -> None:
    """Deal the first hands.

    Anyone who is in may, so that an absent host holds nobody up. So may a host who only watches.
    """
    async with backend.transaction() as tx:
        evening = await _load(tx.sql, actor, evening_id)
        guest = evening.guest(actor.user_id)
        if not evening.takes_guests:
            raise Refusal(Reason.EVENING_OVER)
        if evening.stage is Stage.PLAYING:
            return
        if not (guest and (guest.is_in or guest.id == evening.host)):
            raise Refusal(Reason.COME_IN_FIRST)
        if len(evening.present) < 2:
            raise Refusal(Reason.TOO_FEW_IN)
        await runner.save(tx, evening, evening.having(replace(guest, free_since=tx.now)).started(tx.now))
        await runner.tick(tx, evening_id)


async def to_end(backend: Backend, actor: Actor, evening_id: CompetitionId) -> EveningView:
    """Refuses what `end` would, and changes nothing."""
    async with backend.database.looking_up() as sql:
        return evening_scores.view(await _load_to_end(sql, actor, evening_id), [], 0)


async def end(
    backend: Backend, actor: Actor, evening_id: CompetitionId, *, planned: bool, for_good: bool
) -> Evening:
    """Stop dealing. A weekly evening comes round again, unless it is `for_good`.

    Returns it as it was just before it stopped. A question asked while it was `planned` cannot end its play.
    """
    async with backend.transaction() as tx:
        before = await _load_to_end(tx.sql, actor, evening_id, for_good=for_good)
        if planned and before.stage is Stage.PLAYING:
            raise Refusal(Reason.OLD_SCREEN)
        evening = replace(before, weekly=None) if for_good else before
        if evening.stage is not Stage.PLAYING:
            expecting = [*evening.coming, *(evening.present if evening.starts_at else ())]
            expecting += before.regulars if for_good else ()
            others = (it for it in expecting if it != evening.guest(actor.user_id))
            evening = evening.with_news(CompetitionNews.CALLED_OFF, tx.now, others)
            guild_id = (await lifecycle.find(tx.sql, evening_id)).location.guild_id
            by = await people.register(tx.sql, actor.user_id, guild_id, actor.name)
            guest = evening.guests.get(by.id, Guest(by.id, by, Presence.OUT, tx.now, tx.now))
            await runner.save(tx, before, evening := replace(evening.having(guest), ended_by=by.id))
        if evening.tables:
            await runner.save(tx, before, replace(evening, stage=Stage.LAST_HANDS))
        else:
            await runner.close(tx, evening)
    return evening


async def _load_to_end(
    sql: Sql,
    actor: Actor,
    evening_id: CompetitionId,
    *,
    for_good: bool = False,
    refusal: Reason = Reason.EVENING_HOST_ONLY,
) -> Evening:
    evening = await _load(sql, actor, evening_id)
    guest = evening.guest(actor.user_id)
    if not evening.takes_guests:
        raise Refusal(Reason.WEEK_OVER if for_good and evening.weekly else Reason.EVENING_OVER)
    location = (await lifecycle.find(sql, evening_id)).location
    if not (actor.moderates(location.channel_id) or (guest and guest.id == evening.host)):
        raise Refusal(refusal)
    return evening


async def place(backend: Backend, actor: Actor, evening_id: CompetitionId) -> GuestStatus:
    async with backend.database.looking_up() as sql:
        return await _place(sql, actor, evening_id)


async def _place(sql: Sql, actor: Actor, evening_id: CompetitionId) -> GuestStatus:
    evening = await _load(sql, actor, evening_id)
    return evening_scores.place(evening, await evenings.hands(sql, evening_id), actor.user_id)


async def server_of(backend: Backend, actor: Actor, evening_id: CompetitionId) -> GuildId | None:
    async with backend.database.looking_up() as sql:
        return (await lifecycle.find(sql, evening_id, actor)).location.guild_id


async def attended(backend: Backend, actor: Actor) -> CompetitionId | None:
    async with backend.database.looking_up() as sql:
        return await evenings.attended_by(sql, actor)


async def of_table(backend: Backend, table_id: TableId) -> CompetitionId | None:
    async with backend.database.looking_up() as sql:
        return await evenings.of_table(sql, table_id)


async def _load(sql: Sql, actor: Actor, evening_id: CompetitionId) -> Evening:
    """It is found from its own server, or by its guests from a direct message."""
    await lifecycle.find(sql, evening_id, actor)
    evening = await runner.load(sql, evening_id)
    if actor.guild_id is None and not evening.guest(actor.user_id):
        raise Refusal(Reason.SERVER_ONLY)
    return evening
