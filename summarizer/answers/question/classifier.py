"""Which of Li and Roth's 50 classes a question asks for: a maximum-entropy model."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby, pairwise

import numpy as np

from summarizer.answers.question.classes import ANCHORS, CUES
from summarizer.answers.question.words import ASKING, AUXILIARIES, BE, DO, Word
from summarizer.answers.stored import table
from summarizer.text.languages import ENGLISH, index_terms
from summarizer.text.wordnet.forms import MOSTLY_NOUN, MOSTLY_VERB, SUPERLATIVE, row_of
from summarizer.text.wordnet.taxonomy import (
    ancestors_of,
    field_of,
    is_named,
    noun_senses,
    sense_named,
)
from summarizer.text.words import key_of

_MEASURES = frozenset(["NUM:dist", "NUM:speed", "NUM:temp", "NUM:weight"])


def type_probabilities(words: list[Word], asking: int, focus: list[Word]) -> dict[str, float]:
    # The labelled questions have next to none like "At what speed...?", so they cannot teach it.
    if focus and focus[0] is words[asking + 1] and words[asking].plain != "how":
        measures = _MEASURES.intersection(_cues().get(focus[-1].stem, ()))
        if asking and measures:
            return dict.fromkeys(measures, 1 / len(measures))
    known, weights = table("type_features"), table("type_weights")
    found = features_of(words, asking, focus)
    keys = np.array(list(map(key_of, found)), np.uint32)
    rows = np.minimum(known.searchsorted(keys), len(known) - 1)
    values = np.array(list(found.values()), np.float32) * (known[rows] == keys)
    scores = values @ weights[rows].astype(np.float32)
    odds = np.exp(scores - scores.max())
    return dict(zip(table("types").tolist(), (odds / odds.sum()).tolist(), strict=True))


def focus_senses(focus: list[Word]) -> list[int]:
    """The senses of the longest end of the focus that WordNet has: "body of water", "city"."""
    for first in range(max(len(focus) - 3, 0), len(focus)):
        row = focus[-1].row
        if first < len(focus) - 1:
            row = row_of([word.plain for word in focus[first:]])
        if senses := [s for s in noun_senses(row) if not is_named(s)]:
            return senses
    return noun_senses(focus[-1].row) if focus else []


def features_of(words: list[Word], asking: int, focus: list[Word]) -> dict[str, float]:
    plain = [word.plain for word in words]
    opener = "what" if plain[asking] == "which" else plain[asking]
    after = ["be" if w in BE else "do" if w in DO else w for w in plain[asking + 1 :]]
    frame = f"{opener} {after[0] if after and after[0] in ('be', 'do') else ''}"
    shapes = [shape for shape, _ in groupby(map(_shape, words[asking + 1 :]))]
    found = dict.fromkeys((f"word {word.stem}" for word in words), 0.6)
    found |= dict.fromkeys((f"pair {a} {b}" for a, b in pairwise(["^", *plain, "$"])), 0.5)
    found |= dict.fromkeys(_context(words, focus, opener), 0.4)
    strong = [
        "bias",
        f"opener {opener}",
        f"frame {frame} {bool(focus)}",
        f"opening {opener} {after[:1]}",
        f"opening {opener} {after[:2]}",
        f"shape {opener} {shapes[:7]}",
        f"shape start {opener} {shapes[:4]}",
        f"shape end {frame} {shapes[-2:]}",
        f"last {frame} {words[-1].stem}",
    ]
    verbs = [w for w in words[asking + 1 :] if _shape(w) == "verb" and w not in focus]
    strong += [f"verb {opener} {bool(focus)} {word.sense}" for word in verbs[:1]]
    if opener == "how" and after:
        strong += [f"cue {name}" for name in _cues().get(words[asking + 1].stem, ())]
    found |= dict.fromkeys(strong, 0.7)
    if focus and after[:1] != ["many"]:
        found |= _focus_features(words, focus, frame)
    return found


def _focus_features(words: list[Word], focus: list[Word], frame: str) -> dict[str, float]:
    head = focus[-1]
    following = next((word.plain for word in words if word.start > head.start), "$")
    found = {f"head {head.stem}": 1.2, f"head {frame} {head.stem} {following == 'of'}": 0.6}
    found[f"after head {frame} {following} {head.capital}"] = 0.6
    found |= {f"modifier {word.stem}": 0.4 for word in focus[:-1]}
    found |= {f"cue {name}": 1.5 for name in _cues().get(head.stem, ())}
    # "What is the atom?" and "what is the largest animal?" use the same kind of noun differently.
    scale = 0.4 if following == "$" and len(words) <= 4 else 1.0
    for sense, weight in reversed(list(zip(focus_senses(focus), (1, 0.5, 0.3), strict=False))):
        above = [sense, *ancestors_of(sense)]
        found |= {f"above {broader}": 0.45 * weight * scale for broader in above}
        found[f"field {field_of(sense)}"] = 0.7 * weight * scale
        found |= {f"anchor {_anchors()[s]}": 1.2 * weight * scale for s in above if s in _anchors()}
    return found


def _context(words: list[Word], focus: list[Word], opener: str) -> Iterator[str]:
    """The classes of the other words, which matter most when the question has no focus."""
    for word in words:
        if word.classes & SUPERLATIVE or word.plain in ("first", "most"):
            yield "superlative"
        if word.capital and word.written.isupper() and len(word.written) > 1:
            yield f"acronym {len(words) <= 4}"
        if word.is_function or word in focus[-1:]:
            continue
        yield from (f"near cue {name}" for name in _cues().get(word.stem, ()))
        if word.classes & MOSTLY_NOUN and not word.capital:
            for sense in noun_senses(word.row)[:1]:
                yield f"near field {opener} {bool(focus)} {field_of(sense)}"
                above = [sense, *ancestors_of(sense)]
                yield from (f"near anchor {_anchors()[s]}" for s in above if s in _anchors())


def _shape(word: Word) -> str:
    if word.is_possessive:
        return "'s"
    if word.capital:
        return "ACRONYM" if word.written.isupper() and len(word.written) > 1 else "Name"
    if word.plain in AUXILIARIES:
        return "be" if word.plain in BE else "do"
    if word.plain in ("a", "an"):
        return "a"
    if word.is_function:
        return word.plain if word.plain in {"the", "of", "and", "for", *ASKING} else "function"
    if word.classes & SUPERLATIVE:
        return "superlative"
    return "verb" if word.classes & MOSTLY_VERB else "noun"


@cache
def _anchors() -> dict[int, str]:
    return {sense_named(top): name for name, tops in ANCHORS.items() for top in tops.split()}


@cache
def _cues() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name, cues in CUES.items():
        for cue in index_terms(cues.split(), ENGLISH):
            found.setdefault(cue, []).append(name)
    return found
