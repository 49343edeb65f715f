"""The arguments that `search`, `digest` and `ask` share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from summarizer.backends.location import Location
from summarizer.engine import Engine
from summarizer.search.request import ORDERS, make_search
from summarizer.settings import LIMITS, declared, overridden
from webapp.cli.location import with_location

set_option = click.option(
    "--set",
    "changes",
    metavar="NAME=VALUE",
    multiple=True,
    callback=lambda _, __, given: dict(change.partition("=")[::2] for change in given),
    help="Override a setting for this run. Repeatable. The names: "
    + ", ".join(name for name, setting in declared().items() if setting.group != LIMITS),
)
_OPTIONS = (
    click.argument("words", metavar="QUERY", nargs=-1, required=True),
    click.option("--json", "as_json", is_flag=True, help="Print what the API returns."),
    click.option("--source", multiple=True, help="Only hits from this outlet. Repeatable."),
    click.option("--since", metavar="DATE", default="", help="Only hits of this date or later."),
    click.option("--until", metavar="DATE", default="", help="Only hits of this date or earlier."),
    click.option("--sort", type=click.Choice(ORDERS), default=ORDERS[0]),
    set_option,
)


def with_search(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command `engine`, `search`, `settings` and `as_json`."""

    @wraps(command)
    def prepared(location: Location, words: tuple[str, ...], **given: Any) -> None:
        engine = Engine.at(location)
        settings = overridden(engine.settings(), given.pop("changes"))
        filters = [given.pop(name) for name in ("source", "since", "until", "sort")]
        search = make_search(" ".join(words), settings, *filters)
        command(engine=engine, search=search, settings=settings, **given)

    decorated = with_location(prepared)
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated
