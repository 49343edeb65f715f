"""Any number of distinct articles, recombined from a news file in JSON Lines.

python -m benchmarks.corpus news.jsonl 22000 articles.jsonl
"""

import random
import re
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from pathlib import Path

import click
import msgspec

from summarizer.documents import Document

_SENTENCE_GAP = re.compile(r"(?<=[.!?])\s+(?=[A-Z\"])|\n+")
_NUMBER = re.compile(r"\d+")
_NAME = re.compile(r"(?<=[a-z] )[A-Z][a-z]{3,}")
_SYLLABLES = [start + end for start in "bdfgklmnprstvz" for end in ("a", "en", "i", "or", "u")]
_NEIGHBOURS = 40
_FILES_PER_FOLDER = 500


def read_news(path: Path) -> list[Document]:
    return msgspec.json.Decoder(Document).decode_lines(path.read_bytes())


def articles(news: list[Document], count: int, seed: int = 0) -> Iterator[Document]:
    """Each is as long as a real one, and mixes sentences of three that stand near it in the file.

    Figures are redrawn and a name is made up, so the vocabulary grows as a real archive's does.
    """
    chance = random.Random(seed)
    sentences = [_SENTENCE_GAP.split(document.text.strip()) for document in news]

    def redrawn(number: re.Match[str]) -> str:
        return str(chance.randrange(10 ** (len(number[0]) - 1), 10 ** len(number[0])))

    for number in range(count):
        first = chance.randrange(len(news))
        others = [(first + chance.randint(1, _NEIGHBOURS)) % len(news) for _ in range(2)]
        pool = [sentence for index in (first, *others) for sentence in sentences[index]]
        chosen = chance.sample(pool, len(sentences[first]))
        text = "\n\n".join(" ".join(chosen[n : n + 4]) for n in range(0, len(chosen), 4))
        name = "".join(chance.choices(_SYLLABLES, k=3)).title()
        text = _NAME.sub(name, _NUMBER.sub(redrawn, text), count=2)
        day = date(2005, 1, 1) + timedelta(chance.randrange(7000))
        title, source = f"{name}: {news[first].title}", f"outlet{chance.randrange(50)}.example"
        yield Document(f"article-{number}", text, title, date=day.isoformat(), source=source)


def write_rows(documents: Iterable[Document], path: Path) -> Path:
    with path.open("wb") as file:
        file.writelines(msgspec.json.encode(document) + b"\n" for document in documents)
    return path


def write_files(documents: Iterable[Document], folder: Path) -> Path:
    for number, document in enumerate(documents):
        path = folder / str(number // _FILES_PER_FOLDER) / f"{document.id}.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"{document.title}\n\n{document.text}", encoding="utf-8")
    return folder


@click.command(help=__doc__)
@click.argument("news", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("count", type=click.IntRange(1))
@click.argument("output", type=click.Path(dir_okay=False, path_type=Path))
def main(news: Path, count: int, output: Path) -> None:
    write_rows(articles(read_news(news), count), output)


if __name__ == "__main__":
    main()
