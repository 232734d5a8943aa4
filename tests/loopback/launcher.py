"""`python -m tests.loopback.launcher PORT [--flaw NAME] (bare | ARGUMENTS OF eights)`.

Points discord.py at the loopback Discord before anything can connect, then runs the real command.
"""

import argparse

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route
from discord.state import ConnectionState

READY_AFTER = 0.2
"""discord.py waits two seconds for more servers before it is ready, which is most of a restart."""


def point_at(port):
    Route.BASE = f"http://127.0.0.1:{port}/api"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    build = ConnectionState.__init__
    ConnectionState.__init__ = lambda state, **given: build(state, **given, guild_ready_timeout=READY_AFTER)


def main(arguments=None):
    parser = argparse.ArgumentParser()
    parser.add_argument("port", type=int)
    parser.add_argument("--flaw")
    parser.add_argument("command", nargs="+")
    given = parser.parse_args(arguments)
    point_at(given.port)
    if given.flaw:
        from tests.loopback.flaws import FLAWS

        FLAWS[given.flaw]()
    if given.command == ["bare"]:
        from tests.loopback.bare import run

        run()
    else:
        from bot.cli import app

        app(given.command, prog_name="eights")


if __name__ == "__main__":
    main()
