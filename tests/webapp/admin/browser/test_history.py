from playwright.sync_api import expect

from summarizer.settings import DEFAULTS, changed
from summarizer.settings.store import VERSIONS_KEPT, exported


def save(store, **changes):
    store.save(changed(store.current(), changes), store.read().revision)


def test_importing_a_broken_character_is_refused(site, signed_in):
    page = signed_in(f"{site.url}/admin/history")
    content = rb'{"format": 1, "settings": {"stop_words": ["\ud800"]}}'
    page.locator("#file").set_input_files(
        {"name": "a.json", "mimeType": "text/plain", "buffer": content}
    )
    with page.expect_response("**/admin/import") as reply:
        page.get_by_role("button", name="Import").click()
    assert reply.value.status == 400
    expect(page.get_by_role("alert")).to_contain_text("Nothing was changed. a.json is not Unicode")


def test_an_export_in_place_of_the_file_is_one_more_version(site, signed_in):
    save(site.store, hits=20)
    site.store.path.write_bytes(exported(changed(DEFAULTS, {"hits": 5})))
    page = signed_in(f"{site.url}/admin/history")
    expect(page.locator(".versions b")).to_have_text(["Edited in the file", "Saved", "Defaults"])
    expect(page.locator(".versions > li").first).to_contain_text("Hits to read: 20 → 5")


def test_the_oldest_version_kept_is_not_blamed_for_earlier_changes(site, signed_in):
    save(site.store, points_shown=3)
    for hits in range(11, 12 + VERSIONS_KEPT):
        save(site.store, hits=hits)
    oldest = signed_in(f"{site.url}/admin/history").locator(".versions > li").last
    expect(oldest).to_contain_text("Older versions are no longer kept")
    expect(oldest).not_to_contain_text("→")
