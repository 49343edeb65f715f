import pytest

from summarizer.documents import Document
from summarizer.settings import DEFAULTS

SURE = DEFAULTS.answer_confidence


@pytest.mark.parametrize(
    "question", ["What is a flange gauge?", "what are flange gauges", "define flange gauge"]
)
def test_a_term_that_wordnet_lacks_is_defined(ask, question):
    reply = ask(question)
    best = reply.answers[0]
    assert reply.kind == "definition" and best.confidence >= SURE
    assert best.text == "A flange gauge is a tool that measures the rim of a wheel."


@pytest.mark.parametrize(
    "definition",
    [
        "The loose stones that gather at the foot of a cliff are called scree.",
        "The path crosses scree, a mass of loose stones at the foot of a cliff.",
        "Scree refers to the loose stones that gather at the foot of a cliff.",
    ],
)
def test_a_defining_pattern_beats_an_earlier_mention(asker, definition):
    ask = asker([f"The climbers slipped on scree all through the long afternoon. {definition}"])
    assert ask("What is scree?").answers[0].text == definition


def test_a_term_that_is_only_used_gets_no_confidence(asker):
    ask = asker(["Vexcorp is claiming damages from its former bank in a court in Texas."])
    assert ask("What is Vexcorp?").answers[0].confidence < SURE


def test_a_term_that_no_hit_has_gets_no_answer(ask):
    assert ask("What is a gauge bridge?").sure(SURE) == [] == ask("define gauge bridge").answers


def test_a_word_with_the_same_stem_is_another_term(asker):
    assert asker(["A temperate climate is a mild one."])("What is temperance?").answers == []


def test_near_repeats_become_sources(asker):
    ask = asker(
        [
            "A tarn is a small mountain lake left by a glacier. Walkers love the view there.",
            "Maps mark them in blue. A tarn is a small mountain lake that a glacier left.",
        ]
    )
    (only,) = ask("What is a tarn?").answers
    assert len(only.sources) == 2


def test_who_prefers_the_person_to_the_film(asker):
    person = "Marlow Keane was a Welsh painter who lived on a barge for thirty years."
    ask = asker(["Marlow is a 1998 film about life on the canals of northern England.", person])
    assert ask("Who was Marlow?").answers[0].text == person


def test_context_picks_the_meaning(asker):
    music = "In music, a bridge is a passage that links two sections of a song."
    ask = asker(["A bridge is a structure that carries a road over a river or valley.", music])
    assert ask("What is a bridge in music?").answers[0].text == music


def test_a_sentence_that_points_back_brings_the_one_before(asker):
    text = "Loose stones gather at the foot of a cliff. This is called scree."
    assert asker([f"Cliffs crumble. {text}"])("What is scree?").answers[0].text == text


def test_a_name_is_explained_by_the_noun_before_it(asker):
    told = "Shares in the Finnish paper maker Vexcorp fell sharply in early trading on Monday."
    ask = asker(["Vexcorp is claiming damages from its former bank in a court in Texas.", told])
    assert ask("What is Vexcorp?").answers[0].text == told


def test_a_person_is_defined_by_a_sentence_about_them(asker):
    aside = "Shares in the harbour fell again on Monday after a late offer from tycoon Ann Holt."
    own = "Shipping tycoon Ann Holt has sold her last ferry to a rival from Bergen."
    ask = asker([Document("a", aside, title="Ann Holt"), own])
    assert ask("Who is Ann Holt?").answers[0].text == own
