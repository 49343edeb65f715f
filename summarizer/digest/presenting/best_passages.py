"""What the hits say on the query: their most telling sentences, with what belongs beside them."""

import numpy as np

from summarizer.arrays import Floats, best_first
from summarizer.digest.selecting.standalone import context_start, leaves_quotation_open
from summarizer.hits.pool import Pool
from summarizer.text import traits

# A sentence with lower log-odds is shown only if no hit has a better one. The second holds where
# there is less to choose from, or the passages do not open the digest.
WORTH_READING, _WORTH_A_LOOK = 1.2, 0.6
# While there are fewer passages than this, a hit may have more than one.
_FEW_PASSAGES = 4
# Such a passage is a repeat if more than this share of its words are in one that is shown.
_MOST_REPEATED = 0.5
# A passage goes on until it has the first number of words, or the second while its sentences keep
# to the subject, unless that would take it past the third.
_FEWEST_WORDS, _ENOUGH_WORDS, _MOST_WORDS = 12, 40, 75
_ENDS_PASSAGE = traits.OPENS_PARAGRAPH | traits.OPENS_PASSAGE | traits.SIGNPOST | traits.NOTATION


def best_passages(
    pool: Pool, log_odds: Floats, fit: Floats, coverage: Floats, is_choosy: bool
) -> list[range]:
    """In reading order. One from each hit, or else, if `is_choosy`, only the best, from any hit.

    `fit` is 0 for sentences that may not be shown.
    """
    least = WORTH_READING if is_choosy else _WORTH_A_LOOK
    count = np.count_nonzero(log_odds >= least) or int(log_odds.max() > -np.inf)
    ranked: list[int] = best_first(log_odds)[:count].tolist()
    best = dict(zip(pool.hit_of[ranked[::-1]].tolist(), ranked[::-1], strict=True))
    # Two documents of one author may have the same sentence, which the first shows for both.
    leads = {pool.text(s): s for s in sorted(best.values(), reverse=True)}.values()
    passages = [_passage(pool, sentence, fit, coverage) for sentence in leads]
    if is_choosy and len(passages) < min(_FEW_PASSAGES, count):
        said = list(map(pool.content_stems, leads))
        for sentence in ranked:
            stems = pool.content_stems(sentence)
            if any(len(stems & other) > _MOST_REPEATED * len(stems) for other in said):
                continue
            new = _passage(pool, sentence, fit, coverage)
            is_apart = all(new.stop <= old.start or old.stop <= new.start for old in passages)
            # "For example" would seem to speak of the same hit's passage above it.
            if is_apart and not pool.traits.item(new.start) & traits.LEANING:
                passages.append(new)
                said.append(stems)
            if len(passages) == _FEW_PASSAGES:
                break
    return sorted(passages, key=min)


def _passage(pool: Pool, sentence: int, fit: Floats, coverage: Floats) -> range:
    first = context_start(pool, sentence)
    first, end = sentence if first is None else first, sentence + 1
    words = sum(map(pool.lengths.item, range(first, end)))
    is_quoting = leaves_quotation_open(" ".join(map(pool.text, range(first, end))))
    while end < pool.size and fit.item(end) and not pool.traits.item(end) & _ENDS_PASSAGE:
        carries_on = coverage.item(end) or pool.traits.item(end) & traits.LEANING
        if words >= (_ENOUGH_WORDS if carries_on else _FEWEST_WORDS) and not is_quoting:
            break
        words += pool.lengths.item(end)
        if words > _MOST_WORDS:
            break
        is_quoting ^= leaves_quotation_open(pool.text(end))
        end += 1
    return range(first, end)
