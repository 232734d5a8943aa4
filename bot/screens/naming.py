"""How cards, people and moments are written in a message."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import takewhile
from typing import Protocol, TypeVar

import regex

from bot.locales import Words
from bot.model.ids import PlayerId
from bot.model.names import LONGEST_NAME, apart, looks, marked, visible
from bot.model.table.match.emoji import Emoji
from bot.model.table.views.values import TableView
from bot.rules import Card, Move

K = TypeVar("K")

SURELY_SHOWN = 16
"""So many characters of a name fit a closed menu on a phone."""

# U+FE0E asks for the text shape: the emoji spade and club vanish on the dark theme.
SIGNS = {"C": "♣\ufe0e", "D": "♦\ufe0e", "H": "♥\ufe0e", "S": "♠\ufe0e"}

EMOJIS = {Emoji.CLAP: "👏", Emoji.LAUGH: "😂", Emoji.DEVIL: "😈", Emoji.CRY: "😭"}

_MARKUP = regex.compile(r"[\\*_~|`\[\]]|^[#>-]")
_MAGIC = regex.compile(r"[@<:]|\.(?=\w)")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}]")


class Named(Protocol):
    """Someone in the standings. A former player has no name, and a computer has no id either."""

    @property
    def player_id(self) -> PlayerId | None: ...

    @property
    def name(self) -> str | None: ...


def plain(text: str, longest: int = LONGEST_NAME) -> str:
    """A user's text on one line, for a place where Discord reads no markup."""
    text = visible(text, longest)
    if not _RIGHT_TO_LEFT.search(text):
        return text
    # The isolate keeps the numbers beside a name out of it. Browsers look inside one for a line's direction.
    return f"\N{LEFT-TO-RIGHT MARK}\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"


@lru_cache(maxsize=4096)
def escaped(text: str, longest: int = LONGEST_NAME) -> str:
    """A user's text that stays text: no markup, and no mention, emoji, timestamp or link."""
    return _MAGIC.sub("\\g<0>\u200b", _MARKUP.sub(r"\\\g<0>", plain(text, longest)))


def bold(label: str) -> str:
    """For what `plain_names`, `plain_list` or `labels` gave."""
    return f"**{escaped(label)}**"


def called(say: Words, name: str | None) -> str:
    """A person's name, which cannot pass for one of those that the bot gives."""
    if name is None:
        return say("former-player")
    stem = looks(regex.sub(r"\W*\d+\W*$", "", visible(name)))
    taken = any(stem.like(looks(say(key))) for key in ("computer", "former-player", "you"))
    return marked(name, say("name-is-nickname")) if taken else name


def person(say: Words, name: str | None) -> str:
    """One person alone. For several, `names` and `labels` also tell former players apart."""
    return bold(called(say, name))


def plain_names(say: Words, table: TableView) -> list[str]:
    """For each seat. Pass one through `plain` for a menu, or `bold` for a text."""
    return list(_at_a_table(say.language, *((seat.name, seat.former) for seat in table.seats)))


@lru_cache(maxsize=1024)
def _at_a_table(language: str, *seats: tuple[str | None, PlayerId | None]) -> list[str]:
    return _side_by_side(Words(language), list(seats))


def short_names(say: Words, table: TableView) -> list[str]:
    """As `plain_names`, where a numbered computer's whole name would not fit."""
    numbered = sum(bool(seat.level) for seat in table.seats) > 1
    return [
        f"{say('computer-short')} {name.split()[-1]}" if numbered and seat.level else name
        for seat, name in zip(table.seats, plain_names(say, table), strict=True)
    ]


def names(say: Words, table: TableView) -> list[str]:
    return list(map(bold, plain_names(say, table)))


def plain_list(say: Words, seats: Iterable[Named], nearby: Iterable[Named] = ()) -> list[str]:
    """As `plain_names`, for the seats of a match in the history. `nearby` are on the same screen."""
    former = {each.player_id for each in nearby if each.name is None and each.player_id}
    return _side_by_side(say, [(seat.name, seat.player_id) for seat in seats], len(former) > 1)


def labels(say: Words, people: Iterable[Named], *, numbered: bool = False) -> dict[PlayerId | None, str]:
    """What to call each of the people on one screen, however often they appear on it.

    With `numbered`, even a lone former player has their number.
    """
    each = {one.player_id: (one.name, one.player_id) for one in people}
    return dict(zip(each, _side_by_side(say, [*each.values()], numbered), strict=True))


def _side_by_side(
    say: Words, seats: list[tuple[str | None, PlayerId | None]], several_former: bool = False
) -> list[str]:
    computers = seats.count((None, None))
    several_former |= sum(name is None for name, _ in seats) - computers > 1
    found = []
    for place, (name, player_id) in enumerate(seats, 1):
        if name is None and player_id is None:
            number = seats[:place].count((None, None))
            found.append(say("computer-numbered", number=number) if computers > 1 else say("computer"))
        elif name is None and several_former:
            found.append(say("former-player-numbered", number=str(player_id)))
        else:
            found.append(called(say, name))
    # Stored names already differ within a server; this is for what cutting or marking has made alike.
    return apart(found)


def key_to(names: Iterable[tuple[str, str]]) -> str:
    """Who is meant by each number in a picture. Each name is given as it is drawn, and as it is written."""
    return " · ".join(f"`{drawn}`\N{NO-BREAK SPACE}{who}" for drawn, who in names if drawn[0] == "#")


def rank_label(say: Words, rank: str) -> str:
    return say(f"rank-{rank}") if rank in "AJQK" else rank.replace("T", "10")


def card_label(say: Words, card: Card) -> str:
    return rank_label(say, card.rank) + SIGNS[card.suit]


def cards_text(say: Words, cards: Iterable[Card]) -> str:
    return f"`{' '.join(card_label(say, card) for card in cards)}`"


def card_spoken(say: Words, card: Card) -> str:
    rank = say(f"spoken-{card.rank}") if card.rank in "AJQK" else rank_label(say, card.rank)
    return say("card-spoken", rank=rank, suit=card.suit)


def suit_text(say: Words, suit: str) -> str:
    return f"`{SIGNS[suit]}` {say(f'suit-{suit}')}"


def move_text(say: Words, move: Move, penalty: int) -> str:
    """As its button has it."""
    if not move.card:
        return f"**{say('button-take', count=penalty) if penalty else say(f'button-{move}')}**"
    card = cards_text(say, [move.card])
    return f"{card} → {suit_text(say, move.suit)}" if move.suit else card


def moment(seconds: int, style: str = "R") -> str:
    return f"<t:{seconds}:{style}>"


def day_and_time(seconds: int) -> str:
    return f"{moment(seconds, 'd')} {moment(seconds, 't')}"


def menu_names(labels: Mapping[K, str], longest: int = LONGEST_NAME) -> dict[K, str]:
    """Users' text as a menu's options. A phone cuts a long one, so a shared beginning is shortened."""
    letters = {key: regex.findall(r"\X", visible(label, longest)) for key, label in labels.items()}
    found = {}
    for key, own in letters.items():
        twins = [other for other in letters.values() if other[:SURELY_SHOWN] == own[:SURELY_SHOWN]]
        if len(twins) > 1:
            shared = len([*takewhile(lambda column: len(set(column)) == 1, zip(*twins, strict=False))])
            own = [*own[:6], "…", *own[shared - 2 :]]
        found[key] = plain("".join(own), longest)
    return found
