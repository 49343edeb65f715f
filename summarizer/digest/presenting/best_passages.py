"""What the hits say on the query: their most telling sentences, with what belongs beside them."""

import numpy as np

from summarizer.arrays import Floats, best_first
from summarizer.digest.selecting.standalone import leaves_quotation_open, with_context
from summarizer.hits.pool import Pool
from summarizer.text import traits

# A sentence with lower log-odds is shown only if no hit has a better one. The second holds where
# there is less to choose from, or the passages do not open the digest.
WORTH_READING, WORTH_A_LOOK = 1.2, 0.6
# While there are fewer passages than this, a hit may have more than one.
_FEW_PASSAGES = 4
# Such a passage is a repeat if more than this share of its words are in one that is shown. The
# second share holds for a hit's first passage: one author may write a sentence in two documents.
_MOST_REPEATED, _SAME = 0.5, 0.8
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
    least = WORTH_READING if is_choosy else WORTH_A_LOOK
    count = np.count_nonzero(log_odds >= least) or int(log_odds.max() > -np.inf)
    ranked: list[int] = best_first(log_odds)[:count].tolist()
    best = dict(zip(pool.hit_of[ranked[::-1]].tolist(), ranked[::-1], strict=True))
    firsts = sorted(best.values())
    passages: list[range] = []
    said: list[set[int]] = []
    for number, sentence in enumerate(firsts + ranked * is_choosy):
        is_extra = number >= len(firsts)
        if is_extra and len(passages) >= _FEW_PASSAGES:
            break
        stems, most = pool.content_stems(sentence), _MOST_REPEATED if is_extra else _SAME
        if any(len(stems & other) > most * len(stems) for other in said):
            continue
        new = _passage(pool, sentence, fit, coverage)
        is_apart = all(new.stop <= old.start or old.stop <= new.start for old in passages)
        if is_apart and not any(_would_mislead(pool, new, old) for old in passages):
            passages.append(new)
            said.append(stems)
    return sorted(passages, key=min)


def _would_mislead(pool: Pool, *passages: range) -> bool:
    """Whether a "For example" would seem to speak of the same hit's passage above it."""
    upper, lower = sorted(passages, key=min)
    is_one_hit = pool.hit_of.item(upper.start) == pool.hit_of.item(lower.start)
    leans = pool.traits.item(lower.start) & traits.LEANING
    return bool(is_one_hit and leans and upper.stop != lower.start)


def _passage(pool: Pool, sentence: int, fit: Floats, coverage: Floats) -> range:
    first, end = with_context(pool, sentence).start, sentence + 1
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
