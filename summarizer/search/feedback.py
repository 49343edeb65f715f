"""Pseudo-relevance feedback: a long description also favours the words of its best matches."""

from collections import defaultdict
from math import log

import numpy as np

from summarizer.backends.protocols import Search, TermStatistics
from summarizer.text import traits
from summarizer.text.languages import ENGLISH
from summarizer.text.query import plan

# A shorter query names what it wants, and a second search would only slow it.
_FEWEST_WORDS = 7
_MATCHES = 5
_CANDIDATES = 40
_WORDS = 15
_WEIGHT = 0.5


def wants_feedback(search: Search) -> bool:
    return search.order == "relevance" and len(plan(search.query, ENGLISH).wanted) >= _FEWEST_WORDS


def related_words(backend: TermStatistics, search: Search) -> tuple[tuple[str, float], ...]:
    results = backend.search(search, 0, _MATCHES)
    shares: dict[int, float] = defaultdict(float)
    spellings: dict[int, str] = {}
    for rank, match in enumerate(results.matches):
        analysis, text = match.analysed.analysis, match.analysed.document.text
        if analysis.language != ENGLISH:
            continue
        tokens = analysis.tokens[analysis.tokens["traits"] & (traits.STOP | traits.NUMBER) == 0]
        stems, firsts, counts = np.unique(tokens["stem"], return_index=True, return_counts=True)
        for place in np.argsort(-counts, kind="stable")[:_CANDIDATES].tolist():
            stem, token = stems.item(place), tokens[firsts[place]]
            shares[stem] += counts.item(place) / len(tokens) / (rank + 2)
            spellings[stem] = text[token["start"] : token["start"] + token["length"]]
    candidates = sorted(shares, key=shares.__getitem__, reverse=True)[:_CANDIDATES]
    if not candidates:
        return ()
    total, frequencies = backend.frequencies([spellings[stem] for stem in candidates])
    worth = {
        s: shares[s] * log((total + 2) / (n + 1))
        for s, n in zip(candidates, frequencies, strict=True)
    }
    best = sorted(worth, key=worth.__getitem__, reverse=True)[:_WORDS]
    scale = _WEIGHT * len(plan(search.query, ENGLISH).wanted) / sum(shares[stem] for stem in best)
    return tuple((spellings[stem], round(shares[stem] * scale, 3)) for stem in best)
