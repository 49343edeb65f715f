"""WordNet's lemmas with their inflections, and what is known of each form."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from nltk.corpus import wordnet

from summarizer.text.wordnet import forms as bits
from summarizer.text.wordnet.forms import MAX_PHRASE_WORDS, phrase_key
from summarizer.text.words import key_of, split_words

WORD_CLASSES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}


class Reading(NamedTuple):
    word: str
    word_class: str
    weight: float
    sense: Any


class Form:
    def __init__(self) -> None:
        self.classes = 0
        self.counts: dict[int, float] = defaultdict(float)
        self.noun_senses: list[Any] = []
        # Only words of letters alone have these.
        self.readings: list[Reading] = []

    def likeliest(self, word_classes: str = "nvar") -> Reading:
        fitting = [reading for reading in self.readings if reading.word_class in word_classes]
        return max(fitting or self.readings, key=lambda reading: reading.weight)

    def likeliest_senses(self) -> list[Any]:
        return [self.likeliest(c).sense if self.readings else None for c in ("nvar", "na", "v")]


@cache
def irregular_forms(word_class: str) -> dict[str, set[str]]:
    found = defaultdict(set)
    for form, *lemmas in map(str.split, wordnet.open(f"{WORD_CLASSES[word_class]}.exc")):
        for lemma in lemmas:
            found[lemma].add(form)
    return found


def inflections(lemma: str, word_class: str) -> set[str]:
    """A lemma with its regular and irregular forms."""
    found = {lemma, *irregular_forms(word_class).get(lemma, ())}
    consonant_y = lemma.endswith("y") and lemma[-2:-1] not in "aeiou"
    root = lemma[:-1] + "i" if consonant_y else lemma
    if word_class in "nv":
        is_hissing = lemma.endswith(("s", "x", "z", "ch", "sh"))
        found.add(root + ("es" if consonant_y or is_hissing else "s"))
    if word_class == "v":
        found.add(root.removesuffix("e") + "ed")
        found.add((lemma if lemma.endswith("ee") else lemma.removesuffix("e")) + "ing")
    return found


def endings(lemma: str, word_class: str) -> Iterator[tuple[str, int]]:
    """A lemma's other forms, each with the class that its ending shows."""
    forms = inflections(lemma, word_class)
    if word_class == "a" and len(lemma) <= 7:
        forms.add(lemma.removesuffix("e") + "est")
    if word_class == "n" and lemma.endswith("man"):
        forms.add(lemma[:-3] + "men")
    for form in sorted(forms - {lemma}):
        if word_class in "ar":
            yield form, bits.SUPERLATIVE * form.endswith("st")
        elif word_class == "n" or form.endswith("s"):
            yield form, bits.ENDS_IN_S
        else:
            yield form, bits.GERUND if form.endswith("ing") else bits.PAST


def read_forms() -> dict[int, Form]:
    """Every form by its key. The key 0 is the empty row."""
    forms: dict[int, Form] = defaultdict(Form, {0: Form()})
    for word_class in WORD_CLASSES:
        for lemma in sorted(wordnet.all_lemma_names(word_class)):
            add_classes(forms, lemma, word_class)
            if lemma.isalpha():
                add_readings(forms, lemma, word_class)
    for form in forms.values():
        if form.counts:
            form.classes |= bits.MOSTLY_NOUN << max(form.counts, key=form.counts.__getitem__)
        if form.readings and form.likeliest().word_class == "v":
            form.classes |= bits.READ_AS_VERB
    mark_names(forms)
    return forms


def add_classes(forms: dict[int, Form], lemma: str, word_class: str) -> None:
    length, place = len(split_words(lemma).written), list(WORD_CLASSES).index(word_class)
    if not 0 < length <= (MAX_PHRASE_WORDS if word_class == "n" else 1):
        return
    entries = wordnet.lemmas(lemma, word_class)
    common = any(entry.name().islower() for entry in entries)
    count = sum(entry.count() for entry in entries) + len(entries) / 4
    others = endings(lemma, word_class) if common or length == 1 else ()
    for written, ending in [(lemma, 0), *others]:
        form = forms[phrase_key(split_words(written).written)]
        form.classes |= 1 << place | ending | bits.COMMON * common
        form.counts[place] += count
        if word_class == "n":
            own, earlier = [entry.synset() for entry in entries], form.noun_senses
            # "glasses" is first of all itself, but "years" is the plural of "year".
            form.noun_senses = own + earlier if count >= form.counts[place] / 2 else earlier + own
            if not ending and not entries[0].name().islower():
                form.classes |= bits.PROPER


def add_readings(forms: dict[int, Form], lemma: str, word_class: str) -> None:
    entries = wordnet.lemmas(lemma, word_class)
    count, sense = sum(entry.count() for entry in entries), meaning(entries[0])
    for word in filter(str.isalpha, inflections(lemma, word_class)):
        weight = 2 * count + (word == lemma) + (word_class == "a") / 2
        forms[key_of(word)].readings.append(Reading(word, word_class, weight, sense))


def meaning(entry: Any) -> Any:
    """The sense, or the one it derives from: "Austrian" means Austria, and "invasion" invade."""
    sense = entry.synset()
    verbs = [e for e in entry.derivationally_related_forms() if e.synset().pos() == "v"]
    roots = entry.pertainyms() or (verbs if sense.lexname() in ("noun.act", "noun.event") else [])
    if not roots:
        return sense
    root = max(sorted(roots), key=lambda root: root.count())
    return wordnet.lemmas(root.name(), root.synset().pos())[0].synset()


def mark_names(forms: dict[int, Form]) -> None:
    """Learn given names and surnames from the people whom WordNet lists."""
    for synset in wordnet.all_synsets("n"):
        if synset.lexname() == "noun.person" and synset.instance_hypernyms():
            names = synset.lemma_names()
            for *given, last in (name.split("_") for name in names):
                if given and last in names and all(word.istitle() for word in given):
                    forms[phrase_key([last])].classes |= bits.SURNAME
                    if not is_title(given[0]):
                        forms[phrase_key(given[:1])].classes |= bits.GIVEN_NAME


def is_title(word: str) -> bool:
    """WordNet lists "President Lincoln" just as it does "Abraham Lincoln"."""
    entries = [e for e in wordnet.lemmas(word.lower(), "n") if e.name().islower()]
    return any(e.synset().lexname() == "noun.person" and e.count() > 2 for e in entries[:1])


def common_words(forms: dict[int, Form]) -> list[str]:
    """The forms of the lemmas that WordNet's tagged corpus has, commonest first."""
    readings = [form.likeliest() for form in forms.values() if form.readings]
    return [word for _, word in sorted((-r.weight, r.word) for r in readings if r.weight >= 2)]
