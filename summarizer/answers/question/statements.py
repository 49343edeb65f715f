"""A question with its answer as a statement, which an entailment model can test."""

from summarizer.answers.question.parsing import Question
from summarizer.answers.question.words import AUXILIARIES, DETERMINERS, Word
from summarizer.text.wordnet.forms import (
    GERUND,
    MOSTLY_ADJECTIVE,
    MOSTLY_ADVERB,
    MOSTLY_NOUN,
    MOSTLY_VERB,
    PAST,
)

_PREDICATE = MOSTLY_VERB | MOSTLY_ADJECTIVE | MOSTLY_ADVERB | PAST


def asserted(question: Question) -> str:
    """ "Did Holt resign?" as "Holt did resign."."""
    return _sentence(_uninverted(question.words))


def answered(question: Question, answer: str) -> str:
    """ "When did Holt resign?" and 1990 as "Holt did resign in 1990."."""
    words, asking, focus = question.words, question.asking, question.focus
    end = asking + 1 + (question.opener == "how")
    if focus and not any(w.plain in AUXILIARIES for w in words[asking : words.index(focus[0])]):
        end = words.index(focus[-1]) + 1
        if question.opener == "how" and focus[-1].written not in answer:
            answer = f"{answer} {question.focus_text}"
    if question.opener in ("when", "where"):
        answer = f"in {answer}"
    before, rest = _joined(words[:asking]), words[end:]
    has_own_subject = len(rest) > 1 and (rest[1].capital or not rest[1].classes & (PAST | GERUND))
    if has_own_subject and rest[0].plain in AUXILIARIES:
        return _sentence(f"{_uninverted(rest)} {before} {answer}")
    return _sentence(f"{before} {answer} {_joined(rest)}")


def _uninverted(words: list[Word]) -> str:
    """The auxiliary that opens these words, moved to after their subject."""
    auxiliary, *rest = words
    if auxiliary.plain not in AUXILIARIES:
        return _joined(words)
    ends = (n for n in range(1, len(rest)) if _opens_predicate(rest[n - 1], rest[n]))
    end = next(ends, len(rest))
    return f"{_joined(rest[:end])} {auxiliary.plain} {_joined(rest[end:])}"


def _opens_predicate(before: Word, word: Word) -> bool:
    follows_noun = before.capital or before.classes & MOSTLY_NOUN or not before.classes
    if word.gap != " " or word.capital or before.is_possessive or before.plain in DETERMINERS:
        return False
    if word.is_function:
        return word.plain not in ("of", "and") and before.plain not in ("of", "and")
    return bool(follows_noun and not before.is_function and word.classes & _PREDICATE)


def _joined(words: list[Word]) -> str:
    return "".join(word.gap + word.written for word in words)


def _sentence(text: str) -> str:
    text = " ".join(text.split())
    return f"{text[:1].upper()}{text[1:]}."
