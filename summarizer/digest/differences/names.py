"""Hits that give another name in one role: "born in Lyon" and "born in Metz"."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from msgspec import Struct

from summarizer.digest.differences.clashes import Clash, Side, Witnesses
from summarizer.digest.differences.facts.wording import AUXILIARIES, Wording
from summarizer.text import traits
from summarizer.text.languages import ENGLISH
from summarizer.text.wordnet import forms, taxonomy
from summarizer.text.words import keys_of, listed

# So many sentences are read, and so many fillers of one role compared.
MOST_SENTENCES, _MOST_FILLERS = 150, 20
# A thing is "designed by" or "based in" one only, but may be "praised by" or "seen in" many.
_SOLE_ROLES = {
    "in": listed("born died based headquartered located buried founded"),
    "by": listed(
        """written directed founded invented designed built painted composed discovered replaced
        succeeded acquired"""
    ),
}
_CUES = frozenset(keys_of([*_SOLE_ROLES["in"], *_SOLE_ROLES["by"], "lives", "lived"]))
# "Holt, 36, of Holm" and "Holt, who lived in Holm".
_HOME = re.compile(r"(?:, \d\d?)?, (?:of|who live[sd] in) $")
_AREAS = "country country.2 state island continent geographical_area"
_AREA = 1

Role = tuple[str, tuple[int, ...]]


class Filler(Struct):
    wording: Wording
    tokens: range

    @property
    def stems(self) -> set[int]:
        return set(self.wording.stems[self.tokens.start : self.tokens.stop])


def name_clashes(witnesses: Witnesses, twins: list[int], thorough: bool) -> list[Clash]:
    """Unless `thorough`, only sentences that have a twin are read."""
    pool, sentences = witnesses.pool, twins
    if thorough:
        is_read = witnesses.admitted & witnesses.has_related[pool.hit_of]
        sentences = twins + is_read.nonzero()[0].tolist()
    words = pool.tokens["word"]
    cued = (
        sentence
        for sentence in dict.fromkeys(sentences)
        if (thorough and ", of " in pool.text(sentence))
        or not _CUES.isdisjoint(words[pool.tokens_in(sentence)].tolist())
    )
    by_role: dict[Role, list[Filler]] = defaultdict(list)
    for sentence in list(cued)[:MOST_SENTENCES]:
        for role, filler in _roles(witnesses.wordings[sentence]):
            by_role[role].append(filler)
    found = (_clash(witnesses, fillers[:_MOST_FILLERS]) for fillers in by_role.values())
    return [clash for clash in found if clash]


def _roles(wording: Wording) -> Iterator[tuple[Role, Filler]]:
    """Each name that fills a sole role of something named."""
    for token in range(2, wording.size if wording.language == ENGLISH else 0):
        word, preposition = wording.plain[token - 2 : token]
        if not wording.is_name[token]:
            continue
        if word in _SOLE_ROLES.get(preposition, ()):
            last = token - 3
            while wording.word(last) in AUXILIARIES:
                last -= 1
            role, holder = f"{word} {preposition}", _phrase_ending_at(wording, last)
        elif home := _HOME.search(wording.text, 0, wording.starts[token]):
            last = wording.tokens_of(0, home.start()).stop - 1
            role, holder = "home", _phrase_ending_at(wording, last)[-1:]
        else:
            continue
        clause = range(token, wording.clause_of(token).stop)
        end = next((t for t in clause if not wording.traits[t] & traits.CAPITAL), clause.stop)
        # One of several, as in "by Holt and Lunde", is no rival of another.
        if any(wording.is_name[t] for t in holder) and wording.word(end) not in ("and", "s"):
            stems = tuple(wording.stems[t] for t in holder)
            yield (role, stems), Filler(wording, range(token, end))


def _phrase_ending_at(wording: Wording, last: int) -> range:
    """The content words in a row that end here, from the first name among them."""
    first = last + 1
    while first > max(last - 3, 0) and wording.is_content[first - 1]:
        first -= 1
    start = next((t for t in range(first, last + 1) if wording.is_name[t]), last + 1)
    return range(start, last + 1)


def _clash(witnesses: Witnesses, fillers: list[Filler]) -> Clash | None:
    by_name: dict[int, list[Filler]] = defaultdict(list)
    for filler in fillers:
        by_name[filler.wording.stems[filler.tokens[-1]]].append(filler)
    rivals = {
        name: by_name[name]
        for pair in combinations(by_name, 2)
        if any(_are_rivals(witnesses, a, b) for a in by_name[pair[0]] for b in by_name[pair[1]])
        for name in pair
    }
    sides = [
        Side([f.wording.sentence for f in alike], name=alike[0].wording.text_of(alike[0].tokens))
        for alike in rivals.values()
    ]
    return witnesses.settled("name", sides)


def _are_rivals(witnesses: Witnesses, one: Filler, other: Filler) -> bool:
    pool, hits = witnesses.pool, (one.wording.hit, other.wording.hit)
    # A village may lie in a city, and a city in a country, but a city in no other.
    kind = _kind_of_place(one)
    if kind != _kind_of_place(other) or kind == _AREA:
        return False
    # A hit that knows the other's name too may know that one place lies in the other.
    for filler, hit in zip((other, one), hits, strict=True) if not kind else ():
        start, end = pool.token_stretches[hit]
        if filler.stems.issubset(pool.stems[start:end].tolist()):
            return False
    return witnesses.may_differ(*hits) and one.stems.isdisjoint(other.stems)


def _kind_of_place(filler: Filler) -> int:
    """_AREA for a country or a state, more for a city, and 0 for what WordNet knows as neither."""
    words = filler.wording.plain[filler.tokens.start : filler.tokens.stop]
    senses = taxonomy.noun_senses(forms.row_of(words))[:1]
    return sum(int(taxonomy.bits_under(_AREAS, "municipality")[sense]) for sense in senses)
