"""What the subcommands share: reading the settings, showing progress, stopping, and failing in one line."""

import asyncio
import io
import os
import signal
import sys
from collections.abc import Coroutine, Iterator
from contextlib import ExitStack, contextmanager, suppress
from difflib import get_close_matches
from pathlib import Path
from threading import current_thread, main_thread

import typer
from dotenv.parser import parse_stream
from pydantic import ValidationError
from rich.console import Console
from rich.progress import Progress

from bot.settings import Settings
from bot.store.database.connection import StoreUnavailable
from bot.store.database.schema import UnusableDatabase


class Failure(Exception):
    """One line for the host."""


def escape_what_cannot_be_shown() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def flush_output() -> None:
    """Flush standard output.

    If that fails the output is dropped, or Python would fail on it again as it exits.
    """
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


@contextmanager
def failing_clearly() -> Iterator[None]:
    try:
        try:
            yield
        finally:
            flush_output()
    except BrokenPipeError:
        raise typer.Exit(1) from None
    except (Failure, UnusableDatabase, OSError) as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
    except StoreUnavailable as error:
        typer.echo(f"Cannot use the database: {error}.", err=True)
        raise typer.Exit(1) from None


async def until_stopped(work: Coroutine[None, None, None]) -> None:
    """SIGTERM or Ctrl+C ends the work, and what follows it still runs.

    Later signals are ignored: a shutdown cut short leaves the database's threads holding the process open.
    """
    task, ended = asyncio.create_task(work), asyncio.Event()
    task.add_done_callback(lambda _: ended.set())
    with suppress(NotImplementedError):  # On Windows, asyncio.run itself turns Ctrl+C into a cancellation.
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, ended.set)
    with suppress(asyncio.CancelledError):
        await ended.wait()
    # Python 3.11's `wait_for`, in which discord.py connects, loses a cancellation that comes as it ends.
    while task.cancel():
        await asyncio.wait([task], timeout=1)
    if not task.cancelled():
        task.result()


@contextmanager
def tidy_if_stopped() -> Iterator[None]:
    """SIGTERM acts as Ctrl+C does, so that no temporary copy is left behind."""
    with ExitStack() as stack:
        if current_thread() is main_thread():  # No other hears signals.
            before = signal.signal(signal.SIGTERM, signal.default_int_handler)
            stack.callback(signal.signal, signal.SIGTERM, before)
        yield


def load_settings() -> Settings:
    try:
        return Settings()
    except UnicodeDecodeError:
        raise Failure("Cannot read .env: it is not UTF-8 text. Save it again as UTF-8.") from None
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ")
        raise Failure(f"{str(first['loc'][0]).upper()}: {cause}") from None


def unread_settings() -> Iterator[str]:
    """What is wrong with each setting that the bot passes over. No value is shown, since one is the token."""
    known, keys = [name.upper() for name in Settings.model_fields], list(os.environ)
    text = Path(".env").read_text("utf-8-sig") if Path(".env").is_file() else ""
    for line in parse_stream(io.StringIO(text)):
        if line.error or (line.key and line.value is None):
            written = line.original.string
            number = line.original.line + written.removesuffix(written.lstrip()).count("\n")
            yield f"line {number} of .env cannot be read. Write it as NAME=value"
        elif line.key:
            keys.append(line.key)
    for key in dict.fromkeys(keys):
        like = get_close_matches(key.upper(), known, 1, 0.6 if key.upper().startswith("EIGHTS") else 0.85)
        if key.upper() not in known and (like or key.upper().startswith("EIGHTS_")):
            hint = f"Is it {like[0]}?" if like else f"The settings are {', '.join(known)}"
            yield f"{key} is not a setting, and has no effect. {hint}"


def require_database(path: Path) -> None:
    if not path.is_file():
        raise Failure(f"There is no database at {path}. EIGHTS_DATABASE says where it is.")


def progress() -> Progress:
    console = Console(stderr=True)
    return Progress(console=console, transient=True, disable=not console.is_terminal)
