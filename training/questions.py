"""Labelled questions, each with the passages that its collection offers."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from summarizer.answers import interpret
from summarizer.answers.passages.scoring import Passages, find_passages
from summarizer.answers.question.parsing import Question, parse_question
from summarizer.answers.results import Answer, Kind
from summarizer.backends.protocols import Backend
from summarizer.documents import Document
from summarizer.hits.lookups import Retrieved
from summarizer.models import Models, installed_models
from summarizer.settings import DEFAULTS, Settings
from summarizer.text.analysis import analyse
from summarizer.text.query import parse_query
from training import datasets, judging
from training.fitting import FOLDS

WRITTEN = Path(__file__).with_name("questions.txt")
DEMO = Path(__file__).parent.parent / "webapp" / "demo"
# Collections often lack the answer, and the confidence has to know it. So every so many public
# questions are asked again without the sentences that answer them.
WITHHELD_STEP = 3


class Case(Struct):
    # The set of questions that its figures are reported with.
    group: str
    fold: int
    accepted: list[str]
    question: Question
    kind: Kind
    # None if nothing was found, or a definition was given.
    passages: Passages | None
    # Those that were given, or that a surer fact replaces.
    definitions: list[Answer]


def required_models() -> Models:
    if models := installed_models():
        return models
    raise SystemExit("This needs the models: run `hitgist models fetch`.")


def written_questions(path: Path) -> dict[str, list[tuple[str, list[str]]]]:
    """For each collection, its questions with their accepted answers."""
    found = defaultdict(list)
    for line in path.read_text("utf-8").splitlines():
        if not line.startswith("#"):
            collection, question, answers = map(str.strip, line.split("|"))
            found[collection].append((question, [a.strip() for a in answers.split(";") if a]))
    return found


def collection_paths(data: Path, name: str) -> list[Path]:
    if name == "demo":
        return sorted(DEMO.glob("*.jsonl"))
    patterns = name, f"{name}.jsonl", f"definitions*/{name}.collection.jsonl"
    return [path for pattern in patterns for path in data.glob(pattern)]


def public_cases(data: Path) -> Iterator[Case]:
    for name, backend, rows in datasets.question_sets(data / "factoid"):
        usable = [row for row in rows if min(map(len, row["answers"])) <= judging.FACT_CHARS]
        for number, row in enumerate(usable):
            asked = number, row["question"], row["answers"]
            yield _case(name, backend, *asked, DEFAULTS)
            if number % WITHHELD_STEP == 0:
                withheld = Settings(boilerplate_phrases=tuple(row["answers"]))
                yield _case(f"{name}, answer withheld", backend, *asked, withheld)


def written_cases(data: Path) -> Iterator[Case]:
    for place, (name, questions) in enumerate(written_questions(WRITTEN).items()):
        if name.startswith('"'):
            hits = Retrieved(analyse([Document("", name.strip('"'))]))
            yield from (_case("one text", hits, place, *asked, DEFAULTS) for asked in questions)
            continue
        with datasets.indexed(collection_paths(data, name)) as backend:
            for number, (text, accepted) in enumerate(questions):
                group = "written" if accepted else "written, unanswerable"
                yield _case(group, backend, number, text, accepted, DEFAULTS)


def _case(
    group: str,
    source: Backend | Retrieved,
    number: int,
    text: str,
    accepted: list[str],
    settings: Settings,
) -> Case:
    question = parse_question(text)
    if not question:
        raise ValueError(f"This question has no words: {text}")
    _, interpretations = interpret(parse_query(text), settings, None)
    found: list[Answer] = []
    for each in interpretations:
        hits = source if isinstance(source, Retrieved) else datasets.retrieve(source, each.lookup)
        if each.kind != "definition":
            passages = find_passages(question, hits, settings)
            return Case(group, number % FOLDS, accepted, question, each.kind, passages, found)
        found = each.answer(hits) or found
        if found and (not each.is_tentative or found[0].confidence >= settings.answer_confidence):
            break
    return Case(group, number % FOLDS, accepted, question, "factoid", None, found)
