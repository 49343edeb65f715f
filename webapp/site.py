"""What one server is set up with, and how a request reaches it."""

import secrets

from flask import current_app
from msgspec import Struct, field

from summarizer.backends.location import Location
from summarizer.engine import Engine
from summarizer.queues import QueuesBySize
from summarizer.settings.store import SettingsStore
from webapp.capacity import body_queues
from webapp.tallies import Tallies

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "[::1]")


class Config(Struct, frozen=True):
    """Small, since it is handed to each worker, which opens its own site from it."""

    location: Location
    # Host names to answer besides the loopback ones.
    hosts: tuple[str, ...] = ()
    # Also answer requests made to an IP address, as a server on all interfaces must.
    any_address: bool = False
    demo: bool = False
    # Left out, it is one that nobody knows, and the admin pages stay locked.
    admin_token: str = field(default_factory=secrets.token_urlsafe)
    tallies: Tallies = field(default_factory=Tallies)

    @property
    def is_private(self) -> bool:
        """Whether it answers only for this machine's own names."""
        return not self.any_address and set(self.hosts) <= set(LOOPBACK_NAMES)


class Site(Struct):
    config: Config
    engine: Engine
    store: SettingsStore
    bodies: QueuesBySize = field(default_factory=body_queues)


def site() -> Site:
    found: Site = current_app.extensions["hitgist"]
    return found
