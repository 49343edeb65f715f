"""What a reader chooses holds, can be seen, and can be cleared."""

import csv
import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from summarizer.documents import Document

DISSENTER = "[type=checkbox][value=spider-man-web-closes-on-thief]"


def report(number, title="", **fields):
    words = random.Random(number).choices([f"word{n}x" for n in range(900)], k=40)
    return Document(f"r{number:03}", f"The storm came. {' '.join(words)}.", title, **fields)


def untick(page, *numbers):
    for number in numbers:
        page.get_by_label(f"Include hit {number} in").uncheck()
    expect(page.locator("#choices")).to_contain_text(f"{len(numbers)} hit")
    expect(page.locator("#digest-title")).to_have_text(f"Digest of {10 - len(numbers)} hits")


def apply(page, sort):
    page.get_by_text("Filter and sort").click()
    page.get_by_label("Sort").select_option(label=sort)
    page.get_by_role("button", name="Apply").click()


def downloaded(page, form):
    with page.expect_download() as started:
        page.get_by_role("link", name=form, exact=True).click()
    return Path(started.value.path()).read_text("utf-8-sig")


def test_an_unticked_hit_stays_out_through_topics_pages_and_filters_until_cleared(open_page):
    page = open_page("/?q=spider-man&view=cluster")
    page.locator(DISSENTER).uncheck()
    expect(page.locator("#digest-title")).to_have_text("Digest of 9 hits")
    page.get_by_role("link", name="Next →").click()
    page.get_by_role("link", name="← Previous").click()
    page.locator("#topics a").nth(1).click()
    apply(page, "Oldest first")
    page.get_by_role("button", name="Search and cluster").click()
    expect(page.locator(DISSENTER)).not_to_be_checked()
    expect(page.locator("#choices a")).to_have_text(
        [re.compile(text) for text in ("Topic: ", "Oldest first", "1 hit unticked")]
    )
    expect(page.locator("#digest")).not_to_contain_text("$260")
    page.get_by_role("link", name="Clear: 1 hit unticked").click()
    expect(page.locator("#digest")).to_contain_text("$260")
    expect(page.locator("#choices a")).to_have_count(2)


def test_a_topic_holds_through_a_filter_and_a_new_query_keeps_only_the_filter(open_page):
    page = open_page("/?q=spider-man")
    page.locator("#topics a").nth(1).click()
    page.get_by_text("Filter and sort").click()
    page.get_by_label("Torrens Evening Post").check()
    page.get_by_role("button", name="Apply").click()
    page.get_by_role("button", name="Search and cluster").click()
    expect(page.locator("#digest-title")).to_have_text("Digest of 2 hits")
    expect(page.locator("#choices a")).to_have_count(2)
    page.get_by_label("Search or ask").fill("thief")
    page.keyboard.press("Enter")
    expect(page.locator("#choices a")).to_have_text([re.compile("Torrens")])


def test_a_download_has_the_numbers_and_notes_of_its_page(open_page):
    page = open_page("/?q=spider-man&view=cluster")
    untick(page, 1, 2)
    cited = page.locator(".point").first.locator(".support .cite").all_inner_texts()
    markdown = downloaded(page, "Markdown").replace("\\", "")
    assert f"[{', '.join(cited)}]" in markdown.partition("## Points")[2].split("\n")[2]
    assert all(s in markdown for s in ("left out: hits 1 and 2", "Reprint: ", "First reported by"))
    page.get_by_role("link", name="Next →").click()
    shown = set(page.locator(".hit .number").all_inner_texts())
    rows = csv.DictReader(downloaded(page, "CSV").splitlines())
    assert set() < {row["hit"] for row in rows} <= shown and "11" in shown


def test_a_shared_link_keeps_its_hits_when_better_ones_are_indexed(
    open_page, own_server, embedded, fill
):
    fill(embedded, [report(n) for n in range(10)])
    page = open_page("/?q=storm&view=cluster", at=own_server)
    untick(page, 1)
    chosen = page.locator(":checked[name=ids]").evaluate_all("all => all.map(box => box.value)")
    fill(embedded, [report(n, "Storm") for n in range(10, 14)])
    page.reload()
    expect(page.locator("#digest-title")).to_have_text("Digest of 9 hits")
    expect(page.locator(":checked[name=ids]")).to_have_count(9)
    for key in chosen:
        expect(page.locator(f"[type=checkbox][value={key}]")).to_be_checked()


