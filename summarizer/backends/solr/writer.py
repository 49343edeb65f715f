"""Writing to a core made from our configset."""

from collections.abc import Iterator, Sequence

from summarizer.backends.protocols import Record
from summarizer.backends.remote.nodes import RemoteFault, Reply
from summarizer.backends.solr.connection import Connection
from summarizer.backends.solr.own import OwnCore, entry_in, row_of
from summarizer.backends.solr.syntax import any_of
from summarizer.documents import Document
from summarizer.errors import BackendError

_MAX_BATCH_BYTES = 8_000_000
_IDS_PER_REQUEST = 200


class SolrWriter:
    def __init__(self, connection: Connection) -> None:
        _check_is_one_collection(connection)
        self._connection = connection
        self._removed: set[str] = set()
        # What a killed run sent would stay hidden from this one, and appear with its commit.
        self.commit()

    def add(self, records: Sequence[Record]) -> dict[str, str]:
        """A batch that is too large, or that Solr refuses, is halved until the cause is found."""
        if not records:
            return {}
        self._removed -= {record.document.id for record in records}
        size = sum(len(r.document.text) + len(r.terms) + len(r.analysis) for r in records)
        if len(records) == 1 or size <= _MAX_BATCH_BYTES:
            try:
                self._connection.update(list(map(row_of, records)))
            except RemoteFault as fault:
                if fault.status not in (400, 413):
                    raise
                if len(records) == 1:
                    return {records[0].document.id: f"Solr refused it: {fault.reason}"}
            else:
                return {}
        half = len(records) // 2
        return self.add(records[:half]) | self.add(records[half:])

    def remove(self, ids: Sequence[str]) -> None:
        if ids:
            self._connection.update({"delete": list(ids)})
            self._removed.update(ids)

    def commit(self) -> None:
        self._connection.update({"commit": {}})
        # An alias may hide from a user without the right to list aliases, but not from this.
        removed, self._removed = sorted(self._removed), set()
        if left := sum(1 for _ in _rows(self._connection, removed, "id")):
            raise BackendError(
                f"Solr still has {left:,} of the documents that it was told to remove. If "
                f"{self._connection.options.urls[0]} is an alias of several collections, give "
                "the URL of the one that holds them."
            )

    def documents(self, ids: Sequence[str]) -> Iterator[Document]:
        core = OwnCore()
        for row in _rows(self._connection, ids, core.field_list()):
            yield from core.documents([row])


def read_entry(connection: Connection, id: str) -> str:
    return "".join(entry_in(row) for row in _rows(connection, [id], "entry,analysis"))


def _rows(connection: Connection, ids: Sequence[str], fields: str) -> Iterator[Reply]:
    for first in range(0, len(ids), _IDS_PER_REQUEST):
        some = list(ids[first : first + _IDS_PER_REQUEST])
        params = {"q": any_of("id", some), "rows": len(some), "fl": fields}
        yield from connection.select(params, tolerant=False, filtered=False)["response"]["docs"]


def _check_is_one_collection(connection: Connection) -> None:
    """Solr searches every collection of an alias, but sends changes only to the first."""
    url = connection.options.urls[0]
    try:
        reply = connection.write("../admin/collections", params={"action": "LISTALIASES"})
    except RemoteFault as fault:
        # A single node has no aliases, and a user or a proxy may have no admin API.
        if fault.status not in (400, 401, 403, 404):
            raise
        reply = {}
    aliases, names = reply.get("aliases", {}), url.rpartition("/")[2].split(",")
    for _ in aliases:  # An alias may name aliases.
        names = sorted({one for name in names for one in aliases.get(name, name).split(",")})
    if len(names) > 1:
        raise BackendError(
            f"{url} stands for several collections ({', '.join(names)}), and Solr would change "
            "only one of them. Nothing was changed; give the URL of one collection."
        )
