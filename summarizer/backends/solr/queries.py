"""A search as Solr parameters. Typed text is always quoted or escaped, so it is never syntax."""

from collections.abc import Callable

from summarizer.backends.protocols import PAIR_WEIGHT, Search
from summarizer.backends.remote.nodes import Params
from summarizer.backends.solr.core import Core
from summarizer.backends.solr.syntax import NOTHING, STANDARD, any_of, escaped
from summarizer.text.query import Clause, Plan

# Refers to `Queries.params`. Solr keeps the matches of a filter, so sort and count share them.
COMPLETE = "{!query v=$complete}"
IS_COMPLETE = "exists(query($complete))"


class Queries:
    """The embedded index's matches and scores, or the handler's own where it ranks itself.

    A lean query leaves out pairs, related words and other spellings, so as to stay under Solr's
    limit on clauses.
    """

    def __init__(self, search: Search, core: Core, lean: bool = False) -> None:
        self._search, self._core, self._lean = search, core, lean
        self._plans = {one: only for one, only in core.plans(search.query).items() if one.wanted}
        self._references: dict[str, str] = {}
        # A question needs any of its words, which the handler may not allow.
        self._is_handlers = core.ranks_itself and not search.loose and bool(self._plans)
        # Then the query may match partial matches too, and COMPLETE tells the others from them.
        self.can_be_partial = not search.loose and any(
            len(one.wanted) > max(len(one.required), 1) for one in self._plans
        )
        # Then enough complete matches hide the partial ones.
        self.is_staged = self.can_be_partial and not self._is_handlers

    def params(self) -> Params:
        handler, filters = self._core.handler, _filters(self._search, self._core)
        if self._is_handlers:
            params = handler.typed(self._search.query)
            # In the query, they would match everything else once the core had dropped its words.
            excluded = [clause for plan in self._plans for clause in self._excluded(plan)]
            filters += [f"*:* {' '.join(excluded)}"] * bool(excluded)
        else:
            params = handler.standard(self._query(self._scored))
        if self.can_be_partial:
            params["complete"] = f"{STANDARD}filter({self._query(self._complete)})"
        params["fq"] = [STANDARD + one for one in filters]
        return params | {name: query for query, name in self._references.items()}

    def order(self, complete_first: bool) -> Params:
        keys, params = [f"{IS_COMPLETE} desc"] * (complete_first and self.is_staged), {}
        if self._search.order == "relevance":
            keys.append((self._is_handlers and self._core.handler.sort) or "score desc")
        else:
            field, value = self._core.date_order()
            params["dated"] = f"filter({escaped(field)}:[* TO *])"
            direction = "asc" if self._search.order == "oldest" else "desc"
            keys += ["exists(query($dated)) desc", f"{value} {direction}"]
        # Replicas number their documents differently, and pages must not overlap.
        keys += [f"{self._core.key} asc"] * bool(self._core.key)
        return params | {"sort": ",".join(keys)}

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

    def _excluded(self, plan: Plan) -> list[str]:
        return [f"-{self._core.phrase(phrase)}" for clause in plan.excluded for phrase in clause]

    def _query(self, wanted: Callable[[Plan], list[str]]) -> str:
        options = []
        for plan, only in self._plans.items():
            clauses = wanted(plan) + self._excluded(plan) + [f"+filter({only})"] * bool(only)
            options.append(f"({' '.join(clauses)})")
        return " ".join([*options, NOTHING])

    def _clause(self, clause: Clause) -> str:
        phrases = self._phrases(clause)
        if len(phrases) == 1:
            return phrases[0]
        name = self._references.setdefault(" ".join(phrases), f"c{len(self._references)}")
        return f"{{!maxscore q.op=OR v=${name}}}"

    def _phrases(self, clause: Clause) -> list[str]:
        return [
            f"({self._core.phrase(p)})^{1 / len(p):f}" if len(p) > 1 else self._core.phrase(p)
            for p in (clause[:1] if self._lean else clause)
        ]


def _filters(search: Search, core: Core) -> list[str]:
    filters = []
    if search.sources:
        filters.append(any_of(core.source_field(), search.sources))
    if search.since or search.until:
        filters.append(core.date_filter(search.since, search.until))
    return filters
