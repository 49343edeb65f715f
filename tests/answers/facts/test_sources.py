"""Who is said to agree and to differ, at both depths of reading."""

from summarizer.documents import Document
from summarizer.settings import DEFAULTS

SURE = DEFAULTS.answer_confidence
REPORTS = (
    "The ferry Astrid carried {} passengers. Divers are searching the wreck.",
    "Harbour staff worked all night. The Astrid carried {} passengers, the owner said.",
    "A storm hit the coast on Friday, and the old ferry Astrid carried {} passengers into it.",
)


def ask_reports(asker, *counts):
    documents = [
        Document(f"d{n}", text.format(count), date=f"2009-05-0{n + 1}")
        for n, (text, count) in enumerate(zip(REPORTS, counts, strict=False))
    ]
    return asker(documents)("How many passengers did the Astrid carry?")


def test_different_answers_are_shown_with_who_gives_them_and_the_latest(either_asker):
    sides = ask_reports(either_asker, 120, 120, 185).sure(SURE)
    assert {
        (s.text, tuple(sorted(source.id for source in s.sources)), s.latest) for s in sides
    } == {
        ("120", ("d0", "d1"), False),
        ("185", ("d2",), True),
    }
    assert all(side.disputed for side in sides)


def test_a_rounded_figure_is_no_other_answer(either_asker):
    assert not any(found.disputed for found in ask_reports(either_asker, 118, "about 120").answers)


def test_a_place_and_its_island_are_no_dispute(either_asker):
    texts = ["Holt died at Kvinna on Tarvik.", "After a long illness, Holt died on Tarvik."]
    assert not any(found.disputed for found in either_asker(texts)("Where did Holt die?").answers)


def test_the_winners_of_different_years_are_no_dispute(either_asker):
    texts = ["Ann Holt won the Heron Cup in 1998.", "In 2003 Per Berg won the Heron Cup."]
    assert not any(
        found.disputed for found in either_asker(texts)("Who won the Heron Cup?").answers
    )


def test_two_winners_of_one_year_are_a_dispute(close_asker):
    texts = ["Ann Holt won the Heron Cup in 1998.", "In 1998 Per Berg won the Heron Cup."]
    sides = close_asker(texts)("Who won the Heron Cup?").sure(SURE)
    assert {side.text for side in sides if side.disputed} == {"Ann Holt", "Per Berg"}


def test_an_age_agrees_with_as_many_years(close_asker):
    texts = [
        "The Tarvik oak is 400 years old.",
        "Experts put the age of the Tarvik oak at 400 years.",
    ]
    answers = close_asker(texts)("How old is the Tarvik oak?").answers
    assert sum("400" in found.text for found in answers) == 1


def test_a_source_that_only_has_the_value_does_not_agree(either_asker):
    texts = ["The Tarvik mill closed in 1931.", "In 1931 a painter of the mill moved to Bergen."]
    best = either_asker(texts)("When did the Tarvik mill close?").answers[0]
    assert (best.text, [source.id for source in best.sources]) == ("1931", ["d0"])


def test_an_exercise_or_a_question_answers_nothing(either_asker):
    texts = ["The valley had many farms. Did the Tarvik mill close in 1931?"]
    answers = either_asker(texts)("When did the Tarvik mill close?").answers
    assert not any("1931" in found.sentence.text for found in answers)
