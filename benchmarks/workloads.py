"""The collections and queries that the speed benchmarks use, all made from one news file."""

import random
from collections.abc import Iterable

from msgspec import Struct, structs

from benchmarks.corpus import articles
from summarizer.documents import Document

_QUESTIONS = ("Who is behind {}?", "When did {} happen?", "How many people are in {}?")


class Workload(Struct):
    name: str
    documents: Iterable[Document]
    # How many queries to time. The peers take minutes on long documents, and sit those out.
    queries: int
    peers: tuple[str, ...] = ()
    on_solr: bool = False


def workloads(news: list[Document], large: int, reading: str) -> list[Workload]:
    count = 80 if reading == "quick" else 32
    return [
        Workload("news", news, count, ("tfidf", "stock"), on_solr=True),
        Workload("long", joined(news, 10), count // 4, ("tfidf",), on_solr=True),
        Workload("books", joined(news, 200), count // 16),
        *[Workload("large", articles(news, large), count, on_solr=True)] * bool(large),
    ]


def joined(news: list[Document], count: int) -> list[Document]:
    """Documents of `count` articles each."""
    return [
        structs.replace(news[n], text="\n".join(d.text for d in news[n : n + count]))
        for n in range(0, len(news), count)
    ]


def headlines(news: list[Document], count: int) -> list[str]:
    """Drawn anew on every run, so that nothing can be tuned to them."""
    return random.sample(sorted({document.title for document in news}), count)


def question_about(headline: str) -> str:
    return _QUESTIONS[len(headline) % len(_QUESTIONS)].format(headline)
