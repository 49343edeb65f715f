"""A search as Solr parameters. Typed text appears only inside quotes, so it is never syntax."""

from collections.abc import Callable

from summarizer.backends.protocols import PAIR_WEIGHT, Search
from summarizer.backends.solr.connection import Params
from summarizer.backends.solr.core import Core, any_of, escaped
from summarizer.errors import InputError
from summarizer.text.query import Clause, Plan

# A foreign core may drop every word of a group, and Solr would then ignore the group.
NOTHING = "(*:* -*:*)"
# Refers to `Queries.params`. Solr keeps the matches of a filter, so sort and count share them.
COMPLETE = "{!lucene v=$complete}"


class Queries:
    """The same matches and scores as embedded_queries.py gives.

    A lean query leaves out pairs, related words and other spellings, so as to stay under Solr's
    limit on clauses.
    """

    def __init__(self, search: Search, core: Core, lean: bool = False) -> None:
        self._search, self._core, self._lean = search, core, lean
        self._plans = {one: only for one, only in core.plans(search.query).items() if one.wanted}
        self._references: dict[str, str] = {}
        self._filters = [f"+filter({one})" for one in _filters(search, core)]
        # Then the query matches partial matches too, and COMPLETE tells the others from them.
        self.is_staged = not search.loose and any(
            len(one.wanted) > max(len(one.required), 1) for one in self._plans
        )

    def params(self) -> Params:
        params = {"q": self._query(self._scored)}
        if self.is_staged:
            params["complete"] = f"filter({self._query(self._complete)})"
        return params | {name: query for query, name in self._references.items()}

    def order(self, complete_first: bool) -> Params:
        params = {}
        if self._search.order == "relevance":
            keys = ["exists(query($complete)) desc"] * self.is_staged + ["score desc"]
        else:
            field = self._core.date_field()
            params["dated"] = f"filter({escaped(field)}:[* TO *])"
            direction = "asc" if self._search.order == "oldest" else "desc"
            keys = ["exists(query($complete)) desc"] * complete_first
            keys += ["exists(query($dated)) desc", f"{field} {direction}"]
        # Replicas number their documents differently, and pages must not overlap.
        return params | {"sort": ",".join([*keys, f"{self._core.key} asc"])}

    def _scored(self, plan: Plan) -> list[str]:
        wanted = ["+" * (c in plan.required) + self._clause(c) for c in plan.wanted]
        clauses = [f"+({' '.join([*wanted, NOTHING])})"]
        if not self._lean:
            clauses += [f"({self._clause(pair)})^{PAIR_WEIGHT}" for pair in plan.pairs]
            clauses += [
                f"({self._core.word(word)})^{weight:f}" for word, weight in self._search.related
            ]
        return clauses

    def _complete(self, plan: Plan) -> list[str]:
        # Nothing is scored here, so any spelling will do and none need be the best.
        return [f"+({' '.join(self._phrases(clause))})" for clause in plan.wanted]

    def _query(self, wanted: Callable[[Plan], list[str]]) -> str:
        options = []
        for plan, only in self._plans.items():
            clauses = wanted(plan) + [f"-{self._core.phrase(p)}" for c in plan.excluded for p in c]
            options.append(f"({' '.join(clauses + [f'+filter({only})'] * bool(only))})")
        return " ".join([f"+({' '.join([*options, NOTHING])})", *self._filters])

    def _clause(self, clause: Clause) -> str:
        phrases = self._phrases(clause)
        if len(phrases) == 1:
            return phrases[0]
        name = self._references.setdefault(" ".join(phrases), f"c{len(self._references)}")
        return f"{{!maxscore v=${name}}}"

    def _phrases(self, clause: Clause) -> list[str]:
        return [
            f"({self._core.phrase(p)})^{1 / len(p):f}" if len(p) > 1 else self._core.phrase(p)
            for p in (clause[:1] if self._lean else clause)
        ]


def _filters(search: Search, core: Core) -> list[str]:
    """These go in the query, since an fq would displace the one in a foreign handler's defaults."""
    filters = []
    if search.sources:
        if not core.source_field:
            raise InputError(
                "This Solr has no string field of sources to filter by (--solr-field source=NAME)."
            )
        filters.append(any_of(core.source_field, search.sources))
    if search.since or search.until:
        field = escaped(core.date_field())
        filters.append(f"{field}:{core.date_range(search.since, search.until)}")
    return filters
