"""Time every feature through every interface, on both back ends, beside the peers.

    python -m benchmarks.speed DATA --peers FOLDER

DATA holds news.jsonl, and FOLDER a peers.py whose PEERS maps "tfidf" and "stock" to functions of
a list of documents. Cold is a query's first time on a running server; cached is its repeat.
"""

import json
import os
import platform
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from runpy import run_path
from shutil import rmtree
from tempfile import TemporaryDirectory
from typing import Any

import click
import msgspec
import psutil

from benchmarks.corpus import read_news, write_rows
from benchmarks.harness import (
    FOLDER,
    HITGIST,
    Client,
    peak_megabytes,
    reading_option,
    run,
    serving,
    timed,
)
from benchmarks.timings import Timing, print_ratios, print_table, save_plot
from benchmarks.workloads import Workload, headlines, question_about, workloads
from summarizer.documents import Document
from tests.backends.solr import launcher

_WARM_UP = 5
# Java compiles as it runs.
_SOLR_WARM_UP = 300
_COMMAND_RUNS = 5
_PEER_RUNS = 30
_PEER_ONCE = """
import json, runpy, sys
runpy.run_path(sys.argv[1])["PEERS"]["tfidf"](json.load(open(sys.argv[2])))
"""

Call = Callable[[str], object]
# What was timed, through which interface, its cold and cached times, and its peak memory.
Row = tuple[str, str, list[float], list[float], float]


def cold_and_cached(call: Call, queries: list[str]) -> tuple[list[float], list[float]]:
    pairs = [(timed(call, query)[0], timed(call, query)[0]) for query in queries][_WARM_UP:]
    return [cold for cold, _ in pairs], [cached for _, cached in pairs]


def served(location: list[str], queries: list[str]) -> Iterator[Row]:
    """Each row has a server of its own, so that caches start empty and the memory is its own."""
    calls: dict[tuple[str, str], Callable[[Client, str], object]] = {
        ("search", "api"): lambda c, q: c.get("/api/search", q),
        ("search", "page"): lambda c, q: c.get("/", q),
        ("digest", "api"): lambda c, q: c.get("/api/digest", q),
        ("digest", "page"): lambda c, q: c.get("/", q, view="cluster"),
        ("digest of 100", "api"): lambda c, q: c.get("/api/digest", q, hits=100),
        ("topics", "api"): lambda c, q: c.get("/api/topics", q),
        ("topics", "page"): lambda c, q: c.get("/topics", q),
        ("answer", "api"): lambda c, q: c.get("/api/answer", question_about(q)),
        ("answer", "page"): lambda c, q: c.get("/", question_about(q)),
        ("admin preview", "page"): lambda c, q: c.admin(
            "/admin/preview", {"q": q, "merge_threshold": 0.2}, **{"X-Live": "1"}
        ),
    }
    for (what, interface), call in calls.items():
        with serving(*location) as server:
            times = cold_and_cached(partial(call, server.client), queries)
            yield what, interface, *times, server.peak_megabytes()


def in_library(method: str, location: list[str], queries: list[str]) -> Row:
    from summarizer import Collection

    call = getattr(Collection(location[1], solr=location[3:]), method)
    times = cold_and_cached(
        call, list(map(question_about, queries)) if method == "ask" else queries
    )
    memory = peak_megabytes(os.getpid())
    return "answer" if method == "ask" else method, "library", *times, memory


def for_agents(location: list[str], queries: list[str]) -> Iterator[Row]:
    from anyio.from_thread import start_blocking_portal
    from mcp import Client, StdioServerParameters

    command = StdioServerParameters(command=HITGIST, args=["mcp", *location], env=dict(os.environ))
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(command)) as client,
    ):

        def call(tool: str, query: str) -> object:
            asked = {"question": question_about(query)} if tool == "answer" else {"query": query}
            return portal.call(client.call_tool, tool, asked)

        for tool in ("search", "digest", "answer"):
            yield tool, "mcp", *cold_and_cached(partial(call, tool), queries), 0


def as_processes(what: str, interface: str, commands: list[list[object]]) -> Row:
    runs = [run(*command) for command in commands]
    return what, interface, [ms for ms, _ in runs], [], max(memory for _, memory in runs)


