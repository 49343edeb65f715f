"""Creating a SolrCloud collection from our configset."""

from importlib.resources import files
from io import BytesIO
from zipfile import ZipFile

from summarizer.backends.remote.nodes import RemoteFault
from summarizer.backends.remote.options import RemoteOptions
from summarizer.backends.solr.connection import Connection
from summarizer.backends.solr.own import FORMAT_VERSION, SCHEMA_PREFIX
from summarizer.errors import BackendError

_CONFIGSET = files("summarizer.solr_config")
_CONFIGSET_NAME = f"{SCHEMA_PREFIX}{FORMAT_VERSION}"


def create_collection(options: RemoteOptions, shards: int, replicas: int) -> None:
    """Create the collection that the URL names. Nothing that exists is replaced."""
    connection, name = Connection(options), options.urls[0].rpartition("/")[2]
    try:
        configsets = connection.write("../admin/configs", params={"action": "LIST"})["configSets"]
    except RemoteFault as fault:
        if "SolrCloud" not in fault.reason:
            raise
        raise BackendError(
            "This Solr is not a SolrCloud, so it has cores and no collections. On its machine, "
            f"copy {_CONFIGSET} to /FOLDER/conf and run bin/solr create -c {name} -d /FOLDER"
        ) from None
    if _CONFIGSET_NAME not in configsets:
        connection.write(
            "../admin/configs",
            params={"action": "UPLOAD", "name": _CONFIGSET_NAME},
            data=_zipped_configset(),
            headers={"Content-Type": "application/octet-stream"},
        )
    creation = {
        "action": "CREATE",
        "name": name,
        "collection.configName": _CONFIGSET_NAME,
        "numShards": shards,
        "replicationFactor": replicas,
        "waitForFinalState": "true",
    }
    connection.write("../admin/collections", params=creation)


def _zipped_configset() -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in ("solrconfig.xml", "schema.xml"):
            archive.writestr(name, (_CONFIGSET / name).read_bytes())
    return buffer.getvalue()
