"""A search in the query language of OpenSearch. Typed text goes only where it has no syntax."""

from collections import defaultdict

from summarizer.backends.opensearch.index import Index
from summarizer.backends.protocols import PAIR_WEIGHT, Search
from summarizer.backends.remote.fields import date_bounds
from summarizer.backends.remote.nodes import Params
from summarizer.backends.remote.typed import encodable, written_plan
from summarizer.text.query import Clause, Phrase
from summarizer.text.query.patterns import is_pattern

# What a match in each further field adds, as a share of its score.
_TIE_BREAKER = 0.3


class Queries:
    """A lean query leaves out pairs, related words and other spellings, to have fewer clauses."""

    def __init__(self, search: Search, index: Index, lean: bool = False) -> None:
        self._search, self._index, self._lean = search, index, lean
        self._plan = plan = written_plan(search.query)
        # Then `matching` has partial matches too, and `complete` tells the others from them.
        self.is_staged = not search.loose and len(plan.wanted) > max(len(plan.required), 1)

    def matching(self) -> Params:
        plan, index = self._plan, self._index
        if not plan.wanted:
            return {"match_none": {}}
        words = {
            "must": [self._clause(clause) for clause in plan.required],
            "should": [self._clause(c) for c in plan.wanted if c not in plan.required],
        }
        extras = [_boosted(self._clause(pair), PAIR_WEIGHT) for pair in plan.pairs]
        extras += [_boosted(phrase(index, (word,)), boost) for word, boost in self._search.related]
        query = {
            "must": {"bool": words},
            "should": [] if self._lean else extras,
            "must_not": [phrase(index, one) for clause in plan.excluded for one in clause],
            "filter": self._filters(),
        }
        return {"bool": query}

    def complete(self) -> Params:
        """Among the matches. A word that the index drops, such as "such", is missed by none."""
        each = [
            {"bool": {"should": [phrase(self._index, one, "all") for one in self._spellings(c)]}}
            for c in self._plan.wanted
        ]
        return {"bool": {"filter": each}}

    def order(self) -> list[object]:
        if self._search.order == "relevance":
            return ["_score", *self._index.ties]
        field = self._index.layout.date_field(for_sorting=True)
        how = {
            "order": "asc" if self._search.order == "oldest" else "desc",
            "mode": "min",
            "missing": "_last",
            "unmapped_type": {"string": "keyword", "number": "long"}.get(field.kind, "date"),
        }
        return [{field.name: how}, *self._index.ties]

    def _clause(self, clause: Clause) -> Params:
        each = [_boosted(phrase(self._index, p), 1 / len(p)) for p in self._spellings(clause)]
        return each[0] if len(each) == 1 else {"dis_max": {"queries": each}}

    def _spellings(self, clause: Clause) -> Clause:
        return clause[:1] if self._lean else clause

    def _filters(self) -> list[Params]:
        search, layout = self._search, self._index.layout
        filters: list[Params] = []
        if search.sources:
            names = list(map(encodable, search.sources))
            filters.append({"terms": {layout.source_field().name: names}})
        if search.since or search.until:
            field = layout.date_field(for_sorting=False)
            first, past = date_bounds(field, search.since, search.until)
            bounds: Params = {"gte": first or None, "lt": past or None}
            bounds |= {"format": "strict_date_optional_time"} if field.kind == "date" else {}
            filters.append({"range": {field.name: bounds}})
        return filters


def phrase(index: Index, words: Phrase, if_dropped: str = "none") -> Params:
    """A query for the words side by side, or all in one field where it has no positions."""
    groups: dict[tuple[str, bool], list[str]] = defaultdict(list)
    for field, boost in index.boosts.items():
        path = index.mapping.paths.get(field.name, "")
        groups[path, field.has_positions or field.kind != "words"].append(f"{field.name}^{boost}")
    text = encodable(" ".join(words).removesuffix("*"))
    match = {"query": text, "tie_breaker": _TIE_BREAKER, "zero_terms_query": if_dropped}
    each = []
    for (path, has_positions), fields in groups.items():
        kind = {"type": "phrase"} if has_positions else {"operator": "and"}
        kind = {"type": "bool_prefix", "operator": "and"} if is_pattern(words) else kind
        each.append(index.within(path, {"multi_match": match | kind | {"fields": fields}}))
    return each[0] if len(each) == 1 else {"bool": {"should": each}}


def _boosted(query: Params, boost: float) -> Params:
    return query if boost == 1 else {"bool": {"must": query, "boost": boost}}
