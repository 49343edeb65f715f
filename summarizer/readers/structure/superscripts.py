"""Raised text is a footnote's mark, which is dropped, or a power, which is kept."""

import re

# Readers put these around raised text. Neither XML nor any font has a use for them.
RAISE, LOWER = "\x0e", "\x0f"
_RAISED = re.compile(f"{RAISE}([^{RAISE}{LOWER}]*){LOWER}")
_SUPERSCRIPTS = str.maketrans("0123456789+-−–()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁽⁾ⁿ")
_HAS_SUPERSCRIPTS = re.compile(r"[0-9+\-−–()n]+")
_ENDING = re.compile(r"st|nd|rd|th|e|er|re|ère|ème|[™®©℠°′'\ufffd]+|TM")
_MARK = re.compile(
    r"(?:\d{1,3}|[*∗⋆†‡§¶☆✩]+|\[[^\]]*\])(?:[,;–\s-]*+(?:\d{1,3}+|[*∗†‡§]|\[[^\]]*\]))*\)?,?"
)
# What a power can stand on: a short plain number, a variable, a unit or a bracketed term.
_BASE = re.compile(
    r"(?:(?<![\w$£€¥.,:/-])\d{1,3}(?:\.\d+)?|(?<![\d$£€¥.,])10"
    r"|(?<![^\W\d])(?<!['’])(?:[A-Za-zα-ωΑ-Ω]|[kcdmµμn]m|ft|yd|mi|sec|mc|log|sin|cos|tan)"
    r"|\([^()]*[+−*/×=-] ?\w{1,2}\))$"
)
_LONGEST_BASE = 30


def raised(text: str) -> str:
    """Flags text as raised, for `with_powers` to settle once its paragraph is whole."""
    return f"{RAISE}{text}{LOWER}"


def power(exponent: str) -> str:
    """In raised characters where Unicode has them, and otherwise after a caret."""
    if _HAS_SUPERSCRIPTS.fullmatch(exponent):
        return exponent.translate(_SUPERSCRIPTS)
    return f"^{exponent}" if len(exponent) == 1 or exponent.isalnum() else f"^({exponent})"


def with_powers(text: str) -> str:
    """The text with its flagged powers written out, and without its footnote marks."""
    if RAISE not in text:
        return text
    settled = _RAISED.sub(_settled, text.replace(LOWER + RAISE, ""))
    return settled.replace(RAISE, "").replace(LOWER, "")


def _settled(match: re.Match[str]) -> str:
    text, gap = match[1].strip(), " " * match[1][-1:].isspace()
    before = match.string[max(0, match.start() - _LONGEST_BASE) : match.start()]
    after = match.string[match.end() : match.end() + 1]
    if not text or _ENDING.fullmatch(text):
        return match[1]
    if not before.strip():
        # A footnote opens with its own mark.
        return text if after.isspace() else f"{text} "
    if before[-1].isspace() and text.isdecimal() and after.isupper():
        return power(text)  # An isotope.
    has_base = _BASE.search(before) is not None
    if _MARK.fullmatch(text):
        # Nobody raises a number to the power of one.
        return power(text) + gap if has_base and text.isdecimal() and text != "1" else gap
    if len(text) == 1 and text.isalpha() and not has_base:
        return gap
    # Whole words are raised for their looks.
    is_term = has_base or _HAS_SUPERSCRIPTS.fullmatch(text)
    return power(text.replace(" ", "")) + gap if is_term and len(text) < 12 else f" {text}{gap}"
