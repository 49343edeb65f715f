"""One sentence, read for its facts: its words as text, which are names, and its values."""

import re
from bisect import bisect_left

from summarizer.digest.differences.facts.calendar import RELATIVE_DAYS, day_of, resolved
from summarizer.digest.linking.statements import Statement
from summarizer.hits.pool import Pool
from summarizer.lazy import lazy
from summarizer.text import traits
from summarizer.text.english import PREPOSITIONS, WHOLE_TEXTS
from summarizer.text.languages import ENGLISH
from summarizer.text.values import Value, values_at
from summarizer.text.wordnet import forms
from summarizer.text.words import listed

NUMERAL = traits.NUMBER | traits.CALENDAR
AUXILIARIES = listed(
    "is are was were be been being has have had do does did will would can could may might"
)
MODALS = listed(
    "will would could might should expected expects likely if forecast predicted plans due hopes"
)
# Words that tell a figure as it stands at the time of writing.
CHANGING = listed(
    """now far latest currently rose risen rises rising climbed jumped soared grew grown increased
    fallen falls dropped slipped cut raised reached revised closed traded trading stands stood
    price prices priced costs toll total rate fell"""
)
_EMPTY = AUXILIARIES | PREPOSITIONS | listed(
    """also just only some least most more many much nearly almost roughly approximately now so far
    then still already reportedly estimated total all other others such very mr mrs ms not no t
    while because although though whether according our your my me us him those"""
)  # fmt: skip
# A toll of none. "No reports of casualties" is not one.
_NOBODY = re.compile(
    r"""(?:were|been|be|caused)\ (no\ (?:casualties|deaths|fatalities|injuries))(?!\ \w*\ ?report)
      | \b([Nn]o[ -]one)(?=\ (?:was|has\ been|had\ been)\ (?:killed|injured|hurt))""",
    re.VERBOSE,
)
_SCORE = re.compile(r"(\d{1,3})[-–](\d{1,3})")
_OWN_TEXT = re.compile(
    rf"""\b(?:Table|Figure|Fig\.|Section|Appendix)\ [\dIVX]
      | \b[Tt]his\ (?:section|chapter|{WHOLE_TEXTS})\b""",
    re.VERBOSE,
)
_SIDES = listed(
    """northern southern eastern western upper lower inner outer older younger elder larger smaller
    male female public private domestic foreign rural urban net gross new old"""
)


class Wording(Statement):
    """A statement with what reading its facts takes besides."""

    def __init__(self, pool: Pool, sentence: int) -> None:
        super().__init__(pool, sentence)
        self.size = len(self.stems)
        self.language = pool.hits[self.hit].analysis.language
        self.published = day_of(pool.documents[self.hit].date)
        self.senses: list[int] = self._tokens["sense"].tolist()

    @lazy
    def plain(self) -> list[str]:
        return [self.text[a:b].lower() for a, b in zip(self.starts, self.ends, strict=True)]

    @lazy
    def gaps(self) -> list[str]:
        """What stands before each word, and after the last."""
        pairs = zip([0, *self.ends], [*self.starts, len(self.text)], strict=True)
        return [self.text[end:start] for end, start in pairs]

    @lazy
    def is_content(self) -> list[bool]:
        """Which words say what the sentence is about. Figures and "said" do not."""
        skipped = traits.FUNCTION | traits.REPORTING | NUMERAL
        pairs = zip(self.plain, self.traits, strict=True)
        return [not (trait & skipped or word in _EMPTY) for word, trait in pairs]

    @lazy
    def is_name(self) -> list[bool]:
        """Which words are part of a name. In a headline, capitals tell little."""
        names = self.names
        is_headline = len(names) > max(0.8 * len(self.content), 3) and not self.text.endswith(".")
        return [
            token in names and not (is_headline and self.classes[token] & forms.COMMON)
            for token in range(self.size)
        ]

    @lazy
    def name_stems(self) -> set[int]:
        return {stem for stem, is_name in zip(self.stems, self.is_name, strict=True) if is_name}

    @lazy
    def telling(self) -> set[int]:
        return {stem for stem, counts in zip(self.stems, self.is_content, strict=True) if counts}

    @property
    def is_about_own_text(self) -> bool:
        """What one paper says of its own tables is no rival of what another says of its own."""
        return bool(_OWN_TEXT.search(self.text))

    @lazy
    def values(self) -> list[Value]:
        """Its values. Where its document is dated, "Monday" and "yesterday" are whole dates."""
        pairs = zip(self.starts, self.traits, strict=True)
        found = values_at(self.text, [at for at, trait in pairs if trait & NUMERAL], self.language)
        found = [self._as_score(value) or value for value in found]
        if "no" in self.plain and self.language == ENGLISH:
            found = [v for v in found if not _NOBODY.match(self.text, max(v.start - 3, 0))]
            found += [
                Value("number", *m.span(m.lastindex or 0), 0) for m in _NOBODY.finditer(self.text)
            ]
            found.sort(key=lambda value: value.start)
        if not self.published:
            return found
        places = zip(self.plain, self.starts, self.ends, strict=True)
        found += [Value("date", start, end) for word, start, end in places if word in RELATIVE_DAYS]
        is_ahead = not MODALS.isdisjoint(self.plain)
        found.sort(key=lambda value: value.start)
        return [resolved(value, self.text, self.published, is_ahead) for value in found]

    def _as_score(self, value: Value) -> Value | None:
        """Reads "won 3-1" and "a 9-14 start", but not "9-14 days"."""
        match = _SCORE.fullmatch(self.text, value.start, value.end)
        if not match or value.measure.dimension or value.hedge:
            return None
        if value.upper and self.word(self.tokens_of(value.start, value.end).stop).endswith("s"):
            return None
        low, high = sorted(map(int, match.groups()))
        return Value("score", value.start, value.end, low, high)

    def tokens_of(self, start: int, end: int) -> range:
        """The tokens that start between two offsets."""
        return range(bisect_left(self.starts, start), bisect_left(self.starts, end))

    def clause_of(self, token: int) -> range:
        clause = self.clauses[token]
        return range(bisect_left(self.clauses, clause), bisect_left(self.clauses, clause + 1))

    def word(self, token: int) -> str:
        """A word, or nothing beyond either end of the sentence."""
        return self.plain[token] if 0 <= token < self.size else ""

    def text_of(self, tokens: range) -> str:
        if not tokens:
            return ""
        return " ".join(self.text[self.starts[tokens[0]] : self.ends[tokens[-1]]].split())

    def is_verb(self, token: int) -> bool:
        classes = self.classes[token]
        is_form = classes & (forms.PAST | forms.GERUND) and not classes & forms.MOSTLY_NOUN
        return bool(is_form or classes & forms.MOSTLY_VERB) and not self.is_name[token]

    def is_classifier(self, token: int) -> bool:
        """Whether a word before a noun would pick out one of its kind, not merely describe it."""
        is_noun = self.classes[token] & forms.MOSTLY_NOUN and self.is_content[token]
        return bool(is_noun or self.traits[token] & traits.NUMBER or self.plain[token] in _SIDES)


class Wordings(dict[int, Wording]):
    """A pool's sentences by number, each read when it is first asked for."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    def __missing__(self, sentence: int) -> Wording:
        return self.setdefault(sentence, Wording(self._pool, sentence))


def shared_wording(one: Wording, other: Wording) -> float:
    """The content that two sentences share, as a share of the longer one's."""
    return len(one.telling & other.telling) / max(len(one.telling), len(other.telling), 1)
