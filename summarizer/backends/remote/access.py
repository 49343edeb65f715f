"""Applications that keep private documents in their index, and filter them out of searches."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from summarizer.backends.remote.options import RemoteOptions
from summarizer.errors import BackendError


class _Application(NamedTuple):
    name: str
    # Any of these fields marks documents as private. Each has its part of a filter for what a
    # visitor may see, or nothing if the application's own filter does without it.
    fields: dict[str, str]
    # A field that the index must have as well, where the others have common names.
    sign: str = ""


def _requiring(**values: str) -> dict[str, str]:
    return {name: f"+{name}:{value}" for name, value in values.items()}


_MANIFOLD_FIELDS = [
    f"{verdict}_token_{level}"
    for level in ("document", "parent", "share")
    for verdict in ("allow", "deny")
]
_APPLICATIONS = (
    _Application(
        "DSpace",
        _requiring(read="gUUID_OF_ANONYMOUS")
        | {"withdrawn": "-withdrawn:true", "discoverable": "-discoverable:false"},
        "search.resourcetype",
    ),
    _Application(
        "Drupal",
        _requiring(
            bs_status="true",
            sm_node_grants="node_access__all",
            sm_search_api_access_node="node_access__all",
            access__all="*",
        ),
    ),
    _Application(
        "Drupal", _requiring(status="true", node_grants="node_access__all"), "search_api_datasource"
    ),
    _Application(
        "Samvera or Blacklight",
        _requiring(read_access_group_ssim="public")
        | {"suppressed_bsi": "-suppressed_bsi:true"}
        | {"discover_access_group_ssim": "", "visibility_ssi": ""},
    ),
    _Application("ManifoldCF", _requiring(**dict.fromkeys(_MANIFOLD_FIELDS, "__nosecurity__"))),
    _Application(
        "CKAN",
        _requiring(capacity="public", permission_labels="public", state="active"),
        "data_dict",
    ),
    _Application("TYPO3", {"access": "{!typo3access field=access}-1,0"}, "siteHash"),
    _Application(
        "Dataverse",
        {"discoverableBy": "{!join from=definitionPointDocId to=id}discoverableBy:group_public"},
    ),
    _Application("Fess", _requiring(role="Rguest"), "config_id"),
    _Application(
        "WordPress",
        _requiring(post_status="publish") | {"post_password": "-post_password:*"},
        "post_type",
    ),
    _Application(
        "an Elastic connector", {"_allow_access_control": "NOT _exists_:_allow_access_control"}
    ),
)
# The fields that `check_access` wants to know about.
TELLING_FIELDS = tuple(name for one in _APPLICATIONS for name in (*one.fields, one.sign) if name)


def check_access(present: Collection[str], fixed: Sequence[str], options: RemoteOptions) -> str:
    """Raises unless the owner has said what may be shown. Returns a warning, or nothing.

    `present` are the index's fields, and `fixed` the filters that the server itself adds.
    """
    for application in _APPLICATIONS:
        fields = [name for name in application.fields if name in present]
        if options.all_public or not fields or (application.sign or fields[0]) not in present:
            continue
        used = set(re.findall(r"\w+", " ".join([*fixed, *options.filters])))
        parts = {name: part for name in fields if (part := application.fields[name])}
        if not (unused := [name for name in parts or fields if name not in used]):
            continue
        if options.filters:
            return (
                f"No filter uses {', '.join(unused)}, by which {application.name} hides documents."
            )
        example = " ".join(parts.values()) or next(iter(application.fields.values()))
        raise BackendError(
            f"This index has the access fields of {application.name} ({', '.join(fields)}). "
            f"{options.product.name} does not enforce them, so Hitgist would show private "
            "documents, and serves nothing. Give a filter for the public ones, such as "
            f"{options.product.option('filter')} '{example}', or pass --all-public.",
            public="The collection may hold private documents, and is closed until its owner "
            "says which to show.",
        )
    return ""
