"""How a core's /select handler is set up, and how to put a query to it."""

import re

from msgspec import Struct

from summarizer.backends.remote.nodes import Params, RemoteFault, Reply
from summarizer.backends.remote.typed import typed_pieces
from summarizer.backends.solr.connection import Connection
from summarizer.backends.solr.syntax import STANDARD, literal, quoted
from summarizer.errors import BackendError
from summarizer.text.query import Part, Query

_DISMAX = ("dismax", "edismax")


class Handler(Struct, frozen=True):
    parser: str = "lucene"
    # The fields of `qf` with their boosts, and `df`.
    query_fields: tuple[tuple[str, float], ...] = ()
    default_field: str = ""
    sort: str = ""
    # Its own `fq`, which every request keeps.
    filters: tuple[str, ...] = ()

    @property
    def reads_words(self) -> bool:
        """Whether its parser is one in which escaped text is known to be no syntax."""
        return self.parser in ("lucene", *_DISMAX)

    def standard(self, query: str) -> Params:
        """For a query in the standard syntax, even where the handler fixes another parser."""
        if self.parser in _DISMAX:
            return {"q": "", "q.alt": STANDARD + query}
        return {"q": STANDARD + query, "defType": "lucene"}

    def typed(self, query: Query) -> Params:
        """For the typed words and phrases, to be matched and ranked as the handler is set up."""
        pieces = [_written(text, part) for text, part in typed_pieces(query)]
        params = {"q": " ".join(pieces), "uf": "-*", "lowercaseOperators": "false"}
        # dismax takes a backslash for text. This matches and ranks as it does.
        return params | ({"defType": "edismax", "sow": "true"} if self.parser == "dismax" else {})


def read_handler(connection: Connection) -> Handler:
    """Solr echoes defaults, appends and invariants alike, to any user who may search."""

    def echo(**params: str) -> Reply:
        reply = connection.select({"q": "", "rows": 0, "echoParams": "all"} | params)
        echoed: Reply = reply["responseHeader"].get("params", {})
        return {name: v if isinstance(v, list) else [v] for name, v in echoed.items()}

    try:
        params = echo()
    except RemoteFault as fault:
        if fault.status not in (400, 500):
            raise
        # The parser needs more than the handler gives it, so the standard one will be used.
        params = echo(defType="lucene") | {"defType": ["unknown"]}
    parser, default_field, sort = (params.get(name, [""])[0] for name in ("defType", "df", "sort"))
    handler = Handler(
        parser.strip() or "lucene",
        tuple(_query_fields(params, "qf")) if parser.strip() not in ("", "lucene") else (),
        default_field.strip(),
        sort.strip(),
        tuple(params.get("fq", ())),
    )
    if not handler.reads_words and echo(defType="lucene")["defType"] != ["lucene"]:
        raise BackendError(
            f"The core's /select handler fixes the query parser {parser!r}, in which typed text "
            "could be syntax. Move defType from its invariants to its defaults."
        )
    return handler


def _written(text: str, part: Part) -> str:
    if part.prefix:
        return literal(text.rpartition("*")[0].lstrip("(")) + "*"
    return f"+{quoted(text)}" if part.quoted else literal(text)


def _query_fields(params: Reply, name: str) -> list[tuple[str, float]]:
    """With aliases, such as f.who.qf, spelt out."""
    others = {key: value for key, value in params.items() if key != name}
    found = []
    for field, boost in re.findall(r"([^\s^]+)(?:\^(\d*\.?\d+))?", " ".join(params.get(name, ()))):
        aliased = _query_fields(others, f"f.{field}.qf") or [(field, 1.0)]
        found += [(one, inner * float(boost or 1)) for one, inner in aliased]
    return found
