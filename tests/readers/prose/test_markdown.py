import pytest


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
    result = read("a.md", f"{front}\n{body}")
    assert result.outline == [
        *("heading: Head", "Some bold link.", "one", "two", "table: a | b", "table: 1 | 2")
    ]
    document = result.document
    assert (document.id, document.title) == ("a.md", "A: b")
    assert (document.date, document.language) == ("2024-03-25", "no")


def test_what_is_not_prose_is_marked(read):
    source = (
        "- [Tides](#tides)\n\n## Tides\n\nThey turn twice a day.[^1]\n\n"
        "```\nif high:\n  wait()\n```\n\n"
        "$$ h = a + b $$\n\nFigure 1: The range.\n\n[^1]: Mostly.\n\n"
        "## References\n\n1. Vale, A. Tides. 1998.\n"
    )
    assert read("a.md", source).outline == [
        "contents: Tides",
        "heading: Tides",
        "They turn twice a day.",
        "code: if high:\n  wait()",
        "formula: $$ h = a + b $$",
        "caption: Figure 1: The range.",
        "note: Mostly.",
        "heading: References",
        "references: Vale, A. Tides. 1998.",
    ]


@pytest.mark.parametrize("tag", ["<script>", "<style>", "<title>", "<textarea>", "<name>", "<!--"])
@pytest.mark.parametrize("before", ["Add a ", ""])
def test_a_tag_that_is_talked_about_stays_text(read, tag, before):
    result = read("a.md", f"{before}{tag} tag at the end.\n\nIt restarts *nightly*.\n")
    assert result.outline == [f"{before}{tag} tag at the end.", "It restarts nightly."]


def test_real_html_is_still_markup(read):
    source = "<script>\nrun()\n</script>\n\n<!-- private -->\n\nA <b>bold</b> 10<sup>6</sup>.<br>"
    assert read("a.md", source).document.text == "A bold 10⁶."


def test_markdown_between_two_rules_is_text(read):
    assert read("a.md", "---\nKept.\n\n---\nToo.").document.text == "Kept.\n\nToo."
