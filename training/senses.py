"""Write the table of word forms, senses and hypernyms from WordNet 3.0, as NLTK reads it.

python -m training.senses
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from nltk.corpus import wordnet

from summarizer.text.senses import NO_SENSE
from summarizer.text.words import key_of

TARGET = Path(__file__).parent.parent / "summarizer" / "text" / "data"
# Nouns above this depth ("entity", "object", "act") would match nearly anything.
SHALLOWEST_NOUN = 5


def inflections(lemma: str, word_class: str) -> Iterator[str]:
    yield lemma
    consonant_y = lemma.endswith("y") and lemma[-2:-1] not in "aeiou"
    root = lemma[:-1] + "i" if consonant_y else lemma
    if word_class in "nv":
        yield root + ("es" if consonant_y or lemma.endswith(("s", "x", "z", "ch", "sh")) else "s")
    if word_class == "v":
        yield root.removesuffix("e") + "ed"
        yield (lemma if lemma.endswith("ee") else lemma.removesuffix("e")) + "ing"


def readings() -> dict[str, list[tuple[str, int, Any]]]:
    """For each word form: its word classes, each with a corpus count and its first sense."""
    found = defaultdict(list)
    for word_class, name in zip("nvar", ("noun", "verb", "adj", "adv"), strict=True):
        irregular = defaultdict(set)
        for form, *lemmas in map(str.split, wordnet.open(f"{name}.exc")):
            for lemma in lemmas:
                irregular[lemma].add(form)
        for lemma in filter(str.isalpha, wordnet.all_lemma_names(word_class)):
            entries = wordnet.lemmas(lemma, word_class)
            count = sum(entry.count() for entry in entries)
            for form in {*inflections(lemma, word_class), *irregular[lemma]}:
                found[form].append((word_class, 2 * count + (form == lemma), entries[0].synset()))
    return found


def likeliest(options: list[tuple[str, int, Any]], word_classes: str) -> Any:
    fitting = [option for option in options if option[0] in word_classes] or options
    return max(fitting, key=lambda option: option[1])[2]


def near_hypernym(synset: Any) -> Any:
    # Instances are left out: Paris and Berlin are both capitals, but not synonyms.
    broader = min(synset.hypernyms(), default=None)
    too_general = broader and broader.pos() == "n" and broader.max_depth() < SHALLOWEST_NOUN
    return None if too_general else broader


def main() -> None:
    synsets = sorted(wordnet.all_synsets())
    numbers = {synset: number for number, synset in enumerate(synsets, 1)}
    rows = {
        key_of(form): [numbers[likeliest(options, classes)] for classes in ("nvar", "na", "v")]
        for form, options in sorted(readings().items())
    }
    tables = {
        "forms": sorted(rows),
        "senses": [rows[key] for key in sorted(rows)],
        "hypernyms": [NO_SENSE] + [numbers.get(near_hypernym(s), NO_SENSE) for s in synsets],
    }
    for name, table in tables.items():
        np.save(TARGET / f"{name}.npy", np.array(table, "<u4"))


if __name__ == "__main__":
    main()
