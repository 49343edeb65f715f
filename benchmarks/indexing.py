"""Indexing: speed beside sumy's Luhn, a second run, and growth in time and memory.

python -m benchmarks.indexing DATA_FOLDER

The folder holds news.jsonl. Every run is a new process, so that no cache is warm. "Library" times
the call alone, as sumy is timed; "command" is all of `hitgist index`, start-up included.
"""

import os
import platform
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from shutil import rmtree
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import click
import psutil

from benchmarks.corpus import articles, read_news, write_files, write_rows
from benchmarks.harness import FOLDER, HITGIST

_LIBRARY = """
import sys, time
from pathlib import Path
from summarizer.backends.location import Location
from summarizer.indexing import index_paths

backend = Location(Path(sys.argv[2])).open()
start = time.perf_counter()
assert not index_paths(backend, [sys.argv[1]]).skipped
print(time.perf_counter() - start)
"""


def luhn_seconds(texts: list[str]) -> float:
    """Ten sentences of each text, with sumy's stemmer and stop words."""
    from nltk.tokenize import PunktSentenceTokenizer
    from sumy.nlp.stemmers import Stemmer
    from sumy.parsers.plaintext import PlaintextParser
    from sumy.summarizers.luhn import LuhnSummarizer
    from sumy.utils import get_stop_words

    class Tokenizer:
        """Needs no downloaded data, and splits words faster than sumy's own."""

        to_sentences = PunktSentenceTokenizer().tokenize
        to_words = staticmethod(re.compile(r"\w+").findall)

    luhn = LuhnSummarizer(Stemmer("english"))
    luhn.stop_words = get_stop_words("english")
    start = perf_counter()
    for text in texts:
        luhn(PlaintextParser(text, Tokenizer).document, 10)
    return perf_counter() - start


def library_seconds(path: Path, data: Path) -> float:
    return float(subprocess.check_output([sys.executable, "-c", _LIBRARY, path, data]))


def command_seconds(path: Path, data: Path) -> float:
    start = perf_counter()
    subprocess.check_output([HITGIST, "index", path, "--data", data])
    return perf_counter() - start


def compare_with_luhn(news: Path, scratch: Path, repeats: int) -> None:
    texts = [document.text for document in read_news(news)]
    luhn = median(luhn_seconds(texts) for _ in range(min(repeats, 3)))
    print(f"{len(texts):,} articles\n  sumy's Luhn  {luhn:6.2f} s")
    for name, timed in ("library", library_seconds), ("command", command_seconds):
        seconds = median(timed(news, scratch / f"{name}-{n}") for n in range(repeats))
        print(f"  {name:11}  {seconds:6.2f} s  {luhn / seconds:.1f} times as fast")


def run_twice(news: Path, scratch: Path, count: int) -> None:
    folder = write_files(articles(read_news(news), count), scratch / "files")
    print(f"{count:,} text files")
    for name, timed in ("library", library_seconds), ("command", command_seconds):
        first = timed(folder, scratch / name)
        again = median(timed(folder, scratch / name) for _ in range(3))
        print(f"  {name:11}  first {first:.2f} s, unchanged {again:.2f} s: {again / first:.1%}")


def grow(news: Path, scratch: Path, count: int) -> None:
    """Memory is the resident size of the command and its workers together, sampled."""
    rows = write_rows(articles(read_news(news), count), scratch / "rows.jsonl")
    data = scratch / "grown"
    start, cpu_before, peak = perf_counter(), sum(os.times()[2:4]), 0
    command = psutil.Popen([HITGIST, "index", rows, "--data", data], stdout=subprocess.DEVNULL)
    while command.returncode is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(p.memory_info().rss for p in [command, *command.children()]))
        with suppress(psutil.TimeoutExpired):
            command.wait(0.05)
    seconds, cpu = perf_counter() - start, sum(os.times()[2:4]) - cpu_before
    if command.returncode:
        raise click.ClickException("hitgist index failed")
    stored = sum(path.stat().st_size for path in (data / "index").iterdir())
    print(
        f"{count:,} articles, {rows.stat().st_size / 1e6:,.0f} MB: {seconds:.1f} s, "
        f"{seconds / count * 1e6:.0f} µs each, {cpu / seconds:.1f} cores, "
        f"peak memory {peak / 1e6:,.0f} MB, index {stored / 1e6:,.0f} MB"
    )
    rmtree(data)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("data", type=FOLDER)
@click.option("--repeats", default=5, help="Runs beside Luhn, of which the median counts; or 0.")
@click.option("--files", default=10_000, help="Files to index twice; or 0.")
@click.option("--size", "sizes", default=[22_000, 220_000], multiple=True, help="Articles; or 0.")
def main(data: Path, repeats: int, files: int, sizes: tuple[int, ...]) -> None:
    news = data / "news.jsonl"
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        # An installed program has its bytecode; one untimed run makes sure that this one does.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(scratch / "bytecode")
        command_seconds(write_files(read_news(news)[:1], scratch / "one"), scratch / "warm")
        command_seconds(news, scratch / "warm")
        if repeats:
            compare_with_luhn(news, scratch, repeats)
        if files:
            run_twice(news, scratch, files)
        for count in filter(None, sizes):
            grow(news, scratch, count)


if __name__ == "__main__":
    main()
