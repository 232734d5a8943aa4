"""Starts the launcher's processes by forking one that has done the imports, which are most of a start.

Each is a process of its own, which runs the real command and exits as any interpreter does.
"""

import asyncio
import gc
import json
import os
import pkgutil
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from importlib import import_module

from tests.loopback import launcher

LONGEST_REQUEST = 2**20


class Child:
    """As much of asyncio's process as the host uses."""

    def __init__(self, pid, stdout, ending):
        self.pid, self.stdout = pid, stdout
        self.returncode = None
        self._ending = asyncio.create_task(self._note(ending))

    async def _note(self, ending):
        self.returncode = int(await ending.readline())

    async def wait(self):
        await asyncio.shield(self._ending)
        return self.returncode


class Forkserver:
    def __init__(self, requests):
        self._requests = requests

    async def start(self, arguments, cwd, env):
        (stdout, output), (news, report) = await _pipe(), await _pipe()
        socket.send_fds(self._requests, [json.dumps([arguments, str(cwd), env]).encode()], [output, report])
        os.close(output)
        os.close(report)
        return Child(int(await news.readline()), stdout, news)


async def _pipe():
    """A stream, and the descriptor that writes to it."""
    (read, write), stream = os.pipe(), asyncio.StreamReader()
    await asyncio.get_running_loop().connect_read_pipe(
        lambda: asyncio.StreamReaderProtocol(stream), os.fdopen(read, "rb")
    )
    return stream, write


@contextmanager
def open_forkserver(root):
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    command = [sys.executable, "-m", __name__, str(theirs.fileno())]
    with theirs:
        # Python notes at its start what kind of file its output is, and each child's will be a pipe.
        process = subprocess.Popen(
            command, cwd=root, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, pass_fds=[theirs.fileno()]
        )
    with process, ours:
        yield Forkserver(ours)


def _load():
    from bot.locales import LANGUAGES, Words

    cogs = [f"cogs.{module.name}" for module in pkgutil.iter_modules(import_module("cogs").__path__)]
    for name in ("bot.cli.serve", *cogs):
        import_module(name)
    for language in LANGUAGES:
        Words(language)("no-bug")
    gc.freeze()


def _serve(requests):
    """Returns only in a new process, with its arguments."""
    while True:
        request, descriptors, *_ = socket.recv_fds(requests, LONGEST_REQUEST, 2)
        with suppress(ChildProcessError):
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
        if not request:
            sys.exit()
        if not os.fork():
            requests.close()
            _fork_and_report(*descriptors)
            arguments, cwd, env = json.loads(request)
            os.chdir(cwd)
            os.environ.clear()
            os.environ.update(env)
            return arguments
        for descriptor in descriptors:
            os.close(descriptor)


def _fork_and_report(output, report):
    """Only a parent learns an exit status, so one stays behind to pass it on."""
    if pid := os.fork():
        try:
            os.close(output)
            os.write(report, b"%d\n" % pid)
            os.write(report, b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
        finally:
            os._exit(0)
    os.dup2(output, 1)
    os.dup2(output, 2)
    os.close(output)
    os.close(report)


if __name__ == "__main__":
    _load()
    launcher.main(_serve(socket.socket(fileno=int(sys.argv[1]))))
