"""The Flask app factory."""

from importlib.resources import files

from flask import Flask

from summarizer.settings_store import SettingsStore
from webapp import api, faults, filters, guards, pages
from webapp.site import Config, Site


def create_app(config: Config) -> Flask:
    app = Flask(
        __name__,
        template_folder=str(files("webapp.templates")),
        static_folder=str(files("webapp.static")),
        static_url_path="/static",
    )
    app.extensions["hitgist"] = Site(
        config, config.location.open(), SettingsStore(config.location.data)
    )
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals["demo"] = config.demo
    filters.install(app)
    guards.install(app, config)
    faults.install(app)
    app.register_blueprint(pages.blueprint)
    app.register_blueprint(api.blueprint)
    return app
