import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.settings import Settings
from tests.loopback.host import ROOT


@pytest.fixture
def eights(tmp_path, monkeypatch):
    """Runs the command in an empty folder, with no settings in the environment."""
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    return lambda *arguments: CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def only_line(result):
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    return line


def apart(*arguments, first="", stdout=subprocess.PIPE, **environment):
    """Runs the command in a process of its own, after the Python in `first`."""
    return subprocess.run(
        [sys.executable, "-c", f"{first}\nfrom bot.cli import app; app()", *map(str, arguments)],
        env=os.environ | {"PYTHONPATH": str(ROOT)} | environment,
        stdout=stdout,
        stderr=subprocess.PIPE,
        timeout=60,
    )
