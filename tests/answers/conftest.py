from functools import partial

import pytest

from summarizer.backends.protocols import Search
from summarizer.documents import Document
from summarizer.engine import Engine
from summarizer.settings import Settings
from summarizer.text.query import parse_query

TEXTS = {
    "life": "Ilse Varnhagen was a Danish engineer who designed bridges. She was born in Odense on "
    "12 March 1871. Varnhagen died on 4 June 1950, aged 79.",
    "obituary": "The engineer Ilse Varnhagen died in Bergen on June 4, 1950. Pupils mourned her.",
    "bridge": "The Korsund Bridge was designed by Ilse Varnhagen. It opened in 1912. The bridge is "
    "840 metres long and has 14 arches. The bridge cost $2 million to build. The Korsund Bridge "
    "closed in 1987 because its cables had rusted.",
    "zoo": "In 1999 the zoo bought a tiger from Hamburg. The zoo bought a lorry that year too.",
    "tools": "Every workshop needs a flange gauge. A flange gauge is a tool that measures the rim "
    "of a wheel. We lost our flange gauge last week.",
    "agency": "The Bureau of Coastal Works (BCW) inspects every harbour. Inspectors like the pier.",
}


@pytest.fixture
def asker(embedded, fill):
    """asker(documents) gives ask(question, settings, **filters); a text stands for a document."""

    def asker(documents, models=None):
        named = [Document(f"d{n}", d) if isinstance(d, str) else d for n, d in enumerate(documents)]
        engine = Engine(fill(embedded, named), models=models)

        def ask(question, settings=None, **filters):
            return engine.answer(Search(parse_query(question), **filters), settings or Settings())

        return ask

    return asker


@pytest.fixture
def close_asker(asker, models):
    return partial(asker, models=models)


@pytest.fixture(params=["asker", "close_asker"])
def either_asker(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def texts():
    return TEXTS


@pytest.fixture
def ask(asker):
    return asker(Document(key, text) for key, text in TEXTS.items())
