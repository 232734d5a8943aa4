"""The bot's host: starts the real process on a database, signals it, and reads its log and its usage."""

import asyncio
import os
import resource
import signal
import sqlite3
import sys
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path

from tests.loopback.server import TOKEN, Discord

ROOT = Path(__file__).parents[2]
PATIENCE = 60


async def until(condition, seconds=PATIENCE, every=0.02):
    """Wait for a function to return something true, and return that."""
    async with asyncio.timeout(seconds):
        while not (result := condition()):
            await asyncio.sleep(every)
    return result


def children(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    found = []
    for each in lists:
        with suppress(FileNotFoundError, ProcessLookupError):  # The thread has just ended.
            found += map(int, each.read_text().split())
    return found


class Process:
    def __init__(self, child):
        self.pid = child.pid
        self.log = ""
        """Both of its streams."""
        self._child = child
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        while chunk := await self._child.stdout.read(2**16):
            self.log += chunk.decode(errors="replace")

    @property
    def running(self):
        return self._child.returncode is None

    async def ended(self):
        """Its exit status, once the log is complete."""
        async with asyncio.timeout(PATIENCE):
            await asyncio.shield(self._reading)
            return await self._child.wait()

    async def stop(self, how=signal.SIGTERM):
        if self.running:
            with suppress(ProcessLookupError):
                os.kill(self.pid, how)
        return await self.ended()

    @contextmanager
    def frozen(self):
        os.kill(self.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(self.pid, signal.SIGCONT)

    @contextmanager
    def disk_full(self):
        """The system refuses its every write to a file."""
        allowed = resource.prlimit(self.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self.pid, resource.RLIMIT_FSIZE, (0, allowed[1]))
        try:
            yield
        finally:
            resource.prlimit(self.pid, resource.RLIMIT_FSIZE, allowed)

    def cpu_seconds(self):
        """User and system time, of all its threads."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def resident_megabytes(self):
        return int(Path(f"/proc/{self.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


async def _start_afresh(arguments, cwd, env):
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tests.loopback.launcher", *arguments),
        cwd=cwd,
        env=env,
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )


class Host:
    def __init__(self, discord, folder):
        self.discord = discord
        self.database = folder / "eights.db"
        self.starts = folder / "eights.db.starts"
        self.processes = []
        self.settings = {}
        self.forkserver = None
        """Without one, each process starts from nothing."""

    @property
    def bot(self):
        return self.processes[-1]

    async def launch(self, *command, token=TOKEN, flaw=None):
        settings = {"DISCORD_TOKEN": token, "EIGHTS_DATABASE": str(self.database), "PYTHONPATH": str(ROOT)}
        settings |= self.settings
        arguments = [str(self.discord.port), *command, *(("--flaw", flaw) if flaw else ())]
        start = self.forkserver.start if self.forkserver else _start_afresh
        child = await start(arguments, self.database.parent, os.environ | settings)
        self.processes.append(Process(child))
        return self.bot

    async def start(self, command="run", flaw=None):
        """Returns when the bot is on the gateway."""
        self.starts.unlink(missing_ok=True)
        self.discord.gateway.drop()
        bot = await self.launch(command, flaw=flaw)
        await until(lambda: self.discord.gateway.connected.is_set() or not bot.running)
        assert bot.running, bot.log
        return bot

    async def kill(self):
        await self.bot.stop(signal.SIGKILL)
        self.discord.gateway.drop()
        for interaction in self.discord.interactions.values():
            interaction.give_up()

    def rows(self, query, *values):
        with closing(sqlite3.connect(self.database, timeout=PATIENCE)) as connection, connection:
            return connection.execute(query, values).fetchall()

    def value(self, query, *values):
        rows = self.rows(query, *values)
        return rows[0][0] if rows else None


@asynccontextmanager
async def hosting(folder):
    """A host with a Discord of its own. No process outlives it."""
    folder.mkdir(exist_ok=True)
    async with Discord() as discord:
        host = Host(discord, folder)
        try:
            yield host
        finally:
            for process in host.processes:
                await process.stop(signal.SIGKILL)
