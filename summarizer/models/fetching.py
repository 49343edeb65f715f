"""Downloads the models from the Hugging Face hub, checks them and converts them.

Nothing else in Hitgist connects to the hub.
"""

import hashlib
import os
import shutil
from collections.abc import Callable
from pathlib import Path

import requests
from filelock import FileLock

from summarizer.errors import ModelError
from summarizer.models.catalog import PinnedModel, RemoteFile
from summarizer.models.conversion import convert
from summarizer.models.folder import PARTIAL, missing_models

HUB = "https://huggingface.co"
CONNECT_SECONDS, SILENCE_SECONDS = 10, 120
_CHUNK_BYTES = 1 << 18


def fetch_models(folder: Path, progress: Callable[[int], object] = lambda size: None) -> None:
    """Installs the models that `folder` lacks, going on from where an earlier try stopped.

    `progress` is told of each run of bytes that has been downloaded.
    """
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".lock"):
            for model in missing_models(folder):
                _install(model, folder, progress)
    except requests.RequestException as error:
        raise ModelError(
            f"The models could not be downloaded from {_hub()} ({_cause(error)}). "
            "Run `hitgist models fetch` to go on from where this stopped."
        ) from error
    except OSError as error:
        raise ModelError(f"Cannot write the models to {folder}: {error.strerror}.") from error


def _install(model: PinnedModel, folder: Path, progress: Callable[[int], object]) -> None:
    downloads = folder / f"{model.folder_name}{PARTIAL}"
    downloads.mkdir(exist_ok=True)
    for file in model.files:
        url = f"{_hub()}/{model.repository}/resolve/{model.revision}/{file.name}"
        _download(url, file, downloads / file.name, progress)
    converted = downloads / "converted"
    shutil.rmtree(converted, ignore_errors=True)
    converted.mkdir()
    convert(downloads, converted)
    # A power cut must not leave a folder with the model's name and half of its weights.
    for path in converted.iterdir():
        with path.open("ab") as written:
            os.fsync(written.fileno())
    converted.rename(folder / model.folder_name)
    shutil.rmtree(downloads)


def _download(url: str, file: RemoteFile, path: Path, progress: Callable[[int], object]) -> None:
    """Completes `path` from `url`, and deletes it unless it has the pinned checksum."""
    with path.open("ab") as output:
        progress(held := output.tell())
        if held < file.size:
            headers = {"Range": f"bytes={held}-", "Accept-Encoding": "identity"}
            timeout = (CONNECT_SECONDS, SILENCE_SECONDS)
            with requests.get(url, headers=headers, stream=True, timeout=timeout) as reply:
                reply.raise_for_status()
                if reply.status_code != requests.codes.partial_content:
                    output.truncate(output.seek(0))
                    progress(-held)
                for chunk in reply.iter_content(_CHUNK_BYTES):
                    progress(output.write(chunk))
                    if output.tell() > file.size:
                        break
    with path.open("rb") as written:
        checksum = hashlib.file_digest(written, "sha256").hexdigest()
    if checksum != file.sha256:
        path.unlink()
        raise ModelError(f"{url} did not have the expected checksum, so it was deleted. Try again.")


def _hub() -> str:
    return (os.environ.get("HF_ENDPOINT") or HUB).rstrip("/")


def _cause(error: requests.RequestException) -> str:
    if error.response is not None:
        return f"it answered {error.response.status_code}"
    if isinstance(error, requests.exceptions.SSLError):
        return "its certificate was not accepted"
    return "the connection failed"
