"""The command line's Solr options. These need no Solr."""

from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from summarizer.backends.solr.options import Login, SolrOptions, split_login
from summarizer.errors import InputError
from webapp.cli.location import with_location

URL = "http://127.0.0.1:8983/solr/news"


def parsed(*arguments, **environment):
    locations = []
    command = click.command("c")(with_location(lambda location: locations.append(location)))
    CliRunner().invoke(
        command, arguments, env=environment, standalone_mode=False, catch_exceptions=False
    )
    return locations[0].solr


@pytest.mark.parametrize(
    "url",
    [
        f" {URL}/ ",
        f"{URL}/select?q=*:*",
        "HTTP://127.0.0.1:8983/solr/#/news/query?q=a",
        "http://127.0.0.1:8983/solr/#/news/core-overview",
    ],
)
def test_urls_are_taken_as_people_copy_them(url):
    assert split_login([url, URL]) == ((URL,), None)


@pytest.mark.parametrize("typed", ["se/cr@et#?:", "se%2Fcr%40et%23%3F%3A"])
def test_a_password_is_taken_out_of_the_url(typed):
    options = parsed("--solr", URL.replace("//", f"//me:{typed}@"))
    assert (options.urls, options.login) == ((URL,), Login("me", "se/cr@et#?:"))
    assert "cr@et" not in repr(options)


@pytest.mark.parametrize(
    "url",
    [
        "me:secret@host/solr/news",
        "http://me:secret@host",
        "http://me:secret@host/solr/",
        "news",
        "http://me:secret/solr/news",
        "http://[::1/solr/news",
    ],
)
def test_a_bad_url_is_refused_without_being_repeated(url):
    with pytest.raises(InputError, match="must name a core") as raised:
        split_login([url])
    assert "secret" not in str(raised.value)


def test_every_option_has_a_variable():
    assert parsed(
        HITGIST_SOLR=f"{URL} {URL}2",
        HITGIST_SOLR_USER="me",
        HITGIST_SOLR_PASSWORD="secret",
        HITGIST_SOLR_FIELDS="text=body url=",
        HITGIST_SOLR_FILTERS="year:[2000 TO *]\n-state:draft\n",
        HITGIST_SOLR_CA=__file__,
        HITGIST_SOLR_TIMEOUT="2.5",
    ) == SolrOptions(
        (URL, f"{URL}2"), Login("me", "secret"), Path(__file__).resolve(), 2.5,
        (("text", "body"), ("url", "")), ("year:[2000 TO *]", "-state:draft"),
    )  # fmt: skip


@pytest.mark.parametrize(
    "arguments",
    [("--solr-filter", "a:b"), ("--solr", URL, "--solr-field", "body"), ("--solr-timeout", "0")],
)
def test_options_that_cannot_work_are_refused(arguments):
    with pytest.raises(click.UsageError, match=r"solr|range|ROLE"):
        parsed(*arguments)
