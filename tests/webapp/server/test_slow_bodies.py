import json
import socket
from contextlib import ExitStack

import psutil
import pytest
import requests

from webapp.capacity import CROWD_OF_BODIES, THREADS

DOCUMENTS = {"documents": [{"text": "The storm destroyed the bridge."}]}


def begin_post(server, path="/api/digest", framing="Content-Length: 900", start="{"):
    connection = socket.create_connection(("127.0.0.1", server.port), 60)
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\n{framing}\r\n"
    form = "Content-Type: application/x-www-form-urlencoded\r\n"
    connection.sendall(f"{head}{form}\r\n{start}".encode())
    return connection


def whole_reply(connection):
    """Returns only once the server has closed the connection."""
    with connection, connection.makefile("rb") as reply:
        return reply.read().decode()


def test_stalled_bodies_time_out_and_others_are_served_meanwhile(server):
    stalled = [begin_post(server) for _ in range(8)]
    stalled += [begin_post(server, "/admin/sign-in")]
    stalled += [begin_post(server, framing="Transfer-Encoding: chunked", start="1\r\n{\r\n")]
    assert requests.get(f"{server.url}/health", timeout=60).ok
    assert requests.post(f"{server.url}/api/digest", json=DOCUMENTS, timeout=60).ok
    for connection in stalled:
        connection.setblocking(False)
        with pytest.raises(BlockingIOError):
            connection.recv(1)
        connection.settimeout(60)
    for reply in map(whole_reply, stalled):
        assert " 408 " in reply and "too slowly" in reply


def test_more_stalled_bodies_than_threads_starve_nobody(serving, data):
    with serving("serve", "--data", data) as server, ExitStack() as stack:
        for _ in range(3):
            stalled = [stack.enter_context(begin_post(server)) for _ in range(THREADS + 20)]
            assert requests.post(f"{server.url}/api/digest", json=DOCUMENTS, timeout=60).ok
            assert " 408 " in whole_reply(stalled[CROWD_OF_BODIES])
        threads = sum(worker.num_threads() for worker in psutil.Process(server.pid).children())
        assert threads < THREADS + 20


def test_a_body_that_is_cut_short_is_not_taken_for_a_whole_one(server):
    connection = begin_post(server, start='{"documents": []}')
    connection.shutdown(socket.SHUT_WR)
    assert " 200 " not in whole_reply(connection)


def test_a_body_in_many_chunks_of_unstated_length_is_read_whole(server):
    parts = [*[b" " * 50_000] * 6, json.dumps(DOCUMENTS).encode()]
    reply = requests.post(f"{server.url}/api/digest", data=iter(parts), timeout=60)
    assert reply.json()["summary"][0]["text"] == "The storm destroyed the bridge."
