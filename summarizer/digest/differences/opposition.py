"""Sentences that are the same but for a "not", an opposite word, or who did it to whom."""

from summarizer.digest.differences.clashes import Witnesses
from summarizer.digest.differences.facts.wording import NUMERAL, Wording
from summarizer.digest.linking.contrasts import contrast
from summarizer.digest.linking.statements import Alignment, align
from summarizer.text import traits

# Of its content, this much of each sentence must be in the other, the contrast itself aside.
_SHARED = 0.75
_FEWEST_SHARED = 2


def are_opposed(witnesses: Witnesses, first: int, second: int) -> bool:
    one, other = witnesses.wordings[first], witnesses.wordings[second]
    pair = align(one, other)
    found = contrast(pair)
    if not found or found.kind not in ("opposite", "denial", "swapped"):
        return False
    if _are_other_occasions(one, other, pair):
        return False
    # With any other word between them, a passive or a headline may only seem to swap the parties.
    if found.kind == "swapped" and sorted(one.stems) != sorted(other.stems):
        return False
    shares = _share(one, pair.shared, found.ours), _share(other, pair.returned, found.theirs)
    return len(pair.shared) >= _FEWEST_SHARED and min(shares) >= _SHARED


def _share(wording: Wording, shared: dict[int, int], contrasting: list[int]) -> float:
    """Who is quoted does not count: the words of a short clause with "said" are left out."""
    quoting = {
        wording.clauses[token]
        for token, trait in enumerate(wording.traits)
        if trait & traits.REPORTING or wording.plain[token] == "found"
        if len(wording.clause_of(token)) <= 4 < wording.size - 2
    }
    counted = [
        token
        for token in wording.content
        if token in shared or not (token in contrasting or wording.clauses[token] in quoting)
    ]
    return sum(token in shared for token in counted) / max(len(counted), 1)


def _are_other_occasions(one: Wording, other: Wording, pair: Alignment) -> bool:
    """Shares may rise on one day and fall on the next, and one firm's while another's do."""

    def has_own(wording: Wording, shared: dict[int, int]) -> bool:
        marked = (t for t in wording.content if wording.is_name[t] or wording.traits[t] & NUMERAL)
        return any(token not in shared for token in marked)

    return has_own(one, pair.shared) and has_own(other, pair.returned)
