import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from summarizer.documents import Document
from summarizer.tuning.cases import Quote
from summarizer.tuning.labelled import as_labelled
from summarizer.tuning.marks import Mark, MarkStore
from webapp.cli import hitgist

MANUAL = (Path(__file__).parents[2] / "docs" / "tuning.md").read_text("utf-8")
EXAMPLE = json.loads(re.search(r"```json\n(.*?)```", MANUAL, re.DOTALL)[1])
LINE = json.dumps(EXAMPLE)
(FERRY, FARES), (MONDAY, CREW) = (d["text"].split(". ") for d in EXAMPLE["documents"])


@pytest.fixture
def run(tmp_path):
    def run(content, *options):
        arguments = ["evaluate", "--data", str(tmp_path), *options]
        if content is not None:
            path = tmp_path / "labels.jsonl"
            path.write_bytes(content.encode() if isinstance(content, str) else content)
            arguments.append(str(path))
        return CliRunner().invoke(hitgist, arguments)

    return run


@pytest.fixture
def figures(run):
    return lambda *given: json.loads(run(*given, "--json").stdout)


def test_the_manuals_example(run, figures):
    found = figures(LINE)
    assert (found["right"], found["apart"], found["f0.5"]) == (1, 1, 1)
    assert 0 < found["rouge2"] < found["rouge1"] < 1
    assert re.search(r"precision +1\.000\n.*ROUGE-1 +0\.", run(LINE).stdout, re.DOTALL)


@pytest.mark.parametrize(
    "content",
    [
        f"\r\n{LINE}\r\n\r\n".encode("utf-8-sig"),
        LINE.encode("utf-16"),
        json.dumps([EXAMPLE], indent=2),
        LINE.replace("true", '"TRUE"').replace("false", "0"),
    ],
)
def test_files_as_people_save_them(figures, content):
    assert figures(content) == figures(LINE)


def test_clusters_and_events_judge_every_pair_across_hits(figures):
    story = {"documents": EXAMPLE["documents"]}
    clusters = [[FERRY, {"doc": "b", "text": MONDAY}], [FARES], [CREW]]
    told = {FERRY: ["back"], MONDAY: ["back"], FARES: ["fares"], CREW: ["crew"]}
    events = [{"text": text, "events": events} for text, events in told.items()]
    for labels in ({"clusters": clusters}, {"labelled": events}):
        found = figures(json.dumps(story | labels))
        assert (found["pairs"], found["right"], found["apart"]) == (4, 1, 3)


def test_marks_and_their_download_give_the_same_figures(figures, tmp_path, embedded, fill):
    fill(embedded, [Document(**document) for document in EXAMPLE["documents"]])
    marks = [
        Mark("ferry", Quote(FERRY, "a"), Quote(MONDAY, "b"), True),
        Mark("ferry", Quote(FARES, "a"), Quote(CREW, "b"), True),
        Mark("ferry", Quote(FARES, "a"), Quote("This was deleted.", "b"), True),
    ]
    for mark in marks:
        MarkStore(tmp_path).put(mark)
    found = figures(None)
    assert found == figures(as_labelled(marks))
    assert (found["recall"], found["not_found"]) == (0.5, 1)


def test_overrides_and_fitting(figures):
    assert figures(LINE, "--set", "min_sources=3")["recall"] == 0
    assert figures(LINE, "--fit")["fitted"]["recall"] == 1


def test_rouge_reads_other_alphabets(figures):
    text = "Паром на остров снова выходит в море в понедельник, и это не было неожиданностью."
    line = {"documents": [{"text": text, "language": "ru"}], "references": text}
    assert figures(json.dumps(line))["rouge2"] == 1


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "no marks yet"),
        ("", "is empty"),
        (f"{LINE}\n\n{{oops", "line 3: this is not JSON"),
        ("[" * 10**5, "line 1: this is not JSON"),
        ('{"query": "ferry"}', "line 1: it has no labels"),
        ('{"references": "A summary."}', 'needs a "query"'),
        (LINE.replace("true", '"maybe"'), "pairs[0].same"),
        ('{"query": "x", "pairs": [{"first": "a", "second": "b", "same": true}]}', "nothing to"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_told_plainly(run, content, message):
    result = run(content)
    assert result.exit_code == 1 and message in result.stderr
