"""What a few cheap requests tell of a foreign core. While it holds, the mapping holds."""

from itertools import compress

from msgspec import Struct

from summarizer.backends.remote.access import TELLING_FIELDS, check_access
from summarizer.backends.remote.nodes import Reply
from summarizer.backends.solr.connection import Connection, counting, counts_in
from summarizer.backends.solr.handler import Handler, read_handler
from summarizer.backends.solr.schema import Schema, read_schema
from summarizer.backends.solr.syntax import escaped


class CoreState(Struct, frozen=True):
    schema: Schema
    handler: Handler
    # Of the handler's fields and those that tell of access, the ones that some document has.
    held: frozenset[str]
    total: int
    # From `check_access`.
    warning: str

    def is_like(self, other: "CoreState") -> bool:
        """A core that has doubled or halved may hold other kinds of document."""
        return (self.schema, self.handler, self.held, self.total.bit_length()) == (
            other.schema, other.handler, other.held, other.total.bit_length(),
        )  # fmt: skip


def read_state(connection: Connection, raw_schema: Reply) -> CoreState:
    """Raises if the core may hold private documents and nothing says which to show."""
    schema, handler = read_schema(connection, raw_schema), read_handler(connection)
    asked = [*dict(handler.query_fields), handler.default_field, *TELLING_FIELDS]
    names = [name for name in asked if (field := schema.field(name)) and field.searchable]
    # Counted, because the list of fields in use is that of one shard.
    queries = [f"{{!lucene cache=false}}{escaped(name)}:*" for name in names]
    reply = connection.select(handler.standard("*:*") | {"rows": 0} | counting(queries))
    held = frozenset(compress(names, counts_in(reply, len(names))))
    present = {*held, *schema.declared, *schema.in_use}
    warning = check_access(present, handler.filters, connection.options)
    return CoreState(schema, handler, held, reply["response"]["numFound"], warning)
