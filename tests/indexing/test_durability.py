import random
import resource
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from summarizer.backends.embedded.backend import EmbeddedBackend
from summarizer.backends.embedded.writer import EmbeddedWriter
from summarizer.backends.protocols import Search
from summarizer.errors import BackendError
from summarizer.indexing import index_paths, outbox, remove_documents
from summarizer.text.query import parse_query

# The real command, with a commit after every batch and workers from the start, if asked for.
EAGER = """
from summarizer.indexing import outbox, workers
from webapp.cli import main
outbox.FIRST_COMMIT_SECONDS = workers.START_AFTER_SECONDS = 0
print(flush=True)
main()
"""


def start(path, data, processes=0):
    arguments = ["index", str(path), "--data", str(data), "--processes", str(processes)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    process = subprocess.Popen([sys.executable, "-c", EAGER, *arguments], **pipes)
    process.stdout.readline()
    return process


def found(backend, text):
    matches = backend.search(Search(parse_query(text)), 0, 10).matches
    return [match.analysed.document.id for match in matches]


@pytest.fixture
def earlier(embedded, tmp_path, write):
    index_paths(embedded, [write(tmp_path / "earlier.txt", "The lighthouse keeper retired.")])


def test_kills_at_random_moments_lose_nothing(earlier, tmp_path, embedded, write, texts, articles):
    chance, path = random.Random(7), tmp_path / "rows.jsonl"
    for seed in range(8):
        before, rows = texts(), articles(1500, seed)
        write(path, rows)
        process = start(path, tmp_path, processes=2 if seed == 7 else 0)
        time.sleep(chance.uniform(0, 0.6))
        process.kill()
        # Workers share the pipes, so this returns only if they end with their parent.
        process.communicate(timeout=60)
        after = texts()
        assert after.keys() >= before.keys()
        assert all(text in (before.get(id), rows.get(id)) for id, text in after.items())
        assert found(EmbeddedBackend(embedded.folder), "lighthouse") == ["earlier.txt"]
    index_paths(embedded, [path])
    assert texts() == rows | {"earlier.txt": "The lighthouse keeper retired."}


def file_size_limit(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


@pytest.mark.parametrize("room", [0, 1_000, 300_000])
def test_a_full_disk_loses_nothing(earlier, hitgist, tmp_path, write, texts, articles, room):
    path = write(tmp_path / "rows.jsonl", articles(500, 1))
    done = hitgist("index", path, "--data", tmp_path, preexec_fn=file_size_limit(room))
    assert done.returncode == 1 and done.stdout == ""
    assert "File too large" in done.stderr and len(done.stderr.splitlines()) == 1
    assert list(texts()) == found(EmbeddedBackend(tmp_path / "index"), "keeper") == ["earlier.txt"]
    assert hitgist("index", path, "--data", tmp_path).stdout.startswith("500 added")


@pytest.mark.parametrize("room", [0, 100])
def test_a_full_disk_leaves_no_half_made_index(hitgist, tmp_path, write, room):
    command = "index", write(tmp_path / "a.txt", "Apples."), "--data", tmp_path / "data"
    assert "File too large" in hitgist(*command, preexec_fn=file_size_limit(room)).stderr
    assert list((tmp_path / "data").iterdir()) == []
    assert hitgist(*command).stdout.startswith("1 added")


def test_a_full_disk_spares_the_last_export(earlier, hitgist, tmp_path, folder, write):
    backup = write(folder / "backup.jsonl", "the last export")
    done = hitgist("export", backup, "--data", tmp_path, preexec_fn=file_size_limit(20))
    assert done.returncode == 1 and "File too large" in done.stderr
    assert [path.read_text() for path in folder.iterdir()] == ["the last export"]


def test_a_second_indexer_says_that_it_waits(tmp_path, embedded, write, texts):
    with embedded.writing():
        process = start(write(tmp_path / "a.txt", "Apples."), tmp_path)
        assert "Waiting for another indexer" in process.stderr.readline()
        assert texts() == {}
    assert process.communicate(timeout=60)[0].startswith("1 added")


def test_indexers_that_start_at_once_lose_nothing(tmp_path, embedded, write, texts):
    paths = [write(tmp_path / f"{n}.jsonl", {"1": f"From file {n}."}) for n in range(4)]
    with ThreadPoolExecutor(4) as threads:
        reports = threads.map(lambda path: index_paths(embedded, [path]), paths)
        assert [report.added for report in reports] == [1] * 4
    assert sorted(texts().values()) == [f"From file {n}." for n in range(4)]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("format.json", '{"format": 3, "new": true}', "has format 3.*Upgrade"),
        ("format.json", "", "cannot be used"),
        ("meta.json", "{", "cannot be used"),
        ("meta.json", None, "damaged"),
    ],
)
def test_a_newer_or_damaged_index_is_refused_untouched(earlier, tmp_path, name, content, message):
    index = tmp_path / "index"
    (index / name).unlink()
    if content is not None:
        (index / name).write_text(content)
    before = {path: path.read_bytes() for path in index.iterdir()}
    with pytest.raises(BackendError, match=message):
        index_paths(EmbeddedBackend(index), [tmp_path / "earlier.txt"])
    with pytest.raises(BackendError, match=message):
        EmbeddedBackend(index).status()
    assert {path: path.read_bytes() for path in index.iterdir()} == before


