"""The admin pages as they work without JavaScript."""

import json
from io import BytesIO

import pytest

from summarizer import engine
from summarizer.documents import Document
from summarizer.settings import DEFAULTS, declared
from summarizer.settings.store import SettingsStore
from summarizer.tuning.presets import PRESETS

SAVE, PREVIEW = "@id='save'", ".='Preview'"


@pytest.fixture
def saved(tmp_path):
    return SettingsStore(tmp_path).current


def points(admin):
    return [point["text"] for point in admin.client.get("/api/digest?q=spider-man").json["points"]]


def test_every_setting_has_a_control_and_an_untouched_form_changes_nothing(admin, saved):
    for name, setting in declared().items():
        assert setting.help in admin.page.get_element_by_id(f"{name}-help").text_content()
        if setting.low is not None:
            assert float(admin.page.get_element_by_id(name).get("max")) == setting.high
    assert admin.press(SAVE) == 200 and saved() == DEFAULTS


def test_a_draft_reaches_readers_only_when_saved(admin, saved):
    before = points(admin)
    admin.press(PREVIEW, merge_threshold=".9", synonyms="false")
    assert admin.page.xpath("//tr[@class='gone']") and "2 unsaved changes" in admin.text
    assert points(admin) == before
    admin.press(SAVE)
    assert (saved().merge_threshold, saved().synonyms) == (0.9, False) and points(admin) != before
    admin.press("@id='undo'")
    assert points(admin) == before


def test_word_lists_apply_to_what_is_indexed_already(admin):
    first = points(admin)[0]
    admin.press(SAVE, boilerplate_phrases=f"\r\n{first}\r\n")
    assert first not in points(admin)


def test_presets_and_defaults_fill_the_controls(admin):
    admin.press(".='Strict'", hits="7")
    assert float(admin.value("merge_threshold")) == PRESETS[0].values["merge_threshold"]
    assert admin.value("hits") == "7"
    admin.press("starts-with(@aria-label, 'Set Hits to read')")
    assert admin.value("hits") == str(DEFAULTS.hits)


def test_a_redraw_makes_one_digest(admin, monkeypatch):
    admin.press(PREVIEW, merge_threshold="0.3")
    made, real = [], engine.make_digest
    monkeypatch.setattr(engine, "make_digest", lambda *given: made.append(1) or real(*given))
    admin.press(PREVIEW, merge_threshold="0.31")
    assert len(made) == 1


@pytest.mark.parametrize("value", ["7", "nan", "", "0,3", "<b>"])
def test_a_bad_value_is_named_and_no_edit_is_lost(admin, saved, value):
    assert admin.press(SAVE, merge_threshold=value, stop_words="reuters") == 400
    assert "Merge threshold must be a number from" in admin.text and saved() == DEFAULTS
    assert (admin.value("merge_threshold"), admin.value("stop_words")) == (value, "reuters")


def test_two_admins_keep_both_their_changes(admin, sign_in, app_with, saved):
    other = sign_in(app_with())
    other.open("/admin")
    other.press(SAVE, hits="20")
    assert admin.press(SAVE, points_shown="3") == 409
    assert f"Hits to read: {DEFAULTS.hits} → 20" in admin.text
    assert saved().points_shown == DEFAULTS.points_shown
    assert admin.press(SAVE) == 200 and (saved().hits, saved().points_shown) == (20, 3)
    other.press("@id='undo'")
    assert (saved().hits, saved().points_shown) == (DEFAULTS.hits, 3)


def test_marking_fitting_and_taking_marks_back(admin):
    admin.press(PREVIEW, merge_threshold="0.9")
    for number in (1, 2, 3):
        admin.press(f"@id='apart{number}-same'")
    admin.press("@id='propose'")
    recall = admin.page.xpath("//tr[starts-with(th, 'Recall')]/td/text()")
    assert recall[0] == "0%" != recall[1]
    admin.press("@id='try'")
    assert float(admin.value("merge_threshold")) < 0.9
    admin.open("/admin/marks")
    admin.press("@aria-pressed='true'")
    assert len(admin.client.get("/admin/marks.jsonl").get_json(force=True)["pairs"]) == 2
    admin.press("@name='forget'")
    assert "No marks yet" in admin.text


