"""The host's settings, from the environment or `.env`."""

from pathlib import Path

from pydantic import SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
        str_strip_whitespace=True,
    )

    discord_token: SecretStr | None = None
    eights_database: Path = Path("eights.db")

    @field_validator("eights_database")
    @classmethod
    def _from_home(cls, path: Path) -> Path:
        return path.expanduser()