def by_peers(
    names: tuple[str, ...], peers: Path, location: list[str], queries: list[str], scratch: Path
) -> Iterator[Row]:
    """They get Hitgist's hits for nothing: their times leave out the search and HTTP."""
    from summarizer.backends.location import Location

    backend, functions = Location(Path(location[1])).open(), run_path(str(peers))["PEERS"]
    with serving(*location) as server:
        replies = [json.loads(server.client.get("/api/search", q)) for q in queries[:_PEER_RUNS]]
        fetched = [backend.fetch([hit["id"] for hit in reply["hits"]]) for reply in replies]
        lists: list[list[dict[str, Any]]] = [
            [msgspec.to_builtins(hit.document) for hit in hits] for hits in fetched if len(hits) > 1
        ]
        bodies = [json.dumps({"documents": hits}).encode() for hits in lists]
        times = [timed(server.client.post, "/api/digest", body)[0] for body in bodies]
        yield "posted digest", "api", times[_WARM_UP:], [], server.peak_megabytes()
    for name in names:
        yield "digest", name, [timed(functions[name], hits)[0] for hits in lists][_WARM_UP:], [], 0
    (scratch / "hits.json").write_text(json.dumps(lists[0]))
    command: list[object] = [sys.executable, "-c", _PEER_ONCE, peers, scratch / "hits.json"]
    yield as_processes("digest", "tfidf process", [command] * _COMMAND_RUNS)


def measure(rows: Path, location: list[str], queries: list[str]) -> Iterator[Row]:
    yield as_processes("index", "command", [[HITGIST, "index", rows, *location]])
    if "--solr" in location:
        with serving(*location) as server:
            for number in range(_SOLR_WARM_UP):
                server.client.get("/api/search", f"{queries[number % len(queries)]} {number}")
    yield from served(location, queries)
    yield from for_agents(location, queries)
    for method in ("search", "digest", "topics", "ask"):
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            yield process.submit(in_library, method, location, queries).result()
        what, asked = ("answer", question_about) if method == "ask" else (method, str)
        commands = [[HITGIST, method, *location, "--", asked(q)] for q in queries[:_COMMAND_RUNS]]
        yield as_processes(what, "command", commands)  # type: ignore[arg-type]


def timings(
    load: Workload,
    news: list[Document],
    solr: launcher.Solr | None,
    peers: Path | None,
    scratch: Path,
) -> Iterator[Timing]:
    rows, queries = (
        write_rows(load.documents, scratch / "rows.jsonl"),
        headlines(news, load.queries + _WARM_UP),
    )
    places = {"embedded": ["--data", str(scratch / "data")]}
    if solr and load.on_solr:
        places["solr"] = [*places["embedded"], "--solr", solr.create_core()]
    for backend, location in places.items():
        found = list(measure(rows, location, queries))
        if peers and load.peers and backend == "embedded":
            found += by_peers(load.peers, peers / "peers.py", location, queries, scratch)
        yield from (Timing(load.name, backend, *row) for row in found)
    rmtree(scratch / "data")


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("data", type=FOLDER)
@click.option("--peers", type=FOLDER)
@click.option("--large", default=220_000, help="Articles in the large collection, or 0.")
@click.option("--solr/--no-solr", default=True, help="Solr needs Java and Maven.")
@click.option("--only", multiple=True, help="news, long, books or large.")
@click.option("--plot", type=click.Path(dir_okay=False, path_type=Path), help="Write a PNG here.")
@reading_option
def main(
    reading: str,
    data: Path,
    peers: Path | None,
    large: int,
    solr: bool,
    only: tuple[str, ...],
    plot: Path | None,
) -> None:
    click.echo(
        f"{platform.platform()}, {psutil.cpu_count()} cores, Python {platform.python_version()}, "
        f"{reading} reading"
    )
    news, found = read_news(data / "news.jsonl"), []
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(TemporaryDirectory()))
        node = stack.enter_context(launcher.running(quick_start=False)) if solr else None
        for load in workloads(news, large, reading):
            if not only or load.name in only:
                found += (own := list(timings(load, news, node, peers, scratch)))
                print_table(own)
    print_ratios(found)
    if plot:
        save_plot(found, plot)


if __name__ == "__main__":
    main()
