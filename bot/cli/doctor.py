"""`eights doctor`."""

import os
import sqlite3
from collections.abc import Sequence
from pathlib import Path

import discord

from bot.cli.backups import backup_fault
from bot.cli.console import Failure, progress, unread_settings
from bot.cli.export_rebuild import scratch_copy
from bot.cli.serve import log_in, token_of
from bot.cli.status import health
from bot.delivery.discord.emojis import own_emojis
from bot.delivery.replies.reply import UNDELIVERED
from bot.screens.emojis import drawings
from bot.settings import Settings
from bot.standings.audit import standings_faults, table_fault
from bot.store.database.connection import Database, StoreUnavailable
from bot.store.database.copies import Copies
from bot.store.database.schema import UnusableDatabase, require_sqlite
from bot.store.standings import audit

MOST_SHOWN = 20


def _report(subject: str, faults: Sequence[str]) -> bool:
    for fault in faults[:MOST_SHOWN]:
        print(f"FAIL  {subject}: {fault}")
    if len(faults) > MOST_SHOWN:
        print(f"FAIL  {subject}: and {len(faults) - MOST_SHOWN} more")
    if not faults:
        print(f"ok    {subject}")
    return not faults


async def healthy(settings: Settings) -> bool:
    try:
        require_sqlite()
    except UnusableDatabase as error:
        return _report("SQLite", [str(error)])
    path = settings.eights_database
    unwritable = [each for each in _written_to(settings) if not os.access(each, os.W_OK)]
    faults = [*unread_settings(), *(f"{each} is missing or cannot be written" for each in unwritable)]
    if settings.backup_folder.is_file():
        faults.append(f"{settings.backup_folder} is a file, not a folder")
    results = [_report("settings", faults)]
    if fault := backup_fault(path):
        results.append(_report("daily backups", [f"the bot's last try failed: {fault.cause}"]))
    results.append(await _check_file(Copies(path, settings.backup_folder)))
    if settings.discord_token:
        results.append(await _check_discord(settings))
    else:
        print("skip  login: no DISCORD_TOKEN is set")
    if not settings.eights_daily_backups:
        print("note  daily backups: off, since EIGHTS_DAILY_BACKUPS is 0")
    print(f"note  bot: {health(path).state}; see `eights status`")
    return all(results)


def _written_to(settings: Settings) -> set[Path]:
    """What the bot has yet to make needs the folder above it."""
    made = [settings.eights_database, *([settings.backup_folder] if settings.eights_daily_backups else [])]
    return {settings.eights_database.parent, *(each if each.exists() else each.parent for each in made)}


async def _check_file(copies: Copies) -> bool:
    try:
        copies.require_not_lost()
        if not copies.database.exists():
            print(f"skip  database: there is none yet at {copies.database}")
            return True
        async with scratch_copy(copies.database) as database:
            return await _check(database)
    except (Failure, UnusableDatabase, StoreUnavailable, sqlite3.DatabaseError) as error:
        return _report("database", [str(error)])


async def _check(database: Database) -> bool:
    async with database.reading() as sql:
        if not _report("database", await audit.file_faults(sql)):
            return False
        table_ids = await audit.table_ids(sql)
        with progress() as bar:
            faults = [
                f"table {table_id}: {fault}"
                for table_id in bar.track(table_ids, description="Replaying")
                if (fault := await table_fault(sql, table_id))
            ]
        sound = [
            _report(f"replay of {len(table_ids)} tables", faults),
            _report("ledger", await audit.ledger_faults(sql)),
        ]
    return all(sound) and _report("standings", await standings_faults(database))


async def _check_discord(settings: Settings) -> bool:
    """Missing emojis are no fault: the bot uploads them itself, and plays without them."""
    async with discord.Client(intents=discord.Intents.none()) as client:
        try:
            await log_in(client, token_of(settings))
        except Failure as failure:
            return _report("login", [str(failure)])
        _report("login", [])
        try:
            own, _ = await own_emojis(client)
        except UNDELIVERED as error:
            print(f"note  emojis: Discord would not list them ({error}), so cards may be shown as text")
            return True
    there, needed = sum(each.name in own for each in drawings()), len(drawings())
    if there < needed:
        print(f"note  emojis: {there} of {needed}; cards are text until the bot has uploaded the rest")
    return there < needed or _report("emojis", [])
