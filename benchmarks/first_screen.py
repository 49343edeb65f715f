"""The share of a digest's first lines that are on the query and worth reading, in long documents.

    python -m benchmarks.first_screen FOLDER [--reading close]

FOLDER holds an indexed collection for each name in data/first_screen.jsonl: `papers` (papers-we-
love's distributed systems), `peps`, and four OpenStax textbooks. The first screen is the definition
and the first seven passages and points, in the page's order. The labels are model-made, and name a
line by a checksum of its words. A line without a label is printed, and counts as poor, as does a
repeat. A borderline one counts half. Nothing was fitted or tuned on these queries.
"""

from collections import defaultdict
from pathlib import Path
from statistics import mean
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
    borderline: list[str]
    poor: list[str]

    def worth_of(self, line: str) -> float | None:
        """From 0 to 1, if the line has a label."""
        labels = (1.0, self.worth_reading), (0.5, self.borderline), (0.0, self.poor)
        return next((worth for worth, listed in labels if checksum_of(line) in listed), None)


def read_cases(path: Path) -> list[Case]:
    return msgspec.json.Decoder(Case).decode_lines(path.read_bytes())


def checksum_of(line: str) -> str:
    return f"{crc32(' '.join(line.split()).encode()):08x}"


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
    worths = defaultdict[str, list[float]](list)
    for case in read_cases(LABELS):
        digest = Collection(folder / case.collection).digest(case.query, reading=reading)
        lines = first_screen(digest)
        for place, line in enumerate(lines):
            worth = 0 if line in lines[:place] else case.worth_of(line)
            if worth is None:
                print(case.query, checksum_of(line), line, sep=" | ")
            for name in ("all", case.collection):
                worths[name].append(worth or 0)
    print(f"{'':12}{'lines':>6}{'borderline':>12}{'poor':>6}{'share':>7}")
    for name, found in worths.items():
        print(f"{name:12}{len(found):6}{found.count(0.5):12}{found.count(0):6}{mean(found):7.2f}")


if __name__ == "__main__":
    main()
