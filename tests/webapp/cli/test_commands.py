import http.client
import json
import os
import socket
import time
import urllib.request

import pytest


@pytest.mark.parametrize(
    ("command", "path", "query"),
    [
        ("search", "search", "napoleon"),
        ("digest", "digest", "napoleon"),
        ("topics", "topics", "napoleon"),
        ("ask", "answer", "When did Napoleon die?"),
    ],
)
def test_json_is_what_the_api_returns(hitgist, client, data, command, path, query):
    printed = json.loads(hitgist(command, query, "--json", "--data", data).stdout)
    assert printed == client.get(f"/api/{path}", query_string={"q": query}).json


def test_a_digest_shows_conflicts_and_sources(hitgist, data):
    text = " ".join(hitgist("digest", "spider-man", "--data", data).stdout.split())
    assert "Sources differ: $160" in text
    assert "Only here" in text and "+1 reprint" in text


@pytest.mark.parametrize(
    "arguments",
    [
        ["search"],
        ["digest"],
        ["digest", "--json"],
        ["digest", "--format", "markdown"],
        ["digest", "--format", "csv"],
    ],
)
def test_escape_codes_never_reach_the_terminal(hitgist, data, arguments):
    printed = hitgist(*arguments, "zeppelin", "--data", data).stdout
    assert "zeppelin" in printed and not set(printed) & set("\x1b\x07\x9b")


def test_a_bad_setting_is_named(hitgist, data):
    result = hitgist("digest", "x", "--set", "hits=0", "--data", data)
    assert result.returncode == 1 and "hits must be" in result.stderr


def test_help_lists_every_command(hitgist):
    assert all(name in hitgist("--help").stdout for name in ("demo", "index", "ask", "evaluate"))


def test_a_port_in_use_is_named(hitgist, server, data):
    result = hitgist("serve", "--port", server.port, "--data", data)
    assert result.returncode == 1 and f"port {server.port}" in result.stderr


def test_the_demo_opens_a_browser_and_keeps_apart_from_the_users_collection(
    hitgist, serving, tmp_path
):
    opened = tmp_path / "opened"
    environment = os.environ | {"BROWSER": f"sh -c 'echo $0 > {opened}' %s"}
    with serving("demo", "--data", tmp_path, env=environment) as demo:
        with urllib.request.urlopen(demo.url) as home:
            assert b"q=spider-man" in home.read()
        for _ in range(200):
            if opened.exists() and opened.read_text():
                break
            time.sleep(0.05)
        assert opened.read_text().strip() == f"{demo.url}/"
    assert "No hits" in hitgist("search", "napoleon", "--data", tmp_path).stdout


def test_a_very_long_query_reaches_the_app_and_is_refused(server):
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", "/api/search?q=" + "napoleon+" * 5000)
    reply = connection.getresponse()
    assert reply.status == 400 and b"100 words" in reply.read()
    connection.close()


def test_a_body_past_the_limit_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), 10) as connection:
        connection.sendall(
            b"POST /api/digest HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99000000\r\n\r\n"
        )
        assert b" 413 " in connection.recv(100)


def test_shutdown_finishes_a_request_in_flight(serving, data):
    body = json.dumps({"documents": [{"text": "The storm destroyed the bridge."}]}).encode()
    with serving("serve", "--data", data) as server:
        connection = http.client.HTTPConnection("127.0.0.1", server.port)
        connection.request("POST", "/api/digest", body[:9], {"Content-Length": str(len(body))})
        time.sleep(0.3)
        server.terminate()
        time.sleep(0.5)
        connection.send(body[9:])
        assert json.load(connection.getresponse())["summary"]
        connection.close()


def test_indexing_the_data_folder_leaves_the_admins_files_out(hitgist, tmp_path):
    (tmp_path / "tuning").mkdir()
    (tmp_path / "tuning" / "marks.json").write_text('[{"text": "A private mark."}]')
    (tmp_path / "note.txt").write_text("A public note.")
    assert hitgist("index", tmp_path, "--data", tmp_path).stdout.startswith("1 added")
