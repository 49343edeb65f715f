"""English words that mean the opposite of each other."""

import numpy as np

from summarizer.text.wordnet.forms import are_antonyms
from summarizer.text.words import key_of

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
    keys = [np.array([key_of(word) for word, _ in side], np.uint32) for side in (ours, theirs)]
    rows, columns = are_antonyms(keys[0][:, None], keys[1]).nonzero()
    found = set(zip(rows.tolist(), columns.tolist(), strict=True))
    found.update(_negating(ours, theirs))
    found.update(pair[::-1] for pair in _negating(theirs, ours))
    return sorted(found)


def _negating(ours: list[tuple[str, int]], theirs: list[tuple[str, int]]) -> list[tuple[int, int]]:
    """Words of ours that are a word of theirs with a negating affix, or across a scale from it."""
    found = []
    for place, (word, stem) in enumerate(ours):
        if ends := SCALE_ENDS.get(stem):
            across = {-end for end in ends}
            found += [
                (place, other)
                for other, (_, key) in enumerate(theirs)
                if key != stem and not across.isdisjoint(SCALE_ENDS.get(key, _NO_ENDS))
            ]
        if word.startswith(_NEGATING_PREFIXES) or word.endswith("less"):
            roots = {word.removeprefix(prefix) for prefix in _NEGATING_PREFIXES}
            roots.add(word.replace("less", "ful"))
            found += [
                (place, other)
                for other, (root, _) in enumerate(theirs)
                if root in roots and root != word and len(root) >= _SHORTEST_ROOT
            ]
    return found
