import json

import pytest

from summarizer.backends.location import Location
from summarizer.documents import Document
from webapp.app import create_app
from webapp.site import Config

HOSTILE = Document(
    "a&b",
    "😀 Intro. The <i>ferry</i> sank on 3 May 1961 \x1b[31m<script>x</script> with its cargo, "
    "which was never found, though divers went down to look for it in each of the years that "
    "followed, and the owners offered a large reward to anyone who could help. Nobody drowned.",
    "<script>alert(1)</script>",
)
DIFFERING = [
    Document("h", "The farm kept 40 goats. It has been sold.", source="Herald", date="2009-05-02"),
    Document("c", "Rain fell all year. The farm kept 65 goats.", source="Courier", date="2010"),
]


@pytest.fixture
def client(tmp_path, asker, texts):
    asker([HOSTILE, *DIFFERING, *texts.values()])
    return create_app(Config(Location(tmp_path))).test_client()


def page(client, question):
    return client.get("/", query_string={"q": question}).text


def test_the_box_marks_the_answer_and_keeps_text_as_text(client):
    html = page(client, "When did the ferry sink?")
    assert "&lt;i&gt;ferry&lt;/i&gt; sank on <mark>3 May 1961</mark>" in html
    assert "/document?id=a%26b&amp;" in html
    assert "<script>x" not in html and "<script>alert" not in html


def test_the_box_names_agreeing_sources_and_shows_definitions(client):
    assert "2 sources agree" in page(client, "When did Varnhagen die?")
    assert "Definition</h2>" in page(client, "What is a flange gauge?")


def test_the_box_and_the_terminal_say_when_sources_differ(client, hitgist, tmp_path):
    question = "How many goats did the farm keep?"
    printed = hitgist("ask", question, "--data", tmp_path).stdout
    for shown in (page(client, question), printed):
        assert "Sources give different answers" in shown and "sources agree" not in shown
        assert all(words in shown for words in ("Herald", "2 May 2009", "Courier", "latest"))


def test_an_unsure_answer_is_in_the_api_but_not_on_the_page(client):
    question = "When did Einstein die?"
    assert client.get("/api/answer", query_string={"q": question}).json["answers"]
    assert 'id="answer"' not in page(client, question)


def test_ask_prints_what_the_api_returns(client, hitgist, tmp_path):
    question = "When did the ferry sink?"
    printed = hitgist("ask", question, "--json", "--data", tmp_path).stdout
    assert json.loads(printed) == client.get("/api/answer", query_string={"q": question}).json


@pytest.mark.parametrize(
    ("query", "opening"),
    [
        ("When did the ferry sink?", "3 May 1961\n"),
        ("When did Einstein die?", "No sure answer."),
        ("Which country exports saffron?", "No answer found."),
        ("ferry", "That is not a question."),
    ],
)
def test_ask_in_a_terminal(client, hitgist, tmp_path, query, opening):
    printed = hitgist("ask", query, "--data", tmp_path).stdout
    assert printed.startswith(opening) and "\x1b" not in printed
