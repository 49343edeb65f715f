"""The filter that a closed core's error suggests shows what a visitor may see, and no more."""

import re

import pytest

from summarizer.errors import BackendError
from tests.backends.collection import found
from tests.backends.solr.fixtures import backend_at
from tests.backends.solr.shapes import Shape

pytestmark = pytest.mark.solr

OPEN = {
    f"{verdict}_token_{level}": "__nosecurity__"
    for verdict in ("allow", "deny")
    for level in ("document", "parent", "share")
}
# For each application, the fields of a public document, and then how private ones differ from it.
APPLICATIONS = {
    "Drupal without grants": ({"bs_status": "true"}, {"bs_status": "false"}),
    "Drupal 7": ({"access__all": "0"}, {"access__all": None}),
    "Samvera": (
        {"read_access_group_ssim": "public", "visibility_ssi": "open", "suppressed_bsi": "false"},
        {"read_access_group_ssim": "registered"},
        {"suppressed_bsi": "true"},
    ),
    "ManifoldCF": (OPEN, *({name: "staff"} for name in OPEN)),
    "CKAN": (
        {"data_dict": "{}", "capacity": "public", "permission_labels": "public", "state": "active"},
        {"capacity": "private"},
        {"permission_labels": "member-7"},
        {"state": "draft"},
    ),
    "WordPress": (
        {"post_type": "post", "post_status": "publish", "post_password": None},
        {"post_status": "private"},
        {"post_password": "!"},
    ),
}


def opened_as_suggested(solr, folder, rows):
    names = sorted({name for row in rows for name in row} - {"text"})
    fields = "\n".join(["text english", *(f"{name} string" for name in names)])
    url = Shape(fields, rows).create(solr, folder)
    with pytest.raises(BackendError, match="access fields") as refusal:
        found(backend_at(url), "boat")
    [suggested] = re.findall("--solr-filter '(.+)'", str(refusal.value))
    backend = backend_at(url, filters=(suggested,))
    assert not any("No filter uses" in note for note in backend.status().mapped.notes)
    return backend


@pytest.mark.parametrize("name", APPLICATIONS)
def test_only_the_public_document_is_found(solr, tmp_path, name):
    public, *changes = APPLICATIONS[name]
    rows = [
        public | change | {"id": str(number), "text": "A boat sank."}
        for number, change in enumerate([{}, *changes])
    ]
    assert found(opened_as_suggested(solr, tmp_path, rows), "boat") == ["0"]


def test_permissions_may_be_documents_of_their_own(solr, tmp_path):
    rows = [{"id": key, "text": "A boat sank."} for key in ("open", "draft")]
    rows += [
        {"id": f"{key}_permission", "definitionPointDocId": key, "discoverableBy": group}
        for key, group in (("open", "group_public"), ("draft", "group_user7"))
    ]
    assert found(opened_as_suggested(solr, tmp_path, rows), "boat") == ["open"]
