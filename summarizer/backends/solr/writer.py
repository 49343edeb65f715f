"""Writing to a core made from our configset."""

from collections.abc import Sequence

from summarizer.backends.protocols import Record
from summarizer.backends.solr.connection import Connection, SolrFault
from summarizer.backends.solr.own import row_of

_MAX_BATCH_BYTES = 8_000_000


class SolrWriter:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def add(self, records: Sequence[Record]) -> dict[str, str]:
        """A batch that is too large, or that Solr refuses, is halved until the cause is found."""
        if not records:
            return {}
        size = sum(len(r.document.text) + len(r.terms) + len(r.analysis) for r in records)
        if len(records) == 1 or size <= _MAX_BATCH_BYTES:
            try:
                self._connection.update(list(map(row_of, records)))
            except SolrFault as fault:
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

    def commit(self) -> None:
        self._connection.update({"commit": {}})
