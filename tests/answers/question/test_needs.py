import pytest

from summarizer.answers.question.needs import passage_need
from summarizer.answers.question.parsing import parse_question
from summarizer.answers.question.statements import asserted


@pytest.mark.parametrize(
    ("text", "need"),
    [
        ("Why did the mill close?", "reason"),
        ("how come the mill closed", "reason"),
        ("How does a mill work?", "method"),
        ("What happens when a dam bursts?", "method"),
        ("Did Holt resign when she was ill?", "yes or no"),
        ("How does a dory differ from a skiff?", "comparison"),
        ("Which is longer, a dory or a skiff?", "comparison"),
        ("How long is a dory?", None),
        ("How many different boats sank?", None),
    ],
)
def test_what_needs_a_passage(text, need):
    assert passage_need(parse_question(text)) == need


@pytest.mark.parametrize(
    ("text", "statement"),
    [
        ("Did Ann Holt miss a drugs test?", "Ann Holt did miss a drugs test."),
        ("Is the old mill still open?", "The old mill is still open."),
        ("Can a member of the guild vote twice?", "A member of the guild can vote twice."),
    ],
)
def test_a_question_as_a_statement(text, statement):
    assert asserted(parse_question(text)) == statement
