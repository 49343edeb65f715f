import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer.answers.facts.reading import READER_TOKENS, RELEVANCE_TOKENS
from summarizer.settings import DEFAULTS, Settings

SURE = DEFAULTS.answer_confidence


@pytest.mark.parametrize(
    ("text", "question", "right"),
    [
        (
            "Moth Girl is an Ember Comics heroine created by the writer Ann Holt and the artist "
            "Per Berg.",
            "Who created Moth Girl?",
            "Ann Holt",
        ),
        (
            "Ann Holt founded the academy in 1902. She died in Bergen on 3 May 1950.",
            "When did Ann Holt die?",
            "3 May 1950",
        ),
        (
            "The moon Tessa is 3,100 kilometres across, and orbits 290,000 kilometres from Varda.",
            "How far is Tessa from Varda?",
            "290,000 kilometres",
        ),
        (
            "Ann Holt led the guild for years. It grew. Few liked it. Mrs Holt resigned in 1931.",
            "When did Ann Holt resign?",
            "1931",
        ),
        ("Moth-Man is a hero created by Ann Holt.", "Who created Moth-Man?", "Ann Holt"),
        (
            "Orn burns at 730 K, like an oven.",
            "At what temperature does Orn burn?",
            "730 K",
        ),
        ("The monks grew barley to make beer.", "what did the monks grow", "barley"),
    ],
)
def test_the_reader_finds_what_the_sentence_says(close_asker, text, question, right):
    reply = close_asker([text])(question)
    (best,) = reply.sure(SURE)
    assert (reply.reading, right in best.text) == ("close", True)


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("Olav died on 5 May 1821.", "When did Olav III die?"),
        ("Olav lost to Lindqvist on 18 June 1815. Olav died in exile.", "When did Lindqvist die?"),
        ("Ann Holt stopped a thief who was stealing a bicycle.", "Who stole the car?"),
        ("Ann Holt, who has never won the Heron Cup, was nominated.", "Who won the Heron Cup?"),
        ("The moon Tessa has a diameter of 3,100 kilometres.", "How far is Tessa from Varda?"),
        ("Ann Holt led the guild. Per Holt resigned in 1931.", "When did Ann Holt resign?"),
    ],
)
def test_nothing_is_stated_that_the_text_does_not_say(close_asker, text, question):
    assert close_asker([text])(question).sure(SURE) == []


def test_who_gets_the_name_without_the_rest_of_its_clause(close_asker):
    ask = close_asker(["The film won twice and Holt pipped Lindqvist to best director."])
    assert ask("Who won best director?").answers[0].text == "Holt"


def test_a_name_with_an_apostrophe_is_not_cut(close_asker):
    ask = close_asker(["The loom was invented by Ka' Ano Lun in the year 900."])
    assert ask("Who invented the loom?").answers[0].text == "Ka' Ano Lun"


def test_reprints_do_not_outvote_a_source(close_asker):
    first, second = "The Tarvik mill closed in 1931.", "Tarvik lost its mill, which closed in 1935."

    def confidence(texts):
        answers = close_asker(texts)("When did the Tarvik mill close?").answers
        return next(found.confidence for found in answers if found.text == "1931")

    assert confidence([first, second]) == pytest.approx(
        confidence([first, second, first, first]), abs=0.1
    )


def test_quick_reading_leaves_the_models_alone(close_asker, models):
    ask, before = close_asker(["The Tarvik mill burned down in 1877."]), models.tokens_read
    reply = ask("When did the mill burn down?", Settings(reading="quick"))
    assert (reply.reading, reply.answers[0].text, models.tokens_read) == ("quick", "1877", before)


def test_the_models_keep_to_their_budget(close_asker, models):
    ask = close_asker(
        f"The mill at farm {n} was closed by its owner in {1900 + n}." for n in range(50)
    )
    before = models.tokens_read
    ask("When was the mill closed?")
    assert 0 < models.tokens_read - before < 1.5 * (READER_TOKENS + RELEVANCE_TOKENS)


@settings(max_examples=15)
@given(
    st.lists(
        st.sampled_from(
            ["İ", "😀", "é", "Ann", "Holt", "1931", "closed", "the", "mill", ".", "\n", "“", "中"]
        ),
        max_size=14,
    )
)
def test_the_readers_spans_are_exact(close_asker, words):
    text = " ".join(words)
    ask = close_asker([text])
    for question in ("Who closed the mill?", "Why was the mill closed?"):
        for found in ask(question).answers:
            assert found.passage.start <= found.start < found.end <= found.passage.end
            assert text[found.start : found.end] == found.text
