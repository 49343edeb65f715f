"""A hit as replies show it."""

from msgspec import Struct


class Reprint(Struct):
    id: str
    title: str
    url: str
    date: str
    source: str


class Hit(Struct):
    id: str
    title: str
    url: str
    date: str
    source: str
    # Plain text. `marks` are the start and end of each query word in it.
    snippet: str
    marks: list[tuple[int, int]]
    # Where the snippet stands in the document.
    start: int
    end: int
    page: int | None
    # Its place in the list, counted from 1 through all pages.
    number: int = 0
    score: float = 0.0
    # False for a hit that lacks some of the query's words.
    complete: bool = True
    reprints: list[Reprint] = []
