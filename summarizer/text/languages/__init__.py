"""Stop words and stems for each language, and telling which one a text is in."""

from summarizer.text.languages.detection import language_of
from summarizer.text.languages.stemming import (
    ENGLISH,
    NAMES,
    OTHER,
    index_terms,
    name_term,
    plain,
    stems,
)
from summarizer.text.languages.stop_lists import function_words, stop_words

__all__ = [
    "ENGLISH",
    "NAMES",
    "OTHER",
    "function_words",
    "index_terms",
    "language_of",
    "name_term",
    "plain",
    "stems",
    "stop_words",
]
