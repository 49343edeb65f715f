"""The share of a digest's first lines that are on the query and worth reading, in long documents.

    python -m benchmarks.first_screen FOLDER [--reading close]

FOLDER holds an indexed collection for each name in data/first_screen.jsonl: `papers` (papers-we-
love's distributed systems), `peps`, and four OpenStax textbooks. The first screen is the definition
and the first seven passages and points, in the page's order. The labels are model-made, and name a
line by a checksum of its words. A line without a label is printed, and counts as poor, as does a
repeat.
"""

from collections import Counter
from pathlib import Path
from zlib import crc32

import click
import msgspec

from summarizer import Collection
from summarizer.digest.results import Digest

LABELS = Path(__file__).with_name("data") / "first_screen.jsonl"
LINES = 7


class Case(msgspec.Struct):
    collection: str
    query: str
    worth_reading: list[str]
    poor: list[str]


def first_screen(digest: Digest) -> list[str]:
    definition = [digest.definition.text] if digest.definition else []
    passages = [span.text for span in digest.passages if digest.opens_with == "passages"]
    points = [
        f"{point.context.text} {point.text}" if point.context else point.text
        for point in digest.points
        if not point.off_query
    ]
    return [" ".join(text.split()) for text in definition + (passages + points)[:LINES]]


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--reading", type=click.Choice(["quick", "close"]), default="quick")
def main(folder: Path, reading: str) -> None:
    good, shown = Counter[str](), Counter[str]()
    for case in msgspec.json.Decoder(Case).decode_lines(LABELS.read_bytes()):
        digest = Collection(folder / case.collection).digest(case.query, reading=reading)
        lines = first_screen(digest)
        for place, line in enumerate(lines):
            checksum = f"{crc32(line.encode()):08x}"
            shown.update([case.collection, "all"])
            if checksum in case.worth_reading:
                if line in lines[:place]:
                    continue
                good.update([case.collection, "all"])
            elif checksum not in case.poor:
                print(case.query, checksum, line, sep=" | ")
    for name, count in shown.items():
        print(f"{name:12}{good[name]:4} of {count:3}{good[name] / count:7.2f}")


if __name__ == "__main__":
    main()
