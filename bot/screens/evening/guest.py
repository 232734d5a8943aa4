"""What one person sees of an evening while they hold no cards."""

from bot.locales import Words
from bot.model.evening.scores import EveningView, GuestStatus
from bot.model.evening.state import TAKING_GUESTS, Presence, Stage
from bot.model.ids import CompetitionId
from bot.screens.controls import evening as controls
from bot.screens.layout import GREEN, RED, Button, Screen, button, notice
from bot.screens.naming import moment
from bot.screens.rules import name_of
from bot.screens.text import dotted, lines, small


def title(say: Words, evening: EveningView | GuestStatus) -> str:
    return dotted(say("evening-title"), name_of(say, evening.rules, evening.preset_name))


def terms(say: Words) -> str:
    return say("evening-terms")


def come_in_button(say: Words, evening_id: CompetitionId) -> Button:
    return button(say("button-come-in"), controls.ComeIn(evening_id), style=GREEN)


def sit_out_button(say: Words, evening_id: CompetitionId) -> Button:
    return button(say("button-sit-out"), controls.SitOut(evening_id))


def coming_button(say: Words, evening_id: CompetitionId) -> Button:
    return button(say("button-coming"), controls.SayComing(evening_id), style=GREEN)


def not_coming_button(say: Words, evening_id: CompetitionId) -> Button:
    return button(say("button-not-coming"), controls.SitOut(evening_id))


def every_week_button(say: Words, evening_id: CompetitionId, *, on: bool = True) -> Button:
    return button(
        say("button-every-week" if on else "button-not-every-week"), controls.SayEveryWeek(evening_id, on)
    )


def move_button(say: Words, evening_id: CompetitionId) -> Button:
    return button(say("button-move-evening"), controls.PlanEvening(evening_id))


def about_to_begin(say: Words, place: GuestStatus, *, moderator: bool) -> Screen:
    """For someone who would have opened a second evening."""
    return notice(
        lines(f"### {title(say, place)}", say("evening-soon", when=moment(place.starts_at or 0))),
        None if place.presence is Presence.COMING else coming_button(say, place.evening),
        button(say("button-begin-now"), controls.BeginNow(place.evening))
        if place.hosts or moderator
        else None,
    )


def place_screen(say: Words, place: GuestStatus) -> Screen:
    newcomer = place.presence is Presence.OUT and not place.line and _takes_guests(place)
    return notice(
        lines(f"### {title(say, place)}", terms(say) if newcomer else None, place_text(say, place)),
        *place_buttons(say, place),
    )


def place_text(say: Words, place: GuestStatus) -> str:
    if place.stage is Stage.PLANNED:
        when, coming = moment(place.starts_at or 0, "F"), place.presence is Presence.COMING
        return lines(
            say("evening-you-come", when=when, told=place.will_be_told)
            if coming
            else say("evening-you-do-not-come", when=when),
            say("evening-you-are-regular") if place.regular else None,
        )
    line = place.line
    standing = line and say("evening-standing", points=line.points, rank=line.rank, players=place.players)
    return lines(say(_what_next(place)), small(standing))


def place_buttons(say: Words, place: GuestStatus) -> list[Button]:
    """**My hand** is for when the screen has stopped following the evening, as after a restart."""
    if not _takes_guests(place) or place.presence is Presence.REMOVED:
        return []
    if place.stage is Stage.PLANNED:
        return [
            (not_coming_button if place.presence is Presence.COMING else coming_button)(say, place.evening),
            *([] if place.regular is None else [every_week_button(say, place.evening, on=not place.regular)]),
        ]
    if place.presence is not Presence.IN:
        return [come_in_button(say, place.evening)]
    return [
        sit_out_button(say, place.evening),
        button(say("button-my-hand"), controls.MyEveningHand(place.evening)),
    ]


def confirm_ending(say: Words, evening: EveningView) -> Screen:
    planned = evening.stage is Stage.PLANNED
    label = "button-skip-week" if evening.weekly else "button-call-off-evening"
    return notice(
        lines(
            say("evening-confirm-off" if planned else "evening-confirm-end"),
            say("evening-comes-again") if evening.weekly else None,
        ),
        button(
            say(label if planned else "button-end-evening"),
            controls.EndEvening(evening.id, planned),
            style=RED,
        ),
        button(say("button-stop-repeating"), controls.StopRepeating(evening.id, planned), style=RED)
        if evening.weekly
        else None,
    )


def _takes_guests(place: GuestStatus) -> bool:
    return place.stage in TAKING_GUESTS


def _what_next(place: GuestStatus) -> str:
    if not _takes_guests(place):
        return "evening-no-more"
    if place.presence is Presence.COMING:
        return "evening-you-are-asked"
    if place.presence is Presence.REMOVED:
        return "no-evening-removed"
    if place.presence is Presence.NO_ROOM:
        return "evening-no-room"
    if place.presence is Presence.IN:
        return "evening-you-wait" if place.stage is Stage.GATHERING else "evening-you-next"
    return "evening-you-timed-out" if place.presence is Presence.TIMED_OUT else "evening-you-out"
