"""The words and synonyms that two sentences share, to show a reader why they are alike."""

from bisect import bisect_left

from msgspec import Struct

from summarizer.documents import Span
from summarizer.hits import word_lists
from summarizer.settings import Settings
from summarizer.text import traits
from summarizer.text.analysis import Analysed
from summarizer.text.wordnet.taxonomy import hypernyms_of

Offsets = tuple[int, int]


class Word(Struct):
    text: str
    # In its sentence.
    offsets: Offsets
    stem: int
    # The stem, or that of the first word in the admin's synonym group.
    term: int
    # Its own sense, then broader ones.
    senses: list[int]


class SharedWords(Struct):
    words: list[str]
    # A word of the first sentence, and its synonym or broader term in the second.
    synonyms: list[tuple[str, str]]
    # For each sentence, the offsets in it of the words above.
    offsets: tuple[list[Offsets], list[Offsets]]


def content_words(hit: Analysed, span: Span, settings: Settings) -> list[Word]:
    tokens = hit.analysis.tokens
    # searchsorted would first copy the column, which is as long as the document.
    starts = tokens["start"].data
    tokens = tokens[bisect_left(starts, span.start) : bisect_left(starts, span.end)]
    languages = [hit.analysis.language]
    terms = word_lists.stems_of(tokens, word_lists.synonyms_in(settings, languages))
    is_telling = traits.is_telling(word_lists.traits_of(tokens, settings, languages))
    tokens, terms = tokens[is_telling], terms[is_telling]
    levels = [tokens["sense"]] if settings.synonyms else []
    for _ in range(settings.hypernym_depth * settings.synonyms):
        levels.append(hypernyms_of(levels[-1]))
    columns = tokens["start"] - span.start, tokens["length"], tokens["stem"], terms, *levels
    return [
        Word(span.text[start : start + length], (start, start + length), stem, term, senses)
        for start, length, stem, term, *senses in zip(*(c.tolist() for c in columns), strict=True)
    ]


def shared_words(ours: list[Word], theirs: list[Word]) -> SharedWords:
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
    ordered = sorted(offsets[0]), sorted(offsets[1])
    return SharedWords(list(words.values()), list(synonyms.values()), ordered)
