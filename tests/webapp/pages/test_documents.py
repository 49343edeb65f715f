import io

from hypothesis import given
from hypothesis import strategies as st
from lxml import html
from playwright.sync_api import expect

from summarizer.documents import Block, Document
from summarizer.indexing.uploads import folder
from summarizer.indexing.uploads.uploads import Uploads
from summarizer.readers import ReadOptions
from webapp.pages.document_view import paragraphs_of

CITED = "The lighthouse keeper counted nine gannets on the rocks."
FILLER = "The tide tables were checked against the harbour gauge every single morning. " * 8


def upload(store, data, name, content):
    path = folder.keep(data / folder.FOLDER, name, io.BytesIO(content), ReadOptions())
    Uploads(store, data).index([path.name], None)


def test_a_pdf_hit_flows_with_its_pages_its_file_and_a_way_back(
    open_page, own_server, browser, embedded, tmp_path
):
    printer = browser.new_page()
    printer.set_content(f"<p>{FILLER}</p><p style='break-before: page'>{CITED} {FILLER}</p>")
    pdf = printer.pdf()
    printer.close()
    upload(embedded, tmp_path, "Field notes.pdf", pdf)
    page = open_page("/?q=gannets&sort=newest", at=own_server)
    page.locator(".hit h3 a").click()
    expect(page.locator("#span")).to_contain_text(CITED)
    expect(page.locator(".page-mark")).to_have_text(["page 1", "page 2"])
    expect(page.locator(".meta")).to_contain_text("Field notes.pdf")
    expect(page.get_by_label("Search or ask")).to_have_value("gannets")
    assert all("\n" not in text for text in page.locator(".text p").all_text_contents())
    original = page.get_by_role("link", name="Open the PDF").get_attribute("href")
    assert original.endswith("#page=2")
    assert page.request.get(own_server.url + original).body() == pdf
    page.get_by_role("link", name="Back to the hits").click()
    expect(page.locator("#choices")).to_contain_text("Newest first")


def test_other_uploads_are_never_served(open_page, own_server, embedded, tmp_path):
    upload(embedded, tmp_path, "staff.csv", f"id,text,salary\na,{CITED},90000\n".encode())
    page = open_page("/document?id=a", at=own_server)
    expect(page.locator(".meta")).to_have_text("staff.csv")
    assert page.request.get(f"{own_server.url}/original?id=a").status == 404


def test_a_citation_follows_its_sentence_or_says_that_it_is_gone(
    open_page, own_server, embedded, fill
):
    fill(embedded, [Document("log", f"{FILLER}\n\n{CITED}")])
    page = open_page("/?q=gannets", at=own_server)
    page.locator(".hit h3 a").click()
    expect(page.locator("#span")).to_have_text(CITED)
    fill(embedded, [Document("log", f"A new first sentence. {FILLER}\n\n{CITED}")])
    page.reload()
    expect(page.locator("#span")).to_have_text(CITED)
    fill(embedded, [Document("log", FILLER * 2)])
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("has changed")
    expect(page.locator("mark")).to_have_count(0)


@given(st.text("ab<& \n", min_size=1, max_size=40), st.data())
def test_paragraphs_hold_the_whole_text_and_mark_exactly_the_place(text, data):
    def offsets(count):
        places = st.integers(0, len(text))
        return sorted(data.draw(st.lists(places, min_size=count, max_size=count)))

    start, end = offsets(2)
    blocks = tuple(Block(a, b, "code") for a, b in [offsets(2)] if a < b)
    document = Document("d", text, pages=tuple(offsets(2)), blocks=blocks)
    shown = "".join(paragraph.html for paragraph in paragraphs_of(document, (start, end)))
    page = html.fromstring(f"<div>{shown}</div>")
    for mark in page.find_class("page-mark"):
        mark.drop_tree()
    assert "".join(page.text_content().split()) == "".join(text.split())
    assert "".join("".join(page.xpath("//mark/text()")).split()) == "".join(text[start:end].split())
