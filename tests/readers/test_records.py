import json

import msgspec
import pytest

from summarizer.documents import Block, Document
from summarizer.errors import InputError
from summarizer.readers import ReadOptions, document_from_record


def test_usual_names_need_no_option():
    record = {
        "Doc ID": 7.0,
        "HEADLINE": "Rain",
        "body": ["One.", None, "Two."],
        "Link": "https://www.Example.org:8080/a",
        "publishedAt": "25 March 2024",
        "lang": "en-GB",
        "unused": {"a": object()},
    }
    assert document_from_record(record, "x") == Document(
        "7", "One.\n\nTwo.", "Rain", record["Link"], "2024-03-25", "example.org", "en"
    )


def test_empty_values_are_no_error():
    record = {"id": None, "text": None, "title": float("nan"), "date": "", "url": "http://["}
    assert document_from_record(record, "x") == Document("x", "", url="http://[")


def test_the_best_column_with_a_value_wins():
    record = {"id": 0, "summary": "Short.", "content": "Long.", "text": "", "source": {"name": "A"}}
    assert document_from_record(record, "x") == Document("0", "Long.", source="A")


def test_a_named_column_is_the_only_one_used():
    options = ReadOptions(text_column="my notes", id_column="ref")
    record = {"ref": "r", "id": "i", "My_Notes": "", "text": "Other."}
    assert document_from_record(record, "x", options) == Document("r", "")


@pytest.mark.parametrize(
    ("name", "code"), [("DE_at", "de"), ("eng", "en"), ("ger", "de"), ("French", "fr"), ("und", "")]
)
def test_languages_become_two_letter_codes(name, code):
    assert document_from_record({"text": "", "language": name}, "x").language == code


def test_half_an_emoji_is_replaced_in_place():
    assert document_from_record({"text": "a\ud83db"}, "x").text == "a\ufffdb"


@pytest.mark.parametrize("pages", [12, "3-9", [3, 9], [0, 99], [0, "2"]])
def test_pages_that_are_not_offsets_are_ignored(pages):
    assert document_from_record({"text": "Some text.", "pages": pages}, "x").pages == ()


@pytest.mark.parametrize(
    ("record", "named"),
    [
        ({"prose": "A."}, "'text' is missing .found 'prose'"),
        ({"text": {"a": 1}}, "'text' must be text"),
        ({"text": "A.", "Title": True}, "'Title' must be text"),
        ({"text": "A.", "date": "1/2/2024"}, "'date'.*1/2/2024"),
        (["text"], "must be an object"),
    ],
)
def test_a_fault_names_its_field(record, named):
    with pytest.raises(InputError, match=named):
        document_from_record(record, "x")


def test_a_document_survives_export_and_import():
    blocks = (Block(0, 4, "heading"), Block(13, 18, "code"))
    document = Document("a", "Tide\n\nHigh.\n\nx = 1", pages=(0, 6), parent="p", blocks=blocks)
    assert document_from_record(json.loads(msgspec.json.encode(document)), "x") == document


@pytest.mark.parametrize(
    "blocks",
    [3, "two", [{"type": "text"}], [[0, 99, "code"]], [[4, 6, "code"], [0, 5, "note"]]],
)
def test_blocks_that_are_not_stretches_of_the_text_are_ignored(blocks):
    assert document_from_record({"text": "Some text.", "blocks": blocks}, "x").blocks == ()


def test_a_parent_may_be_a_number_and_another_services_object_is_no_error():
    assert document_from_record({"text": "", "parent": 7}, "x").parent == "7"
    assert document_from_record({"text": "", "parent": {"page_id": 1}}, "x").parent == ""
