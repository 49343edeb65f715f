import re
import stat
import time

import pytest
from lxml import html

from summarizer.backends.location import Location
from summarizer.errors import InputError
from webapp.admin.sessions import SESSION_SECONDS
from webapp.admin.token import FILE, VARIABLE, admin_token
from webapp.app import create_app
from webapp.site import Config
from webapp.tallies import WINDOW_SECONDS, WRONG_TOKENS, Tallies

PAGES = ["", "/", "/marks", "/marks.jsonl", "/history", "/settings.json", "/documents", "/status"]
ACTIONS = (
    "preview mark fit save marks undo restore reset import documents documents/remove sign-out"
)


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


@pytest.mark.parametrize("path", PAGES)
def test_a_page_needs_the_token(app_with, token, path):
    client = app_with().test_client()
    locked = client.get(f"/admin{path}?token={token}")
    assert locked.status_code == 401 and "sign-in link" in locked.text and token not in locked.text
    reply = client.get(f"/admin{path}", headers=bearer(token), follow_redirects=True)
    assert reply.status_code == 200 and token not in reply.text
    assert reply.headers["Cache-Control"] == "no-store"
    assert "default-src 'none'" in reply.headers["Content-Security-Policy"]


@pytest.mark.parametrize("action", ACTIONS.split())
def test_a_form_needs_a_session_its_csrf_token_and_this_site(app_with, sign_in, action):
    admin, path = sign_in(app_with()), f"/admin/{action}"
    admin.open("/admin")
    csrf = {"csrf": admin.page.forms[0].fields["csrf"]}
    assert admin.app.test_client().post(path, data=csrf).status_code == 401
    assert admin.client.post(path).status_code == 403
    assert admin.client.post(path, data={"csrf": "é"}).status_code == 403
    foreign = {"Sec-Fetch-Site": "same-site"}
    assert admin.client.post(path, data=csrf, headers=foreign).status_code == 403
    assert admin.client.post(path, data=csrf).status_code in (200, 303, 400, 409)


def test_the_cookie(app_with, token):
    client = app_with().test_client()
    link = {"token": f" http://localhost:8000/admin#token={token}\n"}
    cookie = client.post("/admin/sign-in", data=link).headers["Set-Cookie"]
    assert "HttpOnly" in cookie and "SameSite=Strict" in cookie
    assert token not in cookie and "Secure" not in cookie
    proxied = client.post("/admin/sign-in", data=link, headers={"X-Forwarded-Proto": "https"})
    assert "Secure" in proxied.headers["Set-Cookie"]


@pytest.mark.parametrize("asked", ["//other.example/admin", "/admin/../x", "/admin?q=\r\nA: b"])
def test_signing_in_leads_only_to_an_admin_page(app_with, token, asked):
    reply = app_with().test_client().post("/admin/sign-in", data={"token": token, "next": asked})
    assert reply.location == "/admin/documents"


def test_a_session_ends(app_with, sign_in, monkeypatch):
    leaving, staying = sign_in(app_with()), sign_in(app_with())
    assert leaving.open("/admin") == 200
    leaving.press(".='Sign out'")
    assert (leaving.open("/admin"), staying.open("/admin")) == (401, 200)
    later = time.time() + SESSION_SECONDS + 5
    monkeypatch.setattr(time, "time", lambda: later)
    assert staying.open("/admin") == 401


def test_wrong_tokens_are_limited(app_with, sign_in, token, monkeypatch):
    admin = sign_in(app_with())
    client = admin.app.test_client()
    for _ in range(WRONG_TOKENS // 2):
        assert client.get("/admin", headers=bearer("wrong")).status_code == 401
        assert client.post("/admin/sign-in", data={"token": "wröng"}).status_code == 401
    reply = client.get("/admin", headers=bearer(token))
    assert reply.status_code == 429 and 0 < int(reply.headers["Retry-After"]) <= WINDOW_SECONDS
    assert admin.open("/admin") == 200
    elsewhere = {"REMOTE_ADDR": "127.0.0.2"}
    assert client.get("/admin", headers=bearer(token), environ_base=elsewhere).status_code == 200
    later = time.monotonic() + WINDOW_SECONDS
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert client.get("/admin", headers=bearer(token)).status_code == 200


def test_an_app_without_a_token_stays_locked(tmp_path):
    client = create_app(Config(Location(tmp_path))).test_client()
    assert client.get("/admin", headers=bearer(" ")).status_code == 401
    assert client.post("/admin/sign-in", data={"token": ""}).status_code == 401


def test_the_token_is_made_once_for_its_owner_alone(tmp_path):
    first = admin_token(tmp_path / "new")
    path = tmp_path / "new" / FILE
    assert len(first.value) > 40 and stat.S_IMODE(path.stat().st_mode) == 0o600
    path.chmod(0o644)
    assert admin_token(tmp_path / "new") == first and stat.S_IMODE(path.stat().st_mode) == 0o600
    path.write_text("")
    assert len(admin_token(tmp_path / "new").value) > 40


def test_the_token_can_come_from_the_environment(tmp_path, monkeypatch, token):
    monkeypatch.setenv(VARIABLE, token)
    assert admin_token(tmp_path).value == token and not list(tmp_path.iterdir())
    monkeypatch.setenv(VARIABLE, "short")
    with pytest.raises(InputError, match=VARIABLE):
        admin_token(tmp_path)


def test_a_data_folder_that_cannot_be_written_does_not_stop_the_server(tmp_path, serving):
    # A file in the way stops root too, which permissions would not.
    (tmp_path / "tuning").touch()
    with serving("serve", "--data", tmp_path) as server:
        assert re.search(r"#token=\S{40,}\nThis link lasts until", server.log.read_text())


@pytest.mark.parametrize("can_record", [True, False])
def test_a_copy_of_the_cookie_is_useless_after_signing_out(app_with, token, tmp_path, can_record):
    if not can_record:
        (tmp_path / ".admin-signed-out").touch()
    tallies = Tallies()
    client = app_with(tallies=tallies).test_client()
    other_worker = app_with(tallies=tallies).test_client(use_cookies=False)
    cookie = client.post("/admin/sign-in", data={"token": token}).headers["Set-Cookie"]
    copy = {"Cookie": cookie.partition(";")[0]}
    assert other_worker.get("/admin", headers=copy).status_code == 200
    assert client.post("/admin/sign-out", data={"csrf": csrf_of(client)}).status_code == 303
    assert other_worker.get("/admin", headers=copy).status_code == 401


def csrf_of(client):
    return html.fromstring(client.get("/admin").text).xpath("//input[@name='csrf']/@value")[0]
