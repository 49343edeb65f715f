import time

import pytest
from playwright.sync_api import expect

from summarizer.settings import DEFAULTS
from tests.webapp.admin.browser.steps import edit, press_save, save
from webapp.admin.sessions import SESSION_SECONDS


@pytest.fixture
def expire(app_with, token, monkeypatch):
    """expire(page) swaps the page's cookie for one that the server made over 12 hours ago."""

    def expire(page):
        with monkeypatch.context() as patch:
            then = time.time() - SESSION_SECONDS - 60
            patch.setattr(time, "time", lambda: then)
            client = app_with().test_client()
            client.post("/admin/sign-in", data={"token": token})
        (cookie,) = page.context.cookies()
        old = client.get_cookie(cookie["name"], path="/admin").value
        page.context.add_cookies([cookie | {"value": old}])

    return expire


@pytest.mark.parametrize("scripts", [True, False])
def test_a_draft_outlasts_the_session(site, signed_in, expire, token, scripts):
    page = signed_in(f"{site.url}/admin?q=napoleon", java_script_enabled=scripts)
    edit(page, "stop_words", "reuters\ncafé")
    page.locator("#synonyms").uncheck()
    expire(page)
    press_save(page)
    expect(page.locator("main")).to_contain_text("Your session has ended, so nothing was saved.")
    if scripts:
        page.get_by_role("link", name="Sign in again").click()
    for given in ("a wrong token", token):
        page.get_by_label("Link or token").fill(given)
        page.get_by_role("button", name="Sign in").click()
    expect(page.locator("#unsaved")).to_have_text("2 unsaved changes")
    expect(page.locator("#query")).to_have_value("napoleon")
    save(page)
    now = site.store.current()
    assert now.stop_words == ("reuters", "café") and not now.synonyms


def test_a_draft_outlasts_being_offline_and_a_reload(site, signed_in):
    page = signed_in(f"{site.url}/admin")
    page.context.set_offline(True)
    edit(page, "hits", "7")
    press_save(page)
    expect(page.locator("#messages")).to_contain_text("Save again when it is back")
    expect(page.locator("#unsaved")).to_have_text("Unsaved changes")
    page.context.set_offline(False)
    page.reload()
    expect(page.locator("#unsaved")).to_have_text("1 unsaved change")
    save(page)
    assert site.store.current().hits == 7
    page.reload()
    expect(page.locator("#unsaved")).to_have_text("No unsaved changes")


def test_a_discarded_draft_does_not_come_back(site, signed_in):
    page = signed_in(f"{site.url}/admin")
    edit(page, "hits", "7")
    page.get_by_role("link", name="Discard").click()
    expect(page.locator("#hits")).to_have_value(str(DEFAULTS.hits))


@pytest.mark.parametrize(("value", "result"), [("7", "Saved."), ("0", "Nothing was saved.")])
def test_on_a_phone_the_result_of_saving_is_in_view(site, signed_in, value, result):
    page = signed_in(f"{site.url}/admin?q=spider-man", width=360)
    edit(page, "hits", value)
    expect(page.locator("#unsaved")).to_have_text("1 unsaved change")
    page.locator("#fit").scroll_into_view_if_needed()
    press_save(page)
    message = page.locator("#messages p", has_text=result)
    expect(message).to_be_in_viewport(ratio=1)
    toolbar = page.locator(".toolbar").bounding_box()
    assert message.bounding_box()["y"] >= toolbar["y"] + toolbar["height"]
