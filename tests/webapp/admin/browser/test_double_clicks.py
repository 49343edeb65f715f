import pytest
from playwright.sync_api import expect

from tests.webapp.admin.browser.steps import edit, mark, press_save, save, slow_double_click


@pytest.fixture
def page(site, signed_in):
    return signed_in(f"{site.url}/admin?q=spider-man")


def send_twice(page, pattern):
    """The server gets the form twice, and the page only the second reply."""

    def twice(route):
        route.fetch(max_redirects=0)
        route.continue_()

    page.route(pattern, twice, times=1)


def actions(site):
    return [version.action for version in site.store.read().history[1:]]


def test_save_and_undo_when_sent_twice(site, page):
    edit(page, "hits", "7")
    send_twice(page, "**/admin/save")
    press_save(page)
    expect(page.locator("#messages")).to_contain_text("Saved.")
    send_twice(page, "**/admin/undo")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".notice")).to_have_text("That change was undone.")
    assert actions(site) == ["Saved", "Undo to version 0"]


def test_save(site, page):
    edit(page, "hits", "7")
    page.get_by_role("button", name="Save", exact=True).dblclick()
    expect(page.locator("#messages")).to_contain_text("Saved.")
    assert actions(site) == ["Saved"]


def test_undo(site, page):
    for hits in ("7", "8", "9"):
        save(page, hits=hits)
    page.get_by_role("button", name="Undo").click()
    undo = page.get_by_role("button", name="Undo", exact=True)
    slow_double_click(undo, lambda: expect(undo).to_have_attribute("value", "5"))
    assert site.store.current().hits == 7


def test_marks(site, page):
    same = page.locator("#merged1-same")
    slow_double_click(same, lambda: expect(same).to_have_attribute("aria-pressed", "true"))
    mark(page, "merged2-same", "merged3-same", "merged4-same")
    page.goto(f"{site.url}/admin/marks?done=back")
    pressed = page.locator("[aria-pressed=true]")
    expect(pressed).to_have_count(4)
    slow_double_click(pressed.first, lambda: expect(pressed).to_have_count(3))
    page.reload()
    expect(pressed).to_have_count(3)


def test_deleting_an_upload(site, page):
    page.goto(f"{site.url}/admin/documents")
    file = {"name": "quince.txt", "mimeType": "text/plain", "buffer": b"The quince is ripe."}
    page.locator("#files").set_input_files(file)
    page.get_by_role("button", name="Upload and index").click()
    page.locator(".uploads summary").click()
    send_twice(page, "**/admin/documents/remove")
    page.get_by_role("button", name="Delete it").click()
    expect(page.locator(".notice")).to_contain_text("emoved")
    expect(page.locator(".uploads")).to_have_count(0)
