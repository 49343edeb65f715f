"""Whether an answer is right, and the figures that follow from that."""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from statistics import mean

from summarizer.answers.stored import DATA
from summarizer.linear import Weights
from summarizer.settings import DEFAULTS

FACT_CHARS, DEFINITION_CHARS = 50, 400
# A question's answers, each as the features for its confidence and whether it is right.
Outcome = list[tuple[Weights, bool]]


@lru_cache(4096)
def words(text: str) -> str:
    return f" {' '.join(re.findall(r'[a-z0-9]+', text.lower()))} "


def holds_phrase(text: str, accepted: Sequence[str]) -> bool:
    return any(words(phrase) in words(text) for phrase in accepted)


def holds_fact(text: str, accepted: Sequence[str]) -> bool:
    return holds_phrase(text[:FACT_CHARS], accepted)


def holds_definition(text: str, accepted: Sequence[str]) -> bool:
    """Whether a text has half of the word pairs of an accepted sentence."""
    said = set(pairwise(words(text[:DEFINITION_CHARS]).split()))
    wanted = (set(pairwise(words(sentence).split())) for sentence in accepted)
    return any(2 * len(pairs & said) >= len(pairs) for pairs in wanted)


def rank_figures(judgements: Sequence[Sequence[bool]]) -> dict[str, float]:
    ranks = [row.index(True) + 1 if any(row) else 0 for row in judgements]
    return {
        "top1": mean(rank == 1 for rank in ranks),
        "top5": mean(rank > 0 for rank in ranks),
        "mrr": mean(1 / rank if rank else 0 for rank in ranks),
    }


def box_figures(firsts: Sequence[tuple[float, bool]], threshold: float) -> dict[str, float]:
    """From each first answer's confidence and rightness: how often a box shows, and is right."""
    shown = [right for confidence, right in firsts if confidence >= threshold]
    return {"shown": len(shown) / len(firsts), "right": mean(shown or [False])}


def report(name: str, figures: dict[str, float]) -> None:
    print(f"{name:34}", "  ".join(f"{key} {value:.3f}" for key, value in figures.items()))


def report_groups(depth: str, results: Sequence[tuple[str, list[tuple[float, bool]]]]) -> None:
    """Each result is a question's group, and the confidence and rightness of its answers."""
    for group in sorted({group for group, _ in results}):
        own = [answers for name, answers in results if name == group]
        firsts = [answers[0] if answers else (0.0, False) for answers in own]
        figures = rank_figures([[right for _, right in answers] for answers in own])
        report(f"{depth}: {group}", figures | box_figures(firsts, DEFAULTS.answer_confidence))


def save_weights(name: str, parts: dict[str, Weights]) -> None:
    rounded = {
        part: {k: round(v, 3) for k, v in weights.items()} for part, weights in parts.items()
    }
    text = json.dumps(rounded, indent=1, ensure_ascii=False)
    (DATA / f"{name}.json").write_text(text + "\n", "utf-8")
