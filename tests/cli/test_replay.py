import json
from pathlib import Path

import pytest

from tests.room import QUICK

MOVES = "2H AH 3H TH 4H JH 5H QH 6H KH 7H draw draw 8H:H 9H"
HAND = {"deck": " ".join(QUICK), "moves": MOVES}
RECORD = {"format": 1, "rules": "eights", "players": ["Zoé", "[b]Bo"], "dealer": 1, "hands": [HAND]}
RESULT = {
    "finished": True,
    "hands": [{"ending": "out", "points": [0, 150]}],
    "totals": [0, 150],
    "winners": [0],
    "payments": [{"from": 1, "to": 0, "units": 25}],
    "turn": None,
    "legal": [],
    "open": [],
}


def saved(content, name="match.json"):
    Path(name).write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return name


def test_the_sheet_names_the_winner_and_the_payment(eights):
    result = eights("replay", saved(RECORD))

    assert result.exit_code == 0
    assert result.stdout.endswith("Won by Zoé.\n[b]Bo pays Zoé 25 units.\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_reads_the_same_however_it_was_saved(eights, encoding):
    hand = {
        "Deck": f" {HAND['deck']} ".lower().replace("t", "10"),
        "moves": MOVES.swapcase().replace(" ", "  "),
    }
    text = json.dumps(RECORD | {"rules": "Eights", "hands": [hand]}, indent=2, ensure_ascii=False)

    result = eights("replay", "--json", saved(text.replace("\n", "\r\n").encode(encoding)))

    assert json.loads(result.stdout) == RESULT


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not JSON"),
        (b"\x89PNG\xff", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b" " * 1_000_001, "over 1 MB"),
        ([RECORD], "one JSON object"),
        (RECORD | {"format": 2}, "format 2"),
        (RECORD | {"rules": "uno"}, "no such rule set"),
        (RECORD | {"options": {"at_once": 6}}, "at_once cannot be '6'"),
        (RECORD | {"options": {"jokers": 2}}, "no such rule set or option"),
        (RECORD | {"options": {"actions": "7:draw9"}}, "'7:draw9' is not a rank or card with one of draw1"),
        (RECORD | {"options": {"actions": "7:skip 7:again"}}, "7 is given two effects"),
        (RECORD | {"options": {"pack": 32, "wild": "2"}}, "wild 2, pack of 32"),
        (RECORD | {"players": list("abcde")}, "5 players"),
        (RECORD | {"dealer": 2}, "dealer must be a seat from 0 to 1"),
        (RECORD | {"hands": [{"moves": ""}]}, "hands 1 deck: Field required"),
        (RECORD | {"hands": [{"deck": HAND["deck"].replace("AS", "AH")}]}, "lacks AS, repeats AH"),
        (RECORD | {"hands": [HAND | {"moves": "2H 1X"}]}, "hand 1: '1X' is not a move"),
        (RECORD | {"rules": "party"}, "needs its seed"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_record_is_refused_with_its_name_and_the_cause(eights, content, cause):
    result = eights("replay", saved(content))

    (line,) = result.stderr.splitlines()
    assert result.exit_code == 1
    assert line.startswith("match.json: ")
    assert cause in line


def test_the_other_files_are_still_checked(eights):
    cheat = saved(RECORD | {"hands": [HAND | {"moves": "2H AS"}]}, "cheat.json")

    result = eights("replay", "--json", "missing.json", cheat, saved(RECORD))

    missing, refused, right = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert missing == {"reason": "missing.json: No such file or directory"}
    assert refused["refused"] == {"hand": 1, "move": 2}
    assert right == RESULT


def test_hands_at_once_are_listed_as_open_and_scored_in_order(eights):
    hands = [HAND | {"moves": "2H"}, HAND]

    report = json.loads(
        eights("replay", "--json", saved(RECORD | {"options": {"at_once": 2}, "hands": hands})).stdout
    )
    one_at_a_time = json.loads(eights("replay", "--json", saved(RECORD | {"hands": hands})).stdout)

    assert (report["hands"], report["finished"], report["turn"]) == ([], False, 1)
    assert report["open"] == [{"hand": 1, "turn": 1, "legal": report["legal"]}]
    assert one_at_a_time["refused"] == {"hand": 2, "move": 0}
