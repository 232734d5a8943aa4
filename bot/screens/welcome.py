"""The welcome, which `/help` also gives."""

from bot.locales import LANGUAGES, Words
from bot.model.durations import HOUR
from bot.model.table.lobby.door import BETWEEN_CALLS
from bot.rules import Card
from bot.screens import daily
from bot.screens.controls import welcome as controls
from bot.screens.controls.evening import PlanEvening
from bot.screens.layout import BLUE, GREEN, Button, Screen, button, notice, packed, screen, select
from bot.screens.naming import cards_text
from bot.screens.text import lines, small

_EIGHTS = [Card(f"8{suit}") for suit in "SHCD"]


def welcome_screen(
    say: Words, *, in_server: bool = True, may_post: bool = False, for_the_server: bool = False
) -> Screen:
    """The public one, which is `for_the_server`, also offers the choice of its language."""
    languages = {language: Words(language)("language") for language in LANGUAGES}
    return screen(
        f"## {say('welcome-title')}\n# {cards_text(say, _EIGHTS)}",
        say("welcome-what"),
        *packed(learn_button(say), play_button(say, in_server=in_server), daily.play_button(say)),
        small(lines(say("welcome-commands"), say("welcome-evenings") if in_server else None)),
        *packed(
            button(say("button-plan-evening"), PlanEvening(None)) if in_server else None,
            button(say("button-listen"), controls.Listen(on=True)) if in_server else None,
            button(say("button-post"), controls.PostWelcome()) if may_post else None,
        ),
        select(languages, controls.ChooseLanguage(), placeholder=f"🌐 {say('welcome-language')}")
        if for_the_server
        else None,
    )


def learn_button(say: Words) -> Button:
    return button(say("button-learn"), controls.Learn(), style=GREEN)


def play_button(say: Words, *, in_server: bool, rules: str = controls.USUAL) -> Button:
    label = say("button-play-friends" if in_server else "button-play-computer")
    return button(label, controls.OpenTable(rules), style=BLUE)


def listening_screen(say: Words, *, on: bool, pinged: bool) -> Screen:
    """Unless they can be `pinged`, no call will reach them."""
    if not on:
        return notice(say("listen-off"), button(say("button-listen"), controls.Listen(on=True)))
    return notice(
        lines(say("listen-on", hours=BETWEEN_CALLS // HOUR), None if pinged else say("listen-no-pings")),
        button(say("button-stop-listening"), controls.Listen(on=False)),
    )
