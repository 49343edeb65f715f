import pytest

from summarizer.settings import DEFAULTS

SURE = DEFAULTS.answer_confidence
TEXTS = [
    "The Korsund Bridge opened in 1912. The Korsund Bridge closed because its cables had rusted.",
    "Holt trains in Bergen. Holt did not miss the drugs test in June.",
    "The guild is very old. The guild elects its warden by a show of hands at midsummer.",
    "Both are small boats. A dory has a flat bottom, whereas a skiff has a keel.",
]


@pytest.mark.parametrize(
    ("question", "quoted"),
    [
        ("Why did the Korsund Bridge close?", "because its cables had rusted"),
        ("Did Holt miss a drugs test?", "Holt did not miss the drugs test in June."),
        ("How does the guild elect its warden?", "by a show of hands"),
        ("difference between a dory and a skiff", "whereas a skiff has a keel"),
    ],
)
def test_the_passage_that_answers_is_quoted(asker, close_asker, question, quoted):
    quick, close = asker(TEXTS)(question), close_asker(TEXTS)(question)
    assert quick.kind == close.kind == "passage"
    assert quoted in quick.answers[0].passage.text
    assert quoted in close.sure(SURE)[0].passage.text


def test_a_yes_or_no_is_left_to_the_source(close_asker):
    best = close_asker(TEXTS)("Did Holt miss a drugs test?").answers[0]
    assert best.text == best.passage.text


@pytest.mark.parametrize(
    "question",
    [
        "Why did the Korsund Bridge open?",
        "Did Lindqvist miss a drugs test?",
        "How is a dory built?",
    ],
)
def test_a_passage_that_is_only_on_the_subject_is_not_stated(asker, close_asker, question):
    assert asker(TEXTS)(question).sure(SURE) == close_asker(TEXTS)(question).sure(SURE) == []
