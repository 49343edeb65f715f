"""The quality of answers, and their time beside a digest's for the same words, in process.

python -m benchmarks.answers [DATA]

Without DATA, only the focus is measured. DATA holds types.jsonl, the folders factoid and
definitions, and the collections that data/questions.txt names, as the scripts in training/
describe them. The rankers were fitted on the public questions, so for those report the held-out
figures that the training scripts print. The reading is close if the models are installed.
"""

import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import mean, median
from time import perf_counter

from summarizer.answers.question.parsing import parse_question
from summarizer.backends.protocols import Backend, Search
from summarizer.engine import Engine
from summarizer.models import installed_models
from summarizer.settings import DEFAULTS
from summarizer.text.query import parse_query
from training import judging
from training.datasets import Row, indexed, question_sets, read_rows
from training.questions import collection_paths, written_questions

FOCUS_QUESTIONS = Path(__file__).with_name("data") / "focus.txt"
FRESH_QUESTIONS = FOCUS_QUESTIONS.with_name("questions.txt")
SHORT_WORDS = 5


def focus_figures() -> dict[str, float]:
    """A focus is right only if it is the whole labelled phrase and no more."""
    pairs = []
    for line in FOCUS_QUESTIONS.read_text("utf-8").splitlines():
        if not line.startswith("#") and (question := parse_question(re.sub(r"[][]", "", line))):
            labelled = re.search(r"\[(.*)\]", line)
            pairs.append((question.focus_text, labelled and labelled[1]))
    return {
        "precision": mean(found == wanted for found, wanted in pairs if found),
        "recall": mean(found == wanted for found, wanted in pairs if wanted),
    }


def type_figures(rows: list[Row]) -> dict[str, float]:
    questions = (parse_question(row["question"]) for row in rows)
    pairs = [(q.type if q else "", row["fine"]) for q, row in zip(questions, rows, strict=True)]
    return {
        "fine": mean(found == wanted for found, wanted in pairs),
        "coarse": mean(found.split(":")[0] == wanted.split(":")[0] for found, wanted in pairs),
    }


def answer_figures(
    backend: Backend, rows: list[Row], key: str, is_right: Callable[[str, Sequence[str]], bool]
) -> dict[str, float]:
    judgements, firsts, short, times, digest_times = [], [], [], [], []
    engine = Engine(backend, models=installed_models())
    for row in rows:
        search = Search(parse_query(row["question"]))
        start = perf_counter()
        answers = engine.answer(search, DEFAULTS).answers
        times.append(perf_counter() - start)
        start = perf_counter()
        engine.digest(engine.search(search, DEFAULTS), search.query, DEFAULTS)
        digest_times.append(perf_counter() - start)
        judgements.append([is_right(found.text, row[key]) for found in answers])
        firsts.append((answers[0].confidence, judgements[-1][0]) if answers else (0.0, False))
        short += [len(found.text.split()) <= SHORT_WORDS for found in answers]
    return (
        judging.rank_figures(judgements)
        | judging.box_figures(firsts, DEFAULTS.answer_confidence)
        | {"short": mean(short or [False]), "answer_ms": 1000 * median(times)}
        | {"digest_ms": 1000 * median(digest_times)}
    )


def box_figures(data: Path) -> dict[str, float]:
    """On the fresh questions. Where sources are said to differ, every side must be right."""
    boxes, answerable = [], []
    for name, questions in written_questions(FRESH_QUESTIONS).items():
        with indexed(collection_paths(data, name)) as backend:
            engine = Engine(backend, models=installed_models())
            for text, accepted in questions:
                reply = engine.answer(Search(parse_query(text)), DEFAULTS)
                sure = reply.sure(DEFAULTS.answer_confidence)
                stated = [a.passage if reply.kind == "passage" else a for a in sure[:1]]
                stated += [answer for answer in sure[1:] if answer.disputed]
                if stated:
                    boxes.append(all(judging.holds_phrase(s.text, accepted) for s in stated))
                if accepted:
                    answerable.append(bool(stated))
    return {"boxes": len(boxes), "wrong": boxes.count(False), "answerable boxed": mean(answerable)}


def main(data: Path | None) -> None:
    judging.report("focus", focus_figures())
    if not data:
        return
    judging.report("fresh questions", box_figures(data))
    judging.report("types", type_figures(read_rows(data / "types.jsonl")))
    for name, backend, rows in question_sets(data / "factoid"):
        rows = [row for row in rows if min(map(len, row["answers"])) <= judging.FACT_CHARS]
        judging.report(name, answer_figures(backend, rows, "answers", judging.holds_fact))
    for name, backend, rows in question_sets(data / "definitions"):
        judging.report(name, answer_figures(backend, rows, "sentences", judging.holds_definition))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else None)
