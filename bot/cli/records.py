"""`eights replay`."""

import json
from pathlib import Path

from rich.console import Console
from rich.table import Table

from bot.rules import Match, RefusedRecord, Unreadable, read_record
from bot.rules.record import MAX_BYTES
from bot.rules.report import report


def replay(file: Path, as_json: bool) -> bool:
    """Print one file's result, and say whether it was accepted."""
    try:
        with file.open("rb") as opened:
            match = read_record(opened.read(MAX_BYTES + 1))
    except (OSError, Unreadable, RefusedRecord) as error:
        reason = f"{file}: {error.strerror if isinstance(error, OSError) else error}"
        where = (
            {"refused": {"hand": error.hand, "move": error.move}} if isinstance(error, RefusedRecord) else {}
        )
        if as_json:
            print(json.dumps(where | {"reason": reason}))
        else:
            _console(stderr=True).print(_printable(reason))
        return False
    if as_json:
        print(json.dumps(report(match)))
    else:
        _print_sheet(file, match)
    return True


def _console(stderr: bool = False) -> Console:
    """Wide enough for any sheet, since rich would cut names and numbers to fit a terminal."""
    return Console(stderr=stderr, width=10_000, markup=False, emoji=False, highlight=False)


def _printable(text: str) -> str:
    """Escaped here and not as it is written, so that columns are measured as they will be shown."""
    plain, encoding = "".join(letter if letter.isprintable() else "?" for letter in text), _console().encoding
    return plain.encode(encoding, "backslashreplace").decode(encoding)


def _print_sheet(file: Path, match: Match) -> None:
    console, score = _console(), match.score
    names = [_printable(name[:32]) for name in match.players]
    sheet = Table("Hand", "Ending")
    for name in names:
        sheet.add_column(name, justify="right")
    for number, hand in enumerate(score.hands, 1):
        cells = [
            f"{points} (collects {hand.collected(seat)})"
            if match.rules.collects and hand.collected(seat)
            else str(points)
            for seat, points in enumerate(hand.points)
        ]
        sheet.add_row(str(number), hand.ending, *cells)
    sheet.add_section()
    sheet.add_row("Total", "", *map(str, score.totals))
    console.print(_printable(f"{file}: {match.rules.name}"))
    console.print(sheet)
    winners = " and ".join(names[seat] for seat in score.winners)
    console.print(f"Won by {winners}." if score.finished else "The match is not over.")
    for payer, payee, units in score.payments:
        console.print(f"{names[payer]} pays {names[payee]} {units} unit{'s' * (units != 1)}.")
    for number, in_play in match.open.items():
        console.print(f"Hand {number}: {names[in_play.turn]} to play, one of {' '.join(in_play.legal)}.")
