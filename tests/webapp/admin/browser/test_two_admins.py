import pytest
from playwright.sync_api import expect

from summarizer.settings import DEFAULTS
from tests.webapp.admin.browser.steps import edit, mark, press_save, save


@pytest.fixture
def admins(site, signed_in):
    return [signed_in(f"{site.url}/admin?q=spider-man") for _ in range(2)]


def test_each_adds_a_stop_word_and_both_stay(site, admins):
    first, second = admins
    edit(second, "stop_words", "ferry")
    expect(second.locator("#unsaved")).to_have_text("1 unsaved change")
    save(first, stop_words="reuters")
    press_save(second)
    expect(second.locator("#messages")).to_contain_text("Nothing was saved yet")
    expect(second.locator("#theirs")).to_contain_text("added “reuters”")
    expect(second.locator("#stop_words")).to_have_value("reuters\nferry")
    save(second)
    assert site.store.current().stop_words == ("reuters", "ferry")


def test_a_preview_says_that_another_admin_has_saved(admins):
    first, second = admins
    save(first, merge_threshold="0.9")
    second.get_by_role("button", name="Preview").click()
    expect(second.locator("#theirs")).to_contain_text(f"{DEFAULTS.merge_threshold} → 0.9")
    expect(second.locator("#merge_threshold")).to_have_value("0.9")
    expect(second.locator("#unsaved")).to_have_text("No unsaved changes")
    expect(second.locator("#outcome")).to_have_text("Drag a slider to compare")


@pytest.mark.parametrize("place", ["tune", "tune reloaded", "history"])
def test_undo_takes_back_only_the_change_that_it_names(site, admins, place):
    first, second = admins
    save(first, hits="7", stop_words="ours")
    if place == "history":
        first.get_by_role("link", name="History").click()
        expect(first.locator("#undoing")).to_contain_text("Hits to read: 7 → 10")
    second.reload()
    save(second, points_shown="3", stop_words="ours\ntheirs")
    if place == "tune reloaded":
        first.reload()
        expect(first.locator("#messages")).to_contain_text("changed again since")
    first.get_by_role("button", name="Undo").click()
    expect(first.locator(".notice")).to_have_text("That change was undone.")
    now = site.store.current()
    assert (now.hits, now.points_shown, now.stop_words) == (DEFAULTS.hits, 3, ("theirs",))


def test_removing_one_mark_leaves_a_later_one(site, admins):
    first, second = admins
    mark(first, "merged1-same")
    first.goto(f"{site.url}/admin/marks")
    mark(second, "merged2-different")
    first.get_by_text("Remove all").click()
    first.get_by_role("button", name="Remove 1 mark").click()
    expect(first.locator(".notice")).to_contain_text("removed")
    expect(first.locator("[aria-pressed=true]")).to_have_text(["Different"])
