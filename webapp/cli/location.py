"""The options that say where the collection is, shared by every command."""

import os
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click
from platformdirs import user_data_path

from summarizer.backends.location import Location
from summarizer.backends.solr.options import (
    DEFAULT_TIMEOUT_SECONDS,
    ROLES,
    Login,
    SolrOptions,
    split_login,
)


class _Lines(click.types.StringParamType):
    """Filter queries have spaces in them, so their variable holds one a line."""

    envvar_list_splitter = "\n"


_OPTIONS = (
    click.option(
        "--data",
        type=click.Path(file_okay=False, path_type=Path),
        default=lambda: user_data_path("hitgist", appauthor=False),
        envvar="HITGIST_DATA",
        help="The folder for the index and settings. [default: your data folder]",
    ),
    click.option(
        "--solr",
        metavar="URL",
        multiple=True,
        envvar="HITGIST_SOLR",
        help="Use this Solr core or collection. Repeat it for more nodes. For a login, set "
        "HITGIST_SOLR_USER and HITGIST_SOLR_PASSWORD.",
    ),
    click.option(
        "--solr-field",
        metavar="ROLE=NAME",
        multiple=True,
        envvar="HITGIST_SOLR_FIELDS",
        help=f"Which field of your own core is the {', '.join(ROLES[:-2])} or {ROLES[-2]}, or "
        "which to search. [default: suggested from its schema]",
    ),
    click.option(
        "--solr-filter",
        metavar="QUERY",
        type=_Lines(),
        multiple=True,
        envvar="HITGIST_SOLR_FILTERS",
        help="Read only the documents that match this filter query. Repeatable.",
    ),
    click.option(
        "--solr-ca",
        type=click.Path(exists=True, resolve_path=True, path_type=Path),
        envvar="HITGIST_SOLR_CA",
        help="The certificate of the authority that signed Solr's.",
    ),
    click.option(
        "--solr-timeout",
        metavar="SECONDS",
        type=click.FloatRange(0.01, 3600),
        default=DEFAULT_TIMEOUT_SECONDS,
        show_default=True,
        envvar="HITGIST_SOLR_TIMEOUT",
        help="How long to wait for a Solr node.",
    ),
)


def with_location(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command one `location` argument."""

    @wraps(command)
    def located(data: Path, **others: Any) -> None:
        solr = {name: others.pop(name) for name in list(others) if name.startswith("solr")}
        command(location=Location(data.absolute(), _solr_options(**solr)), **others)

    decorated: Callable[..., None] = located
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated


def _solr_options(
    solr: tuple[str, ...],
    solr_field: tuple[str, ...],
    solr_filter: tuple[str, ...],
    solr_ca: Path | None,
    solr_timeout: float,
) -> SolrOptions | None:
    filters = tuple(filter(str.strip, solr_filter))
    if not solr:
        if solr_field or filters:
            raise click.UsageError("--solr-field and --solr-filter need --solr URL.")
        return None
    urls, login = split_login(solr)
    user, password = (os.environ.get(f"HITGIST_SOLR_{name}", "") for name in ("USER", "PASSWORD"))
    if login or user:
        login = Login(login.user, login.password or password) if login else Login(user, password)
    return SolrOptions(urls, login, solr_ca, solr_timeout, tuple(map(_field, solr_field)), filters)


def _field(choice: str) -> tuple[str, str]:
    role, equals, name = choice.partition("=")
    if not equals or role.strip().lower() not in ROLES:
        raise click.BadParameter(
            f"write ROLE=NAME, such as text=body. The roles are {', '.join(ROLES)}.",
            param_hint="--solr-field",
        )
    return role.strip().lower(), name.strip()
