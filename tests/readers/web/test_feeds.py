from summarizer.documents import Document

RSS = """<?xml version="1.0"?>
<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel>
<title>Post</title><language>en-gb</language>
<item><title>Fish &amp; chips</title><link>https://example.org/a</link><guid>a1</guid>
<pubDate>Mon, 25 Mar 2024 10:00:00 +0100</pubDate><description>Short.</description>
<content:encoded><![CDATA[<p>One <b>bold</b>.</p><script>x()</script>
<p>Two.</p>]]></content:encoded>
</item><item><title>Only a title</title></item></channel></rss>"""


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


def test_a_redirector_is_not_the_outlet(read):
    feed = """<rss version="2.0" xmlns:feedburner="http://rssnamespace.org/feedburner/ext/1.0">
    <channel><item><title>Bridge</title><link>http://proxy.example/~r/1</link>
    <feedburner:origLink>https://port.example/bridge</feedburner:origLink></item></channel></rss>"""
    document = read("a.rss", feed).document
    assert (document.url, document.source) == ("https://port.example/bridge", "port.example")
