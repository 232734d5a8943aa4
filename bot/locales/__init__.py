"""Every sentence, as one folder of Fluent files for each language."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache, partial
from importlib.resources import files
from typing import cast

from babel import Locale
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType
from fluent.syntax.ast import Message, TextElement

ENGLISH = "en"
_FOLDERS = {
    folder.name: folder
    for folder in files(__name__).iterdir()
    if folder.is_dir() and not folder.name.startswith("_")
}
LANGUAGES = sorted(_FOLDERS)
_NAMES = "names.ftl"
_YES_NO = {True: "yes", False: "no"}
_mentions: dict[str, str] = {}


def language_for(locale: str | None) -> str:
    """Our language for a Discord locale such as `fr` or `pt-BR`."""
    names = (locale or "", (locale or "").partition("-")[0])
    return next((name for name in names if name in _FOLDERS), ENGLISH)


def country_names() -> tuple[tuple[str, str], ...]:
    """Each language, with the everyday names of countries that it adds to the official ones."""
    return tuple((language, _format(language, "typed-countries")) for language in LANGUAGES)


def mention_commands(mentions: Mapping[str, str]) -> None:
    """From now on `{ COMMAND("hand") }` is said as that command's mention. A process serves one bot."""
    _mentions.clear()
    _mentions.update(mentions)
    _format.cache_clear()


def _command(name: str) -> FluentType:
    return cast(FluentType, _mentions.get(name, f"`/{name}`"))


def _rank(language: str, rank: str, form: str) -> FluentType:
    """`{ RANK($wild, "many") }` says a rank in one of the forms that its `named-` message lists."""
    word = dict(each.split("=") for each in _format(language, f"named-{rank}").split(", "))[form.lower()]
    return cast(FluentType, word.capitalize() if form.istitle() else word)


@cache
def _locale(language: str) -> Locale:
    return Locale.parse(language, sep="-")


@cache
def _names(language: str) -> dict[str, str]:
    """The plain text of `names.ftl`. Commands, menus and typing need it in every language, used or not."""
    file = _FOLDERS[language] / _NAMES
    entries = FluentResource(file.read_text("utf-8-sig")).body if file.is_file() else []
    return {
        entry.id.name: part.value
        for entry in entries
        if isinstance(entry, Message)
        and entry.value
        and isinstance(part := entry.value.elements[0], TextElement)
    }


@cache
def _bundle(language: str) -> FluentBundle:
    functions: dict[str, Callable[..., FluentType]] = {"COMMAND": _command, "RANK": partial(_rank, language)}
    bundle = FluentBundle([language], functions=functions, use_isolating=False)
    for file in _FOLDERS[language].iterdir():
        if file.name.endswith(".ftl") and file.name != _NAMES:
            bundle.add_resource(FluentResource(file.read_text("utf-8-sig")))
    return bundle


class Words:
    """Says a message in one language: `say("cards", count=3)`. A key that it lacks is said in English."""

    def __init__(self, locale: str | None) -> None:
        self.language = language_for(locale)

    @property
    def locale(self) -> Locale:
        """For Babel, which names dates."""
        return _locale(self.language)

    def __call__(self, key: str, /, **values: str | float) -> str:
        """A truth value chooses between a message's `[yes]` and `[no]`."""
        said = ((name, _YES_NO[it] if isinstance(it, bool) else it) for name, it in values.items())
        return _format(self.language, key, *said)


@lru_cache(maxsize=4096)
def _format(language: str, key: str, *values: tuple[str, str | float]) -> str:
    if key in _names(ENGLISH):
        return _names(language).get(key) or _names(ENGLISH)[key]
    bundle = _bundle(language if _bundle(language).has_message(key) else ENGLISH)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, dict(values))
    if errors:
        raise LookupError(f"{language}/{key}: {errors[0]}")
    return str(text)
