"""axe-core's rules, on each page, light and wide, then dark and narrow."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.webapp.admin.browser.steps import edit, mark, save

READERS_PAGES = [
    "/",
    "/?q=spider-man",
    "/?q=spider-man&view=cluster",
    "/?q=When+did+Napoleon+die%3F",
    "/?q=qqqq",
    "/?q=napoleon&since=never",
    "/nowhere",
    "/admin",
]
LOOKS = [{"width": 1300, "color_scheme": "light"}, {"width": 360, "color_scheme": "dark"}]


def faults(page):
    page.wait_for_load_state("networkidle")
    page.evaluate("document.querySelectorAll('details').forEach((part) => (part.open = true))")
    found = Axe().run(page).response["violations"]
    return [
        (page.url, fault["id"], node["html"][:200])
        for fault in found
        for node in fault["nodes"][:3]
    ]


@pytest.mark.parametrize("look", LOOKS, ids=lambda look: look["color_scheme"])
def test_the_readers_pages(site, new_page, look):
    page, found = new_page(**look), []
    for path in READERS_PAGES:
        page.goto(site.url + path)
        found += faults(page)
    page.goto(f"{site.url}/?q=napoleon&view=cluster")
    page.goto(site.url + page.locator("a[href^='/document']").last.get_attribute("href"))
    assert found + faults(page) == []


@pytest.mark.parametrize("look", LOOKS, ids=lambda look: look["color_scheme"])
def test_the_admin_pages(site, signed_in, look):
    page = signed_in(f"{site.url}/admin?q=spider-man", **look)
    save(page, hits="9")
    mark(page, "merged1-different")
    edit(page, "merge_threshold", "0.5")
    page.get_by_role("button", name="Propose thresholds").click()
    expect(page.locator("#proposal")).to_be_visible()
    found = faults(page)
    for path in ("marks", "history", "documents", "status"):
        page.goto(f"{site.url}/admin/{path}")
        found += faults(page)
    assert found == []
