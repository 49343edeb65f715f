"""Write the word classes and the noun taxonomy for answers from WordNet 3.0, as NLTK reads it.

python -m training.lexicon
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import Any

import numpy as np
from nltk.corpus import wordnet

from summarizer.answers import lexicon
from summarizer.answers.lexicon import DATA, MAX_PHRASE_WORDS, phrase_key
from summarizer.text.languages import ENGLISH, stems
from summarizer.text.words import key_of, split_words
from training.senses import inflections

WORD_CLASSES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
RELATIVE_LETTERS = 12


class Form:
    def __init__(self) -> None:
        self.classes = 0
        self.counts: dict[int, float] = defaultdict(float)
        self.senses: list[Any] = []


@cache
def irregular_forms(word_class: str) -> dict[str, set[str]]:
    found = defaultdict(set)
    for form, *lemmas in map(str.split, wordnet.open(f"{WORD_CLASSES[word_class]}.exc")):
        for lemma in lemmas:
            found[lemma].add(form)
    return found


def inflected(lemma: str, word_class: str) -> Iterator[tuple[str, int]]:
    """A lemma's other forms, each with what its ending says."""
    forms = {*inflections(lemma, word_class), *irregular_forms(word_class).get(lemma, ())}
    if word_class == "a" and len(lemma) <= 7:
        forms.add(lemma.removesuffix("e") + "est")
    if word_class == "n" and lemma.endswith("man"):
        forms.add(lemma[:-3] + "men")
    for form in sorted(forms - {lemma}):
        if word_class in "ar":
            yield form, lexicon.SUPERLATIVE * form.endswith("st")
        elif word_class == "n" or form.endswith("s"):
            yield form, lexicon.ENDS_IN_S
        else:
            yield form, lexicon.GERUND if form.endswith("ing") else lexicon.PAST


def read_forms() -> dict[int, Form]:
    forms: dict[int, Form] = defaultdict(Form)
    for place, word_class in enumerate(WORD_CLASSES):
        for lemma in sorted(wordnet.all_lemma_names(word_class)):
            words = split_words(lemma).written
            if not 0 < len(words) <= (MAX_PHRASE_WORDS if word_class == "n" else 1):
                continue
            entries = wordnet.lemmas(lemma, word_class)
            common = any(entry.name().islower() for entry in entries)
            count = sum(entry.count() for entry in entries) + len(entries) / 4
            others = inflected(lemma, word_class) if common or len(words) == 1 else ()
            for written, ending in [(lemma, 0), *others]:
                form = forms[phrase_key(split_words(written).written)]
                form.classes |= 1 << place | ending | lexicon.COMMON * common
                form.counts[place] += count
                if word_class == "n":
                    senses = [entry.synset() for entry in entries]
                    # "glasses" is first of all itself, but "years" is the plural of "year".
                    first = count >= form.counts[place] / 2
                    form.senses = senses + form.senses if first else form.senses + senses
                    if not ending and not entries[0].name().islower():
                        form.classes |= lexicon.PROPER
    for form in forms.values():
        form.classes |= lexicon.MOSTLY_NOUN << max(form.counts, key=form.counts.__getitem__)
    return forms


def is_title(word: str) -> bool:
    """WordNet lists "President Lincoln" just as it does "Abraham Lincoln"."""
    entries = [e for e in wordnet.lemmas(word.lower(), "n") if e.name().islower()]
    return any(e.synset().lexname() == "noun.person" and e.count() > 2 for e in entries[:1])


def mark_names(forms: dict[int, Form]) -> None:
    """Learn given names and surnames from the people whom WordNet lists."""
    for synset in wordnet.all_synsets("n"):
        if synset.lexname() == "noun.person" and synset.instance_hypernyms():
            names = synset.lemma_names()
            for *given, last in (name.split("_") for name in names):
                if given and last in names and all(word.istitle() for word in given):
                    forms[phrase_key([last])].classes |= lexicon.SURNAME
                    if not is_title(given[0]):
                        forms[phrase_key(given[:1])].classes |= lexicon.GIVEN_NAME


def taxonomy() -> tuple[dict[Any, int], dict[str, Any]]:
    """A depth-first number for each noun sense, and the tables that those numbers index."""
    above = {s: sorted(s.hypernyms() + s.instance_hypernyms()) for s in wordnet.all_synsets("n")}
    below = defaultdict(list)
    for synset, parents in above.items():
        below[parents[0] if parents else None].append(synset)
    numbers: dict[Any, int] = {}
    ends = np.zeros(len(above), "<u4")

    def visit(synset: Any) -> None:
        numbers[synset] = len(numbers)
        for child in below[synset]:
            visit(child)
        ends[numbers[synset]] = len(numbers)

    visit(*below[None])
    fields = sorted({synset.lexname() for synset in numbers})
    others = [(numbers[s], numbers[parent]) for s in numbers for parent in above[s][1:]]
    return numbers, {
        "ends": ends,
        "parents": np.array([numbers[(above[s] or [s])[0]] for s in numbers], "<u4"),
        "other_parents": np.ascontiguousarray(np.array(others, "<u4").T),
        "fields": np.array([fields.index(s.lexname()) for s in numbers], "u1"),
        "named": np.array([not s.lemma_names()[0].islower() for s in numbers]),
    }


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


def main() -> None:
    numbers, tables = taxonomy()
    forms = read_forms()
    mark_names(forms)
    forms[0] = Form()
    keys = sorted(forms)
    senses = [[numbers[s] for s in dict.fromkeys(forms[key].senses)] for key in keys]
    relative_keys, relative_words = zip(*relatives(), strict=True)
    tables |= {
        "forms": np.array(keys, "<u4"),
        "classes": np.array([forms[key].classes for key in keys], "<u2"),
        "first_senses": np.array([0, *accumulate(map(len, senses))], "<u4"),
        "senses": np.array([number for row in senses for number in row], "<u4"),
        "relative_keys": np.array(relative_keys, "<u4"),
        "relatives": np.array(relative_words, f"S{RELATIVE_LETTERS}"),
    }
    for name, table in tables.items():
        np.save(DATA / f"{name}.npy", table)


if __name__ == "__main__":
    main()
