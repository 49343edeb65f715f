import re

import pytest
from playwright.sync_api import expect

from summarizer.documents import Document


def test_search_by_keyboard_then_page(open_page):
    page = open_page("/")
    expect(page.get_by_label("Search or ask")).to_be_focused()
    page.keyboard.type("napoleon")
    page.keyboard.press("Enter")
    expect(page.locator(".hit")).to_have_count(10)
    expect(page.locator("#digest")).to_have_count(0)
    expect(page.locator(".snippet mark").first).to_have_text("Napoleon")
    page.get_by_role("link", name="Next →").click()
    expect(page.locator(".hit .number").first).to_have_text("11")


def test_typing_brings_suggestions(open_page):
    page = open_page("/")
    page.get_by_label("Search or ask").press_sequentially("auster")
    expect(page.locator("#suggestions option").first).to_have_attribute(
        "value", re.compile("austerlitz", re.I)
    )


def test_a_point_lights_its_hits_expands_and_opens_its_source(open_page):
    page = open_page("/")
    page.get_by_label("Search or ask").fill("spider-man")
    page.get_by_role("button", name="Search and cluster").click()
    point = page.locator(".point.disputed")
    point.locator(".claim").hover()
    assert (
        page.locator(".hit.lit .number").all_inner_texts()
        == point.locator(".support .cite").all_inner_texts()
    )
    point.get_by_text("Compare the wording").click()
    expect(point.locator(".wordings mark").first).to_be_visible()
    sentence = point.locator(".wordings q").last.inner_text()
    point.locator(".wordings a").last.click()
    expect(page.locator("#span")).to_have_text(sentence)


def test_enter_stays_in_the_cluster_view(open_page):
    page = open_page("/?q=napoleon&view=cluster")
    page.get_by_label("Search or ask").fill("spider-man")
    page.keyboard.press("Enter")
    expect(page.locator("#digest")).to_contain_text("$260")


@pytest.mark.parametrize("javascript", [True, False])
def test_unticking_a_hit_leaves_it_out_under_a_url_that_can_be_shared(
    open_page, server, javascript
):
    page = open_page("/?q=spider-man&view=cluster", java_script_enabled=javascript)
    page.locator("[value=spider-man-web-closes-on-thief]").uncheck()
    if not javascript:
        page.get_by_role("button", name="Digest the ticked hits").click()
    expect(page.locator("#digest-title")).to_have_text("Digest of 9 hits")
    shared = open_page(page.url.removeprefix(server.url))
    expect(shared.locator("#digest-title")).to_have_text("Digest of 9 hits")
    expect(shared.locator(".conflict")).to_have_count(0)


@pytest.mark.parametrize("javascript", [True, False])
def test_choosing_a_topic_digests_it(open_page, javascript):
    page = open_page("/?q=napoleon&view=cluster", java_script_enabled=javascript)
    if not javascript:
        page.get_by_role("link", name="Show topics").click()
    page.locator("#topics a", has_text=re.compile("feuille|pastry", re.I)).click()
    expect(page.locator("#digest-title")).to_have_text("Digest of 3 hits")
    expect(page.locator("#digest")).to_contain_text("pastry")


def test_a_source_filter_narrows_the_digest(open_page):
    page = open_page("/?q=spider-man&view=cluster")
    page.get_by_text("Filter and sort").click()
    page.get_by_label("Torrens Evening Post 2").check()
    page.get_by_role("button", name="Apply").click()
    expect(page.locator("#digest-title")).to_have_text("Digest of 2 hits")


def test_the_digest_is_beside_the_hits_or_above_them_on_a_phone(open_page):
    for width, axis in ((1300, "x"), (360, "y")):
        page = open_page("/?q=napoleon&view=cluster", width, color_scheme="dark")
        digest, hits = (
            page.locator(name).bounding_box()[axis] for name in ("#digest", ".hit-list")
        )
        assert (digest > hits) == (axis == "x")
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_hostile_text_stays_text_and_its_highlight_is_exact(open_page):
    page = open_page("/?q=zeppelin&view=cluster")
    hit = page.locator(".hit", has_text="<script>alert(1)</script>")
    number = hit.locator(".number").inner_text()
    page.locator(".support .cite", has_text=number).click()
    expect(page.locator("#span")).to_have_text(
        "The zeppelin crossed the <b>frozen</b> strait at dawn."
    )
    expect(page.locator("#span")).to_be_in_viewport()
    expect(page.locator("main script, main b, a[href^=javascript]")).to_have_count(0)


def test_a_rising_toll_is_plotted_and_a_denial_is_announced(open_page, own_server, embedded, fill):
    texts = [
        "A flood killed at least three people in Tarvin. The river broke its banks after rain.",
        "Nineteen people are dead after a flood swept through Tarvin. The river broke its banks "
        "after heavy rain. Officials said the dam was inspected last year.",
        "The death toll from the Tarvin flood has risen to 31. The river broke its banks after "
        "days of rain. Officials said the dam was not inspected last year.",
    ]
    fill(embedded, [Document(str(n), t, date=f"2024-03-0{n + 4}") for n, t in enumerate(texts)])
    page = open_page("/?q=tarvin&view=cluster", at=own_server)
    expect(page.locator(".timeline b")).to_have_text(["three", "Nineteen", "31"])
    expect(page.locator(".timeline circle")).to_have_count(3)
    expect(page.locator(".timeline li").last).to_contain_text("latest")
    page.locator(".disputes a", has_text="dam").click()
    expect(page.locator(".conflict:target")).to_contain_text("was not inspected")
