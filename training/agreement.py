"""Fit the weights that tell whether two sentences say the same.

python -m training.agreement DATA

DATA holds stories.jsonl, alignments.jsonl, news.jsonl and agreement.jsonl. More model-labelled
pairs, kept as document ids and offsets, and model-written twins are in training/labels. The models
of close reading must be installed. `benchmarks.agreement` cross-validates this fit.
"""

import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
from msgspec import Struct
from sklearn.linear_model import LogisticRegression

from summarizer.digest.grouping.close_reading import premise_and_hypothesis, reading_features
from summarizer.digest.linking.contrasts import contrast
from summarizer.digest.linking.features import wording_features
from summarizer.digest.linking.links import Links
from summarizer.digest.linking.scoring import hit_similarity_of, link_features, score_links
from summarizer.digest.linking.statements import Alignment, Statements, align
from summarizer.digest.linking.weights import WEIGHTS
from summarizer.digest.linking.wording import compare_wording
from summarizer.digest.steps import make_digest
from summarizer.hits.pool import Pool
from summarizer.linear import stored_weights
from summarizer.models import Models, installed_models
from summarizer.settings import DEFAULTS
from summarizer.tuning.cases import Place
from training.agreement_cases import Story, read_stories

# A pair's features, whether it says the same, and its weight.
Example = tuple[Mapping[str, float], bool, float]


class Labelled(Struct):
    """A labelled pair that the digest links."""

    link: int
    pair: Alignment
    same: bool
    is_contrast: bool


class Linked(Struct):
    story: Story
    pool: Pool
    links: Links
    pairs: list[Labelled]


def linked(story: Story) -> Linked:
    findings = make_digest(story.case.hits, story.case.query, DEFAULTS).findings
    pool, links = findings.pool, findings.links
    ids, statements = [document.id for document in pool.documents], Statements(pool)

    def sentence_at(place: Place) -> int:
        inside = (pool.sentences["start"] <= place[1]) & (place[1] < pool.sentences["end"])
        return int(max(np.flatnonzero(inside & (pool.hit_of == ids.index(place[0]))), default=-1))

    pairs = []
    for *places, same in story.case.pairs:
        first, second = sorted(map(sentence_at, places))
        for link in np.flatnonzero((links.first == first) & (links.second == second)).tolist():
            pair = align(statements[first], statements[second])
            pairs.append(Labelled(link, pair, same, bool(contrast(pair))))
    return Linked(story, pool, links, pairs)


def fit(stories: Sequence[Linked], models: Models) -> None:
    """Replace the weights in use, a stage at a time, since each stage builds on the last."""
    weights = stored_weights(WEIGHTS)
    drawn = [story for story in stories if not story.story.is_cited]
    weights["links"] = _fitted([row for story in drawn for row in _link_examples(story)])
    likely = []
    for story in stories:
        likeness = score_links(story.pool, story.links, DEFAULTS)
        likely += [
            (each.pair, likeness, each.same, story.story.weight)
            for each in story.pairs
            if each.pair.theirs.sentence in likeness.graph.get(each.pair.ours.sentence, ())
            and not each.is_contrast
        ]
    weights["wording"] = _fitted(
        [
            (wording_features(pair, likeness), same, weight)
            for pair, likeness, same, weight in likely
            if not compare_wording(pair, likeness).is_altered
        ]
    )
    readings = models.entailment([premise_and_hypothesis(pair) for pair, *_ in likely]).tolist()
    weights["reading"] = _fitted(
        [
            (reading_features(compare_wording(pair, likeness), reading), same, weight)
            for (pair, likeness, same, weight), reading in zip(likely, readings, strict=True)
        ]
    )


def _link_examples(story: Linked) -> Iterator[Example]:
    """Pairs with a contrast are left out of every stage, as no score can make up for one."""
    pool, links = story.pool, story.links
    features = link_features(pool, links, *hit_similarity_of(pool, links))
    columns = {name: np.broadcast_to(value, len(links.first)) for name, value in features.items()}
    for labelled in story.pairs:
        if not labelled.is_contrast:
            row = {name: float(column[labelled.link]) for name, column in columns.items()}
            yield row, labelled.same, story.story.weight


def _fitted(examples: list[Example]) -> dict[str, float]:
    features, labels, weights = zip(*examples, strict=True)
    inputs = np.array([list(row.values()) for row in features], float)
    model = LogisticRegression(C=10, solver="newton-cholesky").fit(inputs, labels, weights)
    values = np.append(model.intercept_, model.coef_[0]).round(3).tolist()
    return dict(zip(["bias", *features[0]], values, strict=True))


def main(data: Path) -> None:
    if not (models := installed_models()):
        sys.exit("Run `hitgist models fetch` first.")
    judged, others = read_stories(data)
    fit(list(map(linked, judged + others)), models)
    WEIGHTS.write_text(json.dumps(stored_weights(WEIGHTS), indent=1) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
