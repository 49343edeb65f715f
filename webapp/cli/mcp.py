"""`hitgist mcp`."""

from importlib.util import find_spec

import click

from summarizer.backends.location import Location
from webapp.cli.location import with_location
from webapp.cli.mapping import show_mapping


@click.command()
@with_location
def mcp(location: Location) -> None:
    """Let an agent search, digest, ask and read, over MCP on standard input and output."""
    if not (find_spec("mcp") and find_spec("mcp.server.mcpserver")):
        raise click.ClickException("This needs an extra. Install it: pip install 'hitgist[mcp]'")
    from summarizer.engine import Engine
    from webapp.mcp.tools import server_for

    show_mapping(location)
    server_for(Engine.at(location)).run()
