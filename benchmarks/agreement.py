"""Is "N sources say this" true, and what does each step of the digest add to that?

python -m benchmarks.agreement DATA

DATA is as for `training.agreement`. Each story is digested with weights fitted on the other four
fifths of the stories. Two sentences agree if one point cites both and does not set them against
each other. The last rows are for the model-labelled sources in data/fresh_sources.jsonl,
which nothing is fitted on. Close reading needs the models.
"""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from copy import deepcopy
from pathlib import Path
from typing import Any
from unittest.mock import patch
from zlib import crc32

import numpy as np
from msgspec import structs

from summarizer.digest import steps
from summarizer.digest.grouping import bisection, close_reading, consolidation, support, verdicts
from summarizer.digest.linking.weights import WEIGHTS
from summarizer.digest.results import Digest, Point
from summarizer.linear import stored_weights
from summarizer.models import Models, installed_models
from summarizer.settings import DEFAULTS, Settings
from summarizer.tuning.cases import Score, score
from summarizer.tuning.presets import PRESETS
from training.agreement import fit, linked
from training.agreement_cases import Story, read_stories

FRESH = Path(__file__).with_name("data") / "fresh_sources.jsonl"
FOLDS = 5
SPLITS = (0.1, 0.3, 0.7, 0.9)
BUDGETS = (300, 3000)

# A row of the table: its name, what is changed in the code and in the settings, and if it is close.
Variant = tuple[str, AbstractContextManager[Any], dict[str, Any], bool]


def variants() -> Iterator[Variant]:
    def uncut(dots: dict[int, float], *_: object) -> bisection.Cluster:
        return bisection.Cluster(list(dots), 0.0)

    def unchecked(judge: verdicts.Judge, lead: int, source: int) -> verdicts.Verdict:
        return structs.replace(compare(judge, lead, source), odds=20.0, contrast=None)

    compare = verdicts.Judge.compare
    yield "quick", nullcontext(), {}, False
    yield "  no synonyms", nullcontext(), {"synonyms": False}, False
    yield "  no bisection: groups stay whole", patch.object(bisection, "_bisect", uncut), {}, False
    yield "  average linkage in its place", patch.object(steps, "cluster", lambda *_: []), {}, False
    yield "  no consolidation", patch.object(consolidation, "_MAX_ROUNDS", 0), {}, False
    yield "  no check of support", patch.object(verdicts.Judge, "compare", unchecked), {}, False
    yield "  no contrasts", patch.object(verdicts, "contrast", lambda _: None), {}, False
    yield "  one lead tried", patch.object(support, "_LEADS_TRIED", 1), {}, False
    unvouched = patch.object(support._Gathering, "vouched_for", return_value=[])
    yield "  no source vouches for another", unvouched, {}, False
    for split in SPLITS:
        yield f"  split threshold {split}", nullcontext(), {"split_threshold": split}, False
    yield "close", nullcontext(), {}, True
    for words in BUDGETS:
        yield f"  {words} words read", patch.object(close_reading, "WORDS_READ", words), {}, True
    yield "  every contrast stands", patch.object(close_reading, "_OPEN_TO_APPEAL", ()), {}, True


def fold_of(story: Story) -> int:
    return crc32(story.name.encode()) % FOLDS


def held_out_weights(judged: list[Story], others: list[Story], models: Models) -> list[Any]:
    """For each fold, weights fitted without its stories, and without its pairs in other stories."""
    stories, weights = list(map(linked, judged + others)), []
    for fold in range(FOLDS):
        held = {
            frozenset((labelled.pair.ours.text, labelled.pair.theirs.text))
            for story in stories
            if fold_of(story.story) == fold
            for labelled in story.pairs
        }
        unseen = [
            structs.replace(
                story,
                pairs=[
                    p for p in story.pairs if {p.pair.ours.text, p.pair.theirs.text} not in held
                ],
            )
            for story in stories
        ]
        fit(unseen, models)
        weights.append(deepcopy(stored_weights(WEIGHTS)))
    return weights


def digests(
    stories: Sequence[Story], weights: list[Any], settings: Settings, models: Models | None
) -> Iterator[Digest]:
    for story in stories:
        stored_weights(WEIGHTS).update(weights[fold_of(story)])
        yield steps.make_digest(story.case.hits, story.case.query, settings, models=models).digest


def agreeing(story: Story, digest: Digest) -> Score:
    """The score, in which two sides of a conflict are not in one point."""

    def at_odds(point: Point, one: str, other: str) -> bool:
        sides = [[set(variant.ids) for variant in c.variants] for c in point.conflicts]
        return any(one in a - b and other in b - a for side in sides for a in side for b in side)

    scores = []
    for pair in story.case.pairs:
        points = [p for p in digest.points if not at_odds(p, pair[0][0], pair[1][0])]
        case = structs.replace(story.case, pairs=[pair])
        scores.append(score([case], [structs.replace(digest, points=points)]))
    return total_of(scores)


def total_of(scores: Iterable[Score]) -> Score:
    return Score(*map(sum, zip(*map(structs.astuple, scores), strict=True)))


def main(data: Path) -> None:
    if not (models := installed_models()):
        sys.exit("Run `hitgist models fetch` first.")
    judged, others = read_stories(data)
    weights = held_out_weights(judged, others, models)
    print(f"{'':36} precision  recall  points  sentences each  largest  as in quick")
    usual: set[tuple[int, frozenset[tuple[str, int]]]] = set()
    for name, change, values, is_close in variants():
        with change:
            settings = structs.replace(DEFAULTS, **values)
            found = list(digests(judged, weights, settings, models if is_close else None))
        total = total_of(map(agreeing, judged, found))
        points = {
            (number, frozenset((span.id, span.start) for span in point.sources))
            for number, digest in enumerate(found)
            for point in digest.points
        }
        usual, sizes = usual or points, [len(sources) for _, sources in points]
        print(
            f"{name:36}{total.precision or 0:10.3f}{total.recall or 0:8.3f}{len(points):8}"
            f"{np.mean(sizes):16.2f}{max(sizes):9}{len(usual & points) / len(usual):13.0%}",
            flush=True,
        )
    cited = [story for story in read_stories(data, FRESH)[1] if story.is_cited]
    for preset in PRESETS[:2]:
        settings = structs.replace(DEFAULTS, **preset.values)
        total = total_of(map(agreeing, cited, digests(cited, weights, settings, models)))
        print(f"{f'mixed news, {preset.name}':36}{total.precision:10.3f}{total.recall:8.3f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
