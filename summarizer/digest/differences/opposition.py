"""Sentences that are the same but for a "not", an opposite word, or who did it to whom."""

from summarizer.digest.differences.clashes import Witnesses
from summarizer.digest.differences.facts.wording import NUMERAL, Wording
from summarizer.digest.linking.contrasts import contrast
from summarizer.digest.linking.stance import denials
from summarizer.digest.linking.statements import align
from summarizer.text import traits
from summarizer.text.english import PREPOSITIONS
from summarizer.text.words import listed

# Of its content, this much of each sentence must be in the other, the contrast itself aside.
_SHARED, _FEWEST_SHARED = 0.75, 2
_LONGEST_QUOTING = 4
# With these a sentence does not itself assert what it goes on to say, or only for now.
_SUPPOSING = listed("if unless whether without yet")
_BEFORE_NOUNS = PREPOSITIONS | {"the"}


class _Half:
    """One of the two sentences: its words that make the contrast, and the rest that counts."""

    def __init__(self, wording: Wording, other: Wording, contrasting: list[int]) -> None:
        self.wording, self.contrasting = wording, contrasting
        found, quoting = wording.found_in(other), _quoting_clauses(wording)
        self.shared = {t for t in range(wording.size) if wording.stems[t] in other.stem_set}
        self.shared |= found.keys()
        self.counted = [
            token
            for token in range(wording.size)
            if wording.is_content[token] or wording.traits[token] & NUMERAL
            if token in self.shared
            or not (token in contrasting or wording.clauses[token] in quoting)
        ]

    @property
    def is_repeated(self) -> bool:
        """Whether the other sentence has its subject and most of the rest."""
        shared = self.shared.intersection(self.counted)
        enough = max(_SHARED * len(self.counted), _FEWEST_SHARED)
        return len(shared) >= enough and self.counted[0] in shared

    @property
    def has_own_occasion(self) -> bool:
        """Shares may rise on one day and fall on the next, or in one firm and not in another."""
        wording, own = self.wording, set(self.counted) - self.shared
        return any(wording.is_name[token] or wording.traits[token] & NUMERAL for token in own)

    @property
    def picks_out_noun(self) -> bool:
        """The upper house and the lower house are two things, and no contradiction."""
        wording, token = self.wording, self.contrasting[0]
        is_before_noun = any(wording.is_content[token + 1 : token + 2])
        return is_before_noun and wording.word(token - 1) in _BEFORE_NOUNS


def are_opposed(witnesses: Witnesses, first: int, second: int) -> bool:
    one, other = witnesses.wordings[first], witnesses.wordings[second]
    found = contrast(align(one, other))
    if not found or found.kind not in ("opposite", "denial", "swapped"):
        return False
    if one.is_about_own_text or other.is_about_own_text:
        return False
    if _SUPPOSING.intersection(one.plain) != _SUPPOSING.intersection(other.plain):
        return False
    if found.kind == "denial" and len(denials(one)) == len(denials(other)):
        return False
    # With any other word between them, a passive or a headline may only seem to swap the parties.
    if found.kind == "swapped" and sorted(one.stems) != sorted(other.stems):
        return False
    halves = _Half(one, other, found.ours), _Half(other, one, found.theirs)
    return (
        all(half.is_repeated for half in halves)
        and not all(half.has_own_occasion for half in halves)
        and not (found.kind == "opposite" and all(half.picks_out_noun for half in halves))
    )


def _quoting_clauses(wording: Wording) -> set[int]:
    """Short clauses such as "regulators said", which tell only who is quoted."""
    return {
        wording.clauses[token]
        for token, trait in enumerate(wording.traits)
        if trait & traits.REPORTING or wording.plain[token] == "found"
        if len(wording.clause_of(token)) <= min(_LONGEST_QUOTING, wording.size - 3)
    }
