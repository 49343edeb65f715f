"""The words and synonyms that two sentences share, under the settings in use."""

from msgspec import Struct

from summarizer.hits.pool import Pool
from summarizer.settings import Settings
from summarizer.text import traits
from summarizer.text.senses import hypernyms_of


class Wording(Struct):
    words: list[str]
    # A word of the first sentence, and its synonym or broader term in the second.
    synonyms: list[tuple[str, str]]
    # For each sentence, the offsets in it of the words above.
    offsets: tuple[list[tuple[int, int]], list[tuple[int, int]]]


class _Word(Struct):
    text: str
    offsets: tuple[int, int]
    stem: int
    # The stem, or that of the first word in the admin's synonym group.
    term: int
    # Its own sense, then broader ones.
    senses: list[int]


def shared_wording(pool: Pool, first: int, second: int, settings: Settings) -> Wording:
    ours, theirs = _words(pool, first, settings), _words(pool, second, settings)
    stems = {word.stem for word in ours} & {word.stem for word in theirs}
    words = {word.stem: word.text for word in ours if word.stem in stems}
    offsets = [{word.offsets for word in side if word.stem in stems} for side in (ours, theirs)]
    synonyms = {}
    for side, (narrow, broad) in enumerate(((ours, theirs), (theirs, ours))):
        others = [word for word in broad if word.stem not in stems]
        by_term = {word.term: word for word in others}
        by_sense = {word.senses[0]: word for word in others if word.senses and word.senses[0]}
        for word in (word for word in narrow if word.stem not in stems):
            twins = (by_sense[sense] for sense in word.senses if sense in by_sense)
            if twin := by_term.get(word.term) or next(twins, None):
                one, other = (twin, word) if side else (word, twin)
                synonyms[one.stem, other.stem] = one.text, other.text
                offsets[0].add(one.offsets)
                offsets[1].add(other.offsets)
    marked = sorted(offsets[0]), sorted(offsets[1])
    return Wording(list(words.values()), list(synonyms.values()), marked)


def _words(pool: Pool, sentence: int, settings: Settings) -> list[_Word]:
    span, at = pool.span(sentence), pool.tokens_in(sentence)
    content = traits.is_telling(pool.token_traits[at])
    tokens, terms = pool.tokens[at][content], pool.stems[at][content].tolist()
    levels = [tokens["sense"]] if settings.synonyms else []
    for _ in range(settings.hypernym_depth * settings.synonyms):
        levels.append(hypernyms_of(levels[-1]))
    senses = [level.tolist() for level in levels]
    words = []
    for n, (start, length, stem) in enumerate(
        zip(*(tokens[name].tolist() for name in ("start", "length", "stem")), strict=True)
    ):
        start, end = start - span.start, start - span.start + length
        meanings = [level[n] for level in senses]
        words.append(_Word(span.text[start:end], (start, end), stem, terms[n], meanings))
    return words