def index_file(embedded, suffix):
    return max(embedded.folder.glob(f"*{suffix}"), key=lambda path: path.stat().st_size)


@pytest.mark.parametrize("suffix", [".term", ".store", ".idx", ".pos", ".fast", ".del"])
def test_any_changed_byte_is_detected(embedded, folder, write, suffix):
    index_paths(embedded, [write(folder / "a.jsonl", {"1": "One.", "2": "Two."})])
    remove_documents(embedded, ["2"])
    path = index_file(embedded, suffix)
    whole = path.read_bytes()
    for place in range(whole.rindex(b'{"version"')):
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 4]) + whole[place + 1 :])
        with pytest.raises(BackendError, match=f"damaged: {path.name}"):
            embedded.check()
    for content in (b"", whole[:-1], bytes(len(whole))):
        path.write_bytes(content)
        with pytest.raises(BackendError, match="damaged"):
            embedded.check()
    path.write_bytes(whole)
    embedded.check()


def test_the_advice_for_a_damaged_index_mends_it(earlier, embedded, hitgist, tmp_path, texts):
    path, command = index_file(embedded, ".store"), ("index", tmp_path / "earlier.txt")
    path.write_bytes(path.read_bytes().replace(b"retired", b"expired"))
    assert "is damaged" in hitgist("export", "--data", tmp_path).stderr
    done = hitgist(*command, "--data", tmp_path)
    assert (done.returncode, done.stdout) == (1, "")
    subprocess.run(shlex.split(done.stderr.split("`")[1]), check=True)
    assert hitgist(*command, "--data", tmp_path).stdout.startswith("1 added")
    assert texts() == {"earlier.txt": "The lighthouse keeper retired."}


def test_an_index_that_cannot_be_locked_is_searched(earlier, embedded):
    # Root may write to a read-only folder, but nobody can open a folder as a lock file.
    lock = embedded.folder / ".tantivy-meta.lock"
    lock.unlink()
    lock.mkdir()
    assert found(EmbeddedBackend(embedded.folder), "lighthouse") == ["earlier.txt"]


def test_whoever_may_read_the_index_may_read_all_of_it(earlier, embedded):
    assert len({path.stat().st_mode for path in embedded.folder.iterdir()}) == 1


def test_a_run_stopped_at_any_write_loses_nothing(tmp_path, folder, write, monkeypatch):
    """As on Solr, where each write may last without a commit."""
    before = {"a": {"1": "x", "2": "y", "3": "z"}, "b": {"1": "x", "2": "w"}}
    after = {"a": {"1": "v", "2": "w"}, "b": {"1": "v", "3": "z", "4": "u"}}
    add, goes_on = EmbeddedWriter.add, []

    def add_then_stop(writer, records):
        add(writer, records)
        writer.commit()
        if not goes_on.pop():
            raise KeyboardInterrupt
        return {}

    monkeypatch.setattr(outbox, "BATCH_CHARACTERS", 1)
    for writes in range(7):
        backend = EmbeddedBackend(tmp_path / f"index{writes}")
        index_paths(backend, [write(folder / f"{n}.jsonl", rows) for n, rows in before.items()])
        paths = [write(folder / f"{name}.jsonl", rows) for name, rows in after.items()]
        goes_on[:] = [False] + [True] * writes
        with monkeypatch.context() as patch, suppress(KeyboardInterrupt):
            patch.setattr(EmbeddedWriter, "add", add_then_stop)
            index_paths(backend, paths)
        assert {d.text for d in backend.documents()} >= {"w", "z"}
        index_paths(backend, paths)
        assert sorted(d.text for d in backend.documents()) == ["u", "v", "w", "z"]
