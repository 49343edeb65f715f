"""hitgist create-collection"""

import click

from summarizer.backends.location import Location
from summarizer.backends.remote.options import SOLR
from webapp.cli.location import with_location
from webapp.output.printable import printable


@click.command()
@click.option(
    "--shards", type=click.IntRange(1), default=1, show_default=True,
    help="How many parts the documents are spread over.",
)  # fmt: skip
@click.option(
    "--replicas", type=click.IntRange(1), default=1, show_default=True,
    help="How many copies of each shard to keep.",
)  # fmt: skip
@with_location
def create_collection(location: Location, shards: int, replicas: int) -> None:
    """Create the SolrCloud collection that --solr names."""
    from summarizer.backends.solr import cloud

    if location.remote is None or location.remote.product != SOLR:
        raise click.UsageError("Name the collection, like --solr http://localhost:8983/solr/news.")
    cloud.create_collection(location.remote, shards, replicas)
    url = printable(location.remote.urls[0])
    click.echo(f"Created the collection. Fill it with: hitgist index FILES --solr {url}")
