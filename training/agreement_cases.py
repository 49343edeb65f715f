"""Model-labelled pairs of sentences, each among the hits that it was found in."""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec import Struct

from summarizer.documents import Document
from summarizer.text.analysis import Analysed, analyse
from summarizer.text.query import parse_query
from summarizer.tuning.cases import Case, Place
from training.datasets import Row, read_rows

LABELS = Path(__file__).with_name("labels")


class Story(Struct):
    # Cases with one name are on one story, and stay together in cross-validation.
    name: str
    case: Case
    # What each of its pairs counts for in a fit.
    weight: float = 1.0
    # Its pairs are leads and their sources. As those are all alike, they teach nothing of links.
    is_cited: bool = False


def read_stories(
    data: Path, labels: Path = LABELS / "agreement.jsonl"
) -> tuple[list[Story], list[Story]]:
    """The stories of DATA/agreement.jsonl, and those of our own labels and twins."""
    stories = read_rows(data / "stories.jsonl") + read_rows(data / "alignments.jsonl")
    news = read_rows(data / "news.jsonl")
    rows = [document for story in stories for document in story["documents"]] + news
    documents = {row["id"]: Document(row["id"], row["text"], row["title"]) for row in rows}
    members = {story["id"]: [row["id"] for row in story["documents"]] for story in stories}
    story_of = {key: name for name, keys in members.items() for key in keys}

    def hits(keys: list[str]) -> list[Analysed]:
        return analyse([documents[key] for key in keys])

    judged = []
    for row in read_rows(data / "agreement.jsonl"):
        keys = row.get("hits") or members[row["story"]]
        case = Case(parse_query(row.get("query", "")), hits(keys), list(_judged_pairs(row)))
        judged.append(Story(row.get("story") or row["query"], case))
    others = []
    for row in read_rows(labels):
        keys = row["ids"]
        pairs = [
            ((keys[one[0]], one[1]), (keys[other[0]], other[1]), same)
            for one, other, same in row["pairs"]
        ]
        case = Case(parse_query(row.get("query", "")), hits(keys), pairs)
        name, is_cited = row.get("query") or story_of.get(keys[0], keys[0]), "query" in row
        # Many of the rows without a query count a shared clause as agreement.
        others.append(Story(name, case, 1.0 if is_cited else 0.5, is_cited))
    return judged, others + list(_twins(news))


def _judged_pairs(row: Row) -> Iterator[tuple[Place, Place, bool]]:
    def middle(span: dict[str, Any]) -> Place:
        return span["doc"], (span["start"] + span["end"]) // 2

    for pair in row["pairs"]:
        if pair["label"] != "part":
            yield middle(pair["first"]), middle(pair["second"]), pair["label"] == "same"


def _twins(news: list[Row]) -> Iterator[Story]:
    """Each pair alone, and again at the end of two unrelated articles."""
    chance = random.Random(0)
    for number, twin in enumerate(read_rows(LABELS / "twins.jsonl")):
        # Another figure in the same claim must reach the search for differences.
        same = twin["label"] == "same" or twin["kind"] == "figure"
        for articles in (["", ""], [row["text"] + "\n\n" for row in chance.sample(news, 2)]):
            sides = list(zip(("first", "second"), articles, strict=True))
            hits = analyse([Document(key, article + twin[key]) for key, article in sides])
            first, second = ((key, len(article) + 1) for key, article in sides)
            case = Case(parse_query(""), hits, [(first, second, same)])
            yield Story(f"twin {number}", case, weight=0.25)
