"""Fit the weights that tell whether a sentence supports a point's lead.

python -m training.agreement DATA

DATA holds stories.jsonl, alignments.jsonl and news.jsonl. The labels are model-labelled pairs of
sentences from those and from the demo, kept as document ids and offsets.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_score

from summarizer.digest.grouping.scoring import Features, context, wording
from summarizer.digest.steps import make_digest
from summarizer.documents import Document
from summarizer.settings import DEFAULTS
from summarizer.text.analysis import analyse
from summarizer.text.query import parse_query
from training.datasets import read_rows

ROOT = Path(__file__).parent.parent


def examples(story: dict[str, Any], texts: dict[str, str]) -> Iterator[tuple[Features, bool]]:
    hits = analyse([Document(key, texts[key]) for key in story["ids"]])
    workings = make_digest(hits, parse_query(""), DEFAULTS)
    grouping, hit_similarity = workings.grouping, workings.support.hit_similarity
    pool, links = grouping.pool, grouping.links
    for *places, supports in story["pairs"]:
        lead, source = (
            np.flatnonzero((pool.hit_of == hit) & (pool.sentences["end"] > offset))[:1]
            for hit, offset in places
        )
        at = np.flatnonzero(
            (links.first == min(lead, source)) & (links.second == max(lead, source))
        )
        if len(at):
            features = context(
                pool, grouping.labels, hit_similarity, lead, source, links.similarity[at]
            )
            yield features | wording(pool, grouping.outline.postings, lead, source), supports


def main(data: Path) -> None:
    stories = read_rows(data / "stories.jsonl") + read_rows(data / "alignments.jsonl")
    documents = [document for story in stories for document in story["documents"]]
    documents += read_rows(data / "news.jsonl") + read_rows(
        ROOT / "webapp" / "demo" / "napoleon.jsonl"
    )
    texts = {document["id"]: document["text"] for document in documents}
    labelled = read_rows(ROOT / "training" / "labels" / "agreement.jsonl")
    found = [(*pair, n) for n, story in enumerate(labelled) for pair in examples(story, texts)]
    features, supports, groups = zip(*found, strict=True)
    inputs = np.array([np.concatenate(list(row.values())) for row in features])
    model = LogisticRegression(C=10, fit_intercept=False, max_iter=1000).fit(inputs, supports)
    areas = cross_val_score(
        model, inputs, supports, groups=groups, cv=GroupKFold(), scoring="roc_auc"
    )
    print(f"{len(found)} pairs, cross-validated area under the ROC curve {areas.mean():.3f}")
    target = ROOT / "summarizer" / "digest" / "grouping" / "data" / "agreement.json"
    weights = dict(zip(features[0], model.coef_[0].round(3).tolist(), strict=True))
    target.write_text(json.dumps(weights, indent=1) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
