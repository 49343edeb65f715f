"""The production server: Granian, with a process for each worker."""

import gc
import logging
import multiprocessing
import os
import signal
import socket
import sys
from contextlib import suppress
from ctypes import c_int
from functools import partial
from multiprocessing.sharedctypes import RawValue
from threading import Thread
from typing import Any
from wsgiref.types import WSGIApplication

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from summarizer.errors import BackendError, InputError, ModelError
from summarizer.models import Models
from summarizer.text.vocabulary import learn_common_words
from webapp.allocator import keep_freed_memory
from webapp.app import create_app
from webapp.capacity import THREADS
from webapp.site import Config, site
from webapp.slow_bodies import BodyTimeouts

_SHUTDOWN_SECONDS = 30
# The server gives up when this many workers in a row end before they are ready.
_FAILED_STARTS = 5
# A search waits this long for a busy thread each time that it needs the interpreter back.
_SWITCH_SECONDS = 0.001


def free_address(host: str, port: int) -> tuple[str, int]:
    """Granian shares a port that is in use instead of failing, so it is tried here first."""
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        with socket.create_server((str(address[0]), port), family=family) as probe:
            return str(address[0]), probe.getsockname()[1]
    except OSError as error:
        raise InputError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


class _Server(Granian):  # type: ignore[misc,valid-type]
    """Granian itself stops when a worker dies twice within seconds, whatever killed it."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.starts_since_ready = RawValue(c_int)

    def _respawn_workers(self, *arguments: Any, **options: Any) -> None:
        self.starts_since_ready.value += 1
        super()._respawn_workers(*arguments, **options)
        if self.starts_since_ready.value < _FAILED_STARTS:
            self.respawned_wrks.clear()


def run(config: Config, address: str, port: int, workers: int) -> None:
    # A forked worker would inherit the threads and connections of whatever ran before it.
    multiprocessing.set_start_method("spawn", force=True)
    # glibc would give each thread its own heap, which would keep its largest digest's memory.
    os.environ.setdefault("MALLOC_ARENA_MAX", "1")
    keep_freed_memory()
    server = _Server(
        "webapp.app:create_app",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=workers,
        blocking_threads=THREADS,
        backpressure_response=429,
        respawn_failed_workers=True,
        workers_kill_timeout=_SHUTDOWN_SECONDS,
        log_level=LogLevels.error,
    )
    if sys.platform != "win32":
        # To Granian, a closed terminal's signal means "reload". Under nohup it must mean nothing.
        under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        on_hangup = signal.SIG_IGN if under_nohup else server.signal_handler_interrupt
        server.on_startup(partial(signal.signal, signal.SIGHUP, on_hangup))
    loader = partial(_worker_app, config, server.starts_since_ready)
    server.serve(target_loader=loader, wrap_loader=False)


def _worker_app(config: Config, starts_since_ready: c_int) -> WSGIApplication:
    """The app with its tables and templates loaded, so that the first reader does not wait."""
    _follow_the_server()
    app = create_app(config)
    learn_common_words()
    with app.app_context():
        engine = site().engine
    # A damaged index is no reason for a worker to die: every request will say so.
    with suppress(BackendError):
        engine.source.warm()
    for name in app.jinja_env.list_templates(
        filter_func=lambda name: name.endswith(".html") and not name.startswith("admin/")
    ):
        app.jinja_env.get_template(name)
    # All that is loaded by now stays, so the collector need not look at it again.
    gc.freeze()
    gc.set_threshold(20_000)
    sys.setswitchinterval(_SWITCH_SECONDS)
    if engine.models and engine.settings().reading == "close":
        Thread(target=_load, args=(engine.models,)).start()
    starts_since_ready.value = 0
    return BodyTimeouts(app)


def _follow_the_server() -> None:
    """A worker stops when the server tells it to, or when the server is killed."""
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_IGN)

    def stop_when_orphaned() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os.kill(os.getpid(), signal.SIGTERM)

    Thread(target=stop_when_orphaned, daemon=True).start()


def _load(models: Models) -> None:
    try:
        models.load()
    except ModelError as error:
        logging.getLogger(__name__).error("%s", error)
