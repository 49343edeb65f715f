"""What each hit says on the query: its most telling sentence, with what belongs beside it."""

from summarizer.arrays import Floats, Mask
from summarizer.digest.selecting.standalone import context_start, leaves_quotation_open
from summarizer.hits.pool import Pool
from summarizer.text import traits

# A passage goes on until it has the first number of words, or the second while its sentences keep
# to the subject, unless that would take it past the third.
_FEWEST_WORDS, _ENOUGH_WORDS, _MOST_WORDS = 12, 40, 75
_ENDS_PASSAGE = traits.OPENS_PARAGRAPH | traits.OPENS_PASSAGE | traits.SIGNPOST | traits.NOTATION
# What is left of a sentence's worth if it takes two others to understand it.
_FAR_CONTEXT = 0.3


def best_passages(pool: Pool, worth: Floats, fit: Floats, has_term: Mask) -> list[range]:
    """At most one for each hit. `fit` is 0 for sentences that may not be shown."""
    leans, worth = pool.having(traits.REFERS_BACK), worth.copy()
    worth[1:][leans[1:] & leans[:-1]] *= _FAR_CONTEXT
    carries_on = has_term | pool.having(traits.LEANING)
    # Two documents of one author may have the same sentence, which the first shows for both.
    best = {pool.text(s): s for s in reversed(pool.best_of_each_hit(worth))}
    return [_passage(pool, sentence, fit, carries_on) for sentence in sorted(best.values())]


def _passage(pool: Pool, sentence: int, fit: Floats, carries_on: Mask) -> range:
    first = context_start(pool, sentence)
    first, end = sentence if first is None else first, sentence + 1
    words = sum(map(pool.lengths.item, range(first, end)))
    is_quoting = leaves_quotation_open(" ".join(map(pool.text, range(first, end))))
    while end < pool.size:
        if words >= (_ENOUGH_WORDS if carries_on.item(end) else _FEWEST_WORDS) and not is_quoting:
            break
        words += pool.lengths.item(end)
        if words > _MOST_WORDS or not fit.item(end) or pool.traits.item(end) & _ENDS_PASSAGE:
            break
        is_quoting ^= leaves_quotation_open(pool.text(end))
        end += 1
    return range(first, end)
