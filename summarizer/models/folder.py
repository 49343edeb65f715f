"""Where the models are kept, and which of them are there."""

import os
import re
import shutil
from collections.abc import Collection
from pathlib import Path

from platformdirs import user_cache_path

from summarizer.errors import InputError, ModelError
from summarizer.models.catalog import CATALOG, PinnedModel
from summarizer.models.inference import Models

# More threads than this gain little on the few dozen pairs of one digest.
MOST_DEFAULT_THREADS = 4
# Ends the name of a folder that is being filled or emptied.
PARTIAL = ".partial"


def models_folder() -> Path:
    """The folder that HITGIST_MODELS names, or else one in the user's cache."""
    named = os.environ.get("HITGIST_MODELS")
    return Path(named).expanduser() if named else user_cache_path("hitgist", False) / "models"


def missing_models(folder: Path) -> list[PinnedModel]:
    """A model's folder gets its name only once it is whole, so its being there is enough."""
    present = _names_in(folder)
    return [model for model in CATALOG if model.folder_name not in present]


def installed_models(folder: Path | None = None, threads: int | None = None) -> Models | None:
    """The models if all are installed, or None. Each is loaded only when it is first used."""
    folder = folder or models_folder()
    return None if missing_models(folder) else Models(folder, threads or _default_threads())


def _default_threads() -> int:
    named = os.environ.get("HITGIST_MODEL_THREADS")
    if not named:
        return min(os.cpu_count() or 1, MOST_DEFAULT_THREADS)
    if not named.isdecimal() or int(named) < 1:
        raise InputError(f"HITGIST_MODEL_THREADS must be a number from 1 up, not {named!r}.")
    return int(named)


def remove_models(folder: Path, keeping: Collection[PinnedModel] = ()) -> bool:
    """Deletes the models of any version and unfinished downloads, and nothing else that the
    folder holds. Returns whether there were any."""
    jobs = "|".join(model.job for model in CATALOG)
    ours = re.compile(rf"({jobs})-[0-9a-f]{{12}}-v\d+({PARTIAL})?")
    kept = {model.folder_name for model in keeping}
    found = [folder / name for name in _names_in(folder) - kept if ours.fullmatch(name)]
    try:
        # Renamed first, so that half a model is never taken for a whole one.
        for path in sorted(found, reverse=True):
            shutil.rmtree(path.rename(path.with_suffix(PARTIAL)))
    except OSError as error:
        raise ModelError(f"Cannot remove the models from {folder}: {error.strerror}.") from error
    return bool(found)


def _names_in(folder: Path) -> set[str]:
    """A folder that is missing or closed to this user holds no models."""
    try:
        return {path.name for path in folder.iterdir()}
    except OSError:
        return set()
