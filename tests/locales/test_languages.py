"""Which language each message speaks, and what a language costs."""

import shutil
import subprocess
import sys

import discord
import pytest

from bot.locales import Words
from bot.rules import RuleSet
from bot.screens.explanation import explanation
from tests.locales.catalogue import ROOT
from tests.room import DAY, QUICK


def make_community(room, locale):
    guild = room.bot.get_guild(room.guild.id)
    guild.features, guild.preferred_locale = ["COMMUNITY"], discord.Locale(locale)


@pytest.mark.parametrize(
    ("locale", "join"),
    [("ru", "Сесть"), ("es-ES", "Unirme"), ("es-419", "Unirme"), ("pt-BR", "Entrar"), ("ja", "Join")],
)
async def test_a_table_speaks_its_hosts_language(room, locale, join):
    with room.in_locale(locale):
        lobby = await room.ann.slash("eights")
    await room.bo.tap(lobby, "join")

    assert join in lobby.labels


async def test_so_do_an_evening_and_a_league_and_a_chosen_language_counts(room):
    await room.ann.choose(await room.ann.slash("preferences"), "language", "de")

    await room.ann.slash("evening")
    assert "Bin dabei" in room.table.labels
    await room.ann.slash("league")
    assert "Liga" in room.table.text


async def test_a_rematch_speaks_its_own_hosts_language(room):
    result = await room.quick_match(room.ann, room.bo)
    with room.in_locale("de"):
        await room.bo.tap(result, "rematch")

    assert "Mitspielen" in room.table.labels


async def test_a_community_server_overrides_the_host_and_a_manager_overrides_both(room):
    make_community(room, "fr")
    with room.in_locale("ru"):
        lobby = await room.ann.slash("eights")
    assert "Rejoindre" in lobby.labels

    await room.mod.choose(await room.mod.slash("setup"), "language", "es")

    assert "Unirme" in lobby.labels


async def test_a_community_language_that_the_bot_lacks_gives_way_to_the_hosts(room):
    make_community(room, "ja")
    with room.in_locale("ru"):
        assert "Сесть" in (await room.ann.slash("eights")).labels


async def test_a_guest_can_read_the_terms_and_find_the_button_of_a_table_in_another_language(room):
    with room.in_locale("ru"):
        lobby = await room.ann.slash("eights", stake=5, pace="slow")

    rules = await room.bo.tap(lobby, "rules")
    assert "3 days a turn" in rules.text and "5 play chips" in rules.text
    assert "then tap **Сесть**" in (await room.bo.tap(lobby, "start")).text


async def test_a_ping_speaks_its_readers_language_from_their_first_tap(room):
    with room.in_locale("ru"):
        lobby = await room.ann.slash("eights")
    with room.in_locale("de"):
        await room.bo.tap(lobby, "join")
    assert "За ваш стол садится Bo" in await room.news_for(room.ann)

    room.stack(2, QUICK)
    with room.in_locale("ru"):
        await room.ann.tap(lobby, "start")
        await room.ann.play("2H")

    assert "Du bist dran" in await room.news_for(room.bo)


async def test_a_guest_who_has_never_tapped_is_pinged_in_the_tables_language(room):
    with room.in_locale("es-419"):
        await room.ann.slash("eights", invite=room.bo)

    assert "Ann te invita a jugar" in await room.news_for(room.bo)


async def test_a_post_for_the_server_speaks_what_most_of_its_players_do(room):
    for _ in range(5):
        await room.quick_match(room.ann, room.bo)
    await room.quick_match(room.cy, room.ann)
    for person, locale in ((room.bo, "es-ES"), (room.cy, "es-419")):
        with room.in_locale(locale):
            await person.slash("games")

    await room.wait(32 * DAY)

    assert "**Ann** gana en enero" in room.table.text


async def test_a_manager_chooses_the_servers_language_on_the_welcome(room):
    await room.add_bot()
    welcome = room.table

    told = await room.mod.choose(welcome, "welcome-language", "pt-BR")

    assert told.private and "em português" in told.text
    assert "Oito Maluco" in welcome.text
    assert "Entrar" in (await room.ann.slash("eights")).labels


async def test_anyone_else_only_gets_the_welcome_in_that_language(room):
    await room.add_bot()
    welcome = room.table

    own = await room.ann.choose(welcome, "welcome-language", "de")

    assert own.private and "Wie Mau-Mau" in own.text
    assert "Match the suit" in welcome.text
    assert "Join" in (await room.ann.slash("eights")).labels


def test_german_nouns_keep_their_capitals_in_a_sentence():
    assert "Buben" in explanation(Words("de"), RuleSet.named("eights"))


HALF = """
from bot import locales
from bot.screens import emojis, rules
from bot.locales import LANGUAGES, Words

for language in LANGUAGES:
    Words(language)("command-eights")
emojis.drawings()
rules.preset_name(Words("en"), "Ours")
print(locales._bundle.cache_info().currsize, "it" in LANGUAGES)
print(*map(Words("it"), ["language", "button-join", "button-leave", "name-hand"]))
"""


def test_half_a_language_is_one_folder_and_no_language_is_loaded_until_it_is_used(tmp_path):
    shutil.copytree(ROOT / "bot", tmp_path / "bot")
    (folder := tmp_path / "bot" / "locales" / "it").mkdir()
    (folder / "names.ftl").write_text("language = Italiano\r\n", "utf-8-sig")
    (folder / "buttons.ftl").write_text("button-join = Entra\r\n", "utf-8-sig")

    done = subprocess.run([sys.executable, "-c", HALF], cwd=tmp_path, capture_output=True, text=True)

    assert done.stdout.splitlines() == ["1 True", "Italiano Entra Leave hand"], done.stderr
