import pytest

from summarizer.documents import Document

PARAGRAPHS = [
    f"The council met for the {n} time on Monday, and its members argued until late about how "
    "much of the harbour's budget should go to the new bridge."
    for n in ("first", "second", "third", "fourth")
]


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
        blocks=document.blocks,
    )


def test_a_pages_ambiguous_date_is_not_guessed(read):
    result = read("a.html", '<meta name="date" content="01/02/2024"><p>Text.</p>')
    assert result.column("date") == [""]
    assert "--date-order" in result.problems[0].message


def test_pages_that_cannot_be_read_are_named(read):
    assert "no text" in read("a.html", "<body><script>fill()</script></body>").refusal
    assert "nested too deeply" in read("a.html", "<div>" * 3000 + "Deep.").refusal
