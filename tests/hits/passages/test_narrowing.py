from summarizer import Collection
from summarizer.documents import Document
from summarizer.hits.passages.narrowing import MOST_WORDS, narrowed
from summarizer.text.analysis import analyse
from summarizer.text.query import parse_query

FACT = "The Tarvik ferry carries forty cars."
LINES = [f"Walkers counted sheep number {n} beside the old wall." for n in range(5000)]
BOOK = "\n\n".join([*LINES[:4500], FACT, *LINES[4500:]])


def test_a_book_keeps_its_rarest_matches_within_a_bound():
    (book,) = analyse([Document("book", BOOK)])
    analysis = narrowed(book, parse_query("ferry sheep")).analysis
    assert len(analysis.tokens) == analysis.sentences["tokens"].sum() <= MOST_WORDS
    assert FACT in [BOOK[start:end] for start, end, *_ in analysis.sentences.tolist()]
    assert narrowed(book, parse_query("")) is book


def test_a_search_finds_its_place_deep_in_a_book(tmp_path):
    (tmp_path / "book.txt").write_text(BOOK)
    collection = Collection(tmp_path / "data")
    collection.index(tmp_path / "book.txt")
    for query in ("ferry", "tarvik"):
        assert collection.search(query).hits[0].snippet.startswith(FACT)
        assert collection.digest(query).passages[0].text.startswith(FACT)
