"""Games and a server's presets by name, for the `rules` of a command."""

from bot.locales import Words
from bot.model.names import looks
from bot.model.refusal import Reason, Refusal
from bot.model.server import LONGEST_PRESET_NAME, Server, choice_of
from bot.rules.ruleset import PRESETS
from bot.screens.naming import escaped, plain
from bot.screens.rules import LONGEST_MARKED, preset_name
from bot.screens.standings.months import folded


def games_like(say: Words, server: Server, typed: str, kind: str) -> dict[str, str]:
    """The server's own come first."""
    found = {
        choice_of(key): plain(preset_name(say, it.name), LONGEST_MARKED) for key, it in server.presets.items()
    }
    found |= {name: say(f"choice-{kind}-{name}") for name in PRESETS}
    return {key: label for key, label in found.items() if folded(typed).strip() in folded(f"{label} {key}")}


def game_named(say: Words, server: Server, typed: str) -> str:
    """A key of the server's choices. Case does not matter, and a game's name goes before a preset's."""
    names = [(name, key) for key in PRESETS for name in (key, say(f"rules-{key}"))]
    names += [
        (name, choice_of(key)) for key, it in server.presets.items() for name in (choice_of(key), it.name)
    ]
    names += [
        (label, key)
        for kind in ("rules", "evening")
        for key, label in games_like(say, server, "", kind).items()
    ]
    wanted = looks(folded(typed), 100)
    for name, key in names:
        if looks(folded(name), 100).like(wanted):
            return key
    raise Refusal(Reason.NO_SUCH_GAME, name=escaped(typed, LONGEST_PRESET_NAME))
