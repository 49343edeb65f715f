"""The command line's options for a search server. These need none."""

from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from summarizer.backends.remote.options import OPENSEARCH, SOLR, Login, RemoteOptions, split_login
from summarizer.errors import InputError
from webapp.cli.location import with_location

URL = "http://127.0.0.1:8983/solr/news"
INDEX = "http://127.0.0.1:9200/news"


def parsed(*arguments, **environment):
    locations = []
    command = click.command("c")(with_location(lambda location: locations.append(location)))
    CliRunner().invoke(
        command, arguments, env=environment, standalone_mode=False, catch_exceptions=False
    )
    return locations[0].remote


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
    assert split_login([url, URL], SOLR) == ((URL,), None)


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
    with pytest.raises(InputError, match="must name its core") as raised:
        split_login([url], SOLR)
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
    ) == RemoteOptions(
        (URL, f"{URL}2"), Login("me", "secret"), Path(__file__).resolve(), 2.5,
        (("text", "body"), ("url", "")), ("year:[2000 TO *]", "-state:draft"),
    )  # fmt: skip


@pytest.mark.parametrize("tail", ["/", "/_search?q=a", "/_doc/7", "/_mapping", "?pretty"])
def test_opensearch_urls_are_taken_as_people_copy_them(tail):
    assert parsed("--opensearch", INDEX + tail).urls == (INDEX,)


def test_opensearch_has_the_same_options_under_its_own_name():
    options = parsed(
        "--opensearch", INDEX, "--opensearch-field", "text=body", "--all-public",
        HITGIST_OPENSEARCH_FILTERS="state:public", HITGIST_OPENSEARCH_API_KEY="a2V5==",
        HITGIST_SOLR_USER="someone else",
    )  # fmt: skip
    assert options == RemoteOptions(
        (INDEX,), Login("", "a2V5=="), fields=(("text", "body"),), filters=("state:public",),
        all_public=True, product=OPENSEARCH,
    )  # fmt: skip


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--solr-filter", "a:b"), "need a server"),
        (("--solr", URL, "--solr-field", "body"), "ROLE=NAME"),
        (("--solr", URL, "--solr-field", "colour=red"), "'colour' is not a role"),
        (("--solr-timeout", "0"), "range"),
        (("--solr", URL, "--opensearch", INDEX), "not both"),
        (("--opensearch", "http://127.0.0.1:9200/_search"), "must name its index"),
    ],
)
def test_options_that_cannot_work_are_refused(arguments, message):
    with pytest.raises((click.UsageError, InputError), match=message):
        parsed(*arguments)
