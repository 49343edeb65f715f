"""Write the table of word forms, senses and hypernyms from WordNet 3.0, as NLTK reads it.

python -m training.senses
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from nltk.corpus import wordnet

from summarizer.text.senses import MOSTLY_VERB, NO_SENSE, ONLY_VERB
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
                found[form].append(
                    (
                        word_class,
                        2 * count + (form == lemma) + (word_class == "a") / 2,
                        meaning(entries[0]),
                    )
                )
    return found


def meaning(entry: Any) -> Any:
    """The sense, or the one it derives from: "Austrian" means Austria, and "invasion" invade."""
    sense = entry.synset()
    verbs = [e for e in entry.derivationally_related_forms() if e.synset().pos() == "v"]
    roots = entry.pertainyms() or (verbs if sense.lexname() in ("noun.act", "noun.event") else [])
    if not roots:
        return sense
    root = max(sorted(roots), key=lambda root: root.count())
    return wordnet.lemmas(root.name(), root.synset().pos())[0].synset()


def likeliest(options: list[tuple[str, int, Any]], word_classes: str) -> Any:
    fitting = [option for option in options if option[0] in word_classes] or options
    return max(fitting, key=lambda option: option[1])


def verb_use(options: list[tuple[str, int, Any]]) -> int:
    if likeliest(options, "nvar")[0] != "v":
        return 0
    return ONLY_VERB if likeliest(options, "na")[0] == "v" else MOSTLY_VERB


def near_hypernym(synset: Any) -> Any:
    # Instances are left out: Paris and Berlin are both capitals, but not synonyms.
    broader = min(synset.hypernyms(), default=None)
    too_general = broader and broader.pos() == "n" and broader.max_depth() < SHALLOWEST_NOUN
    return None if too_general else broader


def common_words(found: dict[str, list[tuple[str, int, Any]]]) -> list[str]:
    """The forms of the lemmas that WordNet's tagged corpus has, commonest first."""
    counts = {form: likeliest(options, "nvar")[1] for form, options in sorted(found.items())}
    return sorted((form for form in counts if counts[form] >= 2), key=lambda form: -counts[form])


def main() -> None:
    synsets = sorted(wordnet.all_synsets())
    numbers = {synset: number for number, synset in enumerate(synsets, 1)}
    found = readings()
    (TARGET / "common_words.txt").write_text("\n".join(common_words(found)) + "\n", "utf-8")
    forms = {key_of(form): options for form, options in sorted(found.items())}
    ordered = [forms[key] for key in sorted(forms)]
    senses = [[numbers[likeliest(o, kinds)[2]] for kinds in ("nvar", "na", "v")] for o in ordered]
    hypernyms = [numbers.get(near_hypernym(synset), NO_SENSE) for synset in synsets]
    np.save(TARGET / "forms.npy", np.array([0, *sorted(forms)], "<u4"))
    np.save(TARGET / "senses.npy", np.array([[NO_SENSE] * 3, *senses], "<u4"))
    np.save(TARGET / "verbs.npy", np.array([0, *map(verb_use, ordered)], "u1"))
    np.save(TARGET / "hypernyms.npy", np.array([NO_SENSE, *hypernyms], "<u4"))


if __name__ == "__main__":
    main()
