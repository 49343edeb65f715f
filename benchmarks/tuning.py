"""Do 40 marks repair badly set thresholds?

python -m benchmarks.tuning DATA

DATA holds alignments.jsonl. A simulated admin starts from bad thresholds, opens stories in a
random order, and marks up to four pairs of each from the top of the page's two lists, as the labels
judge them. After 20 marks the admin fits and tries the proposal, and after 40 fits again. The
result is scored on the stories never opened, beside the best of a grid for those same stories.
Two settings that need no marks are scored too: the defaults, and the middle of the fitting grid.
"""

import random
import sys
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice, product, zip_longest
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from msgspec import structs

from summarizer.backends.location import Location
from summarizer.digest.steps import make_digest
from summarizer.documents import Span
from summarizer.engine import Engine
from summarizer.settings import DEFAULTS, Settings
from summarizer.tuning.cases import Case, Place, Score, digests_of, score
from summarizer.tuning.fitting import AGREEMENTS, SPLITS, fit
from summarizer.tuning.labelled import read_labelled
from summarizer.tuning.pairs import PAIRS_LISTED, Explanation
from summarizer.tuning.presets import THRESHOLDS, thresholds_of

ROUNDS, MARKS_PER_ROUND, MARKS_PER_STORY, DRAWS, ALLOWED_GAP = 2, 20, 4, 10, 0.05
# Split, merge and agreement thresholds.
STARTS = {
    "far too strict": (0.9, 0.7, 0.9),
    "too strict": (0.7, 0.4, 0.8),
    "far too loose": (0.1, 0.05, 0.0),
}
GRID = list(product(SPLITS, (DEFAULTS.merge_threshold, 0.4), AGREEMENTS))
MIDDLE = (median(SPLITS), DEFAULTS.merge_threshold, median(AGREEMENTS))


def with_thresholds(values: tuple[float, ...]) -> Settings:
    return structs.replace(DEFAULTS, **dict(zip(THRESHOLDS, values, strict=True)))


def marks_for(story: Case, settings: Settings) -> Iterator[tuple[Place, Place, bool]]:
    """The listed pairs that the labels judge, from both lists in turn."""

    def holds(span: Span, place: Place) -> bool:
        return span.id == place[0] and span.start <= place[1] < span.end

    why = Explanation(make_digest(story.hits, story.query, settings), settings)
    lists = why.weakest_merged(PAIRS_LISTED), why.closest_apart(PAIRS_LISTED)
    for pair in filter(None, chain.from_iterable(zip_longest(*lists))):
        for first, second, same in story.pairs:
            if all(holds(pair.first, p) or holds(pair.second, p) for p in (first, second)):
                yield first, second, same
                break


def tune(
    stories: list[Case], values: tuple[float, ...], seed: int
) -> tuple[tuple[float, ...], list[int]]:
    """The fitted thresholds, and the numbers of the stories never opened."""
    unopened = random.Random(seed).sample(range(len(stories)), len(stories))
    marked = []
    for _ in range(ROUNDS):
        settings, wanted = with_thresholds(values), MARKS_PER_ROUND
        while wanted:
            story = stories[unopened.pop()]
            pairs = list(islice(marks_for(story, settings), min(wanted, MARKS_PER_STORY)))
            marked.append(structs.replace(story, pairs=pairs))
            wanted -= len(pairs)
        values = tuple(fit(marked, settings, Engine()).thresholds.values())
    return values, unopened


def main(data: Path) -> None:
    with TemporaryDirectory() as empty:
        backend = Location(Path(empty)).open_store()
        stories = read_labelled(data / "alignments.jsonl", Engine(backend), DEFAULTS).cases

    @cache
    def scores(values: tuple[float, ...]) -> list[tuple[int, ...]]:
        digests = digests_of(stories, with_thresholds(values), Engine())
        return [structs.astuple(score([s], [d])) for s, d in zip(stories, digests, strict=True)]

    def f_half(values: tuple[float, ...], numbers: list[int]) -> float:
        return Score(*map(sum, zip(*(scores(values)[n] for n in numbers), strict=True))).f_half

    print(f"F0.5 on unopened stories, mean of {DRAWS} draws of {ROUNDS * MARKS_PER_ROUND} marks")
    print(f"{'start':16}  before  fitted defaults  middle    best     gap   worst  draws within")
    default, mean_gaps = tuple(thresholds_of(DEFAULTS).values()), []
    for name, start in STARTS.items():
        rows = []
        for seed in range(DRAWS):
            fitted, others = tune(stories, start, seed)
            row = [f_half(values, others) for values in (start, fitted, default, MIDDLE)]
            rows.append([*row, max(*row, *(f_half(values, others) for values in GRID))])
        gaps = [row[-1] - row[1] for row in rows]
        mean_gaps.append(mean(gaps))
        figures = [*map(mean, zip(*rows, strict=True)), mean(gaps), max(gaps)]
        within = sum(gap <= ALLOWED_GAP for gap in gaps)
        print(f"{name:16}{''.join(f'{x:8.3f}' for x in figures)}{within:9} of {DRAWS}", flush=True)
    sys.exit(f"A mean gap is over {ALLOWED_GAP}." if max(mean_gaps) > ALLOWED_GAP else 0)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
