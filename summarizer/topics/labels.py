"""A name for each group: a phrase that most of its hits have and few others do.

Where no one phrase holds for most, a few of them name it together: "Iraq, Lord Goldsmith". One word
says little, so it too gets company: "England, Six Nations".
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Ints
from summarizer.text.analysis import Analysed
from summarizer.text.words import fold
from summarizer.topics.candidates import Candidates, find_candidates
from summarizer.topics.label_text import as_label
from summarizer.topics.phrases import Phrases, find_phrases
from summarizer.topics.words import TopicWords

_MOST_TRIES, _MOST_SPELLINGS = 30, 6
_MOST_PHRASES = 3
# A phrase gives way to a longer one that this share of its hits have: "Puff pastry" for "Pastry".
_COMPLETING = 0.6
# Among this many hits, two are often alike by chance.
_MANY_HITS = 50


class Label(Struct):
    text: str
    # The hits of its group that have one of its phrases.
    holds_for: set[int]


class _Choice(Struct):
    """A phrase: where it stands, as numbers in `Phrases`, its stems, and the hits that have it."""

    places: Ints
    stems: set[int]
    hits: set[int]


def label_groups(
    words: TopicWords, groups: Ints, hit_weights: Floats, hits: Sequence[Analysed]
) -> dict[int, Label]:
    """Distinct labels by group. A group whose hits share no telling phrase gets none."""
    phrases, sizes = find_phrases(words), np.bincount(groups)
    candidates = find_candidates(phrases, words, groups, hit_weights)
    fewest = 2 if len(hits) < _MANY_HITS else 3
    labels: dict[int, Label] = {}
    taken = set(map(_bare, {hit.document.source for hit in hits} - {""}))
    for group in (-sizes).argsort(kind="stable")[: np.count_nonzero(sizes >= fewest)].tolist():
        size = sizes.item(group)
        choices = list(_choices(group, size, candidates, phrases, words))
        if label := _label(choices, size, taken, partial(_spelled, phrases, words, hits)):
            labels[group] = label
    return labels


def _label(
    choices: list[_Choice], size: int, taken: set[str], spelled: Callable[[Ints], str]
) -> Label | None:
    """The best phrase, then those that add the most hits. It adds its phrases to those `taken`."""
    parts, holds_for, stems = list[str](), set[int](), set[int]()
    rest = list(choices)
    while rest and len(parts) < _MOST_PHRASES:
        choice = rest.pop(0)
        text = spelled(choice.places)
        # "Spanish" adds nothing to "Spain".
        if not text or _bare(text) in taken or any(part[:3] == text[:3] for part in parts):
            continue
        taken.add(_bare(text))
        parts.append(text)
        holds_for |= choice.hits
        stems |= choice.stems
        rest = [other for other in choices if not other.stems & stems]
        if (needed := size // 2 + 1 - len(holds_for)) > 0:
            # Of those that would make it hold for most, the best comes first.
            rest = [other for other in rest if len(other.hits - holds_for) > 1]
            rest.sort(key=lambda other: -min(len(other.hits - holds_for), needed))
        elif len(stems) > 1 or len(holds_for) == size:
            break
    return Label(", ".join(parts), holds_for) if parts else None


def _choices(
    group: int, size: int, candidates: Candidates, phrases: Phrases, words: TopicWords
) -> Iterator[_Choice]:
    """A group's best phrases, each after its completions."""
    first, last = candidates.groups.searchsorted((group, group + 1)).tolist()
    best = slice(first, min(last, first + _MOST_TRIES))
    choices = []
    for start, count in zip(candidates.starts[best], candidates.counts[best], strict=True):
        places = candidates.places[start : start + count]
        stems = words.stems[phrases.firsts.item(places[0]) : phrases.lasts.item(places[0]) + 1]
        having = set(words.hit_of[phrases.firsts[places]].tolist())
        choices.append(_Choice(places, set(stems.tolist()), having))
    for number, choice in enumerate(choices):
        count = len(choice.hits)
        enough = max(_COMPLETING * count, size // 2 + 1 if 2 * count > size else 0)
        later = choices[number + 1 :]
        yield from (c for c in later if choice.stems < c.stems and len(c.hits) >= enough)
        yield choice


def _spelled(phrases: Phrases, words: TopicWords, hits: Sequence[Analysed], places: Ints) -> str:
    """Running text shows a phrase's own letter case, which a title or a banner may not."""
    found = ""
    for place in places[:_MOST_SPELLINGS].tolist():
        first, last = phrases.firsts.item(place), phrases.lasts.item(place)
        hit, in_title = hits[words.hit_of.item(first)], words.in_title.item(first)
        text = hit.document.title if in_title else hit.document.text
        label = as_label(
            text, words.starts.item(first), words.ends.item(last), hit.analysis.language
        )
        if not label:
            break
        if not in_title and not label.isupper():
            return label
        if not found or found.isupper():
            found = label
    return found


def _bare(label: str) -> str:
    return "".join(filter(str.isalnum, fold(label)))
