"""Feeds and pages into a back end. An entry that leaves its feed stays in the collection."""

import os
import re

from msgspec.structs import replace

from summarizer.documents import Document
from summarizer.indexing.ledger.entries import Holding, Seal, checksum, within_limits
from summarizer.indexing.run import Run
from summarizer.indexing.update import Update
from summarizer.readers import READERS_VERSION, Problem, ReadOptions, read_fetched
from summarizer.readers.fetching.transfer import FetchError, Reply
from summarizer.readers.fetching.visit import Visit, conditions_of
from summarizer.readers.records import host_of

# For each feed. Later runs fetch the rest.
MAX_ARTICLES_PER_RUN = 200


class Following:
    """One run's reading of one URL."""

    def __init__(self, run: Run, url: str, options: ReadOptions, full_articles: bool) -> None:
        self._run, self._url, self._options = run, url, options
        self._full_articles = full_articles
        self._origin = os.fsencode(url)
        # Problems are shown and mailed by cron, so they must not repeat a password.
        self._shown = run.paths[self._origin] = re.sub(r"//[^/]*@", "//", url)
        self._visit, self._update = Visit(url), Update(run, self._origin)
        self._articles_asked = 0

    def index(self) -> None:
        run, stamp = self._run, (self._options, READERS_VERSION, self._full_articles)
        seal = run.intact_seal(self._origin, stamp) or Seal()
        try:
            reply = self._visit.start(dict(seal.conditions))
        except FetchError as error:
            run.report.tell(Problem(self._shown, "", str(error)))
            return
        if reply is None:
            run.pass_over(self._origin, seal)
            return
        for item in _read(reply, self._options):
            if isinstance(item, Problem):
                self._update.take(replace(item, path=self._shown))
            elif item.id == reply.url:
                self._update.take(replace(item, id=self._url))
            else:
                self._take_entry(_with_lasting_id(item, reply.url))
        if self._articles_asked > MAX_ARTICLES_PER_RUN:
            self._note("", f"{MAX_ARTICLES_PER_RUN} articles were fetched; the next run goes on")
        self._update.keep_absent_rows()
        self._update.seal(stamp, Seal(conditions=conditions_of(reply)))

    def _take_entry(self, teaser: Document) -> None:
        row = Holding(within_limits(teaser)[0].id).row
        held = self._run.ledger.held_by(self._origin).get(row)
        known_sum = held.holdings[self._origin].teaser_sum if held else b""
        teaser_sum = checksum((teaser, READERS_VERSION))
        if known_sum == teaser_sum:
            return
        if not (self._full_articles and teaser.url):
            self._update.take(teaser)
        elif article := self._article(teaser):
            self._update.take(article, teaser_sum)
        else:
            self._update.must_be_read_again = True
            # An article that was fetched before is worth more than its new teaser.
            if not known_sum:
                self._update.take(teaser)

    def _article(self, teaser: Document) -> Document | None:
        """The entry with its article's text, if it can have it. None if a later run may do more."""
        self._articles_asked += 1
        if self._articles_asked > MAX_ARTICLES_PER_RUN:
            return None
        try:
            reply = self._visit.follow(teaser.url)
        except FetchError as error:
            self._note(teaser.url, f"{error}; the article was not read")
            return None if error.may_pass else teaser
        items = _read(reply, ReadOptions(date_order=self._options.date_order))
        page = next((i for i in items if isinstance(i, Document) and i.id == reply.url), None)
        # A paywall or a consent page says less than the feed.
        if page is None or len(page.text) <= len(teaser.text):
            causes = [item.message for item in items if isinstance(item, Problem) and item.skipped]
            for cause in causes[:1]:
                self._note(teaser.url, f"{cause}; the article was not read")
            return teaser
        return replace(
            teaser, text=page.text, pages=page.pages, blocks=page.blocks,
            title=teaser.title or page.title, date=teaser.date or page.date,
        )  # fmt: skip

    def _note(self, where: str, message: str) -> None:
        self._update.take(Problem(self._shown, where[:200], message, skipped=False))


def _read(reply: Reply, options: ReadOptions) -> list[Document | Problem]:
    content_type = reply.headers.get("Content-Type", "")
    return list(read_fetched(reply.content, reply.url, content_type, options))


def _with_lasting_id(entry: Document, feed_url: str) -> Document:
    """An entry without an id is numbered by its place, which tomorrow is another entry's."""
    if not re.fullmatch(rf"{re.escape(feed_url)}#\d+", entry.id):
        return entry
    content_sum = checksum((entry.title, entry.text, entry.date))
    return replace(entry, id=f"{host_of(feed_url)}#{content_sum.hex()}")
