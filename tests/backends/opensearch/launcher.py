"""A real OpenSearch from Maven's jars, for tests and benchmarks."""

import json
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

import requests

from tests.backends.java import launched


class OpenSearch:
    def __init__(self, url: str) -> None:
        self.url = url
        self._numbers = count()

    def create_index(self, rows: Mapping[str, object], **definition: Any) -> str:
        """The URL of a new index of these rows by id, filled as its owner would fill it."""
        url = f"{self.url}/index{next(self._numbers)}"
        requests.put(url, json=definition, timeout=120).raise_for_status()
        return add(url, rows) if rows else url


def add(url: str, rows: Mapping[str, object]) -> str:
    lines = [line for key, row in rows.items() for line in ({"index": {"_id": key}}, row)]
    body = "".join(f"{json.dumps(line)}\n" for line in lines)
    headers = {"Content-Type": "application/x-ndjson"}
    reply = requests.post(f"{url}/_bulk?refresh=true", body, headers=headers, timeout=120)
    if not reply.ok or reply.json()["errors"]:
        raise RuntimeError(reply.text[:3000])
    return url


@contextmanager
def running(quick_start: bool = True) -> Iterator[OpenSearch]:
    with (
        tempfile.TemporaryDirectory(prefix="opensearch-") as folder,
        launched(Path(__file__).parent, Path(folder), quick_start=quick_start) as server,
    ):
        yield OpenSearch(server.reply().strip())
