"""Hitgist on a real Solr, beside a plain pysolr search. It needs Java and Maven.

    python -m benchmarks.solr DATA --peers FOLDER

DATA holds news.jsonl and retrieval/cranfield*.jsonl. FOLDER holds peers.py.
"""

import json
import random
import tempfile
from collections.abc import Callable
from math import log2
from pathlib import Path
from runpy import run_path
from statistics import mean, median
from typing import Any

import click
import pysolr
import requests

from benchmarks.harness import FOLDER, HITGIST, run, serving, timed
from tests.backends.solr import launcher

Row = dict[str, Any]
Figures = dict[str, float]

_UNTIMED_QUERIES = 2


def read(path: Path) -> list[Row]:
    with path.open(encoding="utf-8") as lines:
        return list(map(json.loads, lines))


def index(path: Path, *location: str) -> None:
    run(HITGIST, "index", path, *location)


def hit_ids(reply: bytes) -> list[str]:
    return [hit["id"] for hit in json.loads(reply)["hits"]]


def plain_search(solr: pysolr.Solr, query: str, ids: list[str]) -> list[Row]:
    """What an application without Hitgist would send, held to the hits that Hitgist found."""
    params = {"defType": "edismax", "qf": "title^3 text", "hl": "true", "hl.fl": "title,text"}
    params |= {"fq": "{!terms f=id}" + ",".join(ids), "fl": "id,title,text"}
    docs: list[Row] = solr.search(query, rows=len(ids), **params).docs
    return docs


def race(
    url: str,
    data: str,
    titles: list[str],
    warm_up: int,
    rounds: int,
    peer: Callable[..., Row] | None,
) -> Figures:
    """Each query is asked once. With a peer, only those whose hits are all unseen count."""
    solr, location = pysolr.Solr(url), ("--data", data, "--solr", url)
    # Java compiles as it runs. A server of its own does this, so that the timed one starts cold.
    with serving(*location) as server:
        for query in titles[:warm_up]:
            plain_search(solr, query, hit_ids(server.client.get("/api/digest", query)))
    times: list[Figures] = []
    seen: set[str] = set()
    with serving(*location) as server:
        for query in titles[warm_up:]:
            ours, reply = timed(server.client.get, "/api/digest", query)
            ids = hit_ids(reply)
            is_cold = seen.isdisjoint(ids)
            seen.update(ids)
            if len(ids) < 10 or (peer and not is_cold):
                continue
            plain, hits = timed(plain_search, solr, query, ids)
            row = {"hitgist_ms": ours, "pysolr_ms": plain, "cost_over_pysolr": ours / plain}
            if peer:
                stock = timed(peer, [hit | {"text": hit["text"][0]} for hit in hits])[0]
                row |= {"stock_ms": stock, "speedup_over_pysolr_and_stock": (plain + stock) / ours}
            times.append(row)
            if len(times) == rounds + _UNTIMED_QUERIES:
                break
    kept = times[_UNTIMED_QUERIES:]
    return {"queries": len(kept)} | {name: median(row[name] for row in kept) for name in kept[0]}


def ndcg(folder: Path, *location: str) -> float:
    index(folder / "cranfield.collection.jsonl", *location)
    gains, scores = [1 / log2(rank + 2) for rank in range(10)], []
    with serving(*location) as server:
        for row in read(folder / "cranfield.jsonl"):
            ranked = zip(
                gains, hit_ids(server.client.get("/api/search", row["query"])), strict=False
            )
            found = sum(gain for gain, key in ranked if key in row["relevant"])
            scores.append(found / sum(gains[: len(row["relevant"])]))
    return mean(scores)


def size(url: str, documents: list[Row]) -> Figures:
    """Bytes a document. Stored fields are read for hits only; the rest is what a search reads."""
    base, _, name = url.rpartition("/")
    status = requests.get(f"{base}/admin/cores", {"core": name}, timeout=60).json()["status"][name]
    files = list(Path(status["dataDir"], "index").iterdir())
    total = sum(path.stat().st_size for path in files)
    stored = sum(path.stat().st_size for path in files if path.suffix == ".fdt")
    text = sum(len((row["title"] + row["text"]).encode()) for row in documents)
    sizes = {"text": text, "index": total, "stored": stored, "searched": total - stored}
    return {f"{name}_bytes": value / len(documents) for name, value in sizes.items()}


def report(prefix: str, figures: Figures) -> None:
    for name, value in figures.items():
        click.echo(f"{f'{prefix}.{name}':44}{value:10.3f}")


@click.command(help=__doc__)
@click.argument("data", type=FOLDER)
@click.option("--peers", type=FOLDER)
@click.option("--warm-up", default=1000, show_default=True, help="Untimed queries for each core.")
def main(data: Path, peers: Path | None, warm_up: int) -> None:
    news = read(data / "news.jsonl")
    titles = sorted({row["title"] for row in news})
    random.shuffle(titles)
    with launcher.running(quick_start=False) as solr, tempfile.TemporaryDirectory() as folder:
        places = {"embedded": (), "solr": ("--solr", solr.create_core())}
        for name, place in places.items():
            report(name, {"ndcg@10": ndcg(data / "retrieval", "--data", folder, *place)})

        own = solr.create_core()
        index(data / "news.jsonl", "--data", folder, "--solr", own)
        report("own", size(own, news))
        report("own", race(own, folder, titles, warm_up, 200, None))

        if peers:
            foreign = solr.create_core(launcher.SCHEMALESS)
            pysolr.Solr(foreign).add(news, commit=True)
            stock = run_path(str(peers / "peers.py"))["stock"]
            report("foreign", race(foreign, folder, titles, warm_up, 20, stock))


if __name__ == "__main__":
    main()
