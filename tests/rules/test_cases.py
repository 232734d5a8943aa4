import json

import pytest

from bot.rules import RefusedRecord, read_record, write_record
from bot.rules.report import report
from tests.rules.positions import CASES


@pytest.mark.parametrize("name", CASES)
def test_each_case_gives_its_result(name):
    record, expected = json.dumps(CASES[name]["record"]), CASES[name]["result"]
    if "refused" in expected:
        with pytest.raises(RefusedRecord) as refusal:
            read_record(record)
        assert {"hand": refusal.value.hand, "move": refusal.value.move} == expected["refused"]
    else:
        match = read_record(record)
        assert {key: value for key, value in report(match).items() if key != "open"} == expected
        assert read_record(write_record(match)) == match
