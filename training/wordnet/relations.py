"""Pairs of words: those of one family, and opposites."""

from itertools import product

from nltk.corpus import wordnet

from summarizer.text.languages import ENGLISH, stems
from summarizer.text.words import key_of
from training.wordnet.forms import WORD_CLASSES, inflections, irregular_forms

RELATIVE_LETTERS = 12
# The antonyms of a word's rarer senses would seldom be meant.
ANTONYM_SENSES = 4


def relatives() -> list[tuple[int, str]]:
    """Pairs of a stem's key and a word of its family that has another stem."""
    pairs = set()
    for word_class in "nva":
        for lemma in filter(str.isalpha, wordnet.all_lemma_names(word_class)):
            entries = wordnet.lemmas(lemma, word_class)[:2]
            if not entries[0].count() and entries[0].name().islower():
                continue
            forms = {lemma, *irregular_forms(word_class).get(lemma, ())}
            family = forms | {
                other.name().lower()
                for entry in entries
                for other in entry.derivationally_related_forms() + entry.pertainyms()
            }
            if word_class == "a":
                family |= {s.lemma_names()[0] for s in entries[0].synset().attributes()}
            pairs |= {pair for a in forms for b in family for pair in ((a, b), (b, a))}
    found = {}
    for word, other in sorted(pairs, reverse=True):
        stem, other_stem = stems([word, other], ENGLISH)
        if stem != other_stem and other.isalpha() and 2 < len(other) <= RELATIVE_LETTERS:
            found[key_of(stem), other_stem] = other
    return sorted((key, word) for (key, _), word in found.items())


def antonyms() -> set[int]:
    """Pairs of opposite words in both orders, each as two keys in one number."""
    pairs = set()
    for word_class in WORD_CLASSES:
        for lemma in filter(str.isalpha, wordnet.all_lemma_names(word_class)):
            entries = wordnet.lemmas(lemma, word_class)[:ANTONYM_SENSES]
            opposites = {other.name().lower() for entry in entries for other in entry.antonyms()}
            for opposite in filter(str.isalpha, opposites):
                forms = (map(key_of, inflections(word, word_class)) for word in (lemma, opposite))
                pairs |= {pair for a, b in product(*forms) for pair in ((a, b), (b, a)) if a != b}
    return {key << 32 | other for key, other in pairs}