def test_any_source_can_be_chosen(open_page, own_server, embedded, fill):
    fill(embedded, [report(n, source=f"Outlet {n:03}") for n in range(130)])
    page = open_page("/?q=storm", at=own_server)
    page.get_by_text("Filter and sort").click()
    page.get_by_text("more sources").click()
    page.get_by_label("Outlet 050").check()
    page.get_by_label("Find a source").fill("let 129")
    page.keyboard.press("Enter")
    page.get_by_label("Outlet 129").check()
    page.get_by_role("button", name="Apply").click()
    expect(page.locator(".hit .meta")).to_have_text(["Outlet 050", "Outlet 129"])


@pytest.mark.parametrize("topic", [False, True])
def test_newest_first_is_in_order(open_page, topic):
    page = open_page("/?q=spider-man")
    if topic:
        page.locator("#topics a").nth(1).click()
    apply(page, "Newest first")
    expect(page.locator("#choices")).to_contain_text("Newest first")
    dates = page.locator(".hit time").evaluate_all("all => all.map(time => time.dateTime)")
    assert len(set(dates)) > 2 and dates == sorted(dates, reverse=True)


def test_an_unclear_date_gets_a_message_beside_its_control(open_page):
    page = open_page("/?q=spider-man&since=04/05/2009&until=2009-05")
    expect(page.get_by_label("From")).to_have_attribute("type", "date")
    expect(page.get_by_label("From")).to_have_accessible_description(re.compile("04/05/2009"))
    expect(page.get_by_label("Until")).to_have_value("2009-05-31")
    expect(page.locator(".hit").first).to_be_visible()


def test_a_date_filter_says_that_it_leaves_out_undated_documents(open_page):
    page = open_page("/?q=austerlitz")
    page.get_by_text("Filter and sort").click()
    page.get_by_label("From").fill("1990-01-01")
    page.get_by_role("button", name="Apply").click()
    expect(page.locator(".state")).to_contain_text("leaves out documents that have no date")
    page.locator(".state a").click()
    expect(page.locator(".hit").first).to_be_visible()


def test_counts_add_up_and_a_reprint_at_a_pages_edge_is_folded(
    open_page, own_server, embedded, fill
):
    copies = [Document(f"r009-{n}", report(9).text) for n in range(3)]
    fill(embedded, [report(n) for n in range(14)] + copies)
    page = open_page("/?q=storm", at=own_server)
    expect(page.locator("#hit-10")).to_contain_text("3 reprints")
    page.get_by_role("link", name="Next →").click()
    expect(page.locator(".hit .number")).to_have_text(["11", "12", "13", "14"])
    expect(page.locator(".total")).to_have_text("17 documents: 14 hits and 3 reprints")


@pytest.mark.parametrize("width", [1280, 360])
def test_no_hit_or_point_is_hidden_in_a_scroll_box_or_cut_short(open_page, width):
    page = open_page("/?q=napoleon&view=cluster", width)
    cut = """all => all.filter(part => part.scrollHeight > part.clientHeight + 4
        || part.scrollWidth > part.clientWidth + 24).length"""
    assert page.locator(".hit-list, .gist, .point, .claim, .support").evaluate_all(cut) == 0


@pytest.mark.parametrize("width", [1280, 360])
def test_the_hits_do_not_move_when_the_answer_arrives(open_page, width):
    page = open_page("/?q=When+did+Napoleon+die", width)
    expect(page.locator("#answer")).to_be_in_viewport()
    answered = page.locator("#hit-1").bounding_box()
    page.locator(".answer-slot").evaluate("slot => slot.remove()")
    expect(page.get_by_text("Looking for an answer")).to_be_visible()
    assert page.locator("#hit-1").bounding_box() == answered
