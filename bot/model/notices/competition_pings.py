"""When a competition's notices are pinged. A player has one at a time, and it waits out their quiet hours."""

from collections.abc import Iterable, Sequence

from bot.model.notices.notice import SENT, CompetitionNews, Notice, Pinged
from bot.model.notices.quiet import when_awake
from bot.model.people import Pings, Player


def with_news(
    notices: Sequence[Notice], what: CompetitionNews, players: Iterable[Player], at: int
) -> tuple[Notice, ...]:
    """The notices, with that news in place of whatever those players had."""
    fresh = {player.id: Notice(player, what, None, at) for player in players}
    return (*(each for each in notices if each.to.id not in fresh), *fresh.values())


def pinged(notices: Sequence[Notice], now: int, serial: int, *, is_open: bool) -> tuple[Notice, ...]:
    """The notices, with those that are due marked to go out.

    A new public message carries those for the channel. Once the competition is over, one that was put off
    gets a ping of its own, so that the last message stays where it is.
    """

    def decided(notice: Notice) -> Pinged | None:
        if notice.to.preferences.pings is Pings.NONE and not notice.is_sent:
            return Pinged(now, SENT)
        if notice.pinged and not notice.is_overtaken(now):
            return notice.pinged
        if _due_at(notice, now) > now:
            return None
        carried = notice.to.preferences.pings is Pings.CHANNEL and (is_open or notice.at == now)
        return Pinged(now, None if carried else serial)

    return tuple(each._replace(pinged=decided(each)) for each in notices)


def next_due(notices: Sequence[Notice], now: int) -> int | None:
    return min((_due_at(each, now) for each in notices if not each.pinged), default=None)


def _due_at(notice: Notice, now: int) -> int:
    return when_awake(notice.to.preferences, max(notice.at, now))
