import signal
import time
from contextlib import contextmanager, suppress
from functools import partial

import psutil
import requests


def until(condition):
    deadline = time.monotonic() + 90
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def workers(server):
    found = []
    for child in psutil.Process(server.pid).children():
        with suppress(psutil.Error):
            found += [child] if "--multiprocessing-fork" in child.cmdline() else []
    return found


def is_healthy(server):
    with suppress(requests.ConnectionError):
        return requests.get(f"{server.url}/health", timeout=60).ok


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_the_server_outlives_workers_that_die_one_after_another(serving, data):
    with serving("serve", "--data", data) as server:
        for _ in range(3):
            (worker,) = workers(server)
            worker.kill()
            until(lambda worker=worker: workers(server) not in ([], [worker]))
        until(lambda: is_healthy(server))
        assert server.poll() is None


def test_the_server_ends_when_no_worker_can_start(serving, data):
    with serving("serve", "--data", data) as server:

        def ended():
            with suppress(psutil.Error):
                for worker in workers(server):
                    worker.kill()
            return server.poll() is not None

        until(ended)
        assert server.returncode == 1


@contextmanager
def hung_up(serving, data, inherited):
    """A server and its worker, just after their terminal has closed."""
    inherit = partial(signal.signal, signal.SIGHUP, inherited)
    with serving("serve", "--data", data, preexec_fn=inherit) as server:
        (worker,) = workers(server)
        worker.send_signal(signal.SIGHUP)
        server.send_signal(signal.SIGHUP)
        yield server, worker


def test_closing_the_terminal_ends_the_server_and_its_workers(serving, data):
    with hung_up(serving, data, signal.SIG_DFL) as (server, worker):
        assert server.wait(60) == 0 and has_ended(worker)


def test_under_nohup_closing_the_terminal_changes_nothing(serving, data):
    with hung_up(serving, data, signal.SIG_IGN) as (server, worker):
        time.sleep(0.5)
        assert is_healthy(server) and workers(server) == [worker]


def test_a_killed_server_leaves_no_worker_behind(serving, data):
    with serving("serve", "--data", data) as server:
        (worker,) = workers(server)
        server.kill()
        assert until(lambda: has_ended(worker))


def test_a_server_without_models_says_how_to_get_them(server):
    assert "hitgist models fetch" in server.log.read_text()
