"""What indexing needs of Solr. Only a core made from our configset is ever written to."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext

from summarizer.backends.protocols import Writer
from summarizer.backends.remote.nodes import Reply
from summarizer.backends.solr.connection import Connection
from summarizer.backends.solr.own import FORMAT_VERSION, LONG_ENTRY, SCHEMA_PREFIX, OwnCore
from summarizer.backends.solr.writer import SolrWriter, read_entry
from summarizer.errors import BackendError

_ENTRIES_PER_PAGE = 5000


def entries(connection: Connection) -> Iterator[str]:
    _check_writable(connection)
    everything = {"q": "*:*", "rows": _ENTRIES_PER_PAGE, "fl": "id,entry"}
    # Unfiltered: an indexer would give away the id of a document that it could not see.
    for rows in connection.pages(everything, OwnCore.key, filtered=False):
        for row in rows:
            if entry := row.get("entry"):
                yield read_entry(connection, row["id"]) if entry == LONG_ENTRY else entry


def writing(connection: Connection) -> AbstractContextManager[Writer]:
    _check_writable(connection)
    return nullcontext(SolrWriter(connection))


def is_own(connection: Connection, schema: Reply) -> bool:
    """Whether the core was made from our configset. One of a newer format is an error."""
    name = schema.get("name", "")
    version = name.removeprefix(SCHEMA_PREFIX)
    if not name.startswith(SCHEMA_PREFIX) or not version.isdecimal():
        return False
    if int(version) > FORMAT_VERSION:
        raise BackendError(
            f"The core at {connection.options.urls[0]} has format {version}, and this Hitgist "
            f"reads up to format {FORMAT_VERSION}. Upgrade Hitgist; the core is unchanged."
        )
    return True


def _check_writable(connection: Connection) -> None:
    if not is_own(connection, connection.schema()):
        raise BackendError(
            f"The core at {connection.options.urls[0]} was not made from Hitgist's configset, so "
            "Hitgist only reads it. To index, make one with hitgist create-collection."
        )
