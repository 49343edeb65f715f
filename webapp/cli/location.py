"""The options that say where the collection is, shared by every command."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click
from platformdirs import user_data_path

from summarizer.backends.location import Location


def with_location(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command one `location` argument."""

    @click.option(
        "--data",
        type=click.Path(file_okay=False, path_type=Path),
        default=lambda: user_data_path("hitgist", appauthor=False),
        envvar="HITGIST_DATA",
        help="The folder for the index and settings. [default: your data folder]",
    )
    @wraps(command)
    def located(data: Path, **others: Any) -> None:
        command(location=Location(data.absolute()), **others)

    return located
