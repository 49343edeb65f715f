"""What one server is set up with, and how a request reaches it."""

from flask import current_app
from msgspec import Struct

from summarizer.backends.location import Location
from summarizer.backends.protocol import Backend
from summarizer.settings_store import SettingsStore


class Config(Struct, frozen=True):
    """Small and picklable, since each worker opens its own site from it."""

    location: Location
    # Host names to answer besides the loopback ones.
    hosts: tuple[str, ...] = ()
    # Also answer requests made to an IP address, as a server on all interfaces must.
    any_address: bool = False
    demo: bool = False


class Site(Struct):
    config: Config
    backend: Backend
    store: SettingsStore


def site() -> Site:
    found: Site = current_app.extensions["hitgist"]
    return found
