"""`hitgist serve` and `hitgist demo`."""

import os
import socket
import time
import webbrowser
from contextlib import suppress
from threading import Thread
from urllib.parse import quote

import click
from msgspec import structs

from summarizer.backends.location import DEMO_FOLDER, Location
from summarizer.errors import InputError
from summarizer.models import installed_models
from webapp import server
from webapp.admin.token import VARIABLE, Token, admin_token
from webapp.cli.location import with_location
from webapp.cli.mapping import show_mapping
from webapp.site import Config

_LOOPBACK = "127.0.0.1"
_EVERYWHERE = ("0.0.0.0", "::")
_PORT, _PORTS = 8000, click.IntRange(0, 65535)
_NO_MODELS = "Reading is quick only. For close reading, run `hitgist models fetch` and start again."


@click.command()
@click.option("--host", default=_LOOPBACK, show_default=True, help="The address to listen on.")
@click.option("--port", type=_PORTS, default=_PORT, show_default=True)
@click.option(
    "--workers", type=click.IntRange(1, 64), default=1, show_default=True, help="Server processes."
)
@click.option(
    "--allow-host",
    metavar="NAME",
    multiple=True,
    help="Also answer requests for this host name, such as a proxy's. Repeatable.",
)
@with_location
def serve(
    location: Location, host: str, port: int, workers: int, allow_host: tuple[str, ...]
) -> None:
    """Serve the pages and the API."""
    show_mapping(location)
    name = _LOOPBACK if host in _EVERYWHERE else f"[{host}]" if ":" in host else host
    config = Config(location, (name, *allow_host), any_address=host in _EVERYWHERE)
    _run(config, host, port, workers, browse=False)


@click.command()
@click.option("--port", type=_PORTS, help=f"[default: {_PORT}, or else a free one]")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@with_location
def demo(location: Location, port: int | None, no_browser: bool) -> None:
    """Serve the demo texts, which are kept apart from your own collection."""
    from webapp.demo import install_demo

    location = structs.replace(location, data=location.data / DEMO_FOLDER)
    install_demo(location.open_store())
    if port is None:
        port = 0
        with suppress(InputError):
            port = server.free_address(_LOOPBACK, _PORT)[1]
    _run(Config(location, (_LOOPBACK,), demo=True), _LOOPBACK, port, 1, browse=not no_browser)


def _run(config: Config, host: str, port: int, workers: int, browse: bool) -> None:
    address, port = server.free_address(host, port)
    url = f"http://{config.hosts[0]}:{port}/"
    token = admin_token(config.location.data)
    # No sign-out of an earlier run can have been recorded there.
    if not os.access(config.location.data, os.W_OK):
        config.tallies.end_all_sessions()
    click.echo(f"Hitgist is at {url} (Ctrl+C stops it)")
    click.echo(_sign_in_text(url, token))
    if not installed_models():
        click.echo(_NO_MODELS)
    if browse:
        Thread(target=_browse, args=(url, address, port), daemon=True).start()
    server.run(structs.replace(config, admin_token=token.value), address, port, workers)


def _sign_in_text(url: str, token: Token) -> str:
    """A browser never sends what follows the #, so no proxy can log the token."""
    if token.from_environment:
        return f"Tune it at {url}admin with the token in {VARIABLE}"
    link = f"Tune it at {url}admin#token={quote(token.value, safe='')}"
    return f"{link}\nThis link lasts until the server stops. {token.fault}" if token.fault else link


def _browse(url: str, address: str, port: int) -> None:
    for _ in range(600):
        time.sleep(0.1)
        with suppress(OSError), socket.create_connection((address, port), 1):
            break
    webbrowser.open(url)
