"""The production server: Granian, with a process for each worker."""

import gc
import multiprocessing
import os
import socket
from contextlib import suppress
from functools import partial

from flask import Flask
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from summarizer.errors import BackendError, InputError
from summarizer.text.vocabulary import learn_common_words
from webapp.app import create_app
from webapp.site import Config, site

_THREADS = 8
_SHUTDOWN_SECONDS = 30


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
    # glibc would give each thread its own heap, which would keep its largest digest's memory.
    os.environ.setdefault("MALLOC_ARENA_MAX", "1")
    # It would also hand each freed array back to the system, and fault the next one in.
    os.environ.setdefault("MALLOC_MMAP_THRESHOLD_", "12000000")
    os.environ.setdefault("MALLOC_TRIM_THRESHOLD_", "24000000")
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
    learn_common_words()
    # A damaged index is no reason for a worker to die: every request will say so.
    with suppress(BackendError), app.app_context():
        site().engine.source.warm()
    for name in app.jinja_env.list_templates(
        filter_func=lambda name: name.endswith(".html") and "/" not in name
    ):
        app.jinja_env.get_template(name)
    # All that is loaded by now stays, so the collector need not look at it again.
    gc.freeze()
    gc.set_threshold(20_000)
    return app
