"""The production server: Granian, with a process for each worker."""

import gc
import multiprocessing
import os
import socket
from functools import partial

from flask import Flask
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from summarizer import summarize
from summarizer.errors import InputError
from webapp.app import create_app
from webapp.site import Config

_THREADS = 8
_SHUTDOWN_SECONDS = 30
# For glibc in the workers. By default it hands a digest's arrays back to the system each time,
# and faulting them in again takes a fifth of a long digest.
_ALLOCATOR = {
    "MALLOC_ARENA_MAX": 1,
    "MALLOC_MMAP_THRESHOLD_": 8_000_000,
    "MALLOC_TRIM_THRESHOLD_": 24_000_000,
}


def free_address(host: str, port: int) -> tuple[str, int]:
    """Granian shares a port that is in use instead of failing, so it is tried here first."""
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        with socket.create_server((str(address[0]), port), family=family) as probe:
            return str(address[0]), probe.getsockname()[1]
    except OSError as error:
        raise InputError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


def run(config: Config, address: str, port: int, workers: int) -> None:
    # A forked worker would inherit the threads and connections of whatever ran before it.
    multiprocessing.set_start_method("spawn", force=True)
    for name, value in _ALLOCATOR.items():
        os.environ.setdefault(name, str(value))
    server = Granian(
        "webapp.app:create_app",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=workers,
        blocking_threads=_THREADS,
        respawn_failed_workers=True,
        workers_kill_timeout=_SHUTDOWN_SECONDS,
        log_level=LogLevels.error,
    )
    server.serve(target_loader=partial(_ready_app, config), wrap_loader=False)


def _ready_app(config: Config) -> Flask:
    """The app with its tables and templates loaded, so that the first reader does not wait."""
    app = create_app(config)
    summarize(
        [{"text": "The old bridge opened in 1931."}, {"text": "The old bridge opened in 1932."}]
    )
    for name in app.jinja_env.list_templates(
        filter_func=lambda name: name.endswith(".html") and "/" not in name
    ):
        app.jinja_env.get_template(name)
    # All that is loaded by now stays, so the collector need not look at it again.
    gc.freeze()
    gc.set_threshold(20_000)
    return app
