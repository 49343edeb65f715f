"""The line of each hit that shows best why it matched."""

from summarizer.hits.matches import Matches
from summarizer.hits.results import Hit
from summarizer.text import traits

_FEWEST_CHARS, _MOST_CHARS = 120, 260
_CONTEXT_CHARS = 60
_NEVER = -100


def describe_hits(matches: Matches) -> list[Hit]:
    best = _best_stretches(matches)
    edges = matches.sentence_of.searchsorted([[first, last + 1] for first, last in best]).tolist()
    hits = []
    for document, (first, last), edge in zip(matches.documents, best, edges, strict=True):
        start = end = 0
        if first >= 0:
            start, end = matches.sentences.item(first)[0], matches.sentences.item(last)[1]
        words = {(at, at + size) for *_, at, size, _ in matches.tokens[slice(*edge)].tolist()}
        opening, left, right = _window(document.text, start, end, min(words, default=(start,))[0])
        shift = len(opening) - left
        marks = [(a + shift, b + shift) for a, b in sorted(words) if b <= right]
        snippet = opening + document.text[left:right] + " …" * (right < end)
        hits.append(
            Hit(
                document.id, document.title, document.url, document.date, document.source,
                snippet, marks, start, end, document.page_at(start),
            )
        )  # fmt: skip
    return hits


def _best_stretches(matches: Matches) -> list[tuple[int, int]]:
    """Each hit's best sentence, and the next if that is short. -1 for a hit without any."""
    counts, is_unread = matches.term_counts, matches.having(traits.UNREAD)
    # A reference or a line of code is shown only if no prose has as much of the query, or nearly.
    merit = 2 * counts + 3 * (counts > 0) + matches.having(traits.COMPLETE) - 3 * is_unread
    merit[matches.with_phrase] += 1
    is_boilerplate = matches.having(traits.BOILERPLATE)
    merit[is_boilerplate] -= 4
    # A row of figures passes for a time stamp, but may be all that has the word.
    merit[is_boilerplate & (counts > 0) & matches.having(traits.NOT_PROSE)] += 4
    merit[matches.is_listed] = _NEVER
    found = []
    for first, count in matches.stretches():
        best = last = first + int(merit[first : first + count].argmax()) if count else -1
        if count and merit.item(best) == _NEVER:
            best = last = -1
        if 0 <= best < first + count - 1 and not is_unread.item(best + 1):
            start, end, *_ = matches.sentences.item(best)
            last += end - start < _FEWEST_CHARS
        found.append((best, last))
    return found


def _window(text: str, start: int, end: int, first_match: int) -> tuple[str, int, int]:
    """What opens the snippet, and its stretch of the text, cut between words."""
    if end - start <= _MOST_CHARS:
        return "", start, end
    left = start
    if first_match - start > _MOST_CHARS - _CONTEXT_CHARS:
        left = text.find(" ", first_match - _CONTEXT_CHARS, first_match) + 1 or first_match
    right = left + _MOST_CHARS
    if right < end:
        right = max(text.rfind(" ", right - _CONTEXT_CHARS, right), 0) or right
    return "… " * (left > start), left, min(right, end)
