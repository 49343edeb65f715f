"""Answers from a caller's own hits."""

import json

import msgspec
import pytest

from summarizer import ask
from summarizer.backends.location import Location
from webapp.app import create_app
from webapp.site import Config

HITS = [
    {"text": "Bergen has many old mills. Most of them are now museums."},
    {
        "id": "mill",
        "text": "The Tarvik mill closed in 1931. A mill is a building that grinds corn.",
    },
    {"text": "Die Mühle von Tarvik wurde im Jahr 1850 geschlossen und ist nicht mehr zu sehen."},
]


@pytest.fixture
def client(tmp_path, asker):
    asker(["The Tarvik mill closed in 1999."])
    return create_app(Config(Location(tmp_path))).test_client()


@pytest.mark.parametrize(
    ("question", "right"),
    [
        ("When did the Tarvik mill close?", "1931"),
        ("What is a mill?", "A mill is a building that grinds corn."),
    ],
)
def test_the_api_and_the_library_answer_from_those_hits_alone(client, question, right):
    reply = client.post("/api/answer", json={"query": question, "documents": HITS}).json
    assert (reply["answers"][0]["id"], reply["answers"][0]["text"]) == ("mill", right)
    assert reply == json.loads(msgspec.json.encode(ask(HITS, question)))


@pytest.mark.parametrize(("query", "documents"), [("mill", HITS), ("", HITS), ("Who won?", [])])
def test_no_question_or_no_hits_is_no_answer(client, query, documents):
    reply = client.post("/api/answer", json={"query": query, "documents": documents}).json
    assert (reply["kind"], reply["answers"]) == ("none", [])


def test_the_one_answer_among_hundreds_of_hits_is_found():
    hits = [{"text": f"Farm {n} sold its mill to a neighbour."} for n in range(400)]
    assert ask([*hits, HITS[1]], "When did the Tarvik mill close?").answers[0].text == "1931"
