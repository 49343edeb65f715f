"""A question, read: its type, its focus and the words to look for."""

from itertools import groupby

from msgspec import Struct

from summarizer.answers.question.classifier import type_probabilities
from summarizer.answers.question.detection import COMPARING, tidy
from summarizer.answers.question.focus import COMMANDS, EMPTY_NOUNS, RANKS, asking_place, find_focus
from summarizer.answers.question.words import Word, words_of
from summarizer.text.wordnet.forms import ADJECTIVE, MOSTLY_VERB, PAST, SUPERLATIVE
from summarizer.text.words import listed

MAX_KEYWORDS = 16
# As the focus they name the form of the answer, and the answer's sentence will not repeat them.
_FORMS = listed("year years date day month time percentage percent")
_PAST = listed("was were did had")
_UNSAID = listed("happen happened occur occurred mean means stand exactly please located")
_COMPARING = listed("difference differences differ different compare common")


class Question(Struct):
    text: str
    words: list[Word]
    # The place of the word that asks, such as "what".
    asking: int
    focus: list[Word]
    keywords: list[Word]
    type: str
    probabilities: dict[str, float]

    @property
    def opener(self) -> str:
        return self.words[self.asking].plain

    @property
    def focus_text(self) -> str | None:
        return self.text[self.focus[0].start : self.focus[-1].end] if self.focus else None

    @property
    def manner(self) -> list[str]:
        """The word that asks and the next, such as "how" and "old"."""
        return [word.plain for word in self.words[self.asking : self.asking + 2]]

    @property
    def asks_for_coming_day(self) -> bool:
        """The year of an earlier marathon does not answer "When is the marathon?"."""
        return self.manner in (["when", "is"], ["when", "are"])

    @property
    def is_about_the_present(self) -> bool:
        """Or the future: "Who leads", "When is", but not "Who led" or "When was"."""
        return not any(word.plain in _PAST or word.classes & PAST for word in self.words)

    @property
    def wants_year(self) -> bool:
        return bool(self.focus) and self.focus[-1].plain == "year"

    @property
    def is_negative(self) -> bool:
        return any(word.plain in ("not", "t", "never", "no") for word in self.words)

    @property
    def verbs(self) -> list[Word]:
        return [
            word
            for word in self.keywords
            if word.classes & (MOSTLY_VERB | PAST) and not word.capital and word not in self.focus
        ]

    @property
    def dimension(self) -> list[Word]:
        """The "far" of "how far", if there is one. An answer may well not repeat it."""
        following = self.words[self.asking + 1 : self.asking + 2] if self.opener == "how" else []
        return list(filter(_is_dimension, following))

    @property
    def names(self) -> list[list[Word]]:
        """The runs of keywords that are names, with their numbers: "Voyager 2"."""
        stems = {word.stem_key for word in self.keywords}
        runs = groupby(self.words, lambda word: word.is_name and word.stem_key in stems)
        return [list(words) for is_name, words in runs if is_name]

    @property
    def superlatives(self) -> list[Word]:
        """The words that pick one of many, such as "first" and "longest"."""
        return [w for w in self.keywords if w.classes & SUPERLATIVE or w.plain in RANKS]

    @property
    def written(self) -> str:
        """The question as the models are used to seeing one, with its capital and its mark."""
        text = self.text.lower() if self.text.isupper() else self.text
        mark = "." if self.opener in COMMANDS else "?"
        return text[0].upper() + text[1:].rstrip("?？!. ") + mark

    def numbers(self, words: list[Word]) -> list[int]:
        """Where some of the question's words stand among its keywords."""
        stems = [word.stem_key for word in words]
        return [number for number, word in enumerate(self.keywords) if word.stem_key in stems]

    def probability(self, *prefixes: str) -> float:
        """The chance that the type starts with one of these."""
        return sum(
            chance for name, chance in self.probabilities.items() if name.startswith(prefixes)
        )


def parse_question(text: str) -> Question | None:
    """None for text without words."""
    text = tidy(text)
    words = words_of(text)
    if not words:
        return None
    asking = asking_place(words) or 0
    focus = find_focus(words, asking)
    probabilities = type_probabilities(words, asking, focus)
    keywords = _keywords(words, asking, focus)
    likely = {name: chance for name, chance in probabilities.items() if chance > 0.01}
    return Question(
        text, words, asking, focus, keywords, max(likely, key=likely.__getitem__), likely
    )


def _is_dimension(word: Word) -> bool:
    return bool(word.classes & ADJECTIVE) and not word.is_function


def _keywords(words: list[Word], asking: int, focus: list[Word]) -> list[Word]:
    opener = words[asking].plain
    compares = COMPARING.search(" ".join(word.plain for word in words))
    found: dict[int, Word] = {}
    for place, word in enumerate(words):
        follows_opener = place == asking + 1
        is_frame = (
            (place == asking and opener in COMMANDS)
            or (follows_opener and opener == "how" and not _is_dimension(word))
            or (follows_opener and word.plain in _FORMS and word in focus[-1:])
            or (word.plain in EMPTY_NOUNS and word.plain != "make" and place <= asking + 3)
            or word.plain in _UNSAID
            or (compares and word.plain in _COMPARING)
        )
        if not word.is_function and (word.capital or not is_frame):
            found.setdefault(word.stem_key, word)
    return list(found.values())[:MAX_KEYWORDS]
