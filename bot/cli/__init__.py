"""The `eights` command. Each subcommand imports what it needs when it runs, so `replay` starts at once."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.console import escape_what_cannot_be_shown, failing_clearly, load_settings

app = typer.Typer(
    help="Crazy Eights for Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

DEMO_DATABASE = Path("eights-demo.db")


def _print_version(asked: bool) -> None:
    from importlib.metadata import version

    if asked:
        with failing_clearly():
            print(f"eights {version('crazy-eights-bot')}")
        raise typer.Exit


@app.callback()
def _before_each_command(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    escape_what_cannot_be_shown()


@app.command()
def run(
    or_demo: Annotated[
        bool, typer.Option("--or-demo", help="With no token, start the demo instead.")
    ] = False,
) -> None:
    """Start the bot on Discord."""
    from bot.cli import serve

    with failing_clearly():
        settings = load_settings()
        if settings.discord_token or not or_demo:
            return serve.run(settings)
    typer.echo(f"{serve.NO_TOKEN}\nStarting the demo instead.")
    demo_command()


@app.command("demo")
def demo_command(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port on 127.0.0.1; 0 takes a free one.")
    ] = 0,
    seats: Annotated[int, typer.Option(min=2, max=20, help="How many people to switch between.")] = 12,
    speed: Annotated[int, typer.Option(min=1, max=86400, help="Simulated seconds in each real one.")] = 1,
    database: Annotated[
        Path, typer.Option(help="The demo's own database, begun afresh each time.")
    ] = DEMO_DATABASE,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Play in a simulated Discord in your browser, with no account."""
    from bot.cli import demo

    with failing_clearly():
        demo.run(database, port, seats, speed, browser)


@app.command()
def replay(
    files: Annotated[list[Path], typer.Argument(help="Match records.", readable=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each file.")] = False,
) -> None:
    """Check match records and print their score sheets."""
    from bot.cli import records

    with failing_clearly():
        accepted = [records.replay(file, as_json) for file in files]
    if not all(accepted):
        raise typer.Exit(1)


@app.command("status")
def status_command(
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
) -> None:
    """Say whether the bot is running, keeping up and backing up. If it is not, exit with status 1."""
    from bot.cli import status

    with failing_clearly():
        found = status.health(load_settings().eights_database)
        print(status.as_json(found) if as_json else status.as_text(found))
    if found.state is not status.State.RUNNING or found.problem:
        raise typer.Exit(1)


@app.command("doctor")
def doctor_command() -> None:
    """Check the settings, the database, every stored match, the ledger and the login."""
    from bot.cli import doctor

    with failing_clearly():
        if not asyncio.run(doctor.healthy(load_settings())):
            raise typer.Exit(1)


@app.command()
def backup(
    target: Annotated[str | None, typer.Argument(help="A new file, or a folder for a dated one.")] = None,
) -> None:
    """Copy the database safely, even while the bot is running."""
    from bot.cli import backups

    with failing_clearly():
        backups.backup(load_settings().eights_database, target)


@app.command()
def restore(source: Annotated[Path, typer.Argument(help="A file made by `eights backup`.")]) -> None:
    """Put a backup in the database's place, keeping what it replaces. Stop the bot first."""
    from bot.cli import backups

    with failing_clearly():
        backups.restore(load_settings(), source)


@app.command()
def new() -> None:
    """Begin afresh with an empty database, where one has been lost."""
    from bot.cli import backups

    with failing_clearly():
        backups.begin_afresh(load_settings())


@app.command()
def export(
    folder: Annotated[Path, typer.Argument(help="Where to write results.csv and ledger.csv.")] = Path(),
    server: Annotated[int | None, typer.Option(help="Only the server with this id.")] = None,
) -> None:
    """Write the results and the ledger as CSV."""
    from bot.cli import export_rebuild

    with failing_clearly():
        asyncio.run(export_rebuild.export(load_settings().eights_database, folder, server))


@app.command()
def rebuild() -> None:
    """Count the standings afresh from the stored results. Stop the bot first."""
    from bot.cli import export_rebuild

    with failing_clearly():
        asyncio.run(export_rebuild.rebuild(load_settings().eights_database))
