import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.answers import focus_figures
from summarizer.answers import is_question
from summarizer.answers.question.classes import ANCHORS, UNITS
from summarizer.answers.question.parsing import parse_question
from summarizer.answers.question.terms import term_in
from summarizer.answers.stored import table
from summarizer.text.wordnet.taxonomy import sense_named, under

PIECES = """what which who how when why name define is was did the a of in and many much old kind
    's ' " ? , - . ( city flows called U.S. Paris 1999 largest İ 中 mean"""
QUESTIONS = st.lists(st.sampled_from(PIECES.split()), max_size=9).map(" ".join) | st.text()


@pytest.mark.parametrize(
    "text",
    [
        "When did the war end?",
        "when did the war end",
        "WHO WROTE EMMA",
        "whats a quasar",
        "In which year did it sink",
        "aspirin is also known as what",
        "Can you tell me who wrote Emma",
        "define entropy",
        "Name a flying mammal.",
    ],
)
def test_questions_need_no_capital_or_mark(text):
    assert is_question(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "?",
        "who",
        "doctor who",
        "WHO guidelines",
        "will smith",
        "can opener",
        "name change",
        "the man who sold the world",
        "list of rivers",
        "napoleon death",
    ],
)
def test_keywords_are_no_question(text):
    assert not is_question(text)


def test_telling_a_question_loads_no_model():
    code = """
import sys
from summarizer import linear
from summarizer.answers import is_question
from summarizer.text.wordnet import tables
assert is_question("who is it")
assert not tables.table.cache_info().currsize + linear.stored_weights.cache_info().currsize
assert not {"scipy", "sklearn", "nltk"} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    ("text", "kind", "focus"),
    [
        ("Which European city hosted the 1992 Olympics?", "LOC:city", "European city"),
        ("At what speed does the Earth circle the sun?", "NUM:speed", "speed"),
        ("From what distance can a shark smell blood?", "NUM:dist", "distance"),
        ("what river flows through vienna", "LOC:other", "river"),
        ("What kind of bird lays the biggest egg?", "ENTY:animal", "bird"),
        ("Which cellist premiered the concerto?", "HUM:ind", "cellist"),
        ("How many rooms does the palace have?", "NUM:count", "rooms"),
        ("How tall is the tower?", "NUM:dist", None),
        ("What is osmosis?", "DESC:def", None),
    ],
)
def test_type_and_focus(text, kind, focus):
    question = parse_question(text)
    assert (question.type, question.focus_text) == (kind, focus)


def test_focus_on_the_labelled_questions():
    assert min(focus_figures().values()) >= 0.95


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("What is a quasar?", "a quasar"),
        ("who was ada lovelace", "ada lovelace"),
        ("Define: entropy", "entropy"),
        ('What does the word "ersatz" mean?', "ersatz"),
        ("What is Boyle’s law?", "Boyle's law"),
        ("What is locus of control?", "locus of control"),
        ("What is the capital of Peru?", None),
        ("Who is the president of Chile?", None),
        ("What is Canada's largest lake?", None),
    ],
)
def test_the_term_to_define(text, term):
    found = term_in(parse_question(text))
    assert (found and found.text) == term


@given(QUESTIONS)
def test_any_text_can_be_read(text):
    is_question(text)
    if question := parse_question(text):
        assert question.type in table("types")
        assert question.focus_text is None or question.focus_text in question.text
        term_in(question)


def test_every_class_has_senses():
    for tops in (ANCHORS | UNITS).values():
        assert under(map(sense_named, tops.split())).sum() > 1
