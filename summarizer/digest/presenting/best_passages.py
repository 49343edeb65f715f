"""What each hit says on the query: its most telling sentence, with what belongs beside it."""

from summarizer.arrays import Floats
from summarizer.digest.selecting.standalone import context_start, leaves_quotation_open
from summarizer.hits.pool import Pool
from summarizer.text import traits

# A passage goes on until it has the first number of words, unless that would take it past the
# second.
_ENOUGH_WORDS, _MOST_WORDS = 35, 75
_ENDS_PASSAGE = traits.OPENS_PARAGRAPH | traits.OPENS_PASSAGE | traits.SIGNPOST | traits.NOTATION


def best_passages(pool: Pool, worth: Floats, fit: Floats) -> list[range]:
    """At most one for each hit. `fit` is 0 for sentences that may not be shown."""
    return [_passage(pool, sentence, fit) for sentence in pool.best_of_each_hit(worth)]


def _passage(pool: Pool, sentence: int, fit: Floats) -> range:
    first = context_start(pool, sentence)
    first, end = sentence if first is None else first, sentence + 1
    words = sum(map(pool.lengths.item, range(first, end)))
    is_quoting = leaves_quotation_open(" ".join(map(pool.text, range(first, end))))
    while (words < _ENOUGH_WORDS or is_quoting) and end < pool.size:
        words += pool.lengths.item(end)
        if words > _MOST_WORDS or not fit.item(end) or pool.traits.item(end) & _ENDS_PASSAGE:
            break
        is_quoting ^= leaves_quotation_open(pool.text(end))
        end += 1
    return range(first, end)
