"""ROUGE (Lin, 2004) of digests' summaries against reference summaries."""

from collections.abc import Sequence
from statistics import mean

from msgspec import Struct
from rouge_score.rouge_scorer import RougeScorer

from summarizer.digest.results import Digest
from summarizer.text.languages import ENGLISH, index_terms
from summarizer.text.words import split_words
from summarizer.tuning.cases import Case

_MEASURES = ("rouge1", "rouge2")


class _Tokenizer(Struct):
    """The library's own drops every letter outside ASCII, which suits only English."""

    language: str

    def tokenize(self, text: str) -> list[str]:
        return list(index_terms(split_words(text).written, self.language))


def rouge(cases: Sequence[Case], digests: Sequence[Digest], words: int) -> dict[str, float]:
    """The mean F1 of each summary's first `words` against the reference that it fits best."""
    scores = []
    for case, digest in zip(cases, digests, strict=True):
        if case.references:
            language = case.hits[0].analysis.language if case.hits else ENGLISH
            tokenizer = None if language == ENGLISH else _Tokenizer(language)
            summary = [word for span in digest.summary for word in span.text.split()][:words]
            scorer = RougeScorer(_MEASURES, use_stemmer=True, tokenizer=tokenizer)
            scores.append(scorer.score_multi(case.references, " ".join(summary)))
    return {name: float(mean(s[name].fmeasure for s in scores)) for name in _MEASURES if scores}
