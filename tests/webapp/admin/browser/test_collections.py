"""The admin pages on collections that a test fills itself."""

import subprocess

import pytest
from playwright.sync_api import expect

from summarizer.documents import Document
from summarizer.indexing import index_documents, remove_documents
from tests.webapp.admin.browser.steps import edit, mark, save

FARES = "Ferry fares will rise by ten pence for each adult passenger in May."
REWORDED = "In May ferry fares rise by ten pence for each adult passenger."


@pytest.fixture
def server(serving_admin, tmp_path):
    with serving_admin("--data", tmp_path) as running:
        yield running


def test_an_empty_collection_shows_a_command_that_fills_it(server, page, tmp_path_factory):
    folder = tmp_path_factory.mktemp("texts")
    (folder / "fares.txt").write_text(FARES)
    page.goto(server.url)
    command = page.locator(".examples code").inner_text().replace("FOLDER", str(folder))
    subprocess.run(command, shell=True, check=True)
    page.reload()
    expect(page.locator(".examples")).to_contain_text("1 document")


@pytest.mark.parametrize("by_link", [True, False])
def test_an_empty_collection_leads_to_documents_and_on_to_searching(server, page, token, by_link):
    if by_link:
        page.goto(f"{server.url}/admin#token={token}")
    else:
        page.goto(server.url)
        page.get_by_role("link", name="Add files").click()
        page.get_by_label("Link or token").fill(token)
        page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Documents")
    page.wait_for_load_state()
    file = {"name": "fares.txt", "mimeType": "text/plain", "buffer": FARES.encode()}
    page.locator("#files").set_input_files(file)
    page.get_by_role("button", name="Upload and index").click()
    page.get_by_role("link", name="Search it").click()
    page.locator("[name=q]").fill("ferry")
    page.keyboard.press("Enter")
    expect(page.locator("main")).to_contain_text(FARES)


def test_word_lists_reach_readers(server, embedded, signed_in):
    texts = (
        "Manchester United signed the striker Olsen. Olsen: read more in our members' area.",
        "Man Utd signed the striker Olsen. Steel tariffs worry the sponsor.",
    )
    index_documents(embedded, [Document(str(n), text) for n, text in enumerate(texts)])
    page = signed_in(f"{server.url}/admin?q=olsen")
    save(page, synonym_groups="Manchester United, Man Utd", boilerplate_phrases="members' area")
    expect(page.locator("#merged1")).to_contain_text("Manchester ≈ Man, United ≈ Utd")
    save(page, stop_words="strikers")
    expect(page.locator("#merged1 .help")).not_to_contain_text("striker")
    page.get_by_role("link", name="See their page").click()
    expect(page.locator("main")).to_contain_text("2 sources")
    expect(page.locator("main")).not_to_contain_text("members")


def test_marks_count_only_among_the_hits_that_readers_get(server, embedded, signed_in):
    texts = FARES + " The quay is shut.", REWORDED + " Gulls nest on the roof.", "Ferry, ferry!"
    index_documents(embedded, [Document(f"old{n}", text) for n, text in enumerate(texts)])
    page = signed_in(f"{server.url}/admin?q=ferry")
    mark(page, "merged1-same")
    edit(page, "hits", "1")
    page.get_by_role("button", name="Propose thresholds").click()
    expect(page.locator("#fit")).to_contain_text("None of your marks is among the hits")
    save(page)

    index_documents(embedded, [Document(f"new{n}", text) for n, text in enumerate(texts)])
    remove_documents(embedded, ["old0", "old1", "old2"])
    page.goto(f"{server.url}/admin/marks")
    expect(page.locator(".pair")).to_contain_text("not both in the 1 hit that readers get")
    remove_documents(embedded, ["new0"])
    page.reload()
    expect(page.locator(".pair")).to_contain_text("no longer has")
