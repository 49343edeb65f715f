"""python -m training.wordnet"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, chain
from typing import Any

import numpy as np
from nltk.corpus import wordnet

from summarizer.text.wordnet.forms import NO_SENSE
from summarizer.text.wordnet.tables import DATA
from training.wordnet.forms import common_words, read_forms
from training.wordnet.relations import RELATIVE_LETTERS, antonyms, relatives

# Nouns above this depth ("entity", "object", "act") would match nearly anything.
SHALLOWEST_NOUN = 5


def near_hypernym(synset: Any) -> Any:
    # Instances are left out: Paris and Berlin are both capitals, but not synonyms.
    broader = min(synset.hypernyms(), default=None)
    too_general = broader and broader.pos() == "n" and broader.max_depth() < SHALLOWEST_NOUN
    return None if too_general else broader


def table_of_lists(name: str, lists: Sequence[Sequence[int]]) -> dict[str, Any]:
    return {
        name: np.array(list(chain.from_iterable(lists)), "<u4"),
        f"{name}_starts": np.array([0, *accumulate(map(len, lists))], "<u4"),
    }


def sense_tables(numbers: dict[Any, int], noun_numbers: dict[Any, int]) -> dict[str, Any]:
    count = len(numbers) + 1
    parents, children = defaultdict(list), defaultdict(list)
    field_names = sorted({synset.lexname() for synset in noun_numbers})
    fields, named = np.zeros(count, "u1"), np.zeros(count, bool)
    for synset, number in noun_numbers.items():
        fields[number] = field_names.index(synset.lexname())
        named[number] = not synset.lemma_names()[0].islower()
        for parent in sorted(synset.hypernyms() + synset.instance_hypernyms()):
            parents[number].append(noun_numbers[parent])
            children[noun_numbers[parent]].append(number)
    near = [numbers.get(near_hypernym(synset), NO_SENSE) for synset in numbers]
    return (
        {"fields": fields, "named": named, "near_hypernyms": np.array([NO_SENSE, *near], "<u4")}
        | table_of_lists("parents", [parents[number] for number in range(count)])
        | table_of_lists("children", [children[number] for number in range(count)])
    )


def main() -> None:
    numbers = {synset: number for number, synset in enumerate(sorted(wordnet.all_synsets()), 1)}
    noun_numbers = {synset: number for synset, number in numbers.items() if synset.pos() == "n"}
    noun_numbers[wordnet.synset("entity.n.01")] = NO_SENSE
    forms = dict(sorted(read_forms().items()))
    likeliest = [[numbers.get(s, NO_SENSE) for s in f.likeliest_senses()] for f in forms.values()]
    nouns = [[noun_numbers[s] for s in dict.fromkeys(f.noun_senses)] for f in forms.values()]
    relative_keys, relative_words = zip(*relatives(), strict=True)
    tables = {
        "forms": np.array(list(forms), "<u4"),
        "classes": np.array([form.classes for form in forms.values()], "<u4"),
        "likeliest_senses": np.array(likeliest, "<u4"),
        "relative_keys": np.array(relative_keys, "<u4"),
        "relatives": np.array(relative_words, f"S{RELATIVE_LETTERS}"),
        "antonyms": np.array(sorted(antonyms()), "<u8"),
    }
    tables |= table_of_lists("noun_senses", nouns) | sense_tables(numbers, noun_numbers)
    for name, table in tables.items():
        np.save(DATA / f"{name}.npy", table)
    (DATA / "common_words.txt").write_text("\n".join(common_words(forms)) + "\n", "utf-8")


if __name__ == "__main__":
    main()
