from bot.screens.controls.base import Button, Menu


class Learn(Button, kind="learn"):
    pass


class OpenTable(Button, kind="open-table"):
    rules: str
    """A game, or `USUAL` for the server's own."""


USUAL = "usual"


class Listen(Button, kind="listen"):
    """To hear of a server's open tables, or to stop."""

    on: bool


class PostWelcome(Button, kind="welcome-post"):
    pass


class ChooseLanguage(Menu[str], kind="welcome-language"):
    pass
