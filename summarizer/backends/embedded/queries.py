"""A search as tantivy queries, built from terms so that typed text is never parsed as syntax."""

from collections import defaultdict
from collections.abc import Callable

from tantivy import FieldType, Occur, Query, Searcher

from summarizer.backends.embedded.store import SCHEMA
from summarizer.backends.protocols import PAIR_WEIGHT, Search, date_number
from summarizer.text.languages import ENGLISH, index_terms
from summarizer.text.query import Clause, Phrase, Plan, plan
from summarizer.text.query.patterns import PATTERN_SCORE, is_pattern, regex_of, start_of

_Clauses = list[tuple[Occur, Query]]


class Stages:
    """Each document is matched against the query as stemmed in the document's own language."""

    def __init__(self, search: Search, searcher: Searcher, languages: list[str]) -> None:
        self._plans: dict[Plan, list[str]] = defaultdict(list)
        for language in languages:
            self._plans[plan(search.query, language)].append(language)
        clauses = [clause for p in self._plans for clause in p.wanted + p.excluded + p.pairs]
        # Most other spellings are in no document, and a plain term query is much faster.
        others = {phrase for clause in clauses for phrase in clause[1:]}
        found = {phrase for phrase in others if _may_occur(phrase, searcher)}
        self._built = {clause: _clause(clause, found) for clause in clauses}
        self._extras = [(Occur.Must, Query.const_score_query(f, 0)) for f in _filters(search)]
        self._extras += [
            (Occur.Should, Query.boost_query(_phrase(tuple(index_terms([word], ENGLISH))), weight))
            for word, weight in search.related
        ]
        self.can_be_partial = any(len(p.wanted) > max(len(p.required), 1) for p in self._plans)

    def every_word(self) -> Query:
        return self._query(lambda plan: self._each(Occur.Must, plan.wanted))

    def any_word(self) -> Query:
        return self._query(self._any)

    def _any(self, plan: Plan) -> _Clauses:
        return [
            (Occur.Must if clause in plan.required else Occur.Should, self._built[clause])
            for clause in plan.wanted
        ]

    def _each(self, occur: Occur, clauses: tuple[Clause, ...]) -> _Clauses:
        return [(occur, self._built[clause]) for clause in clauses]

    def _query(self, wanted: Callable[[Plan], _Clauses]) -> Query:
        options = []
        for one, languages in self._plans.items():
            if not one.wanted:
                continue
            pairs = [
                (Occur.Should, Query.boost_query(self._built[p], PAIR_WEIGHT)) for p in one.pairs
            ]
            excluded = self._each(Occur.MustNot, one.excluded)
            query = Query.boolean_query(wanted(one) + pairs + excluded)
            extras = self._extras
            if len(self._plans) > 1:
                written_in = Query.term_set_query(SCHEMA, "language", languages)
                extras = [*extras, (Occur.Must, Query.const_score_query(written_in, 0))]
            options.append(Query.boolean_query([(Occur.Must, query), *extras]) if extras else query)
        return _best_of(options) if options else Query.empty_query()


def _filters(search: Search) -> list[Query]:
    filters = []
    if search.sources:
        filters.append(Query.term_set_query(SCHEMA, "source", list(search.sources)))
    if search.since or search.until:
        bounds = date_number(search.since), date_number(search.until, "9")
        filters.append(Query.range_query(SCHEMA, "date", FieldType.Unsigned, *bounds))
    return filters


def _may_occur(phrase: Phrase, searcher: Searcher) -> bool:
    if is_pattern(phrase):
        return bool(searcher.terms_with_prefix("terms", start_of(phrase[0]), limit=1))
    return bool(searcher.doc_freq("terms", phrase[0]))


def _clause(clause: Clause, found: set[Phrase]) -> Query:
    return _best_of([_phrase(clause[0]), *(_phrase(p) for p in clause[1:] if p in found)])


def _phrase(phrase: Phrase) -> Query:
    if is_pattern(phrase):
        matching = Query.regex_query(SCHEMA, "terms", regex_of(phrase[0]))
        return Query.const_score_query(matching, PATTERN_SCORE)
    if len(phrase) == 1:
        return Query.term_query(SCHEMA, "terms", phrase[0], "freq")
    return Query.boost_query(Query.phrase_query(SCHEMA, "terms", list(phrase)), 1 / len(phrase))


def _best_of(options: list[Query]) -> Query:
    return options[0] if len(options) == 1 else Query.disjunction_max_query(options)
