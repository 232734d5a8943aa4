"""The screens of **Test this channel**: its report, and the messages that it posts and takes down."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from bot.locales import Words
from bot.rules import Card
from bot.screens.layout import SLATE, Screen, picture, screen
from bot.screens.naming import cards_text
from bot.screens.pictures import sprites
from bot.screens.pictures.canvas import HEIGHT, WIDTH, Canvas
from bot.screens.text import lines, small

PICTURE = "test.png"


class Check(StrEnum):
    PRIVATE = "private"
    REFRESH = "refresh"
    POST = "post"
    EDIT = "edit"
    PING = "ping"
    THREAD = "thread"
    CLEAN_UP = "clean-up"
    EMOJIS = "emojis"


class CheckOutcome(NamedTuple):
    sign: str
    error: str | None = None
    """In Discord's words."""
    remedy: str | None = None


PASSED, SKIPPED, WAITING = CheckOutcome("✅"), CheckOutcome("➖"), CheckOutcome("⏳")


def failed(error: str, remedy: str) -> CheckOutcome:
    return CheckOutcome("❌", error, remedy)


def report_screen(say: Words, outcomes: Mapping[Check, CheckOutcome], refusal: str | None = None) -> Screen:
    passed = all(outcomes.get(step) in (PASSED, SKIPPED) for step in Check if step is not Check.EMOJIS)
    return screen(
        lines(f"### {say('test-title')}", *(_line(say, step, outcomes.get(step, WAITING)) for step in Check)),
        refusal or (say("test-passed") if passed else None),
        colour=SLATE,
    )


def _line(say: Words, step: Check, outcome: CheckOutcome) -> str:
    name = f"{outcome.sign} {say(f'test-step-{step}')}"
    if outcome is SKIPPED:
        return f"{name} · {say('test-skipped')}"
    return lines(f"{name} · `{outcome.error}`" if outcome.error else name, small(outcome.remedy))


def sample_screen(say: Words, suit: str) -> Screen:
    """A message with a card and a picture, which differ from suit to suit."""
    canvas = Canvas(HEIGHT)
    canvas.put(sprites.face("8", suit), WIDTH / 2, HEIGHT / 2)
    return screen(
        f"{cards_text(say, [Card(f'8{suit}')])} {say('test-sample')}",
        picture(PICTURE, say("test-title")),
        colour=SLATE,
        uploads={PICTURE: canvas.png()},
    )
