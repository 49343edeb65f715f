"""Sentences that are the same but for the name in one role: "born in Lyon", "born in Metz"."""

from summarizer.digest.differences.clashes import Clash, Side, Witnesses
from summarizer.digest.differences.facts.wording import NUMERAL, Wording, listed
from summarizer.text.wordnet import forms, taxonomy

# A thing is "made by" or "based in" one only, but may be "sold to" or "seen in" many.
_SOLE_ROLES = {
    "in": listed("born died based headquartered located buried founded lives lived killed held"),
    "at": listed("born died based located buried held"),
    "by": listed(
        """written directed founded invented designed built painted composed owned led discovered
        headed chaired replaced succeeded killed murdered bought acquired scored won"""
    ),
    "to": listed("married"),
}
_SHARED = 0.7
_AREAS = "country country.2 state administrative_district.1 island continent geographical_area"


def name_clash(witnesses: Witnesses, first: int, second: int) -> Clash | None:
    one, other = witnesses.wordings[first], witnesses.wordings[second]
    ours, theirs = _roles(one), _roles(other)
    for role in sorted(ours.keys() & theirs.keys()):
        names = [(one, ours[role]), (other, theirs[role])]
        if _are_rivals(witnesses, names) and _is_rest_shared(names):
            sides = [Side([w.sentence], name=w.text_of(tokens)) for w, tokens in names]
            return witnesses.settled("name", sides)
    return None


def _roles(wording: Wording) -> dict[tuple[int, str], range]:
    """The tokens of each name that fills a sole role, by that role."""
    found = {}
    for token in range(2, wording.size):
        verb, preposition = wording.plain[token - 2 : token]
        if wording.is_name[token] and verb in _SOLE_ROLES.get(preposition, ()):
            clause = range(token, wording.clause_of(token).stop)
            end = next((t for t in clause if not wording.is_name[t]), clause.stop)
            found[wording.stems[token - 2], preposition] = range(token, end)
    return found


def _are_rivals(witnesses: Witnesses, names: list[tuple[Wording, range]]) -> bool:
    """Not if either hit knows the other's name, nor if one place may lie inside the other."""
    pool = witnesses.pool
    for (wording, tokens), (other, _) in (names, names[::-1]):
        start, end = pool.token_stretches[other.hit]
        if wording.stems[tokens[-1]] in pool.stems[start:end]:
            return False
    return not any(_is_area(wording.plain[tokens.start : tokens.stop]) for wording, tokens in names)


def _is_area(words: list[str]) -> bool:
    senses = taxonomy.noun_senses(forms.row_of(words))[:1]
    kinds = taxonomy.bits_under(_AREAS, "municipality")
    return any(kinds[sense] == 1 for sense in senses)


def _is_rest_shared(names: list[tuple[Wording, range]]) -> bool:
    """The two must tell of one subject, and have no other name or figure of their own."""
    rests = [
        {
            wording.stems[token]: wording.is_name[token] or wording.traits[token] & NUMERAL > 0
            for token in wording.content
            if token not in tokens
        }
        for wording, tokens in names
    ]
    shared = rests[0].keys() & rests[1].keys()
    has_own = all(any(rest[stem] for stem in rest.keys() - shared) for rest in rests)
    is_named = any(rests[0][stem] for stem in shared)
    return is_named and not has_own and len(shared) >= _SHARED * min(map(len, rests))
