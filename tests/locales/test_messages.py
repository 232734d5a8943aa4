"""Every message in every language: whole, renderable, and within Discord's limits."""

import ast
import re
from collections import Counter

import pytest
from babel import Locale
from fluent.syntax import ast as ftl

from bot.computer.choice import Why
from bot.computer.reasons import Motive
from bot.locales import ENGLISH, LANGUAGES, Words
from bot.model.refusal import Reason
from bot.rules.ruleset import OPTIONS, PRESETS
from bot.screens.explanation import explanation
from bot.screens.pictures.lettering import cut_to_fit
from bot.screens.pictures.table import NAME_ROOM
from bot.screens.rules import option
from tests.locales.catalogue import (
    FOLDERS,
    PLURALS,
    WHOLE,
    called,
    calls,
    files,
    keys_within,
    mentioned,
    messages,
    nodes,
    passed,
    renderings,
    shown,
    source_nodes,
    variables,
    variants,
)

every_language = pytest.mark.parametrize("language", FOLDERS)

LABEL_ON_A_PHONE = 24
"""Discord allows 80 characters, but a 360 px screen cuts a label long before that."""
MENU_OPTIONS = (
    r"(choice|option|pace|length|title|rules)-.*|prefer-(pings|quiet)-.*|(prefer-)?language|month|all-time"
    r"|computer-remove|setup-language-automatic|table-number"
)


def matching(pattern):
    return [key for key in messages(ENGLISH) if re.fullmatch(pattern, key)]


def longer_than(most, language, keys):
    assert keys
    return {key: text for key in keys for text in renderings(language, key) if len(text) > most}


def found_in(language, key, pattern):
    return {found for text in renderings(language, key) for found in re.findall(pattern, text)}


def slash_commands():
    """Each command's English name, with those of its options."""
    found = {}
    for node in source_nodes():
        for decorator in getattr(node, "decorator_list", []):
            if called(decorator) and ast.unparse(decorator.func) == "app_commands.command":
                names = [each.value.value for each in decorator.keywords if each.arg == "name"]
                found[names[0] if names else node.name] = [each.arg for each in node.args.args[2:]]
    return found


def test_every_folder_is_a_language():
    assert FOLDERS == LANGUAGES
    assert set(WHOLE) <= set(FOLDERS)
    assert len({Words(language)("language") for language in FOLDERS}) == len(FOLDERS)


@every_language
def test_files_hold_plain_messages_each_once(language):
    entries = [entry for body in files(language).values() for entry in body]
    assert [junk.content for junk in nodes(entries, ftl.Junk)] == []
    assert not list(nodes(entries, ftl.Term | ftl.TermReference | ftl.MessageReference | ftl.Attribute))
    keys = Counter(message.id.name for message in nodes(entries, ftl.Message))
    assert [key for key, count in keys.items() if count > 1] == []


@every_language
def test_files_and_keys_are_those_of_english(language):
    def places(language):
        return {
            (name, each.id.name)
            for name, body in files(language).items()
            for each in nodes(body, ftl.Message)
        }

    assert places(language) <= places(ENGLISH)
    assert language not in WHOLE or places(ENGLISH) - places(language) == set()


@every_language
def test_names_are_plain_text(language):
    assert list(nodes(files(language).get("names.ftl", []), ftl.Placeable)) == []


@every_language
def test_no_variable_is_invented_or_dropped(language):
    for key, message in messages(language).items():
        english = messages(ENGLISH)[key]
        # A key that the code builds as it runs is taken to be passed what English uses.
        assert variables(message) <= passed().get(key, variables(english)), key
        assert shown(message) >= shown(english), key


@every_language
def test_no_variant_is_lost_or_out_of_reach(language):
    plurals = {*Locale.parse(language, sep="-").plural_form.tags, "other"}
    for key, message in messages(language).items():
        ours = variants(message)
        assert set().union(*ours.values()) & PLURALS <= plurals, key
        for name, keys in variants(messages(ENGLISH)[key]).items():
            assert keys - PLURALS <= ours[name], key


@every_language
def test_every_message_renders(language):
    for key in messages(language):
        for text in renderings(language, key):
            assert text.strip(), key
            assert not re.search(r"[{}$]", text), key
            assert text.count("**") % 2 == text.count("`") % 2 == 0, key


@every_language
def test_rules_and_house_rules_render(language):
    say = Words(language)
    assert all(0 < len(explanation(say, rules)) <= 4000 for rules in PRESETS.values())
    for field in OPTIONS.keys() - {"target", "rounds"}:
        labels = [option(say, PRESETS["eights"], field, value) for value in OPTIONS[field]]
        assert len(set(labels)) == len(labels), field


@every_language
def test_text_is_within_discords_limits(language):
    dialogs = [key for call in calls("question") for key in keys_within(call)]
    placeholders = [
        key
        for node in source_nodes()
        if isinstance(node, ast.keyword) and node.arg == "placeholder"
        for key in keys_within(node.value)
    ]
    assert longer_than(LABEL_ON_A_PHONE, language, matching("(button|suit)-.*")) == {}
    assert longer_than(45, language, [*dialogs, "button-new-preset", "preset-question"]) == {}
    assert longer_than(100, language, matching(f"command-.*|{MENU_OPTIONS}")) == {}
    assert longer_than(150, language, placeholders) == {}
    assert longer_than(1024, language, matching("alt-.*")) == {}


