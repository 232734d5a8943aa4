"""The screens of `/preferences`."""

from typing import Literal

from bot.locales import LANGUAGES, Words
from bot.model.notices.quiet import local_time, zone_label
from bot.model.people import Pings, Preferences
from bot.screens.controls import accounts as controls
from bot.screens.controls.accounts import ChoosePreference, SwitchPreference
from bot.screens.controls.base import Menu
from bot.screens.layout import (
    RED,
    Item,
    Screen,
    button,
    notice,
    packed,
    screen,
    section,
    select,
    switch,
)

AUTOMATIC = "auto"


def language_menu(automatic: str, chosen: str | None, menu: Menu[str]) -> Item:
    options = {AUTOMATIC: automatic} | {language: Words(language)("language") for language in LANGUAGES}
    return select(options, menu, chosen=[chosen or AUTOMATIC])


def _hour_menu(say: Words, field: Literal["quiet_from", "quiet_until"], chosen: int) -> Item:
    options = {
        str(hour): say(f"prefer-{field.replace('_', '-')}", time=f"{hour:02}:00") for hour in range(24)
    }
    return select(options, ChoosePreference(field), chosen=[str(chosen)])


def preferences_screen(say: Words, chosen: Preferences, now: int, listening: bool | None) -> Screen:
    """`listening` is for the server that it is shown in, if any."""
    quiet = chosen.quiet
    pings = {each.value: say(f"prefer-pings-{each}") for each in Pings}
    return screen(
        f"### {say('prefer-title')}",
        switch(
            say,
            say("prefer-obvious"),
            bool(chosen.obvious),
            SwitchPreference("obvious", not chosen.obvious),
        ),
        switch(
            say,
            say("prefer-reactions"),
            chosen.reactions,
            SwitchPreference("reactions", not chosen.reactions),
        ),
        None
        if listening is None
        else switch(say, say("prefer-listen"), listening, SwitchPreference("listen", not listening)),
        switch(say, say("prefer-away"), chosen.away, SwitchPreference("away", not chosen.away)),
        switch(say, say("prefer-quiet"), quiet, SwitchPreference("quiet", not quiet)),
        _hour_menu(say, "quiet_from", chosen.quiet_from) if quiet else None,
        _hour_menu(say, "quiet_until", chosen.quiet_until) if quiet else None,
        section(
            say("prefer-zone", zone=f"`{zone_label(chosen)}`", time=f"{local_time(chosen, now):%H:%M}"),
            button(say("button-change"), controls.AskZone()),
        ),
        select(pings, ChoosePreference("pings"), chosen=[chosen.pings]),
        language_menu(say("prefer-language"), chosen.language, ChoosePreference("language")),
        *packed(
            button(say("button-invitations"), controls.ShowInvitations()),
            button(say("button-my-data"), controls.DownloadMyData()),
            button(say("button-erase"), controls.AskToErase()),
        ),
    )


def quiet_hours_on(say: Words, chosen: Preferences) -> str:
    return say("quiet-hours-on", first=f"{chosen.quiet_from:02}:00", last=f"{chosen.quiet_until:02}:00")


def confirm_erasing(say: Words) -> Screen:
    return notice(
        say("confirm-erase"),
        button(say("button-erase-confirm"), controls.Erase(), style=RED),
        button(say("button-back"), controls.ShowPreferences()),
    )
