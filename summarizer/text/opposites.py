"""English words that mean the opposite of each other."""

from functools import lru_cache
from itertools import starmap

from summarizer.text.wordnet.forms import antonyms_of
from summarizer.text.words import fold, key_of

# WordNet pairs "rise" with "fall" but not with "plunge", so the scales that reports use most are
# listed: the stems at one end, then those at the other.
_SCALES = (
    (
        """rise rose risen increas climb soar surg jump gain grow grew grown growth rais boost hike
        higher up ralli strengthen stronger widen expand improv acceler more abov""",
        """fall fell fallen drop decreas declin slump plung plummet tumbl slide slid sink sank dip
        shrink shrank shrunk cut slash reduc lower down weaken weaker narrow worsen deterior slow
        fewer less below""",
    ),
    (
        """approv accept back support allow permit pass uphold upheld endors adopt grant ratifi
        agre welcom""",
        "reject refus oppos ban block veto overturn quash forbid forbad prohibit outlaw scrap",
    ),
    ("confirm admit acknowledg conced", "deni disput"),
    ("convict guilti charg", "acquit innoc clear exoner"),
    ("win won beat beaten defeat victori", "lose lost loss"),
    ("profit surplus", "loss deficit"),
    ("impos tighten introduc", "lift eas relax loosen abolish repeal"),
    ("open reopen", "close shut"),
    ("begin began begun start resum", "end finish stop halt suspend"),
    ("aliv surviv", "dead die kill"),
    ("hire appoint recruit", "fire sack dismiss"),
    ("prais applaud", "criticis critic condemn"),
    ("buy bought acquir purchas", "sell sold"),
    ("absorb", "releas emit"),
    ("for", "against"),
    ("befor", "after"),
)
_NEGATING_PREFIXES = ("un", "in", "im", "il", "ir", "dis", "non", "anti", "mis", "de")
# "Into" is not the opposite of "to".
_SHORTEST_ROOT = 4


def _ends() -> dict[int, frozenset[int]]:
    ends: dict[int, frozenset[int]] = {}
    for number, scale in enumerate(_SCALES, 1):
        for end, stems in zip((number, -number), scale, strict=True):
            for key in map(key_of, stems.split()):
                ends[key] = ends.get(key, frozenset()) | {end}
    return ends


# For a stem's key, the ends of scales at which it stands. A scale's ends are n and -n.
SCALE_ENDS = _ends()
_NO_ENDS: frozenset[int] = frozenset()


def at_one_end(stem: int, other: int) -> bool:
    """Whether two stems point the same way, as those of "soared" and "rose" do."""
    return not SCALE_ENDS.get(stem, _NO_ENDS).isdisjoint(SCALE_ENDS.get(other, _NO_ENDS))


def opposite_pairs(
    ours: list[tuple[str, int]], theirs: list[tuple[str, int]]
) -> list[tuple[int, int]]:
    """The places in the two lists of words that are opposites: "safe" and "unsafe", "rose" and
    "plunged". Each word comes in lower case, with the key of its stem."""
    if not (ours and theirs):
        return []
    described = list(starmap(_described, theirs))
    all_marks, all_opposed = (set().union(*sets) for sets in zip(*described, strict=True))
    return [
        (row, column)
        for row, (marks, opposed) in enumerate(starmap(_described, ours))
        if not (opposed.isdisjoint(all_marks) and marks.isdisjoint(all_opposed))
        for column, (other_marks, other_opposed) in enumerate(described)
        if (opposed & other_marks or marks & other_opposed) and ours[row][1] != theirs[column][1]
    ]


@lru_cache(8192)
def _described(word: str, stem: int) -> tuple[set[int], set[int]]:
    """What marks a word, and what would mark its opposite: the key of an antonym or of the word
    without a negating affix, or the other end of a scale."""
    key, ends = key_of(fold(word)), SCALE_ENDS.get(stem, _NO_ENDS)
    roots = [word[len(prefix) :] for prefix in _NEGATING_PREFIXES if word.startswith(prefix)]
    roots += [word[:-4] + "ful"] if word.endswith("less") else []
    negated = [key_of(fold(root)) for root in roots if len(root) >= _SHORTEST_ROOT]
    return {key, *ends}, {*antonyms_of(key), *negated, *[-end for end in ends]}
