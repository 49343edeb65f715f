from io import BytesIO

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from summarizer.backends.remote.options import RemoteOptions
from summarizer.indexing.uploads import folder as upload_folder
from summarizer.readers import ReadOptions, find_files
from tests.backends.solr.fixtures import post, running
from tests.backends.solr.launcher import SCHEMALESS
from webapp.admin import uploads


@pytest.fixture
def admin(app_with, sign_in):
    admin = sign_in(app_with())
    admin.open("/admin/documents")
    return admin


def send(admin, files, **options):
    parts = [(BytesIO(text.encode()), name) for name, text in files.items()]
    return admin.press(".='Upload and index'", files=parts, **options)


def total(admin, query):
    return admin.client.get(f"/api/search?q={query}").json["total"]


def refused(admin, token):
    data, headers = {"files": (BytesIO(b"Pears."), "a.txt")}, {"Authorization": f"Bearer {token}"}
    return admin.app.test_client().post("/admin/documents", data=data, headers=headers).status_code


def test_uploads_are_found_and_a_bad_one_is_named(admin):
    assert send(admin, {"Äpfel.txt": "Apples are ripe.", "old.doc": "x"}) == 200
    assert "1 added" in admin.text and "old.doc: .doc files are not supported" in admin.text
    assert total(admin, "apples") == 1


def test_a_name_that_is_taken_loses_neither_file(admin, tmp_path):
    for text in ("Ripe apples.", "Ripe pears.", "Ripe pears."):
        send(admin, {"fruit.txt": text})
    kept = {path.name: path.read_text() for path in upload_folder.kept(tmp_path / "uploads")}
    assert kept == {"fruit.txt": "Ripe apples.", "fruit (2).txt": "Ripe pears."}
    assert total(admin, "ripe") == 2
    admin.press("@name='name' and @value='fruit.txt'")
    assert (total(admin, "apples"), total(admin, "pears")) == (0, 1)
    assert not (tmp_path / "uploads" / "fruit.txt").exists()


def test_a_file_can_be_sent_again_with_options(admin):
    table = {"a.csv": "text,remarks\nApples are ripe.,Pears are late.\n"}
    send(admin, table)
    send(admin, table, text_column="remarks")
    assert (total(admin, "apples"), total(admin, "pears")) == (0, 1)


@given(st.text())
@example("../../index/meta.json")
@example("C:\\Users\\x\\..")
@example("~$.hidden")
@example("é" * 300 + "." + "😀" * 300)
def test_any_name_lands_in_the_folder_where_the_indexer_sees_it(tmp_path, name):
    path = upload_folder.keep(tmp_path, name, BytesIO(b"Text."), ReadOptions())
    assert path.parent == tmp_path and str(path) in {found.path for found in find_files([tmp_path])}


def test_a_link_in_the_folder_is_not_written_through(tmp_path):
    (tmp_path / "a.txt").symlink_to(tmp_path / "target")
    assert (
        upload_folder.keep(tmp_path, "a.txt", BytesIO(b"Text."), ReadOptions()).name == "a (2).txt"
    )
    assert not (tmp_path / "target").exists()


def test_only_uploads_can_be_removed(admin, tmp_path):
    send(admin, {"a.txt": "Apples."})
    data = {"csrf": admin.page.forms[0].fields["csrf"], "name": "../index/meta.json"}
    reply = admin.client.post("/admin/documents/remove", data=data, follow_redirects=True)
    assert "already removed" in reply.text
    assert (tmp_path / "index" / "meta.json").exists()


def test_limits(admin, monkeypatch):
    assert send(admin, {}) == 400 and "Choose from 1 to" in admin.text
    monkeypatch.setattr(uploads, "MAX_BYTES", 1000)
    assert send(admin, {"a.txt": "word " * 1000}) == 413 and "1,000 bytes" in admin.text


def test_the_demo_takes_no_uploads(app_with, sign_in, token, tmp_path):
    admin = sign_in(app_with(demo=True))
    admin.open("/admin/documents")
    assert "Uploads are off" in admin.text and refused(admin, token) == 403
    assert not (tmp_path / "uploads").exists()


@pytest.mark.solr
def test_on_solr(app_with, sign_in, token):
    with running() as solr:
        own = sign_in(app_with(RemoteOptions((solr.create_core(),))))
        own.open("/admin/documents")
        assert send(own, {"a.txt": "Apples are ripe."}) == 200 and total(own, "apples") == 1

        url = post(solr.create_core(SCHEMALESS), [{"id": "1", "body": "Pears are late."}])
        foreign = sign_in(app_with(RemoteOptions((url,))))
        assert refused(foreign, token) == 403
        foreign.open("/admin/status")
        assert foreign.page.xpath("//dt[.='text']/following::dd[1]//text()") == ["body"]
    assert own.open("/admin/status") == 200 and "not answering" in own.text


def listed(admin):
    admin.open("/admin/documents")
    return [
        " ".join(li.text_content().split()) for li in admin.page.xpath("//*[@class='uploads']/li")
    ]


def test_removing_an_old_version_keeps_the_rows_of_the_new(admin):
    rows = "id,text\n1,Ripe apples.\n2,Ripe pears.\n"
    send(admin, {"fruit.csv": rows + "3,Ripe plums.\n"})
    send(admin, {"fruit.csv": rows + "3,Ripe figs.\n4,Ripe dates.\n"})
    admin.press("@name='name' and @value='fruit.csv'")
    assert "other files give too are kept" in admin.text
    assert (total(admin, "ripe"), total(admin, "plums")) == (4, 0)


def test_each_upload_shows_its_documents_or_its_problem(admin):
    send(admin, {"a.csv": "text\nApples.\nPears.\n"})
    send(admin, {"b.pdf": "Not a PDF."})
    bad, good = sorted(listed(admin), reverse=True)
    assert "2 documents" in good and "0 documents" in bad and "Skipped:" in bad


def test_an_interrupted_upload_is_indexed_again_with_its_options(admin, tmp_path):
    table = BytesIO(b"text,remarks\nApples are ripe.,Pears are late.\n")
    upload_folder.keep(tmp_path / "uploads", "a.csv", table, ReadOptions(text_column="remarks"))
    assert "interrupted" in listed(admin)[0]
    assert admin.press("@name='again'") == 200
    assert total(admin, "pears") == 1 and "interrupted" not in listed(admin)[0]


def test_a_damaged_index_is_named_and_uploads_rebuild_it(admin, tmp_path):
    send(admin, {"a.txt": "Apples."})
    [path] = (tmp_path / "index").glob("*.store")
    path.write_bytes(path.read_bytes().replace(b"Apples", b"Grapes"))
    assert admin.open("/admin/status") == 200 and "is damaged" in admin.text
    admin.open("/admin/documents")
    assert send(admin, {"b.txt": "Pears."}) == 503
    (tmp_path / "index").rename(tmp_path / "index.damaged")
    assert "not fully indexed" in max(listed(admin))
    for name in ("a.txt", "b.txt"):
        admin.press(f"@name='again' and @value='{name}'")
    assert total(admin, "apples") == total(admin, "pears") == 1
