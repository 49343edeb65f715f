import os
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from summarizer.backends.location import Location
from summarizer.settings.store import SettingsStore
from webapp.admin.token import VARIABLE
from webapp.demo import install_demo

expect.set_options(timeout=30_000)

TOKEN = "a-token-for-the-tests"


@pytest.fixture
def new_page(browser):
    """Each page has cookies of its own. An error in a script fails the test, and so does anything
    that the security policy blocks."""
    faults = []

    def new_page(width=1300, **options):
        context = browser.new_context(viewport={"width": width, "height": 800}, **options)
        page = contexts.enter_context(context).new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    with ExitStack() as contexts:
        yield new_page
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def serving_admin(serving):
    return lambda *options: serving("serve", *options, env=os.environ | {VARIABLE: TOKEN})


@pytest.fixture(scope="package")
def shared_server(serving_admin, tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    install_demo(Location(data).open_store())
    with serving_admin("--data", data) as server:
        server.data = data
        yield server


@pytest.fixture
def site(shared_server):
    """A server on the demo's texts, with no saved settings and no marks."""
    shutil.rmtree(shared_server.data / "tuning", ignore_errors=True)
    shared_server.store = SettingsStore(shared_server.data)
    return shared_server


@pytest.fixture
def signed_in(new_page):
    """signed_in(url) is a new admin, on that page."""

    def signed_in(url, **options):
        page = new_page(**options)
        page.goto(url)
        page.get_by_label("Link or token").fill(TOKEN)
        page.get_by_role("button", name="Sign in").click()
        expect(page.get_by_role("button", name="Sign out")).to_be_visible()
        page.wait_for_load_state()
        return page

    return signed_in
