"""The private screen on which an evening's day and time are chosen."""

from dataclasses import replace
from datetime import datetime, timedelta

from babel.dates import format_skeleton, format_time

from bot.locales import Words
from bot.model.durations import DAY
from bot.model.evening.schedule import FURTHEST, is_within_reach
from bot.model.notices.quiet import tzinfo_of
from bot.screens.controls import evening as controls
from bot.screens.controls.evening import Draft
from bot.screens.layout import BLUE, MOST_OPTIONS, Screen, button, row, screen, section, select, switch
from bot.screens.naming import moment
from bot.screens.text import dotted, lines, small


def in_words(say: Words, starts_at: int, zone: str) -> str:
    """For a place where Discord would not show a timestamp."""
    local = datetime.fromtimestamp(starts_at, tzinfo_of(zone))
    return dotted(_day(say, local), _time(say, local), zone)


def _day(say: Words, local: datetime) -> str:
    return format_skeleton("MMMEd", local.replace(tzinfo=None), locale=say.locale)


def _time(say: Words, local: datetime) -> str:
    return format_time(local.time(), "short", locale=say.locale)


def planning_screen(say: Words, draft: Draft, zone: str, now: int) -> Screen:
    """Each option's value is the whole moment that choosing it would give."""
    local, today = (datetime.fromtimestamp(it, tzinfo_of(zone)) for it in (draft.starts_at, now))
    ahead, reach = (local.date() - today.date()).days, FURTHEST // DAY
    first = max(0, min(ahead - MOST_OPTIONS // 2, reach - MOST_OPTIONS))
    days = [local + timedelta(it - ahead) for it in range(first, first + MOST_OPTIONS)]
    hours = [local.replace(hour=hour) for hour in range(24)]
    minutes = [local.replace(minute=it) for it in sorted({0, 15, 30, 45, local.minute})]
    menus = (
        (_day(say, local), {int(it.timestamp()): _day(say, it) for it in days}),
        (say("plan-hour", time=_time(say, local)), {int(it.timestamp()): _time(say, it) for it in hours}),
        (
            say("plan-minutes", minutes=f"{local.minute:02}"),
            {int(it.timestamp()): _time(say, it) for it in minutes},
        ),
    )
    possible = is_within_reach(draft.starts_at, now)
    return screen(
        lines(
            f"### {say('button-move-evening' if draft.evening else 'button-plan-evening')}",
            f"**{moment(draft.starts_at, 'F')}**",
            moment(draft.starts_at) if possible else f"⚠️ {say('plan-out-of-reach')}",
        ),
        *(
            select(options, controls.ChooseMoment(*draft.fields, part), placeholder=shown)
            for part, (shown, options) in enumerate(menus)
        ),
        section(
            say("plan-zone", zone=zone), button(say("button-change"), controls.AskPlanZone(*draft.fields))
        ),
        switch(
            say,
            say("plan-weekly"),
            draft.weekly,
            controls.ShowDraft(*replace(draft, weekly=not draft.weekly).fields),
        ),
        row(
            button(
                say("button-confirm-plan"),
                controls.ConfirmPlan(*draft.fields),
                style=BLUE,
                disabled=not possible,
            )
        ),
        small(say("plan-will-tell", weekly=draft.weekly) if draft.evening else say("plan-is-private")),
    )
