"""The hits of one page, with the reader's choices applied. The page and its downloads share it."""

from calendar import monthrange

from msgspec import structs

from summarizer.backends.protocols import Search
from summarizer.digest.results import Digest, by_date
from summarizer.engine import Engine
from summarizer.errors import InputError, NotFoundError
from summarizer.hits.results import Hit
from summarizer.readers import normal_date
from summarizer.search.request import make_search
from summarizer.settings import Settings
from webapp.pages.state import State


class Listing:
    """A choice that cannot be applied is set aside with its reason, and the hits still show."""

    def __init__(self, engine: Engine, state: State, settings: Settings) -> None:
        self._engine, self.settings = engine, settings
        self.state, self.date_fault = with_usable_dates(state)
        self.search = search_of(self.state, settings)
        self.lost_topic = ""
        try:
            hits = engine.search(self.search, settings, state.page, state.rows, state.topic)
        except NotFoundError:
            self.lost_topic, self.state = state.topic, self.state.changed(topic="", page=1)
            hits = engine.search(self.search, settings, 1, state.rows)
        # The hits from here on were chosen when the search still ranked them on this page.
        self.ranked = len(hits.entries)
        self.hits = engine.including(hits, state.ids, settings) if state.chosen else hits
        self.reply = engine.describe(self.hits, self.search.query, settings)
        self.documents = {hit.document.id: hit for hit in self.hits.analysed}
        self.gone = [key for key in state.ids if key not in self.documents]
        if state.chosen:
            unticked = dict.fromkeys([*state.without, *self.documents]).keys() - state.ids
            self.state = self.state.changed(without=tuple(sorted(unticked)))

    @property
    def left_out(self) -> list[Hit]:
        return [hit for hit in self.reply.hits if hit.id in self.state.without]

    @property
    def pinned(self) -> State:
        """The state that gives these very hits, even once the collection has changed."""
        ticked = tuple(key for key in self.documents if key not in self.state.without)
        return self.state.changed(chosen=True, ids=ticked)

    def digest(self) -> Digest:
        ticked = [entry for entry in self.hits.entries if entry.id not in self.state.without]
        hits = structs.replace(self.hits, entries=ticked)
        described = [hit for hit in self.reply.hits if hit.id not in self.state.without]
        digest = self._engine.digest(hits, self.search.query, self.settings, described)
        return by_date(digest) if self.state.points == "date" else digest

    def matches_without_dates(self) -> int:
        undated = structs.replace(self.search, since="", until="")
        return self._engine.search(undated, self.settings, rows=1).total


def search_of(state: State, settings: Settings) -> Search:
    return make_search(state.q, settings, state.source, state.since, state.until, state.sort)


def with_usable_dates(state: State) -> tuple[State, str]:
    """The state with whole days, as a date control needs them, and what was wrong with them."""
    days, fault = {"since": "", "until": ""}, ""
    for name in days:
        try:
            days[name] = _day(typed, name == "until") if (typed := getattr(state, name)) else ""
        except InputError:
            fault = f"“{typed[:50]}” is not one certain date, so it was not used. Pick a day."
    if days["until"] and days["since"] > days["until"]:
        return state.changed(since="", until=""), "“From” was after “Until”, so neither was used."
    return state.changed(**days), fault


def _day(typed: str, last: bool) -> str:
    """The first or last day of a year, month or day."""
    date = normal_date(typed)
    year, month = int(date[:4]), int(date[5:7] or (12 if last else 1))
    day = int(date[8:10] or (monthrange(year, month)[1] if last else 1))
    return f"{year:04}-{month:02}-{day:02}"
