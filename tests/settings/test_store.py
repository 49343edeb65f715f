import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer.errors import InputError
from summarizer.settings import DEFAULTS, changed
from summarizer.settings.edits import merged
from summarizer.settings.store import VERSIONS_KEPT, SettingsStore, StaleError, exported, imported
from summarizer.settings.stored_files import NewerFormatError, StorageError
from summarizer.tuning.presets import PRESETS
from summarizer.tuning.reference import reference


@pytest.fixture
def store(tmp_path):
    return SettingsStore(tmp_path)


def save(store, **changes):
    store.save(changed(DEFAULTS, changes), store.read().revision)


def test_reading_writes_nothing(store, tmp_path):
    assert store.current() == store.read().settings == DEFAULTS
    assert not list(tmp_path.iterdir())


def test_another_worker_sees_each_save_at_once_and_history_is_bounded(store, tmp_path):
    worker = SettingsStore(tmp_path)
    for hits in range(11, 80):
        save(store, hits=hits)
        assert worker.current().hits == hits
    assert worker.current() is worker.current()
    assert len(worker.read().history) == VERSIONS_KEPT


def test_of_simultaneous_saves_exactly_one_wins(store, tmp_path):
    revision = store.read().revision

    def attempt(hits):
        try:
            SettingsStore(tmp_path).save(changed(DEFAULTS, {"hits": hits}), revision)
        except StaleError:
            return None
        return hits

    with ThreadPoolExecutor(6) as pool:
        assert list(filter(None, pool.map(attempt, range(20, 26)))) == [store.current().hits]


def test_undo_walks_back_and_what_it_left_can_be_restored(store):
    for hits in (20, 30):
        save(store, hits=hits)
    for hits in (20, DEFAULTS.hits):
        store.undo(store.read().revision)
        assert store.current().hits == hits
    with pytest.raises(InputError, match="nothing to undo"):
        store.undo(store.read().revision)
    store.restore(2, store.read().revision)
    assert store.current().hits == 30


@pytest.mark.parametrize(
    "damage",
    [b"", b"{", b"[]", b"\xff\xfe\xfd", b"[" * 10**5, b'{"format": 1, "settings": {"hits": 0}}'],
    ids=lambda damage: repr(damage[:12]),
)
def test_a_damaged_file_leaves_the_last_save_in_use_and_is_kept(store, tmp_path, damage):
    save(store, hits=20)
    store.path.write_bytes(damage)
    assert SettingsStore(tmp_path).current().hits == 20
    assert "settings.json" in str(store.read().fault)
    save(store, hits=30)
    assert [version.settings.get("hits") for version in store.read().history] == [None, 20, 30]
    assert [path.read_bytes() for path in store.path.parent.glob("*damaged*")] == [damage]


def test_a_newer_format_is_refused_and_left_alone(store):
    store.path.parent.mkdir()
    store.path.write_text(newer := '{"format": 2, "profiles": []}')
    assert store.current() == DEFAULTS
    with pytest.raises(NewerFormatError, match="format 2"):
        save(store, hits=20)
    assert store.path.read_text() == newer


def test_a_full_disk_leaves_the_saved_settings(store, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    save(store, hits=20)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StorageError, match="No space left"):
        save(store, hits=30)
    assert store.current().hits == 20


def test_an_edit_by_hand_takes_effect_and_can_be_undone(store):
    save(store, hits=20)
    store.path.write_text(
        json.dumps(json.loads(store.path.read_text()) | {"settings": {"hits": 5}})
    )
    assert store.current().hits == 5
    store.undo(store.read().revision)
    assert store.current().hits == 20


@pytest.mark.parametrize("is_deleted", [False, True])
def test_the_history_outlasts_the_file(store, is_deleted):
    for hits in (20, 30):
        save(store, hits=hits)
    store.path.write_bytes(exported(changed(DEFAULTS, {"hits": 5})))
    if is_deleted:
        store.path.unlink()
    save(store, hits=40)
    hits = [version.settings.get("hits") for version in store.read().history]
    assert hits == [None, 20, 30, None if is_deleted else 5, 40]


def test_a_change_that_is_asked_for_twice_is_made_once(store):
    revision, wanted = store.read().revision, changed(DEFAULTS, {"hits": 20})
    assert [store.save(wanted, revision) for _ in range(2)] == [1, 1]
    save(store, hits=30)
    assert [store.undo_version(2) for _ in range(2)] == [True, True]
    revision = store.read().revision
    for _ in range(2):
        store.restore(2, revision)
    hits = [version.settings.get("hits") for version in store.read().history]
    assert hits == [None, 20, 30, 20, 30]


def test_undoing_a_version_keeps_what_came_after_it(store):
    save(store, hits=20, points_shown=3, stop_words=["ours"])
    save(store, hits=30, points_shown=3, stop_words=["ours", "theirs"])
    assert not store.undo_version(1)
    assert store.current() == changed(DEFAULTS, {"hits": 30, "stop_words": ["theirs"]})


@given(*[st.lists(st.sampled_from("abcdef"), unique=True)] * 3)
def test_merged_lists_keep_each_sides_additions_and_removals(before, ours, theirs):
    lists = (changed(DEFAULTS, {"stop_words": words}) for words in (before, ours, theirs))
    found = merged(*lists).stop_words
    added, kept = {*ours, *theirs} - {*before}, {*before} & {*ours} & {*theirs}
    assert sorted(found) == sorted(added | kept)


def test_half_a_surrogate_pair_is_refused():
    with pytest.raises(InputError, match="broken characters"):
        imported(rb'{"format": 1, "settings": {"stop_words": ["\ud800"]}}', "file")
    with pytest.raises(InputError, match="stop_words"):
        changed(DEFAULTS, {"stop_words": ["\ud800"]})


@given(
    st.floats(0.05, 0.95),
    st.lists(st.text(min_size=1, max_size=20), max_size=3),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_an_export_imports_to_the_same_settings(threshold, words, encoding):
    settings = changed(DEFAULTS, {"merge_threshold": threshold, "stop_words": words})
    assert imported(exported(settings).decode().encode(encoding), "file") == settings


def test_presets_are_valid_and_in_order():
    strict, balanced, loose = (preset.values for preset in PRESETS)
    assert changed(DEFAULTS, balanced) == DEFAULTS
    assert len({changed(DEFAULTS, preset.values) for preset in PRESETS}) == 3
    assert all(strict[name] >= balanced[name] >= loose[name] for name in balanced)


def test_the_reference_is_up_to_date():
    page = Path(__file__).parents[2] / "docs" / "settings.md"
    assert page.read_text("utf-8") == reference(), "Run the command on the page's first line."
