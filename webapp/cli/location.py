"""The options that say where the collection is, shared by every command."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click
from platformdirs import user_data_path

from summarizer.backends.location import Location
from summarizer.backends.remote.options import (
    DEFAULT_TIMEOUT_SECONDS,
    OPENSEARCH,
    ROLES,
    SOLR,
    RemoteOptions,
    remote_options,
)


class _Lines(click.types.StringParamType):
    """Filter queries have spaces in them, so their variable holds one a line."""

    envvar_list_splitter = "\n"


def _for_both(name: str, variable: str, **traits: Any) -> Callable[[Any], Any]:
    """One option under Solr's name and OpenSearch's."""
    names = (product.option(name) for product in (SOLR, OPENSEARCH))
    variables = [product.variable(variable) for product in (SOLR, OPENSEARCH)]
    return click.option(*names, f"remote_{name}", envvar=variables, **traits)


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
        "remote_solr",
        metavar="URL",
        multiple=True,
        envvar="HITGIST_SOLR",
        help="Use this Solr core or collection. Repeat it for more nodes. For a login, set "
        "HITGIST_SOLR_USER and HITGIST_SOLR_PASSWORD.",
    ),
    click.option(
        "--opensearch",
        "remote_opensearch",
        metavar="URL",
        multiple=True,
        envvar="HITGIST_OPENSEARCH",
        help="Read this OpenSearch or Elasticsearch index. Repeat it for more nodes. For a login, "
        "set HITGIST_OPENSEARCH_USER and HITGIST_OPENSEARCH_PASSWORD, or "
        "HITGIST_OPENSEARCH_API_KEY.",
    ),
    _for_both(
        "field",
        "FIELDS",
        metavar="ROLE=NAME",
        multiple=True,
        help=f"Which field of your own index is the {', '.join(ROLES[:-2])} or {ROLES[-2]}, or "
        "which to search. [default: told from its documents]",
    ),
    _for_both(
        "filter",
        "FILTERS",
        metavar="QUERY",
        type=_Lines(),
        multiple=True,
        help="Read only the documents that match this filter query. Repeatable.",
    ),
    click.option(
        "--all-public",
        "remote_public",
        is_flag=True,
        envvar="HITGIST_ALL_PUBLIC",
        help="Show every document of your own index, though it has fields for access control.",
    ),
    _for_both(
        "ca",
        "CA",
        type=click.Path(exists=True, resolve_path=True, path_type=Path),
        help="The certificate of the authority that signed the search server's.",
    ),
    _for_both(
        "timeout",
        "TIMEOUT",
        metavar="SECONDS",
        type=click.FloatRange(0.01, 3600),
        default=DEFAULT_TIMEOUT_SECONDS,
        show_default=True,
        help="How long to wait for a node.",
    ),
)


def with_location(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command one `location` argument."""

    @wraps(command)
    def located(data: Path, **others: Any) -> None:
        remote = {name: others.pop(name) for name in list(others) if name.startswith("remote_")}
        command(location=Location(data.absolute(), _remote(**remote)), **others)

    decorated: Callable[..., None] = located
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated


def _remote(
    remote_solr: tuple[str, ...],
    remote_opensearch: tuple[str, ...],
    remote_field: tuple[str, ...],
    remote_filter: tuple[str, ...],
    remote_public: bool,
    remote_ca: Path | None,
    remote_timeout: float,
) -> RemoteOptions | None:
    if not all("=" in choice for choice in remote_field):
        raise click.UsageError(
            f"Write a field as ROLE=NAME, such as text=body. The roles are {', '.join(ROLES)}."
        )
    fields = [(role, name) for role, _, name in (one.partition("=") for one in remote_field)]
    return remote_options(
        remote_solr, remote_opensearch, fields, remote_filter, remote_public, remote_ca,
        remote_timeout,
    )  # fmt: skip
