from pathlib import Path

import pytest

from bot.computer import weights
from tests.bench import fit
from tests.computer.test_arena import figures

MODULE = Path(weights.__file__).read_text("utf-8")


@pytest.mark.parametrize("name", [name for name, _ in fit.STYLES.values()])
def test_rewriting_one_style_changes_it_and_nothing_else(name):
    today = getattr(weights, name)
    doubled = fit.style_of(2 * value for value, _ in fit.flat(today))

    changed = fit.rewritten(MODULE, name, doubled)

    assert fit.source(name, doubled) in changed != MODULE
    assert fit.rewritten(changed, name, today) == MODULE


def test_a_short_fit_improves_on_no_weights():
    result = figures("--from-zero --rounds 40 --check 400", fit.main)

    assert result["gain_on_start"] > 2
    assert result["gain_on_today"] < 0
