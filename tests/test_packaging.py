import json
import os
import subprocess
import sys
import urllib.request
import zipfile
from pathlib import Path
from shutil import copytree, ignore_patterns

import pytest

ROOT = Path(__file__).parent.parent
SHIPPED = {
    "summarizer": "summarizer",
    "webapp": "webapp",
    "static": "webapp/static",
    "templates": "webapp/templates",
    "solr_config": "summarizer/solr_config",
}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    source = copytree(
        ROOT, folder / "source", ignore=ignore_patterns(".*", "*.egg-info", "build", "tests")
    )
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, source], check=True
    )
    return next(folder.glob("*.whl"))


def test_the_wheel_has_every_file(wheel):
    wanted = {
        f"{target}/{path.relative_to(ROOT / name).as_posix()}"
        for name, target in SHIPPED.items()
        for path in (ROOT / name).rglob("*")
        if path.is_file() and path.suffix != ".pyc"
    }
    assert wanted - set(zipfile.ZipFile(wheel).namelist()) == set()


def test_the_wheel_runs_the_demo_outside_the_checkout(wheel, serving, tmp_path):
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    elsewhere = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path / "site")}}
    where = "import webapp.static as s; print(s.__file__)"
    assert str(tmp_path) in subprocess.check_output(
        [sys.executable, "-c", where], text=True, **elsewhere
    )
    with serving("demo", "--no-browser", "--data", tmp_path / "data", **elsewhere) as demo:
        with urllib.request.urlopen(f"{demo.url}/?q=napoleon&view=cluster") as page:
            assert b"Sources differ" in page.read()
        with urllib.request.urlopen(f"{demo.url}/api/answer?q=When+did+Napoleon+die") as reply:
            assert json.load(reply)["answers"][0]["text"] == "5 May 1821"
