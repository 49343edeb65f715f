"""How to reach a Solr and read it. Plain values, cheap to import and to hand to a worker."""

import re
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote

from msgspec import Struct

from summarizer.errors import InputError

# A document's fields, and "search": the fields to look in, where they are not title and text.
ROLES = ("id", "title", "text", "url", "date", "source", "language", "search")
DEFAULT_TIMEOUT_SECONDS = 10.0

# Greedy up to the last "@", so that no part of a badly escaped password is taken for the host.
_URL = re.compile(
    r"(?P<scheme>https?://)(?:(?P<login>.*)@)?"
    r"(?P<host>(?:(?:[\w-]{1,63}\.?)++|\[[\da-f:.]+\])(?::\d{1,5})?)(?P<path>/[^\s@]*)",
    re.IGNORECASE | re.DOTALL,
)
# What follows the core's name in a URL copied from a query or from Solr's admin pages.
_AFTER_CORE = re.compile(r"(/(select|query|core-overview|collection-overview))?/*(\?.*)?$")


class Login(Struct, frozen=True):
    user: str
    password: str

    def __repr__(self) -> str:
        return f"Login({self.user!r}, ...)"


class SolrOptions(Struct, frozen=True):
    # One core or collection, on one node or several. Never with a password.
    urls: tuple[str, ...]
    login: Login | None = None
    # Certificates to trust in place of the public ones.
    ca: Path | None = None
    timeout_seconds: float = DEFAULT_TIMEOUT_SECONDS
    # Roles and the fields that fill them, for a foreign core. An empty name means none.
    fields: tuple[tuple[str, str], ...] = ()
    # Filter queries that every read obeys.
    filters: tuple[str, ...] = ()


def split_login(urls: Sequence[str]) -> tuple[tuple[str, ...], Login | None]:
    """URLs that are safe to show, and the login that was in them."""
    clean, login = [], None
    for url in urls:
        match = _URL.fullmatch(url.strip())
        path = _AFTER_CORE.sub("", match["path"].replace("/#/", "/"), 1) if match else ""
        if not match or path in ("", "/solr", "/solr/#"):
            raise InputError(
                "A Solr URL must name a core or collection, like http://localhost:8983/solr/news."
            )
        clean.append(match["scheme"].lower() + match["host"] + path)
        if match["login"]:
            user, _, password = match["login"].partition(":")
            login = Login(unquote(user), unquote(password))
    return tuple(dict.fromkeys(clean)), login
