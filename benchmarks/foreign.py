"""A quick digest on someone else's Solr and OpenSearch, beside that engine's plain search.

    python -m benchmarks.foreign DATA

DATA holds news.jsonl. It needs Java and Maven. Both sides are timed in this process and get the
same ten documents. Their analyses are cached, and the digest is not.
"""

import json
import random
import shutil
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import click
import pysolr
import requests

from benchmarks.harness import FOLDER, timed
from benchmarks.solr import plain_search, read, report
from summarizer import Collection
from tests.backends.opensearch import launcher as opensearch
from tests.backends.solr import launcher as solr

_HITS = 10
_OWN_SEARCH = '<str name="defType">edismax</str><str name="qf">title^3 text</str>'


def plain_opensearch(session: requests.Session, url: str, query: str, ids: list[str]) -> object:
    """The counterpart of `plain_search`: title and text, with highlighting."""
    words = {"multi_match": {"query": query, "fields": ["title^3", "text"]}}
    body = {
        "query": {"bool": {"must": words, "filter": {"ids": {"values": ids}}}},
        "highlight": {"fields": {"title": {}, "text": {}}},
        "_source": ["title", "text"],
    }
    return json.loads(session.post(f"{url}/_search", json=body, timeout=60).content)["hits"]


def race(
    collection: Collection,
    plain: Callable[[str, list[str]], object],
    titles: list[str],
    rounds: int,
) -> dict[str, float]:
    """The titles before the last `rounds` only warm the server up."""
    digest = partial(collection.digest, reading="quick")
    times = []
    for query in titles:
        # Another query for the same hits caches their analyses, and not the server's reply.
        collection.search(f"{query} -zqzq")
        ours, found = timed(digest, query)
        theirs = timed(plain, query, [hit.id for hit in found.hits])[0]
        if len(found.hits) == _HITS:
            times.append(
                {"digest_ms": ours, "search_ms": theirs, "cost_over_search": ours / theirs}
            )
    kept = times[-rounds:]
    return {name: median(row[name] for row in kept) for name in kept[0]}


@click.command(help=__doc__)
@click.argument("data", type=FOLDER)
@click.option("--warm-up", default=600, show_default=True, help="Untimed queries for each index.")
@click.option("--rounds", default=200, show_default=True)
def main(data: Path, warm_up: int, rounds: int) -> None:
    news = read(data / "news.jsonl")
    # Without punctuation, which the plain search would take for syntax.
    titles = sorted({" ".join(filter(str.isalnum, row["title"].split())) for row in news} - {""})
    titles = random.Random(0).sample(titles, warm_up + rounds)
    with tempfile.TemporaryDirectory() as folder:
        with solr.running(quick_start=False) as node:
            config = Path(shutil.copytree(solr.SCHEMALESS, Path(folder, "conf")), "solrconfig.xml")
            config.write_text(
                config.read_text().replace('<str name="df">_text_</str>', _OWN_SEARCH)
            )
            for name, conf in (("solr", config.parent), ("solr_unconfigured", solr.SCHEMALESS)):
                client = pysolr.Solr(node.create_core(conf))
                client.add(news, commit=True)
                collection = Collection(folder, client.url)
                report(name, race(collection, partial(plain_search, client), titles, rounds))
        with opensearch.running(quick_start=False) as cluster, requests.Session() as session:
            url = cluster.create_index({row["id"]: row for row in news})
            plain = partial(plain_opensearch, session, url)
            report("opensearch", race(Collection(folder, opensearch=url), plain, titles, rounds))


if __name__ == "__main__":
    main()
