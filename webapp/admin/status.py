"""The back end's health, the models and recent latencies."""

from importlib.metadata import version

from flask import Blueprint, render_template

from summarizer.backends.protocols import Store
from summarizer.errors import BackendError
from summarizer.models.catalog import CATALOG
from summarizer.models.folder import models_folder
from webapp.site import site
from webapp.tallies import SAMPLES

blueprint = Blueprint("status", __name__)


@blueprint.get("/status")
def page() -> str:
    try:
        if isinstance(source := site().engine.source, Store):
            source.check()
        status, fault = source.status(), ""
    except BackendError as error:
        status, fault = None, str(error)
    return render_template(
        "admin/status.html",
        status=status,
        fault=fault,
        location=site().config.location,
        saved=site().store.read(),
        latencies=site().config.tallies.latencies(),
        models=site().engine.models,
        models_folder=models_folder(),
        catalog=CATALOG,
        samples=SAMPLES,
        version=version("hitgist"),
    )
