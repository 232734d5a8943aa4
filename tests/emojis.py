"""The bot's emojis as if it had uploaded them before, and the text that they stand for in a message."""

import re

from bot.screens.emojis import drawings

IDS = {each.name: 10**18 + place for place, each in enumerate(drawings())}
EMOJI = re.compile(r"<:(\w+?)_*:\d+>")
_TEXTS = {each.name: each.text for each in drawings()}
_RUN = re.compile(r"(?:<:\w+:\d+>)+")


def as_text(content):
    """As it would read with no emojis."""
    return _RUN.sub(lambda run: f"`{' '.join(_TEXTS[name] for name in EMOJI.findall(run[0]))}`", content)


def label_of(button):
    if not (emoji := button.get("emoji")):
        return button["label"]
    sign, label = _TEXTS[emoji["name"].rstrip("_")], button["label"]
    return f"{sign} {label}" if "(" in label else label + sign
