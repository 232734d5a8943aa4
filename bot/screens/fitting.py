"""Shortening names so that a line does not wrap on a phone."""

from collections.abc import Callable, Sequence

import regex

from bot.model.names import visible
from bot.screens.naming import bold
from bot.screens.pictures.lettering import text_width

LINE, SMALL_LINE, MENU = 232, 272, 185
"""Pixels across a message, for its text and as if its small text were as large; and across a menu."""
NARROWEST = 40
ROOM_FOR_A_NAME = 72
"""In a sentence, which had better wrap than lose its name."""


def shortened(name: str, room: float) -> str:
    """A number at its end is kept, since that is what tells two of a name apart."""
    name = visible(name, 100)
    stem, number = regex.split(r"(?=(?<!\d|\()\(?\d{1,3}\)?$)|$", name, maxsplit=1)
    letters = regex.findall(r"\X", stem)
    cuts = [name, *(f"{''.join(letters[:end]).rstrip()}…{number}" for end in range(len(letters) - 1, 0, -1))]
    return next((cut for cut in cuts if text_width(cut) <= room), cuts[-1])


def fitted(names: Sequence[str], line: Callable[[Sequence[str]], str], room: float = LINE) -> list[str]:
    """The names, shortened so that the line fits if it can. What a short one leaves goes to the others."""
    left, found = room - text_width(line([""] * len(names)).replace("*", "")), {}
    for done, name in enumerate(sorted(names, key=text_width)):
        found[name] = shortened(name, max(left / (len(names) - done), NARROWEST))
        left -= text_width(found[name])
    return [found[name] for name in names]


def in_one_line(name: str, line: Callable[[str], str], room: float = LINE) -> str:
    """A line with one name in it, in bold. The name is as `called` or `labels` gives it."""
    return line(bold(shortened(name, max(room - text_width(line("").replace("*", "")), ROOM_FOR_A_NAME))))
