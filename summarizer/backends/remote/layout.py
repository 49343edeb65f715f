"""How Hitgist reads one foreign index: the fields for each role, and those that it searches."""

import re
from collections.abc import Callable, Iterable, Mapping

from summarizer.backends.protocols import Abilities
from summarizer.backends.remote.fields import PRIVATE_NAME, Field
from summarizer.backends.remote.options import RemoteOptions
from summarizer.backends.remote.roles import guess, may_have_role
from summarizer.backends.remote.sample import Draw, Sample
from summarizer.errors import BackendError, InputError

# Short fields first, so that a long title is not taken for the text.
_GUESSED = ("url", "date", "language", "parent", "title", "source", "text")
_EXPECTED = ("title", "text", "url", "date", "source")
_TITLE_BOOST = 2.0
# Such a field serves a feature other than search, and would match parts of words.
_HELPER = re.compile("spell|suggest|autocomplete|ngram|edge[sm]?_|[._]edge|_sort|sort_|phonetic")
_ISO_DATE = re.compile(r"\d{4}(-\d\d){0,2}([T ].*)?")


class EmptyIndex(BackendError):
    """There is no document to tell the roles from."""


class Layout:
    def __init__(
        self,
        field: Callable[[str], Field | None],
        in_use: Iterable[str],
        key: str,
        draw: Draw,
        total: int,
        options: RemoteOptions,
    ) -> None:
        """`field` looks a name up in the schema, and `in_use` are the names known to be in use."""
        self._field, self._options = field, options
        if not total:
            raise EmptyIndex(
                f"{options.product.name} shows no documents at {options.urls[0]}"
                f"{' under the filters' * bool(options.filters)}. Hitgist fills only Solr cores "
                "made from its own configset; see hitgist create-collection."
            )
        known = self.fields_named(in_use)
        sought = [one for one in known if one.searchable and one.returned]
        groups = [filter(may_have_role, sought), (one for one in sought if one.kind == "words")]
        self.sample = Sample(draw, total, [[one.name for one in group] for group in groups])
        self.in_use = list(dict.fromkeys(known + self.fields_named(self.sample.names())))
        self.notes: list[str] = []
        self.roles = self._roles({"id": key} | dict(options.fields))
        self._date_range = self._date_field(lambda one: one.searchable)
        self._date_order = self._date_field(lambda one: one.sortable)
        exact = (f for f in self.with_copies(self.roles["source"][:1]) if f.kind == "string")
        self._source = next((one for one in exact if one.countable), None)
        self.abilities = Abilities(*map(bool, (self._source, self._date_range, self._date_order)))
        if self.roles["source"] and not self._source:
            self.notes.append("source: it is shown, but is not indexed whole, to filter by.")
        if self.roles["date"] and not (self._date_range and self._date_order):
            lacking = (
                "sort" if self._date_range else "filter" if self._date_order else "filter or sort"
            )
            self.notes.append(f"date: it is shown, but is not indexed so as to {lacking} by.")

    def source_field(self) -> Field:
        return self._source or self._refuse("sources to filter", "source")

    def date_field(self, for_sorting: bool) -> Field:
        found = self._date_order if for_sorting else self._date_range
        return found or self._refuse(f"dates to {'sort' if for_sorting else 'filter'}", "date")

    def fields_named(self, names: Iterable[str]) -> list[Field]:
        return list(filter(None, map(self._field, names)))

    def with_copies(self, fields: Iterable[Field]) -> list[Field]:
        return [each for one in fields for each in (one, *self.fields_named(one.copies))]

    def chosen_search(self) -> dict[Field, float]:
        """The fields that the owner named for searching, with their boosts, as in title^2."""
        boosts = {}
        for choice in _split(dict(self._options.fields).get("search", "")):
            name, _, boost = choice.partition("^")
            found = self._named("search", name)
            if not found.searchable or found.kind not in ("words", "string"):
                raise BackendError(f"The field {name!r} is not indexed as text, to search in.")
            if not re.fullmatch(r"([0-9]{1,6}(\.[0-9]+)?)?", boost):
                raise BackendError(f"The boost in {choice!r} must be a number, as in title^2.")
            boosts[found] = float(boost or 1)
        return boosts

    def usual_search(self, others: Iterable[Field]) -> dict[Field, float]:
        """Text and title, or the copies in which they are indexed, and these other fields."""
        boosts: dict[Field, float] = {}
        for role, boost in (("text", 1.0), ("title", _TITLE_BOOST)):
            for one in self.roles[role]:
                indexed = [f for f in self.with_copies([one]) if f.searchable and f.kind == "words"]
                if indexed:
                    boosts.setdefault(indexed[0], boost)
        boosts |= {one: 1.0 for one in others if one not in boosts}
        if not boosts:
            raise BackendError(
                "Neither text nor title is indexed as words. Name the fields to search with "
                f"{self._option('search')},NAME."
            )
        return boosts

    def open_to_search(self) -> list[Field]:
        """The fields of text that a search may use unasked."""
        return [
            one
            for one in self.in_use
            if one.searchable and one.kind in ("words", "string")
            if not PRIVATE_NAME.search(one.plain_name) and not _HELPER.search(one.name)
        ]

    def covers(self, searched: Iterable[Field], field: Field) -> bool:
        return not set(searched).isdisjoint(self.with_copies([field]))

    def described(self, searched: Mapping[Field, float]) -> tuple[dict[str, str], list[str]]:
        """The names for each role, and what the owner should know of them."""
        names = {role: ", ".join(f.name for f in found) for role, found in self.roles.items()}
        boosted = (f.name + f"^{boost:g}" * (boost != 1) for f, boost in searched.items())
        names["search"], notes = ", ".join(boosted), list(self.notes)
        worded = [f for f in self.in_use if f.kind == "words" and f.searchable and f.returned]
        shown = self.roles["title"] + self.roles["text"]
        if missed := [
            f.name for f in dict.fromkeys(shown + worded) if not self.covers(searched, f)
        ]:
            notes.append(
                f"search: it leaves out {', '.join(missed[:12])}{', ...' * (len(missed) > 12)}. "
                f"Set it with {self._option('search')},NAME."
            )
        return {role: found for role, found in names.items() if found}, notes

    def _roles(self, chosen: Mapping[str, str]) -> dict[str, list[Field]]:
        roles = {
            role: [self._named(role, name) for name in _split(names)]
            for role, names in chosen.items()
            if role != "search"
        }
        copies = {name for one in self.in_use if self.sample.of(one) for name in one.copies}
        readable = [one for one in self.in_use if self.sample.of(one) and one.name not in copies]
        for role in (role for role in _GUESSED if role not in chosen):
            # An id may be the URL too.
            taken = [one for name, found in roles.items() if name != "id" for one in found]
            roles[role], doubt = guess(role, [f for f in readable if f not in taken], self.sample)
            if not roles[role] and role in _EXPECTED:
                advice = f"Set it with {self._option(role)}."
                self.notes.append(" ".join(filter(None, (f"{role}: none.", doubt, advice))))
        for role, found in (("id", roles["id"]), ("text", roles["text"] + roles["title"])):
            if not found:
                raise BackendError(
                    f"No stored field seems to hold the {role}. {self._advice(role)}"
                )
        return roles

    def _named(self, role: str, name: str) -> Field:
        found, product = self._field(name), self._options.product.name
        if found is None:
            raise BackendError(
                f"{product} has no field {name!r} for the {role}. {self._advice(role)}"
            )
        if role != "search" and not found.returned:
            raise BackendError(
                f"{product}'s field {name!r} is not stored, so the {role} cannot be read from it. "
                + self._advice(role)
            )
        return found

    def _date_field(self, can_serve: Callable[[Field], bool]) -> Field | None:
        """The date's own field, or else a copy or namesake of it that is indexed otherwise."""
        if not self.roles["date"]:
            return None
        shown = self.roles["date"][0]
        namesakes = [one for one in self.in_use if one.plain_name == shown.plain_name]
        for one in filter(can_serve, self.with_copies([shown]) + namesakes):
            values = [
                value for row in self.sample.of(one) or self.sample.of(shown) for value in row
            ]
            is_iso = one.kind == "string" and all(map(_ISO_DATE.fullmatch, values))
            is_year = one.kind == "number" and all(len(value) == 4 for value in values)
            if one.kind == "date" or is_iso or is_year:
                return one
        return None

    def _refuse(self, what: str, role: str) -> Field:
        product = self._options.product.name
        raise InputError(f"This {product} has no field of {what} by ({self._option(role)}).")

    def _option(self, role: str) -> str:
        return f"{self._options.product.option('field')} {role}=NAME"

    def _advice(self, role: str) -> str:
        names = ", ".join([name for name in self.sample.names() if not name.startswith("_")][:30])
        return f"Choose one with {self._option(role)}; the documents have {names}."


def _split(names: str) -> list[str]:
    return [name.strip() for name in names.split(",") if name.strip()]
