"""Everything that a reader has chosen. Each link and form of a page is made from it."""

from typing import Self
from urllib.parse import urlencode

from flask import request
from msgspec import Struct, structs

from summarizer.settings import Settings
from webapp import parameters


class State(Struct, frozen=True):
    """Its fields are the parameters of the page's address."""

    q: str = ""
    view: str = "search"
    source: tuple[str, ...] = ()
    since: str = ""
    until: str = ""
    sort: str = "relevance"
    topic: str = ""
    rows: int = 0
    points: str = "support"
    # The hits that the reader has unticked, on any page of this query.
    without: tuple[str, ...] = ()
    page: int = 1
    # With `chosen`, the digest reads exactly `ids`, whatever the search finds by now.
    chosen: bool = False
    ids: tuple[str, ...] = ()

    @classmethod
    def requested(cls, settings: Settings) -> Self:
        def several(name: str) -> tuple[str, ...]:
            return tuple(dict.fromkeys(filter(None, request.args.getlist(name))))

        state = cls(
            q=parameters.given("q"),
            view=parameters.choice("view", ("search", "cluster")),
            source=several("source"),
            since=parameters.given("since").strip(),
            until=parameters.given("until").strip(),
            sort=parameters.given("sort", "relevance"),
            topic=parameters.given("topic"),
            rows=parameters.whole_number("rows", 0, 1, parameters.MAX_ROWS),
            points=parameters.choice("points", parameters.POINT_ORDERS),
            without=several("without"),
            page=parameters.whole_number("page", 1, 1, settings.max_depth_hits),
            chosen="chosen" in request.args,
            ids=several("ids"),
        )
        # The search box sends the query that the choices were made for as `was`.
        is_new_query = parameters.given("was", state.q).split() != state.q.split()
        return state.asking(state.q) if is_new_query else state

    @property
    def clustering(self) -> bool:
        return self.view == "cluster"

    def asking(self, query: str) -> Self:
        """Filters and order hold for another query, but a topic and unticked hits do not."""
        return self.moved(q=query, topic="", without=())

    def moved(self, **changes: object) -> Self:
        """The state after a change that brings other hits, from their first page."""
        return self.changed(**{"page": 1, "chosen": False, "ids": ()} | changes)

    def changed(self, **changes: object) -> Self:
        return structs.replace(self, **changes)

    def fields(self, *left_to_form: str) -> list[tuple[str, str]]:
        """The parameters that differ from their defaults, apart from those named."""
        found = []
        for field in structs.fields(self):
            value = getattr(self, field.name)
            if value != field.default and field.name not in left_to_form:
                values = value if isinstance(value, tuple) else [1 if value is True else value]
                found += [(field.name, str(one)) for one in values]
        return found

    @property
    def query_string(self) -> str:
        return urlencode(self.fields())

    @property
    def url(self) -> str:
        return f"/?{self.query_string}"
