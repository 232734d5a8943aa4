"""What a player can react with. There is no free text, so there is nothing to moderate."""

from enum import StrEnum


class Emoji(StrEnum):
    CLAP = "clap"
    LAUGH = "laugh"
    DEVIL = "devil"
    CRY = "cry"
