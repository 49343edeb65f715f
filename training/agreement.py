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

from summarizer.digest.grouping.bisection import cluster
from summarizer.digest.grouping.consolidation import consolidate
from summarizer.digest.grouping.evidence import context, hit_similarity_of, wording
from summarizer.digest.linking.links import link
from summarizer.digest.linking.vectors import represent
from summarizer.digest.selecting.outline import outline_of
from summarizer.digest.selecting.selection import select
from summarizer.documents import Document
from summarizer.hits.pool import Pool
from summarizer.settings import DEFAULTS
from summarizer.text.analysis import analyse
from summarizer.text.query import parse_query

ROOT = Path(__file__).parent.parent
WORDING_INPUTS = 5


def rows(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text("utf-8").split("\n") if line]


def examples(story: dict[str, Any], texts: dict[str, str]) -> Iterator[tuple[Any, bool]]:
    pool = Pool(analyse([Document(key, texts[key]) for key in story["ids"]]), parse_query(""))
    outline = outline_of(pool)
    selection = select(pool, outline, DEFAULTS)
    links = link(pool, represent(pool, outline.postings, DEFAULTS), DEFAULTS.merge_threshold)
    trees = cluster(links, selection.selected, DEFAULTS)
    labels = consolidate(trees, links, DEFAULTS.merge_threshold)
    for *places, supports in story["pairs"]:
        lead, source = (
            np.flatnonzero((pool.hit_of == hit) & (pool.sentences["end"] > offset))[:1]
            for hit, offset in places
        )
        at = np.flatnonzero(
            (links.first == min(lead, source)) & (links.second == max(lead, source))
        )
        if len(at):
            inputs = context(
                pool, labels, hit_similarity_of(pool, links), lead, source, links.similarity[at]
            )
            words = wording(pool, outline.postings, lead, source)
            yield np.concatenate([inputs, words])[:, 0], supports


def main(data: Path) -> None:
    stories = rows(data / "stories.jsonl") + rows(data / "alignments.jsonl")
    documents = [document for story in stories for document in story["documents"]]
    documents += rows(data / "news.jsonl") + rows(ROOT / "webapp" / "demo" / "napoleon.jsonl")
    texts = {document["id"]: document["text"] for document in documents}
    labelled = rows(ROOT / "training" / "labels" / "agreement.jsonl")
    found = [(*pair, n) for n, story in enumerate(labelled) for pair in examples(story, texts)]
    inputs, supports, groups = map(np.array, zip(*found, strict=True))
    model = LogisticRegression(C=10, fit_intercept=False, max_iter=1000).fit(inputs, supports)
    areas = cross_val_score(
        model, inputs, supports, groups=groups, cv=GroupKFold(), scoring="roc_auc"
    )
    print(f"{len(found)} pairs, cross-validated area under the ROC curve {areas.mean():.3f}")
    target = ROOT / "summarizer" / "digest" / "grouping" / "data" / "agreement.json"
    weights = model.coef_[0].round(3).tolist()
    parts = {"context": weights[:-WORDING_INPUTS], "wording": weights[-WORDING_INPUTS:]}
    target.write_text(json.dumps(parts) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
