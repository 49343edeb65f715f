import json

import pytest

TEXT = "<p>The harbour bridge reopened on Monday after a week of repairs, the council said.</p>"
HEADLINE = "Bridge reopens - at last"
HEADING = f"<h1>{HEADLINE}</h1>"
SITE = '<meta property="og:site_name" content="Port News">'


def page(head, body):
    return f"<html><head>{head}</head><body>{body}{TEXT}</body></html>"


@pytest.mark.parametrize(
    ("head", "body"),
    [
        (f'<meta property="og:title" content="{HEADLINE} - Port News">', HEADING),
        (f'<title>{HEADLINE}</title><meta property="og:title" content="All the news">', HEADING),
        (f"<title>Port News: {HEADLINE}</title>", f"<h1>Port News</h1><h2>{HEADLINE}</h2>"),
        (f"<title>{HEADLINE} – Port News</title>{SITE}", ""),
        (f"<title>{HEADLINE} | Local | Port News</title>", "<h1>Local</h1>"),
        ("<title>All the news</title>", f"<article>{HEADING}</article>"),
        (f'<title>Home</title><meta name="DC.Title" content="{HEADLINE}">', ""),
    ],
)
def test_the_title_is_the_headline(read, head, body):
    assert read("a.html", page(head, body)).document.title == HEADLINE


def test_a_headline_keeps_what_stands_before_its_colon(read):
    head = '<title>Port: talks resume</title><link rel="canonical" href="https://port.example/a">'
    assert read("a.html", page(head, "<h1>Port</h1>")).document.title == "Port: talks resume"


def test_linked_data_and_dublin_core(read):
    article = {"@type": "NewsArticle", "headline": "Tides", "datePublished": "2021-01-18"}
    article |= {"publisher": {"name": "Port News"}, "inLanguage": "nl"}
    graph = {"@graph": [{"@type": "Event", "datePublished": "1999-01-01"}, article]}
    tags = {"title": "Tides", "date": "2021-01-18", "publisher": "Port News", "language": "nld"}
    for head in (
        f'<script type="application/ld+json">{json.dumps(graph)}</script>',
        "".join(f'<meta name="DC.{name}" content="{value}">' for name, value in tags.items()),
    ):
        stated = read("a.html", page(head, "")).document
        assert (stated.title, stated.date) == ("Tides", "2021-01-18")
        assert (stated.source, stated.language) == ("Port News", "nl")


@pytest.mark.parametrize(
    ("head", "body"),
    [
        ("", '<time itemprop="datePublished" content="2021-01-18">Monday</time>'),
        ("", f'{HEADING}<span class="post-date">Posted on January 18, 2021</span>'),
        ("", f"{HEADING}<div>Updated <time>3 May 2022</time></div><time>18 Jan 2021</time>"),
        ('<link rel="canonical" href="https://port.example/2021/01/18/bridge/">', ""),
        ('<meta name="date" content="{{ date }}"><meta name="pub_date" content="20210118">', ""),
    ],
)
def test_the_date_is_that_of_publication(read, head, body):
    assert read("a.html", page(head, body)).document.date == "2021-01-18"


@pytest.mark.parametrize(
    "body",
    [
        f'<div class="date">3 May 2022</div>{HEADING}',
        f'{HEADING}<p class="date">Last updated 3 May 2022</p>',
        f'{HEADING}<div class="comments"><time datetime="2022-05-03">May</time></div>',
        f"{HEADING}<p>The next meeting of the board is on <time>3 May 2022</time>.</p>",
    ],
)
def test_another_date_on_the_page_is_not_taken_for_it(read, body):
    assert read("a.html", page("", body)).document.date == ""
