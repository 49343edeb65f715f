"""How to reach a search server and read it. Plain values, cheap to import and to hand on."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from urllib.parse import unquote

from msgspec import Struct

from summarizer.backends.protocols import Mapped, Status
from summarizer.errors import BackendError, InputError

# A document's fields, and "search": the fields to look in.
ROLES = ("id", "title", "text", "url", "date", "source", "language", "parent", "search")
DEFAULT_TIMEOUT_SECONDS = 10.0

# Greedy up to the last "@", so that no part of a badly escaped password is taken for the host.
_URL = re.compile(
    r"(?P<scheme>https?://)(?:(?P<login>.*)@)?"
    r"(?P<host>(?:(?:[\w-]{1,63}\.?)++|\[[\da-f:.]+\])(?::\d{1,5})?)(?P<path>/[^\s@]*)",
    re.IGNORECASE | re.DOTALL,
)


class Product(Struct, frozen=True):
    """A kind of search server, and the words that messages use for it."""

    name: str
    # What one of its URLs names.
    unit: str
    example: str
    # What a user must be allowed to do.
    permissions: str
    # Matches what follows the unit's name in a URL copied from a query or an admin page.
    after_unit: str
    # The server's setting that limits the clauses of a query.
    clause_limit: str

    def option(self, name: str) -> str:
        return f"--{self.name.lower()}-{name}"

    def variable(self, name: str) -> str:
        return f"HITGIST_{self.name.upper()}_{name}"

    def lost_shard(self) -> BackendError:
        message = f"The document may be on a shard of {self.name} that is not answering."
        return BackendError(message, public=message)


SOLR = Product(
    "Solr",
    "core or collection",
    "http://localhost:8983/solr/news",
    "read and schema-read, and update to index",
    r"(^/solr/?#?|/(select|query|core-overview|collection-overview))?/*(\?.*)?$",
    "maxBooleanClauses",
)
OPENSEARCH = Product(
    "OpenSearch",
    "index or alias",
    "http://localhost:9200/news",
    "read and indices:admin/get (view_index_metadata on Elasticsearch)",
    r"(/_(search|mapping|doc)\b.*)?/*(\?.*)?$",
    "indices.query.bool.max_clause_count",
)


class Login(Struct, frozen=True):
    # Empty for an API key, which is then the password.
    user: str
    password: str

    def __repr__(self) -> str:
        return f"Login({self.user!r}, ...)"


class RemoteOptions(Struct, frozen=True):
    # One core, collection or index, on one node or several. Never with a password.
    urls: tuple[str, ...]
    login: Login | None = None
    # Certificates to trust in place of the public ones.
    ca: Path | None = None
    timeout_seconds: float = DEFAULT_TIMEOUT_SECONDS
    # Roles and the fields that fill them, separated by commas. No name means none.
    fields: tuple[tuple[str, str], ...] = ()
    # Filter queries that every read obeys.
    filters: tuple[str, ...] = ()
    # The owner says that anyone may read every document, whatever its access fields hold.
    all_public: bool = False
    product: Product = SOLR

    def status(self, documents: int, partial: bool, mapped: Mapped | None) -> Status:
        name = self.product.name.lower() + " (a shard is not answering)" * partial
        return Status(name, " ".join(self.urls), documents, not mapped, mapped, partial)


def remote_options(
    solr: Sequence[str],
    opensearch: Sequence[str],
    fields: Iterable[tuple[str, str]] = (),
    filters: Iterable[str] = (),
    all_public: bool = False,
    ca: Path | None = None,
    timeout_seconds: float = DEFAULT_TIMEOUT_SECONDS,
) -> RemoteOptions | None:
    """Options from what a user gave, or None if that names no server."""
    chosen = tuple((role.strip().lower(), names.strip()) for role, names in fields)
    kept = tuple(filter(str.strip, filters))
    if solr and opensearch:
        raise InputError("Give a URL for Solr or for OpenSearch, not both.")
    if not (solr or opensearch):
        if chosen or kept:
            raise InputError("Fields and filters need a server: --solr URL or --opensearch URL.")
        return None
    if unknown := [role for role, _ in chosen if role not in ROLES]:
        raise InputError(f"{unknown[0]!r} is not a role. The roles are {', '.join(ROLES)}.")
    product = SOLR if solr else OPENSEARCH
    urls, login = split_login(solr or opensearch, product)
    login = _with_environment(login, product)
    return RemoteOptions(urls, login, ca, timeout_seconds, chosen, kept, all_public, product)


def split_login(urls: Sequence[str], product: Product) -> tuple[tuple[str, ...], Login | None]:
    """URLs that are safe to show, and the login that was in them."""
    clean, login = [], None
    for url in urls:
        match = _URL.fullmatch(url.strip())
        path = match["path"].replace("/#/", "/") if match else ""
        path = re.sub(product.after_unit, "", path, count=1)
        if not match or not path:
            raise InputError(
                f"The URL for {product.name} must name its {product.unit}, like {product.example}."
            )
        clean.append(match["scheme"].lower() + match["host"] + path)
        if match["login"]:
            user, _, password = match["login"].partition(":")
            login = Login(unquote(user), unquote(password))
    return tuple(dict.fromkeys(clean)), login


def _with_environment(login: Login | None, product: Product) -> Login | None:
    user, password, key = (
        os.environ.get(product.variable(name), "") for name in ("USER", "PASSWORD", "API_KEY")
    )
    if login or user:
        return Login(login.user, login.password or password) if login else Login(user, password)
    if not key or product != OPENSEARCH:
        return None
    # Anything else would be refused as a header, in an error that repeats it.
    if not re.fullmatch(r"[\w+/=-]+", key.strip(), re.ASCII):
        raise InputError(f"{product.variable('API_KEY')} must be the key in its encoded form.")
    return Login("", key.strip())
