"""Fetching a tiny checkpoint with random weights from a local stand-in for the hub."""

import json
from hashlib import sha256
from threading import Thread

import numpy as np
import pytest
from safetensors.numpy import save
from werkzeug import Request, Response
from werkzeug.serving import make_server

from summarizer.errors import ModelError
from summarizer.models import folder, installed_models
from summarizer.models.catalog import CATALOG, RemoteFile
from summarizer.models.fetching import fetch_models

WIDTH, VOCABULARY = 16, 20_000
CONFIG = {
    "architectures": ["RobertaForQuestionAnswering"],
    "model_type": "roberta",
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
    "pad_token_id": 1,
    "vocab_size": VOCABULARY,
    "layer_norm_eps": 1e-5,
}


def tiny_weights():
    layer = "encoder.layer.0"
    dense = ["attention.self.query", "attention.self.key", "attention.self.value"]
    dense += ["attention.output.dense", "intermediate.dense", "output.dense"]
    norms = ["embeddings", f"{layer}.attention.output", f"{layer}.output"]
    shapes = {f"{layer}.{name}": (WIDTH, WIDTH) for name in dense} | {"qa_outputs": (2, WIDTH)}
    shapes |= {f"{name}.LayerNorm": (WIDTH,) for name in norms}
    for name, rows in (("word", VOCABULARY), ("token_type", 1), ("position", 10)):
        shapes[f"embeddings.{name}_embeddings"] = rows, WIDTH
    random = np.random.default_rng(1)
    return {
        f"{name}.{part}": random.random(size, np.float32)
        for name, shape in shapes.items()
        for part, size in (("weight", shape), ("bias", shape[0]))
    }


FILES = {
    "config.json": json.dumps(CONFIG).encode(),
    "tokenizer.json": b"{}",
    "model.safetensors": save(tiny_weights()),
}
MODEL = CATALOG[0]._replace(
    files=tuple(RemoteFile(name, len(b), sha256(b).hexdigest()) for name, b in FILES.items())
)
SIZE = sum(file.size for file in MODEL.files)


class Hub:
    def __init__(self):
        self.files, self.asked, self.has_ranges = dict(FILES), [], True

    @Request.application
    def __call__(self, request):
        name = request.path.removeprefix(f"/{MODEL.repository}/resolve/{MODEL.revision}/")
        self.asked.append((name, request.range.ranges[0][0]))
        if name not in self.files:
            return Response(status=404)
        content = self.files[name]
        return Response(content).make_conditional(request, self.has_ranges, len(content))


@pytest.fixture
def hub(monkeypatch):
    server = make_server("127.0.0.1", 0, hub := Hub())
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setattr(folder, "CATALOG", (MODEL,))
    Thread(target=server.serve_forever, args=(0.01,)).start()
    yield hub
    server.shutdown()


def test_only_the_converted_model_is_kept_and_it_is_fetched_once(hub, tmp_path):
    progress = []
    fetch_models(tmp_path, progress.append)
    fetch_models(tmp_path, progress.append)
    assert installed_models(tmp_path) and sum(progress) == SIZE and len(hub.asked) == len(FILES)
    assert [path.name for path in tmp_path.glob("[!.]*")] == [MODEL.folder_name]
    assert not list(tmp_path.rglob("*.safetensors"))


@pytest.mark.parametrize("has_ranges", [True, False])
def test_an_interrupted_download_goes_on_where_it_stopped(hub, tmp_path, has_ranges):
    def interrupt(size):
        if size > 100_000:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fetch_models(tmp_path, interrupt)
    assert installed_models(tmp_path) is None
    hub.has_ranges, hub.asked, progress = has_ranges, [], []
    fetch_models(tmp_path, progress.append)
    ((name, offset),) = hub.asked
    assert name == "model.safetensors" and offset > 100_000
    assert installed_models(tmp_path) and sum(progress) == SIZE


def test_a_file_with_another_checksum_is_not_kept(hub, tmp_path):
    hub.files["model.safetensors"] = FILES["model.safetensors"][:-1] + b"!"
    with pytest.raises(ModelError, match="checksum"):
        fetch_models(tmp_path)
    assert installed_models(tmp_path) is None
    hub.files = FILES
    fetch_models(tmp_path)
    assert installed_models(tmp_path)


def test_fetching_clears_leftovers_and_keeps_other_files(hub, hitgist, tmp_path, monkeypatch):
    monkeypatch.setenv("HITGIST_MODELS", str(tmp_path))
    kept = {"entailment-of-my-own", *(model.folder_name for model in CATALOG)}
    for name in (*kept, "entailment-0123456789ab-v0", f"{MODEL.folder_name}.partial"):
        (tmp_path / name).mkdir()
    assert hitgist("models", "fetch").returncode == 0 and not hub.asked
    assert {path.name for path in tmp_path.iterdir()} == kept


def test_a_folder_that_cannot_be_opened_holds_no_models(tmp_path):
    assert installed_models(tmp_path / ("x" * 300)) is None


def test_the_command_names_a_failure_and_removes_only_its_own(hub, hitgist, tmp_path, monkeypatch):
    monkeypatch.setenv("HITGIST_MODELS", str(tmp_path))
    (tmp_path / "notes.txt").touch()
    (tmp_path / MODEL.folder_name).mkdir()
    (tmp_path / f"{MODEL.folder_name}.partial").mkdir()
    hub.files = {}
    listed = hitgist("models").stdout
    assert str(tmp_path) in listed and "missing" in listed and "hitgist models fetch" in listed
    assert "Removed" in hitgist("models", "remove").stdout
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]
    failed = hitgist("models", "fetch")
    assert failed.returncode == 1 and "answered 404" in failed.stderr
