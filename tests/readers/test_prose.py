import pytest

from summarizer.documents import Document

PARAGRAPHS = [
    f"The council met for the {n} time on Monday, and its members argued until late about how "
    "much of the harbour's budget should go to the new bridge."
    for n in ("first", "second", "third", "fourth")
]
RSS = """<?xml version="1.0"?>
<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel>
<title>Post</title><language>en-gb</language>
<item><title>Fish &amp; chips</title><link>https://example.org/a</link><guid>a1</guid>
<pubDate>Mon, 25 Mar 2024 10:00:00 +0100</pubDate><description>Short.</description>
<content:encoded><![CDATA[<p>One <b>bold</b>.</p><script>x()</script>
<p>Two.</p>]]></content:encoded>
</item><item><title>Only a title</title></item></channel></rss>"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_text_keeps_its_lines(read, encoding):
    text = "Café prices\n\nThe owner said “no”, and\nleft for Zürich.\n"
    document = read("a.txt", text.replace("\n", "\r\n").encode(encoding)).document
    assert document == Document("a.txt", text, "Café prices")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("It costs £5 now.", "cp1252"),
        ("A naïve plan.", "cp1252"),
        ("Hükümet çarşamba günü vergilerin artacağını açıkladı.", "cp1254"),
        ("Правительство повысит налоги.", "cp1251"),
        ("東京は日本の首都です。", "cp932"),
    ],
)
def test_code_pages(read, text, encoding):
    assert read("a.txt", text.encode(encoding)).document.text == text


def test_text_without_a_heading_takes_the_files_name(read):
    assert read("notes.txt", "A sentence.\n\nAnother.").document.title == "notes"
    assert read("README", "").document == Document("README", "", "README")


def test_an_encoding_can_be_named(read):
    assert read("a.txt", "é".encode("cp850"), encoding="cp850").document.text == "é"
    polish = "Rząd ogłosił w środę, że podatki wzrosną."
    assert read("a.txt", polish.encode("cp1250"), encoding="cp1250").document.text == polish
    assert "--encoding" in read("a.txt", b"\xe9", encoding="utf-8").refusal


def test_binary_data_is_refused(read):
    assert "binary" in read("a.txt", bytes([0, 0, 0, 1, 2, 65] * 50)).refusal


@pytest.mark.parametrize(
    "front",
    [
        '---\ntitle: "A: b"\ndate: 2024-03-25\nlang: no\ntags: [x]\nid: 3\n---',
        "---\ntitle: A: b\ndate: 25 March 2024\nlang: no\n---",
        '+++\ntitle = "A: b"\ndate = 2024-03-25\nlang = "no"\n+++',
    ],
)
def test_markdown(read, front):
    body = "# Head\nSome *bold* [link](http://x).\n- one\n- two\n\n|a|b|\n|-|-|\n|1|2|\n"
    text = "Head\n\nSome bold link.\n\none\n\ntwo\n\na | b\n\n1 | 2"
    document = read("a.md", f"{front}\n{body}").document
    assert document == Document("a.md", text, "A: b", date="2024-03-25", language="no")


def test_markdown_between_two_rules_is_text(read):
    assert read("a.md", "---\nKept.\n\n---\nToo.").document.text == "Kept.\n\nToo."


@pytest.mark.parametrize("count", [1, 4])
@pytest.mark.parametrize("wrapper", ["article", "div"])
def test_a_page_gives_its_article(read, wrapper, count):
    blocks = [*PARAGRAPHS[:count], "Cost is high.", "Time is short."]
    page = f"""<html lang="en-US"><head><title>New bridge | Post</title>
    <link rel="canonical" href="https://example.org/a"><meta property="og:site_name" content="Post">
    <script type="application/ld+json">{{"datePublished": "2024-03-25"}}</script></head>
    <body><nav>Home</nav><ul><li><a href="/">Sport</a></li></ul><{wrapper}><h1>New bridge</h1>
    <p>{"</p><p>".join(PARAGRAPHS[:count])}</p><ul><li>Cost is <b>high</b>.<li>Time is short.</ul>
    </{wrapper}><div class="site-footer">Copyright 2019</div></body></html>"""
    document = read("a.html", page).document
    assert document.text.removeprefix("New bridge\n\n") == "\n\n".join(blocks)
    assert document == Document(
        "a.html",
        document.text,
        "New bridge",
        "https://example.org/a",
        "2024-03-25",
        "Post",
        "en",
    )


def test_a_pages_ambiguous_date_is_not_guessed(read):
    result = read("a.html", '<meta name="date" content="01/02/2024"><p>Text.</p>')
    assert result.column("date") == [""]
    assert "--date-order" in result.problems[0].message


def test_pages_that_cannot_be_read_are_named(read):
    assert "no text" in read("a.html", "<body><script>fill()</script></body>").refusal
    assert "nested too deeply" in read("a.html", "<div>" * 3000 + "Deep.").refusal


def test_rss(read):
    first, second = read("a.rss", RSS).documents
    assert first == Document(
        "a1",
        "One bold.\n\nTwo.",
        "Fish & chips",
        "https://example.org/a",
        "2024-03-25T09:00:00Z",
        "example.org",
        "en",
    )
    assert second == Document("a.rss#2", "", "Only a title", source="Post", language="en")


def test_atom(read):
    feed = """<feed xmlns="http://www.w3.org/2005/Atom"><entry><id>tag:1</id><title>T</title>
    <updated>2024-03-25T10:00:00Z</updated><summary>1 &lt; 2.</summary></entry></feed>"""
    assert read("a.xml", feed).document == Document(
        "tag:1", "1 < 2.", "T", date="2024-03-25T10:00:00Z"
    )


def test_a_feed_that_is_cut_short_is_reported(read):
    result = read("a.rss", RSS[: RSS.index("<item><title>Only")])
    assert result.column("id") == ["a1"]
    assert "cut short" in result.problems[0].message
    assert read("a.rss", RSS.replace("&amp;", "&")).problems == []


def test_a_feed_cannot_pull_in_another_file(read, tmp_path):
    (tmp_path / "private").write_text("hidden")
    doctype = f'<!DOCTYPE rss [<!ENTITY x SYSTEM "{(tmp_path / "private").as_uri()}">]>\n<rss '
    result = read("a.rss", RSS.replace("<rss ", doctype).replace("Only a title", "&x;"))
    assert len(result.documents) == 2
    assert "hidden" not in repr(result)


def test_other_xml_is_refused(read):
    assert "not an RSS or Atom feed" in read("a.xml", "<config><a>1</a></config>").refusal
