"""Full stops that end an abbreviation or an ordinal, where sentencex takes them to end more."""

from summarizer.lazy import lazy_pattern
from summarizer.text.languages import ENGLISH, stop_words
from summarizer.text.wordnet.forms import row_of

# These lead into a name or a value, so no sentence ends with one.
_LEADING = """Dr Mr Mrs Ms Prof vs e.g i.e cf viz approx Approx incl excl esp abbr attn Attn Adm
    Amb Assoc Asst Atty Brig Capt Cdr Cllr Cmdr Col Comdr Commr Const Cpl Det Dep Dir Exec Fr Gen
    Gov Hon Insp Lieut Lt Maj Messrs Mgr Mlle Mme Msgr Pres Pte Pvt Rev Revd Rt Sen Sgt Snr Supt
    Treas bzw ca evtl ggf inkl sog vgl zzgl Hr Dipl dhr mevr bijv"""
# These can end a sentence, or are words as well, but run on into a figure or a numeral.
_NUMBERED = """abs abt anm app appx art arts aufl avg bd ch chap cl col cols def div ed eq eqn eqs
    est ex ext fig figs fn fol kap lem ln max min no nos nr op p par para paras pg pl pp prop pt pts
    ref refs reg regs res rev rm sch sched sec secs sect ser st ste subpara subs subsec suppl tab
    tbl tel thm ver vol vols ziff"""
_LEADING_WORDS, _NUMBERED_WORDS = (
    frozenset(f"{bracket}{word}." for word in words.split() for bracket in ("", "(", "[", '"', "“"))
    for words in (_LEADING, f"{_NUMBERED} {_NUMBERED.title()} {_NUMBERED.upper()}")
)
_LONGEST = 7
_FIGURE = lazy_pattern(r"[(\[§$£€]?\d|(?:[IVX]{2,}|[B-HJ-Z]|[A-Z]\.?\d+)\b")
_CLOCK = frozenset({"a.m.", "p.m.", "m."})
_AFTER_CLOCK = lazy_pattern(r"\w+day\b|[A-Z]{2,4}\b|Eastern|Central|Pacific")
_SHORT_NUMBER = lazy_pattern(r"[^\d,.]\d{1,3}\.$|^\d\.$")
# "der 17. Versuch" and "ihren 80. Geburtstag", but not "Sie wurde 80."
_GERMAN_ORDINAL = lazy_pattern(
    r"(?i)\b(?:d(?:er|ie|as|em|en|es)|[ai]m|ins|vom|zu[mr]|beim|(?:[msdk]?ein|ihr|unser|jed|dies)"
    r"(?:e[mnrs]?)?|\d\.,? (?:und|bis|oder))\s+\d{1,3}\.$"
)


def runs_on(previous: str, piece: str, language: str) -> bool:
    """Whether `piece` goes on with the sentence, though `previous` ends in a full stop."""
    last = previous.rsplit(None, 1)[-1]
    if last in _LEADING_WORDS:
        return True
    if last in _NUMBERED_WORDS:
        return _FIGURE.match(piece) is not None
    if last[-4:] in _CLOCK:
        return _AFTER_CLOCK.match(piece) is not None
    if piece[0].isdigit():
        # A decimal that a careless converter spaced out, "6. 1", or an unlisted abbreviation.
        is_decimal = _SHORT_NUMBER.search(previous[-5:]) is not None
        return is_decimal or (language == ENGLISH and _is_cut_short(last.strip("(.")))
    return language == "de" and _GERMAN_ORDINAL.search(previous[-20:]) is not None


def _is_cut_short(word: str) -> bool:
    """A short word in lower case that is no word of English."""
    could_be = word.isalpha() and word.islower() and len(word) <= _LONGEST
    return could_be and word not in stop_words(ENGLISH) and not row_of([word])
