import pytest

from summarizer.documents import Document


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
