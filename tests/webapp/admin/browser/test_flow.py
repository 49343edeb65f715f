"""The whole flow in Chromium, against a real server with two workers."""

import json
import re

import pytest
import requests
from playwright.sync_api import expect

from summarizer.settings import DEFAULTS
from webapp.demo import install_demo
from webapp.tallies import WRONG_TOKENS


@pytest.fixture
def start(serving, tmp_path, embedded):
    install_demo(embedded)
    return lambda **options: serving("serve", "--data", tmp_path, "--workers", 2, **options)


def link_of(server):
    return re.search(r"http\S+#token=\S+", server.log.read_text())[0]


def open_preview(page, server):
    page.goto(link_of(server))
    page.locator("#tuning.scripted #query").fill("spider-man")
    expect(page.locator("#compare")).to_be_visible()


def drag_to_the_end(page, name):
    box = page.locator(f"[data-setting={name}] [type=range]").bounding_box()
    page.mouse.move(box["x"] + 20, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"], box["y"], steps=12)
    page.mouse.up()


def public_points(page, server):
    page.goto(f"{server.url}/?q=spider-man&view=cluster")
    return page.locator(".point").all_text_contents()


def test_sign_in_drag_mark_fit_save_restart_and_undo(start, page):
    urls = []
    page.on("request", lambda request: urls.append(request.url))
    with start() as server:
        before, link = public_points(page, server), link_of(server)
        open_preview(page, server)
        assert not any(link.partition("=")[2] in url for url in [*urls, page.url])

        drag_to_the_end(page, "merge_threshold")
        expect(page.locator(".histogram .threshold.merge")).to_have_text("merge 0.95")
        expect(page.locator("#outcome")).to_contain_text("gone")
        page.get_by_role("button", name="Balanced").click()
        expect(page.locator("#unsaved")).to_have_text("No unsaved changes")

        for number in (1, 2, 3, 4):
            button = page.locator(f"#merged{number}-different")
            button.press("Enter")
            expect(button).to_have_attribute("aria-pressed", "true")
            expect(button).to_be_focused()
        page.get_by_role("button", name="Propose thresholds").click()
        expect(page.locator("#proposal")).to_contain_text("Precision")
        page.get_by_role("button", name="Try these").click()
        expect(page.locator("#outcome .badge").first).to_be_visible()
        page.get_by_role("button", name="Save").click()
        expect(page.locator(".notice")).to_contain_text("Saved.")
        after = public_points(page, server)
        assert after != before
        # Each request has a connection of its own, so that both workers get some.
        digests = {requests.get(f"{server.url}/api/digest?q=spider-man").text for _ in range(20)}
        assert [len(json.loads(digest)["points"]) for digest in digests] == [len(after)]

    with start(port=server.port) as server:
        assert link_of(server) == link and public_points(page, server) == after
        page.goto(f"{server.url}/admin")
        expect(page.locator("#tally")).to_contain_text("4 marks")
        page.get_by_role("link", name="History").click()
        page.get_by_role("button", name="Undo").click()
        expect(page.locator(".notice")).to_contain_text("undone")
        assert public_points(page, server) == before


def test_a_late_reply_never_overwrites_a_newer_draft(start, page):
    with start() as server:
        open_preview(page, server)
        held = []
        page.route("**/admin/preview", lambda route: held.append(route), times=1)
        slider = page.locator("[data-setting=merge_threshold] [type=range]")
        slider.fill("0.8")
        while not held:
            page.wait_for_timeout(20)
        for value in ("0.6", "0.4"):
            slider.fill(value)
        held[0].continue_()
        expect(page.locator("#live")).not_to_have_attribute("aria-busy", "true")
        expect(page.locator(".histogram .threshold.merge")).to_have_text("merge 0.4")
        page.get_by_role("link", name="Discard").click()
        expect(page.locator("#merge_threshold")).to_have_value(str(DEFAULTS.merge_threshold))


def test_uploading_and_narrow_screens(start, page):
    rows = "".join(json.dumps({"text": f"Quince number {n} is ripe."}) + "\n" for n in range(3000))
    file = {"name": "fruit.jsonl", "mimeType": "application/jsonl", "buffer": rows.encode()}
    with start() as server:
        page.set_viewport_size({"width": 360, "height": 700})
        open_preview(page, server)
        for path in ("?q=spider-man", "/marks", "/history", "/status", "/documents"):
            page.goto(f"{server.url}/admin{path}")
            assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
        page.locator("#files").set_input_files(file)
        held = []
        page.route("**/admin/documents", lambda route: held.append(route), times=1)
        page.get_by_role("button", name="Upload and index").click()
        expect(page.get_by_role("progressbar")).to_be_visible()
        while not held:
            page.wait_for_timeout(20)
        held[0].continue_()
        expect(page.locator("#report")).to_contain_text("3,000 added")
        assert requests.get(f"{server.url}/api/search?q=quince").json()["total"] == 3000


def test_saving_without_javascript(start, browser):
    with start() as server, browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{server.url}/admin")
        page.get_by_label("Link or token").fill(link_of(server))
        page.get_by_role("button", name="Sign in").click()
        page.locator("#merge_threshold").fill("0.33")
        page.get_by_role("button", name="Save").click()
        expect(page.locator(".notice")).to_contain_text("Saved.")
        expect(page.locator("#merge_threshold")).to_have_value("0.33")
        expect(page.locator("#synonyms")).to_be_checked()


def test_workers_share_latencies_and_the_limit_on_guesses(start):
    def status(token):
        return requests.get(
            f"{server.url}/admin/status", headers={"Authorization": f"Bearer {token}"}
        )

    with start() as server:
        for _ in range(30):
            requests.get(f"{server.url}/api/search?q=napoleon")
        assert "Search API</th><td>30<" in status(link_of(server).partition("=")[2]).text
        codes = [status("wrong").status_code for _ in range(2 * WRONG_TOKENS)]
        assert codes == [401] * WRONG_TOKENS + [429] * WRONG_TOKENS
