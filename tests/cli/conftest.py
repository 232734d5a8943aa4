import pytest
from typer.testing import CliRunner

from bot.cli import app


@pytest.fixture
def eights(tmp_path, monkeypatch):
    """Runs the command in an empty folder, with no settings in the environment."""
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "EIGHTS_DATABASE"):
        monkeypatch.delenv(name, raising=False)
    return lambda *arguments: CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
