"""Where the hits mention a term, and what the arrays alone say about each mention."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from summarizer.answers.hits import english_pool
from summarizer.answers.question.words import Word, among, words_of
from summarizer.arrays import Floats, Ints, Mask, phrase_starts, ranges, run_numbers, run_starts
from summarizer.hits.lookups import Lookup, Retrieved
from summarizer.hits.pool import Pool
from summarizer.hits.terms import singular_and_plural
from summarizer.linear import Features
from summarizer.settings import Settings
from summarizer.text import traits
from summarizer.text.analysis import TOKEN
from summarizer.text.languages import ENGLISH
from summarizer.text.query import Part, Query, plan
from summarizer.text.wordnet.forms import NO_SENSE, row_of, rows_of
from summarizer.text.wordnet.taxonomy import ancestors_of, first_noun_senses, noun_senses
from summarizer.text.words import key_of

# Only so many mentions are read closely: early ones in good hits, and those beside a cue.
MENTIONS = 60
COMMON_WORDS = 20
_NEARBY = 6
_CUES_AFTER = "is are was were refers refer means describes occurs involves which or"
_CUES_BEFORE = "called as termed term call named"
_NAMING = "called call calls known termed term terms defined define defines refers referred named"
# Hypernyms this close to the best one's level-adapted count are kept.
_HYPERNYM_MARGIN = 0.8
_HYPERNYM_LEVELS = 5


class Subject(Struct):
    """What is to be defined."""

    words: list[Word]
    # Narrows the meaning: "comics" in "What is an omnibus in comics?".
    context: list[Word]
    is_person: bool

    @property
    def phrase(self) -> Part:
        return Part(tuple(word.written for word in self.words), quoted=True)


class Mentions(Struct):
    pool: Pool
    sentences: Ints
    # The first token of each mention, and the one after its last.
    firsts: Ints
    ends: Ints
    features: Features
    # For names only: a word such as "painter" stands right before the name, or on either side.
    follows_role: Mask
    has_role: Mask


def subjects_of(term: str, is_person: bool = False) -> list[Subject]:
    """The whole term, and then, for "X in Y", X in the context of Y."""
    words = words_of(term)
    if len(words) > 1 and words[0].plain in ("a", "an", "the") and words[1].gap.isspace():
        words = words[1:]
    found = [Subject(words, [], is_person)] if words else []
    if cut := next((n for n, word in enumerate(words) if n and word.plain == "in"), None):
        found.append(Subject(words[:cut], [w for w in words[cut:] if not w.is_function], is_person))
    return found


def mention_lookup(subject: Subject, typed: Query) -> Lookup:
    context = [Part((word.written,)) for word in subject.context]
    excluded = [part for part in typed.parts if part.excluded]
    return Lookup(Query(typed.text, (subject.phrase, *context, *excluded)))


def find_mentions(subject: Subject, retrieved: Retrieved, settings: Settings) -> Mentions | None:
    term, context = subject.words, subject.context
    pool, hit_scores = english_pool(retrieved, settings)
    firsts, ends = _occurrences(pool, Query("", (subject.phrase,)), term)
    if not len(firsts):
        return None
    sentences = pool.sentence_of[firsts]
    hits = pool.hit_of[sentences]
    counts = np.bincount(hits)
    ordinals = np.arange(len(hits)) - (counts.cumsum() - counts)[hits]
    ranks = (counts > 0).cumsum()[hits] - 1
    words = pool.tokens["word"]
    is_cued = among(words[np.minimum(ends, len(words) - 1)], _CUES_AFTER)
    is_cued |= among(words[np.maximum(firsts[:, None] - (1, 2), 0)], _CUES_BEFORE).any(axis=1)
    promise = 2.5 * is_cued - np.log1p(ordinals) - np.log1p(ranks)
    following = np.append(sentences[1:] - sentences[:-1], 99)
    following[:-1][hits[1:] != hits[:-1]] = 99
    # Hits are set far apart, so that counting mentions nearby stays inside one.
    places = sentences + _NEARBY * hits
    numbers = np.arange(len(places))
    features: Features = {
        "mentions soon after": np.log(places.searchsorted(places + _NEARBY) - numbers),
        "mentions just before": np.log1p(numbers - places.searchsorted(places - _NEARBY)),
        "hit rank": np.log1p(ranks),
        "best hit": ranks == 0,
        "hit score": hit_scores[hits],
        "share of the mentions": counts[hits] / counts.max(),
        "mention number": np.log1p(ordinals),
        "first mention": ordinals == 0,
        "second mention": ordinals == 1,
        "first of many": (ordinals == 0) * np.log(counts[hits]),
        "mentioned again at once": (following > 0) & (following <= 2),
        "twice in the sentence": following == 0,
        "in the title": _in_titles(pool, term)[hits],
    }
    best = np.sort(np.argsort(-promise, kind="stable")[:MENTIONS])
    firsts, ends, sentences = firsts[best], ends[best], sentences[best]
    features = {name: values[best] for name, values in features.items()}
    features |= _of_sentences(pool, sentences, firsts) | _of_words(pool, sentences, term, context)
    no_role = np.zeros(len(best), bool)
    return Mentions(pool, sentences, firsts, ends, features, no_role, no_role)


def _occurrences(pool: Pool, query: Query, term: list[Word]) -> tuple[Ints, Ints]:
    found = []
    for phrase in plan(query, ENGLISH).required[0]:
        starts = phrase_starts(pool.stems, list(map(key_of, phrase)))
        if len(phrase) == len(term):
            # "temperate" has the stem of "temperance", but only a plural is the same term.
            last = pool.tokens["word"][starts + len(term) - 1]
            starts = starts[(last[:, None] == singular_and_plural(term[-1].plain)).any(axis=1)]
        found.append(np.column_stack([starts, starts + len(phrase)]))
    spans = np.concatenate(found)
    firsts, ends = spans[spans[:, 0].argsort()].T
    sentences = pool.sentence_of[firsts]
    kept = (sentences == pool.sentence_of[ends - 1]) & ~pool.having(traits.UNREAD)[sentences]
    return firsts[kept], ends[kept]


def _in_titles(pool: Pool, term: list[Word]) -> Floats:
    """For each hit, how much of its title the term is."""
    wanted = {word.stem_key for word in term}
    titles = (np.frombuffer(hit.analysis.title_bytes, TOKEN)["stem"].tolist() for hit in pool.hits)
    return np.array([(1 + len(wanted) / len(t)) / 2 if wanted.issubset(t) else 0 for t in titles])


def _of_sentences(pool: Pool, sentences: Ints, firsts: Ints) -> Features:
    found, lengths = pool.traits[sentences], pool.lengths[sentences]
    words_before = firsts - pool.first_tokens[sentences]
    return {
        "opens the document": pool.positions[sentences] == 0,
        "place in the document": np.log1p(pool.positions[sentences]) / 2,
        "words before": np.log1p(words_before),
        "subject": words_before <= 1,
        "short sentence": np.maximum(14 - lengths, 0) / 7,
        "sentence length": np.log(lengths),
        "complete": found & traits.COMPLETE > 0,
        "leans on the sentence before": found & traits.OPENS_DANGLING > 0,
        "personal": found & traits.PERSONAL > 0,
        "number": found & traits.NUMBER > 0,
        "negation": found & traits.NEGATION > 0,
    }


def _of_words(pool: Pool, sentences: Ints, term: list[Word], context: list[Word]) -> Features:
    lengths = pool.lengths[sentences]
    places, owners = (
        ranges(pool.first_tokens[sentences], lengths),
        np.arange(len(sentences)).repeat(lengths),
    )
    words, stems = pool.tokens["word"][places], pool.stems[places]
    is_naming = among(words, _NAMING)
    in_context = (stems[:, None] == np.array([w.stem_key for w in context], np.uint32)).any(axis=1)
    is_other = pool.token_traits[places] & traits.STOP == 0
    is_other &= (stems[:, None] != np.array([word.stem_key for word in term], np.uint32)).all(
        axis=1
    )

    # Each stem once for each sentence, to count the sentences that have it.
    pairs = np.sort(stems[is_other].astype(np.intp) << 16 | owners[is_other])
    pairs = pairs[run_starts(pairs)]
    numbers = run_numbers(run_starts(pairs >> 16))
    counts = np.bincount(numbers)
    is_common = np.zeros(len(counts), bool)
    is_common[np.argsort(-counts, kind="stable")[:COMMON_WORDS]] = True
    is_common &= counts > 1

    def count(chosen: Ints) -> Ints:
        return np.bincount(chosen, minlength=len(sentences))

    return {
        "naming word": count(owners[is_naming]) > 0,
        "common words": np.log1p(count(pairs[is_common[numbers]] & 0xFFFF)),
        "hypernym": count(owners[is_other][_best_hypernyms(words[is_other], term)]) > 0,
        "context": count(owners[in_context]) > 0,
    }


def _best_hypernyms(words: NDArray[np.uint32], term: list[Word]) -> Ints:
    """The places of the hypernyms with the best count divided by level (Prager et al., 2001)."""
    levels: dict[int, int] = {}
    own = noun_senses(row_of([word.plain for word in term]))
    for sense in own[:4]:
        for above, level in ancestors_of(sense).items():
            if level <= _HYPERNYM_LEVELS and above != NO_SENSE:
                levels[above] = min(level, levels.get(above, level))
    if not levels:
        return np.zeros(0, np.intp)
    known = np.array(sorted(levels))
    senses = first_noun_senses(rows_of(words), 3)
    rows = np.minimum(known.searchsorted(senses), len(known) - 1)
    places, columns = (known[rows] == senses).nonzero()
    rows = rows[places, columns]
    adapted = np.bincount(rows, minlength=len(known)) / [levels[s] for s in known.tolist()]
    best: Ints = places[adapted[rows] >= _HYPERNYM_MARGIN * adapted.max()]
    return best
