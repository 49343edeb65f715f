"""What the benchmarks share: the real command, a server, a connection to it, and timing."""

import http.client
import os
import re
import secrets
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlencode

import click
import psutil

from summarizer.models import installed_models

T = TypeVar("T")

HITGIST = str(Path(sys.executable).with_name("hitgist"))
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
# A child's peak memory starts at its parent's, so a small process stands between.
_MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print((time.perf_counter() - start) * 1000, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def _set_depth(_: click.Context, __: click.Parameter, depth: str) -> str:
    """Every process that the benchmark starts then finds the models, or none."""
    if depth == "quick":
        os.environ["HITGIST_MODELS"] = os.devnull
    elif not installed_models():
        raise click.BadParameter("close reading needs `hitgist models fetch`.")
    return depth


reading_option = click.option(
    "--reading", type=click.Choice(["quick", "close"]), default="quick", callback=_set_depth
)


def timed(work: Callable[..., T], *arguments: object) -> tuple[float, T]:
    """Milliseconds, and the result."""
    start = time.perf_counter()
    result = work(*arguments)
    return (time.perf_counter() - start) * 1000, result


def run(*command: object) -> tuple[float, float]:
    """Run a process to its end. Gives its milliseconds and its peak memory in MB."""
    measured = subprocess.check_output([sys.executable, "-S", "-c", _MEASURE, *map(str, command)])
    milliseconds, kilobytes = map(float, measured.split())
    return milliseconds, kilobytes / 1000


def peak_megabytes(pid: int) -> float:
    """The most that a process has had resident, mapped index files included. Linux only."""
    (kilobytes,) = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(kilobytes) / 1000


class Client:
    """One kept-alive connection, as a browser has."""

    def __init__(self, port: int, token: str = "") -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)
        self._admin = {"Authorization": f"Bearer {token}"}

    def request(self, path: str, body: bytes | None = None, **headers: str) -> tuple[int, bytes]:
        self._connection.request("GET" if body is None else "POST", path, body, headers)
        reply = self._connection.getresponse()
        return reply.status, reply.read()

    def get(self, path: str, query: str = "", **more: object) -> bytes:
        return self._checked(f"{path}?{urlencode({'q': query, **more})}")

    def post(self, path: str, body: bytes) -> bytes:
        return self._checked(path, body)

    def admin(self, path: str, form: dict[str, object] | None = None, **headers: str) -> bytes:
        headers |= self._admin | {"Content-Type": "application/x-www-form-urlencoded"}
        return self._checked(path, urlencode(form).encode() if form else None, **headers)

    def close(self) -> None:
        self._connection.close()

    def _checked(self, path: str, body: bytes | None = None, **headers: str) -> bytes:
        status, content = self.request(path, body, **headers)
        if status >= 400:
            raise click.ClickException(f"{path[:100]} gave {status}: {content[:300]!r}")
        return content


class Server:
    def __init__(self, process: psutil.Popen, port: int, token: str) -> None:
        self.process, self.port, self.token = process, port, token
        self.client = Client(port, token)

    def workers(self) -> list[psutil.Process]:
        return [child for child in self.process.children() if child.num_threads() > 1]

    def peak_megabytes(self) -> float:
        return max(peak_megabytes(worker.pid) for worker in self.workers())


@contextmanager
def serving(*options: object) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    token = secrets.token_urlsafe(24)
    process = psutil.Popen(
        [HITGIST, "serve", "--port", str(port), *map(str, options)],
        stdout=subprocess.DEVNULL,
        env=os.environ | {"HITGIST_ADMIN_TOKEN": token},
    )
    server = Server(process, port, token)
    try:
        for _ in range(600):
            time.sleep(0.1)
            server.client.close()
            with suppress(OSError):
                if server.client.request("/health")[0] == 200:
                    break
        else:
            raise click.ClickException("hitgist serve did not come up.")
        yield server
    finally:
        server.client.close()
        process.terminate()
        process.wait()
