"""The admin pages on a real Solr, and behind a proxy that speaks HTTPS."""

from threading import Thread

import pytest
import requests
from playwright.sync_api import expect
from werkzeug.exceptions import NotFound
from werkzeug.middleware.http_proxy import ProxyMiddleware
from werkzeug.serving import make_server

from summarizer.backends.location import Location
from summarizer.backends.remote.options import RemoteOptions
from tests.backends.proxy import private_authority
from tests.backends.solr.fixtures import running
from tests.webapp.admin.browser.steps import mark, save
from webapp.demo import install_demo


@pytest.fixture
def https_url(site, tmp_path):
    target = {"target": site.url, "host": None, "headers": {"X-Forwarded-Proto": "https"}}
    app = ProxyMiddleware(NotFound(), {"/": target})
    app.targets = {"/": app.targets["//"]}
    proxy = make_server(
        "127.0.0.1", 0, app, threaded=True, ssl_context=private_authority(tmp_path)[1]
    )
    Thread(target=proxy.serve_forever, args=(0.02,)).start()
    yield f"https://127.0.0.1:{proxy.server_port}"
    proxy.shutdown()


def test_behind_https_the_cookie_is_secure_and_everything_works(site, https_url, signed_in):
    page = signed_in(f"{https_url}/admin?q=napoleon", ignore_https_errors=True)
    (cookie,) = page.context.cookies()
    assert cookie["secure"] and cookie["httpOnly"] and cookie["sameSite"] == "Strict"
    save(page, hits="7")
    assert page.url.startswith(https_url) and site.store.current().hits == 7
    assert f'template="{https_url}/?q=' in page.request.get(f"{https_url}/opensearch.xml").text()
    with page.expect_navigation():
        page.get_by_role("button", name="Sign out").click()
    assert not page.context.cookies()


@pytest.mark.solr
def test_tuning_and_uploading_on_solr(serving_admin, signed_in, tmp_path):
    def total(query):
        return requests.get(f"{server.url}/api/search", {"q": query}, timeout=60).json()["total"]

    with running() as solr:
        core = solr.create_core()
        install_demo(Location(tmp_path, RemoteOptions((core,))).open_store())
        with serving_admin("--data", tmp_path, "--solr", core) as server:
            page = signed_in(f"{server.url}/admin?q=spider-man")
            mark(page, "merged1-same", "merged2-different", "apart1-different")
            page.get_by_role("button", name="Propose thresholds").click()
            expect(page.locator("#proposal")).to_contain_text("Measured on your 3 marks")
            save(page, hits="1")
            page.get_by_role("link", name="Marks", exact=True).click()
            expect(page.get_by_text("not both in the 1 hit")).to_have_count(3)

            page.get_by_role("link", name="Documents").click()
            page.wait_for_load_state()
            file = {"name": "a.txt", "mimeType": "text/plain", "buffer": b"The quince is ripe."}
            page.locator("#files").set_input_files(file)
            page.get_by_role("button", name="Upload and index").click()
            expect(page.locator("#report")).to_contain_text("1 added")
            assert total("quince") == 1
            page.locator(".uploads summary").click()
            page.get_by_role("button", name="Delete it").click()
            expect(page.locator(".notice")).to_contain_text("Removed")
            assert total("quince") == 0

            page.get_by_role("link", name="Status").click()
            expect(page.locator(".facts").first).to_contain_text(core)
