"""A yes-or-no question as a statement, which an entailment model can test."""

from summarizer.answers.question.parsing import Question
from summarizer.answers.question.words import AUXILIARIES, DETERMINERS, Word
from summarizer.text.wordnet.forms import (
    MOSTLY_ADJECTIVE,
    MOSTLY_ADVERB,
    MOSTLY_NOUN,
    MOSTLY_VERB,
    PAST,
)

_PREDICATE = MOSTLY_VERB | MOSTLY_ADJECTIVE | MOSTLY_ADVERB | PAST


def asserted(question: Question) -> str:
    """The statement, with its auxiliary after the subject: "Holt did resign."."""
    words = question.words
    if words[0].plain in AUXILIARIES:
        ends = (n for n in range(2, len(words)) if _opens_predicate(words[n - 1], words[n]))
        end = next(ends, len(words))
        text = f"{_joined(words[1:end])} {words[0].plain}{_joined(words[end:])}".strip()
    else:
        text = _joined(words)
    return f"{text[:1].upper()}{text[1:]}."


def _opens_predicate(before: Word, word: Word) -> bool:
    follows_noun = before.capital or before.classes & MOSTLY_NOUN or not before.classes
    if word.gap != " " or word.capital or before.is_possessive or before.plain in DETERMINERS:
        return False
    if word.is_function:
        return word.plain not in ("of", "and") and before.plain not in ("of", "and")
    return bool(follows_noun and not before.is_function and word.classes & _PREDICATE)


def _joined(words: list[Word]) -> str:
    return "".join(word.gap + word.written for word in words)
