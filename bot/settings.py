"""The host's settings, from the environment or `.env`."""

import errno
import os
import sys
from pathlib import Path

from pydantic import Field, NonNegativeInt, SecretStr, field_validator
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
    eights_database: Path = Field(default=Path("eights.db"), validate_default=True)
    eights_daily_backups: NonNegativeInt = 7
    """How many to keep. With 0, none is made."""
    eights_backup_folder: Path | None = None

    @field_validator("eights_database", "eights_backup_folder", mode="before")
    @classmethod
    def _from_home(cls, written: str | Path | None) -> Path | None:
        if written is None:
            return None
        text = str(written).strip()
        if any(letter < " " for letter in text):
            raise ValueError("it holds a control character. Write a path with backslashes without quotes")
        try:
            os.fsencode(text)
            path = Path(text).expanduser() if text.startswith("~") else Path(text)
        except UnicodeEncodeError:
            encoding = sys.getfilesystemencoding()
            raise ValueError(
                f"file names are in {encoding} here, which cannot spell it. Set PYTHONUTF8=1"
            ) from None
        except RuntimeError:
            first = Path(text).parts[0]
            raise ValueError(
                f"{first} is nobody's home folder. Begin with ~/ for yours, or with ./"
            ) from None
        try:
            path.stat()
        except OSError as error:
            if error.errno == errno.ELOOP:
                raise ValueError(f"{path} is a loop of symbolic links") from None
        return path

    @property
    def backup_folder(self) -> Path:
        return self.eights_backup_folder or self.eights_database.parent