def test_export_reset_import_and_restore(admin, saved):
    admin.press(SAVE, hits="20", stop_words="café")
    wanted, file = saved(), admin.client.get("/admin/settings.json").data
    admin.open("/admin/history")
    admin.press(".='Reset to the defaults'")
    assert saved() == DEFAULTS
    admin.press(".='Import'", file=(BytesIO(file), "mine.json"))
    assert saved() == wanted and "Imported mine.json" in admin.text and "“café”" in admin.text
    admin.press("@aria-label='Restore version 0'")
    assert saved() == DEFAULTS


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"format": 1, "settings": {"hits": 0}}, "hits must be"),
        ({"format": 1, "settings": {"hitz": 5}}, "hitz"),
        ({"format": 9}, "format 9"),
        ([], "mine.json is damaged"),
    ],
)
def test_a_bad_import_changes_nothing(admin, saved, content, message):
    admin.press(SAVE, hits="20")
    admin.open("/admin/history")
    assert (
        admin.press(".='Import'", file=(BytesIO(json.dumps(content).encode()), "mine.json")) == 400
    )
    assert message in admin.text and saved().hits == 20


def test_a_script_can_save(admin, token, saved):
    client, headers = admin.app.test_client(), {"Authorization": f"Bearer {token}"}
    revision, _ = client.get("/admin/settings.json", headers=headers).get_etag()
    client.post("/admin/save", data={"revision": revision, "hits": 20}, headers=headers)
    assert saved().hits == 20


def test_damaged_files_are_named_and_readers_are_served(admin, tmp_path):
    admin.press(SAVE, merge_threshold="0.9")
    before = points(admin)
    for name in ("settings", "marks"):
        (tmp_path / "tuning" / f"{name}.json").write_text("{")
    assert points(admin) == before and admin.open("/admin?q=spider-man") == 200
    assert "settings.json is damaged" in admin.text and "marks.json is damaged" in admin.text


def test_a_save_that_cannot_be_written_keeps_the_draft(admin, tmp_path):
    (tmp_path / "tuning").touch()
    assert admin.press(SAVE, hits="20") == 503
    assert "cannot be written to" in admin.text and admin.value("hits") == "20"


def test_text_stays_text(admin, embedded, fill):
    tag = '"><script>alert(1)</script>'
    texts = f"The zebra {tag} crossed the road on Monday.", f"On Monday the zebra {tag} crossed it."
    fill(embedded, [Document(f"{tag}{n}", text, source=tag) for n, text in enumerate(texts)])
    admin.press(PREVIEW, q=f"zebra {tag}", stop_words=f"</textarea>{tag}")
    for step in (lambda: admin.press("@name='mark'"), lambda: admin.open("/admin/marks")):
        assert step() == 200 and tag in admin.text and not admin.page.xpath("//script[not(@src)]")


@pytest.mark.parametrize(("query", "message"), [("qqqq", "No hits"), ("a " * 5000, "too long")])
def test_a_query_without_a_preview(admin, query, message):
    assert admin.press(PREVIEW, q=query) == 200 and message in admin.text


def test_the_pages_say_how_to_get_missing_models(admin):
    for path in ("/admin", "/admin/status"):
        assert admin.open(path) == 200 and "hitgist models fetch" in admin.text


def test_status_names_the_installed_models(models_installed, admin):
    admin.open("/admin/status")
    assert "tinyroberta-squad2" in admin.text and "hitgist models fetch" not in admin.text


def test_status_shows_the_collection_and_latencies(admin, embedded):
    for _ in range(3):
        admin.client.get("/api/search?q=napoleon").close()
    admin.open("/admin/status")
    assert admin.page.xpath("//tr[th='Search API']/td/text()")[0] == "3"
    assert f"Documents{embedded.status().documents}" in admin.text and "embedded" in admin.text
