"""Where the sentences of one point give different figures or dates, or one denies the rest."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from summarizer.arrays import Floats
from summarizer.digest.differences.claims import Figure, SentenceTokens
from summarizer.digest.differences.disputes import disputed_figures, has_other_figures, same_value
from summarizer.digest.differences.negations import find_denials
from summarizer.digest.differences.sameness import comparable
from summarizer.hits.pool import Pool
from summarizer.text import traits

# Each sentence is compared with at most this many others, so a large point takes linear time.
_COMPARED = 10
_SAME_STORY = 0.08


class Side(Struct):
    text: str
    sentences: list[int]


class Clash(Struct):
    kind: Literal["number", "date", "negation"]
    sides: list[Side]


def find_clashes(
    pool: Pool, sentences: list[int], hit_similarity: Floats
) -> tuple[list[Clash], set[int]]:
    """The clashes in a point, and the sentences that are at odds with its lead yet in no clash."""
    if pool.are_verbatim(sentences):
        return [], set()
    kinds = list(map(pool.traits.item, sentences))
    clashes: list[Clash] = []
    doubtful: set[int] = set()
    if any(kind & traits.NEGATION for kind in kinds):
        opposed, doubtful = find_denials([SentenceTokens(pool, sentence) for sentence in sentences])
        if opposed:
            agreeing = [s for s in sentences if s not in doubtful and s not in opposed]
            sides = [Side(pool.text(side[0]), side) for side in (agreeing, opposed)]
            clashes.append(Clash("negation", sides))
    numbered = [
        sentence
        for sentence, kind in zip(sentences, kinds, strict=True)
        if kind & (traits.NUMBER | traits.CALENDAR) and sentence not in doubtful
    ]
    if len(numbered) > 1:
        tokenised = [SentenceTokens(pool, sentence) for sentence in numbered]
        clashes += _figure_clashes(pool, tokenised, hit_similarity)
        if numbered[0] == sentences[0]:
            heard = {
                sentence for clash in clashes for side in clash.sides for sentence in side.sentences
            }
            lead, others = tokenised[0], [w for w in tokenised[1:] if w.sentence not in heard]
            doubtful |= {
                w.sentence for w in others if lead.may_dispute(w) and has_other_figures(lead, w)
            }
    return clashes, doubtful


def _figure_clashes(
    pool: Pool, tokenised: list[SentenceTokens], hit_similarity: Floats
) -> list[Clash]:
    disputes = _Disputes()
    central = ((hit_similarity >= _SAME_STORY).sum(axis=1) >= len(hit_similarity) // 2).tolist()
    for place, one in enumerate(tokenised[:_COMPARED]):
        for other in tokenised[place + 1 :]:
            if one.hit != other.hit and one.may_dispute(other):
                one_story = central[one.hit] and central[other.hit]
                for pair in disputed_figures(
                    one, other, hit_similarity.item(one.hit, other.hit), one_story
                ):
                    disputes.join(*pair)
    if not disputes.found:
        return []
    everything = [figure for one in tokenised for figure in one.figures]
    return [_clash(pool, list(dispute.values()), everything) for dispute in disputes.found]


class _Disputes:
    """Keeps figures on one thing together. A sentence has only one say in a dispute."""

    def __init__(self) -> None:
        # Each dispute's figures, by sentence.
        self.found: list[dict[int, Figure]] = []
        self._numbers: dict[int, int] = {}

    def join(self, one: Figure, other: Figure) -> None:
        new = len(self.found)
        number = min(self._numbers.get(id(one), new), self._numbers.get(id(other), new))
        if number == new:
            self.found.append({})
        for figure in (one, other):
            if id(figure) not in self._numbers and figure.sentence not in self.found[number]:
                self.found[number][figure.sentence] = figure
                self._numbers[id(figure)] = number


def _clash(pool: Pool, dispute: list[Figure], everything: list[Figure]) -> Clash:
    variants: list[list[Figure]] = []
    for figure in dispute:
        fitting = [v for v in variants if same_value(v[0], figure)]
        exact = [v for v in fitting if v[0].value.amount == figure.value.amount]
        if fitting:
            (exact or fitting)[0].append(figure)
        else:
            variants.append([figure])
    # Sentences worded too differently to raise the dispute still take their side in it.
    spoken = {figure.sentence for figure in dispute}
    for figure in everything:
        if figure.sentence in spoken:
            continue
        fitting = [
            v for v in variants if comparable(v[0].value, figure.value) and same_value(v[0], figure)
        ]
        if len(fitting) == 1:
            fitting[0].append(figure)
            spoken.add(figure.sentence)
    sides = [Side(_spelling(pool, v), [figure.sentence for figure in v]) for v in variants]
    return Clash("date" if dispute[0].value.kind == "date" else "number", sides)


def _spelling(pool: Pool, figures: list[Figure]) -> str:
    spellings = Counter(pool.text(f.sentence)[f.value.start : f.value.end] for f in figures)
    return " ".join(spellings.most_common(1)[0][0].split())