@every_language
def test_command_names_are_valid_and_distinct(language):
    say, commands = Words(language), slash_commands()
    assert "stake" in commands["eights"]
    assert say("name-eights") == "eights"
    for group in (commands, *commands.values()):
        names = [say(f"name-{name}") for name in group]
        assert [
            name for name in names if not re.fullmatch(r"[-\w]{1,32}", name) or name != name.lower()
        ] == []
        assert len(set(names)) == len(names)


@every_language
def test_sentences_call_buttons_by_their_local_names(language):
    say, english = Words(language), Words(ENGLISH)
    buttons = {
        english(key): say(key) for key in matching("button-.*") if not variables(messages(ENGLISH)[key])
    }
    bold = r"\*\*(.+?)\*\*"
    for key in messages(language):
        labels = {buttons[label] for label in found_in(ENGLISH, key, bold) if label in buttons}
        assert labels <= found_in(language, key, bold), key


@every_language
def test_a_command_is_named_only_by_its_mention(language):
    commands = slash_commands().keys()
    for key, message in messages(language).items():
        written = " ".join(each.value for each in nodes(message, ftl.TextElement | ftl.StringLiteral))
        assert not re.search(r"(?<!\w)/\w", written), key
        assert mentioned(message) == mentioned(messages(ENGLISH)[key]) <= commands, key


def test_no_command_is_mentioned_where_discord_would_show_the_markup():
    """Labels, menus, dialogs, descriptions, and the pings that a lock screen shows."""
    bare = matching(f"(button|command|name|alt|ping)-.*|{MENU_OPTIONS}")
    bare += [key for call in calls("button", "select", "question") for key in keys_within(call)]
    bare += [each.id.name for each in nodes(files(ENGLISH)["pings.ftl"], ftl.Message)]
    assert [key for key in bare if mentioned(messages(ENGLISH)[key])] == []


@every_language
def test_pictures_can_draw_their_words_and_tell_the_ranks_apart(language):
    say = Words(language)
    ranks = [say(f"rank-{rank}") for rank in "AJQK"]
    drawn = [*ranks, say("picture-last-card"), say("computer"), f"{say('computer-short')} 9"]
    assert len(set(ranks)) == 4
    assert [cut_to_fit(text, NAME_ROOM) for text in drawn] == drawn


def test_every_key_that_the_code_spells_out_exists():
    assert {"button-join", "command-eights", "lobby-seats", "no-too-fast"} <= passed().keys()
    assert passed().keys() - messages(ENGLISH).keys() == set()


def test_every_refusal_and_every_hint_has_its_message():
    assert set(matching("no-.*")) == {f"no-{reason}" for reason in Reason}
    assert set(matching("why-.*")) == {f"why-{why}" for why in Why if why is not Why.COMPARED}
    assert set(matching("motive-.*")) == {f"motive-{motive}" for motive in Motive}


@pytest.mark.parametrize(
    ("language", "key", "name", "texts"),
    [
        ("ru", "seat-cards", "count", ["без карт", "1 карта", "2 карты", "5 карт", "11 карт", "21 карта"]),
        ("ru", "story-draw", "count", ["0 карт", "1 карту", "2 карты", "5 карт", "11 карт", "21 карту"]),
        ("ru", "option-cards", "count", ["0 карт", "1 карте", "2 карты", "5 карт", "11 карт", "21 карте"]),
        ("ru", "length-target", "target", ["0 очков", "1 очка", "2 очков", "5 очков", "11 очков", "21 очка"]),
        (
            "ru",
            "length-rounds",
            "rounds",
            ["0 конов", "одна сдача", "2 кона", "5 конов", "11 конов", "21 кон"],
        ),
        (
            "fr",
            "seat-cards",
            "count",
            ["a fini", "1 carte", "2 cartes", "5 cartes", "11 cartes", "21 cartes"],
        ),
        (
            "fr",
            "story-draw",
            "count",
            ["0 carte", "1 carte", "2 cartes", "5 cartes", "11 cartes", "21 cartes"],
        ),
    ],
)
def test_plurals(language, key, name, texts):
    said = [Words(language)(key, **{name: count}) for count in (0, 1, 2, 5, 11, 21)]
    assert [" ".join(text.split()[-2:]) for text in said] == texts


@pytest.mark.parametrize(("language", "points"), [("fr", "1,5 point de plus"), ("ru", "1,5 очка больше")])
def test_fractions(language, points):
    say = Words(language)
    assert points in say("motive-sheds-points", number=1.5, other="X")
    assert say("figure-french", average=12.5).endswith(" 12,5")


@pytest.mark.parametrize(
    ("language", "key", "word"),
    [
        ("fr", "rules-huit", "8 américain"),
        ("fr", "pile-stock", "pioche"),
        ("fr", "explain-deal", "carte de départ"),
        ("fr", "title-hand", "Donne"),
        ("fr", "title-round", "Manche"),
        ("fr", "pile-named", "couleur"),
        ("ru", "explain-deal", "магазин"),
        ("ru", "result-blocked", "пат"),
        ("ru", "title-hand", "Сдача"),
        ("ru", "pile-named", "масть"),
        ("ru", "hand-your-turn", "ход"),
        ("de", "rank-J", "B"),
        ("de", "explain-wild", "Wunschkarten"),
        ("es", "rules-eights", "Ocho loco"),
        ("es", "pile-stock", "mazo"),
        ("pt-BR", "story-out", "bateu"),
        ("pt-BR", "suit-H", "copas"),
    ],
)
def test_card_players_words(language, key, word):
    assert found_in(language, key, rf"\b{word}\b") == {word}


def test_french_punctuation_keeps_to_its_word():
    loose = r"(?<!\xa0)[:;?!%»]|«(?!\xa0)"
    assert [key for key in messages("fr") if found_in("fr", key, loose)] == []
