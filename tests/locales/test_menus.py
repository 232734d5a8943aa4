"""What a closed menu shows at 360 px. The tours check the menus that they draw; these are the rest."""

import ast

import pytest

from bot.locales import LANGUAGES, Words
from bot.screens.standings.months import month_label
from tests.locales.catalogue import keys_within, renderings, source_nodes
from tests.locales.test_messages import matching
from tests.locales.widths import ROOM, as_shown, menu_faults, width
from tests.room import DAY

every_language = pytest.mark.parametrize("language", LANGUAGES)

OPTIONS = (
    r"choice-(rules|level|order|scope|span|period)-.*|(option|pace|length|title)-.*|prefer-(pings|quiet)-.*"
    r"|(prefer-)?language|all-time|computer-remove|setup-language-automatic|table-number"
)


@pytest.mark.parametrize(
    ("text", "in_chromium"),
    [("Eights: the classic, for 2 to 4", 207.9), ("Hand a seat to the stand-in", 203.2), ("Bo", 20.1)],
)
def test_widths_are_chromiums(text, in_chromium):
    assert width(text) == pytest.approx(in_chromium, abs=1.2)


@every_language
def test_every_option_and_placeholder_fits(language):
    placeholders = [
        key
        for node in source_nodes()
        if isinstance(node, ast.keyword) and node.arg == "placeholder"
        for key in keys_within(node.value)
    ]
    texts = [text for key in (*matching(OPTIONS), *placeholders) for text in renderings(language, key)]
    texts += [month_label(Words(language), f"2030-{month:02}") for month in range(1, 13)]
    assert [text for text in texts if width(text) > ROOM] == []


@every_language
async def test_a_moderators_days_and_numbered_computers_fit(room, language):
    await room.wait(320 * DAY)  # November has the longest abbreviations.
    await room.quick_match(room.ann, room.bo)
    with room.in_locale(language):
        page = await room.mod.tap(
            await room.mod.tap(await room.mod.slash("stats", player=room.ann), "stats-more"), "dossier"
        )
        lobby = await room.ann.slash("eights", rules="party")
        for _ in range(3):
            await room.ann.tap(lobby, "computer")

    assert len(page.options("void-period")) == 6
    assert menu_faults(room, users_text="Ann") == set()


async def test_long_names_that_begin_alike_can_be_told_apart(room):
    twins = [room.person("Maximiliana Wolfgang-Hammerschmidt") for _ in range(2)]
    lobby = await room.lobby(*twins, room.person("Maximiliana Wolfgang M"), room.ann)
    setup = await room.mod.slash("setup")
    for ending in ("short", "long"):
        await room.mod.fill_in(setup, "New preset", f"Wednesday evening house rules, {ending}")
        setup = await room.mod.slash("setup")

    assert list(map(as_shown, lobby.options("partner").values())) == [
        "Maximi…ang-Ha…",
        "Maximi…an… (2)",
        "Maximi…ang M",
        "Ann",
    ]
    assert list(setup.options("preset").values()) == ["Wednes…, short", "Wednes…, long"]
