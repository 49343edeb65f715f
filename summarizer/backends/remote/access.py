"""Applications that keep private documents in their index, and filter them out of searches."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from summarizer.backends.remote.options import RemoteOptions
from summarizer.errors import BackendError


class _Application(NamedTuple):
    name: str
    # Any of these fields marks documents as private.
    fields: tuple[str, ...]
    # A filter for what a visitor may see.
    example: str
    # A field that the index must have as well, where the others have common names.
    sign: str = ""


_APPLICATIONS = (
    _Application(
        "DSpace",
        ("read", "withdrawn", "discoverable"),
        "+read:gUUID_OF_ANONYMOUS -withdrawn:true -discoverable:false",
        "search.resourcetype",
    ),
    _Application(
        "Drupal",
        ("sm_node_grants", "bs_status", "access_node_all"),
        "+bs_status:true +sm_node_grants:node_access__all",
    ),
    _Application(
        "Drupal", ("node_grants", "status"), "+status:true +node_grants:node_access__all",
        "search_api_datasource",
    ),
    _Application(
        "Samvera or Blacklight",
        ("read_access_group_ssim", "discover_access_group_ssim", "visibility_ssi"),
        "read_access_group_ssim:public",
    ),
    _Application(
        "ManifoldCF",
        ("allow_token_document", "deny_token_document"),
        "+allow_token_document:__nosecurity__ +allow_token_share:__nosecurity__",
    ),
    _Application("CKAN", ("capacity", "permission_labels"), "capacity:public", "site_id"),
    _Application("TYPO3", ("access",), 'access:"c:0"', "siteHash"),
    _Application("Dataverse", ("discoverableBy",), "publicationStatus:Published"),
    _Application("Fess", ("role",), "role:Rguest", "config_id"),
    _Application(
        "WordPress", ("post_status", "post_password"), "+post_status:publish -post_password:?*",
        "post_type",
    ),
    _Application(
        "an Elastic connector",
        ("_allow_access_control",),
        "NOT _exists_:_allow_access_control",
    ),
)  # fmt: skip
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
        if not (unused := [name for name in fields if name not in used]):
            continue
        if options.filters:
            return (
                f"No filter uses {', '.join(unused)}, by which {application.name} hides documents."
            )
        raise BackendError(
            f"This index has the access fields of {application.name} ({', '.join(fields)}). "
            f"{options.product.name} does not enforce them, so Hitgist would show private "
            "documents, and serves nothing. Give a filter for the public ones, such as "
            f"{options.product.option('filter')} '{application.example}', or pass --all-public.",
            public="The collection may hold private documents, and is closed until its owner "
            "says which to show.",
        )
    return ""
