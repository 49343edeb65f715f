"""Where the models are kept, and which of them are there."""

import os
import re
import shutil
from pathlib import Path

from platformdirs import user_cache_path

from summarizer.errors import InputError, ModelError
from summarizer.models.catalog import CATALOG, PinnedModel
from summarizer.models.inference import Models

# More threads than this gain little on the few dozen pairs of one digest.
MOST_DEFAULT_THREADS = 4


def models_folder() -> Path:
    """The folder that HITGIST_MODELS names, or else one in the user's cache."""
    named = os.environ.get("HITGIST_MODELS")
    return Path(named).expanduser() if named else user_cache_path("hitgist", False) / "models"


def missing_models(folder: Path) -> list[PinnedModel]:
    """A model's folder gets its name only once it is whole, so its being there is enough."""
    return [model for model in CATALOG if not os.path.isdir(folder / model.folder_name)]  # noqa: PTH112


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


def remove_models(folder: Path) -> int:
    """Deletes the models of any version and unfinished downloads, and nothing else that the
    folder holds. Returns how many folders went."""
    jobs = "|".join(model.job for model in CATALOG)
    ours = re.compile(rf"({jobs})-[0-9a-f]{{12}}-v\d+(\.partial)?")
    found = [path for path in folder.glob("*") if ours.fullmatch(path.name)]
    try:
        for path in found:
            # Renamed first, so that half a model is never taken for a whole one.
            doomed = path.with_suffix(".partial")
            if path != doomed:
                shutil.rmtree(doomed, ignore_errors=True)
                path.rename(doomed)
            if doomed.exists():
                shutil.rmtree(doomed)
    except OSError as error:
        raise ModelError(f"Cannot remove the models from {folder}: {error.strerror}.") from error
    return len(found)
