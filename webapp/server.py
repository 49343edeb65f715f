"""The production server: Granian, with a process for each worker."""

import multiprocessing
import socket
from functools import partial

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from summarizer.errors import InputError
from webapp.app import create_app
from webapp.site import Config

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
    server.serve(target_loader=partial(create_app, config), wrap_loader=False)
