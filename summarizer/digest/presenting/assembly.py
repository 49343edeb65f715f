"""Step 7: the parts of a digest, put together so that none repeats another."""

import numpy as np

from summarizer.arrays import Floats, Mask
from summarizer.digest.differences.clashes import Clash, Witnesses
from summarizer.digest.differences.finding import outvoted
from summarizer.digest.differences.showing.quantities import find_figures
from summarizer.digest.findings import Findings
from summarizer.digest.grouping.boilerplate import is_boilerplate
from summarizer.digest.grouping.support import Support
from summarizer.digest.presenting.appeal import appeal_of
from summarizer.digest.presenting.opening import Opening, opening_of
from summarizer.digest.presenting.points import Group, Presenter
from summarizer.digest.presenting.summary import summarise
from summarizer.digest.presenting.unique import only_here
from summarizer.digest.results import Digest
from summarizer.digest.selecting.standalone import with_context
from summarizer.hits.pool import Pool
from summarizer.models import Models
from summarizer.settings import Settings
from summarizer.text import traits

# What is shown elsewhere is repeated under "only here" only for want of another sentence.
_IN_SUMMARY = 0.25
# A sentence less fit than this cannot be understood with its neighbours either.
_LEAST_TO_QUOTE = 0.2


def present(
    found: Findings,
    support: Support,
    witnesses: Witnesses,
    clashes: list[Clash],
    settings: Settings,
    models: Models | None,
) -> tuple[Digest, list[Group]]:
    """The digest without its hits, and its points as sentence numbers."""
    pool, subject, originals = found.pool, found.subject, witnesses.originals
    presenter = Presenter(witnesses, clashes, subject, settings)
    showable, groups = found.outline.usable.copy(), []
    for sentences in support.groups:
        if is_boilerplate(pool, sentences):
            showable[sentences] = False
        elif group := presenter.checked(sentences, support):
            groups.append(group)
    # A hit that shares a point with the main subject is no outlier after all.
    aside = subject.outliers.difference(
        *(g.independent for g in groups if not g.independent <= subject.outliers)
    )
    showable &= np.array([hit not in aside for hit in range(len(originals))], bool)[pool.hit_of]
    fit = _fit_to_quote(pool, found.outline.fitness * showable)
    appeal = appeal_of(found)
    groups = presenter.ranked([g for g in groups if not g.independent <= aside], appeal)
    opening = opening_of(found, groups, fit, showable, witnesses.may_be_one_story, models)
    groups.sort(key=lambda group: group.off_query)

    ids = [document.id for document in pool.documents]
    digest = Digest(
        hits=[],
        points=[presenter.point(group, support) for group in groups],
        summary=[],
        unique=[],
        copies={ids[hit]: ids[first] for hit, first in enumerate(originals) if hit != first},
        aside=[ids[hit] for hit in sorted(aside)],
        differences=presenter.differences,
        figures=find_figures(witnesses, found.outline.usable),
        reading="close" if models else "quick",
        passages=[pool.span(run[0], run[-1]) for run in opening.passages],
        opens_with="passages" if opening.comes_first else "points",
    )
    worth, barred = _on_query(found, opening, appeal * (fit > 0)), outvoted(witnesses, clashes)
    paragraphs = summarise(found, groups, worth, settings.summary_words, opening.definition, barred)
    _add_summary(digest, pool, paragraphs, opening.definition)

    fit[[sentence for paragraph in paragraphs for sentence in paragraph]] *= _IN_SUMMARY
    fit[[sentence for group in groups for sentence in group.sentences]] = 0
    if opening.comes_first:
        fit[[sentence for run in opening.passages for sentence in run]] = 0
    unique = only_here(found, originals, fit)
    digest.unique = [pool.span(with_context(pool, s).start, s) for s in unique]
    return digest, groups


def _fit_to_quote(pool: Pool, fitness: Floats) -> Floats:
    """A headline or a bullet may back a point, but is quoted only from a hit that has no more."""
    fit: Floats = fitness * (fitness >= _LEAST_TO_QUOTE)
    is_complete: Mask = pool.having(traits.COMPLETE)
    if is_complete.all():
        return fit
    has_complete = np.bincount(pool.hit_of, fit * is_complete, len(pool.hits)) > 0
    return fit * (is_complete | (~has_complete[pool.hit_of] & pool.having(traits.FUNCTION)))


def _on_query(found: Findings, opening: Opening, appeal: Floats) -> Floats:
    """Each sentence's worth to the summary. Those off the query count only if all are."""
    appeal = appeal * opening.gains
    subject = found.subject
    on_query: Floats = appeal * ~(
        subject.is_background if opening.comes_first else subject.off_query
    )
    return on_query if on_query.any() else appeal


def _add_summary(
    digest: Digest, pool: Pool, paragraphs: list[list[int]], definition: int | None
) -> None:
    summary = [sentence for paragraph in paragraphs for sentence in paragraph]
    digest.summary, joined = list(map(pool.span, summary)), 0
    if definition in summary:
        # With the sentence that it may lean on, it is one span.
        joined = summary.index(definition)
        digest.summary[: joined + 1] = [pool.span(summary[0], definition)]
        digest.definition = digest.summary[0]
    digest.summary_breaks = [summary.index(paragraph[0]) - joined for paragraph in paragraphs[1:]]
