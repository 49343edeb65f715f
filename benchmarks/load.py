"""Hold a server on loopback under mixed load for a bounded time, and measure its throughput.

    python -m benchmarks.load DATA

DATA holds news.jsonl. The exit status is 1 if any reply was a 5xx or a wrong digest.
"""

import json
import random
import re
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http import HTTPStatus
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlencode

import click
import numpy as np

from benchmarks.corpus import articles, read_news, write_rows
from benchmarks.harness import FOLDER, HITGIST, Client, Server, reading_option, run, serving, timed
from benchmarks.workloads import question_about
from summarizer import summarize
from summarizer.documents import Document

_CLIENTS = 32
_RETRY_SECONDS = 2
_READS = ("/api/search", "/api/digest", "/api/digest", "/api/topics", "/api/answer", "/")


def for_seconds(seconds: float, server: Server, step: Callable[[Client], object]) -> list[float]:
    """Repeat a step on one connection. Gives the time of each."""
    deadline, times = time.monotonic() + seconds, []
    with closing(Client(server.port, server.token)) as client:
        while time.monotonic() < deadline:
            times.append(timed(step, client)[0])
    return times


class Mix:
    """Readers, an indexer and an admin at once. Digests are checked as they come."""

    def __init__(self, news: list[Document], scratch: Path) -> None:
        self.news, self.scratch = news, scratch
        self.texts = {document.id: document.text for document in news}
        self.outcomes: list[str] = []
        self._batches = count()
        self._posted = [
            [{"id": d.id, "text": d.text} for d in news[n : n + 10]] for n in range(0, 2000, 10)
        ]
        self._expected = [[point.text for point in summarize(hits).points] for hits in self._posted]

    def read(self, client: Client) -> None:
        path, query = random.choice(_READS), random.choice(self.news).title
        query = question_about(query) if path == "/api/answer" else query
        if random.random() < 0.15:
            number = random.randrange(len(self._posted))
            body = json.dumps({"documents": self._posted[number]}).encode()
            status, reply = client.request("/api/digest", body)
            right = (
                status != 200
                or [p["text"] for p in json.loads(reply)["points"]] == self._expected[number]
            )
        else:
            status, reply = client.request(f"{path}?{urlencode({'q': query, 'view': 'cluster'})}")
            right = (
                status != 200 or path != "/api/digest" or self._is_sound(json.loads(reply), query)
            )
        self.outcomes.append(str(status) if right else "wrong")
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            time.sleep(_RETRY_SECONDS)

    def search(self, client: Client) -> None:
        client.get("/api/search", random.choice(self.news).title)

    def index(self, _: Client) -> None:
        number = next(self._batches)
        batch = [
            Document(f"{number}/{d.id}", d.text, d.title) for d in articles(self.news, 20, number)
        ]
        self.texts |= {document.id: document.text for document in batch}
        run(
            HITGIST,
            "index",
            write_rows(batch, self.scratch / f"{number}.jsonl"),
            "--data",
            self.scratch / "data",
        )
        self.outcomes.append("indexed")
        time.sleep(4)

    def save(self, client: Client) -> None:
        """It changes settings that leave points alone, so that posted digests can be checked."""
        revision = re.findall(r'name="revision" value="([^"]*)"', client.admin("/admin").decode())[
            0
        ]
        client.admin(
            "/admin/save", {"revision": revision, "summary_words": random.randint(50, 300)}
        )
        self.outcomes.append("saved")
        time.sleep(2)

    def _is_sound(self, digest: dict[str, Any], query: str) -> bool:
        """Every span is exact and from a hit, and every marked word is the query's."""
        ids = {hit["id"] for hit in digest["hits"]}
        spans = (
            digest["summary"]
            + digest["unique"]
            + [s for p in digest["points"] for s in p["sources"]]
        )
        marked = {hit["snippet"][a].lower() for hit in digest["hits"] for a, _ in hit["marks"]}
        return marked <= set(query.lower()) and all(
            s["id"] in ids and self.texts[s["id"]][s["start"] : s["end"]] == s["text"]
            for s in spans
        )


def soak(server: Server, mix: Mix, seconds: int) -> None:
    with ThreadPoolExecutor(_CLIENTS + 3) as threads:
        steps = [mix.read] * _CLIENTS + [mix.index, mix.save, mix.search]
        running = [threads.submit(for_seconds, seconds, server, step) for step in steps]
        memory = []
        for _ in range(10):
            time.sleep(seconds / 10)
            memory.append(max(worker.memory_info() for worker in server.workers()))
        times = [future.result() for future in running]
    middle, worst = np.percentile(np.concatenate(times[:_CLIENTS]), (50, 99))
    click.echo(f"{_CLIENTS} clients for {seconds} s: {dict(Counter(mix.outcomes))}")
    click.echo(f"  median {middle:.0f} ms, p99 {worst:.0f} ms")
    middle, worst = np.percentile(times[-1], (50, 99))
    click.echo(f"  one more that only searches: median {middle:.0f} ms, p99 {worst:.0f} ms")
    click.echo(f"  a worker's MB over the run: {[used.rss // 10**6 for used in memory]}")
    click.echo(f"  of which mapped files: {[used.shared // 10**6 for used in memory]}")


def beside_a_large_request(server: Server, news: list[Document]) -> None:
    texts = [d.text for d in articles(news, 5000)]
    documents = [{"text": "\n".join(texts[n : n + 10])} for n in range(0, 4800, 10)]
    body = json.dumps({"documents": documents}).encode()
    with ThreadPoolExecutor(1) as thread, closing(Client(server.port)) as client:
        large, times = thread.submit(timed, client.post, "/api/digest", body), []
        while not large.done():
            times.append(timed(server.client.get, "/api/digest", random.choice(news).title)[0])
    click.echo(
        f"A {len(body) / 1e6:.1f} MB request took {large.result()[0]:,.0f} ms, with peak memory "
        f"{server.peak_megabytes():.0f} MB. Digests meanwhile: median {np.median(times):.0f} ms, "
        f"slowest {max(times):.0f} ms"
    )


def digests_a_second(server: Server, news: list[Document], seconds: int = 10) -> float:
    def step(client: Client) -> None:
        # A setting that differs each time keeps the cache of digests out of it.
        client.get("/api/digest", random.choice(news).title, query_boost=1 + random.random())

    with ThreadPoolExecutor(16) as threads:
        return (
            sum(map(len, threads.map(partial(for_seconds, seconds, server), [step] * 16))) / seconds
        )


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("data", type=FOLDER)
@click.option("--seconds", type=click.IntRange(1, 3600), default=300)
@reading_option
def main(data: Path, seconds: int, reading: str) -> None:
    click.echo(f"{reading.title()} reading")
    news = read_news(data / "news.jsonl")
    with TemporaryDirectory() as folder:
        location = "--data", Path(folder, "data")
        run(HITGIST, "index", data / "news.jsonl", *location)
        rates = []
        for workers in (1, 2):
            with serving(*location, "--workers", workers) as server:
                time.sleep(2)  # /health shows only that one worker is up
                rates.append(digests_a_second(server, news))
        click.echo(f"Digests a second: {rates[0]:.0f} with one worker, {rates[1]:.0f} with two")
        with serving(*location) as server:
            beside_a_large_request(server, news)
        mix = Mix(news, Path(folder))
        with serving(*location, "--workers", 2) as server:
            time.sleep(2)
            soak(server, mix, seconds)
    raise SystemExit(any(outcome == "wrong" or outcome.startswith("5") for outcome in mix.outcomes))


if __name__ == "__main__":
    main()
