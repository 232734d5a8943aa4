"""Months, written as 2026-03. They begin at midnight UTC."""

from datetime import UTC, datetime


def month_of(moment: int) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m}"


def start_of(month: str) -> int:
    return int(datetime(int(month[:4]), int(month[5:]), 1, tzinfo=UTC).timestamp())


def end_of_month(month: str) -> int:
    """The first moment of the next."""
    year, number = map(int, month.split("-"))
    return start_of(f"{year + number // 12}-{number % 12 + 1}")
