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


@pytest.mark.parametrize("opening", ["article", 'div class="post post-7"'])
def test_every_article_of_a_page_is_kept(read, opening):
    posts = [[f"Post {name}", *(f"{name} writes: {text}" for text in PARAGRAPHS)] for name in "ABC"]
    page = "".join(
        f"<{opening}><h2>{heading}</h2><p>{'</p><p>'.join(texts)}</p></{opening.split()[0]}>"
        for heading, *texts in posts
    )
    comments = f'<div id="comments"><p>{"What a waste of money. " * 6}</p></div>'
    text = read("a.html", f"<body><h1>Thread</h1>{page}{comments}</body>").document.text
    assert text.removeprefix("Thread\n\n").split("\n\n") == [
        each for post in posts for each in post
    ]


def test_what_is_not_prose_is_marked(read):
    half = "<mfrac><mn>1</mn><mn>2</mn></mfrac>"
    page = f"""<article><p>{"</p><p>".join(PARAGRAPHS[:3])}</p><h2>Costs</h2>
    <p>It is 2<sup><a href="#n2">2</a></sup> km<sup>2</sup>, or <math>{half}</math> of the town.</p>
    <pre>if high:\n  wait()</pre><table><tr><td><p>Ferry</p></td><td>5</td></tr></table>
    <p>{PARAGRAPHS[3]}</p><ol class="footnotes"><li>As the survey of the coast found.</li></ol>
    </article>"""
    assert read("a.html", page).outline[3:] == [
        "heading: Costs",
        "It is 2 km², or 1/2 of the town.",
        "code: if high:\n  wait()",
        "table: Ferry | 5",
        PARAGRAPHS[3],
        "note: As the survey of the coast found.",
    ]


@pytest.mark.parametrize("charset", ["iso-8859-2", "windows-1250", "utf-8"])
def test_a_declared_charset_is_honoured(read, charset):
    page = f'<meta charset="{charset}"><p>Most w Łodzi będzie zamknięty.</p>'
    assert read("a.html", page.encode(charset)).document.text == "Most w Łodzi będzie zamknięty."
