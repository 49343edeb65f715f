"""A query's digest under the draft settings, beside the saved one and with its reasons."""

from collections import Counter
from time import perf_counter

from summarizer.engine import Engine
from summarizer.search.request import make_search
from summarizer.settings import Settings
from summarizer.tuning.comparison import Change, compare
from summarizer.tuning.pairs import PAIRS_LISTED, Explanation
from summarizer.tuning.trees import largest_trees
from webapp.admin.charts import Histogram, TreeChart

_TREES = 3
_SHOWN_OF_EACH_KIND = 3

# A change, with its point's number in the draft, or 0.
_Row = tuple[int, Change]


class Preview:
    """Makes one digest. The saved one comes from the cache that readers' requests share."""

    def __init__(self, engine: Engine, text: str, draft: Settings, saved: Settings) -> None:
        search = make_search(text, draft)
        started = perf_counter()
        hits = engine.search(search, draft)
        retrieving = perf_counter() - started
        workings = engine.workings(hits, search.query, draft)
        self.step_seconds = {"retrieve": retrieving} | workings.step_seconds
        self.draft = self.saved = workings.digest
        if saved != draft:
            if (saved.hits, saved.copy_threshold) != (draft.hits, draft.copy_threshold):
                hits = engine.search(search, saved)
            self.saved = engine.digest(hits, search.query, saved)
        self.changes = compare(self.saved.points, self.draft.points)
        self.kinds = Counter(change.kind for change in self.changes)
        self.names = {
            hit.id: hit.source or hit.title or hit.id for hit in self.saved.hits + self.draft.hits
        }

        why = Explanation(workings, draft)
        self.histogram = Histogram(why.histogram())
        self.trees = [TreeChart(tree) for tree in largest_trees(why, _TREES)]
        self.merged = why.weakest_merged(PAIRS_LISTED)
        self.apart = why.closest_apart(PAIRS_LISTED)

    def rows(self) -> tuple[list[_Row], list[_Row]]:
        """Those shown at first, which are the top few of each kind of change, and the rest."""
        leading: list[_Row] = []
        rest: list[_Row] = []
        number, seen = 0, Counter[str]()
        for change in self.changes:
            number += bool(change.draft)
            seen[change.kind] += 1
            shown = seen[change.kind] <= _SHOWN_OF_EACH_KIND
            (leading if shown else rest).append((number if change.draft else 0, change))
        return leading, rest
