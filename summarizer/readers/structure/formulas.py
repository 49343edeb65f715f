"""Formulas on one line, so that a half reads 1/2 and not 12."""

import re
from typing import Any

from summarizer.readers.structure.superscripts import power

_ONE_TERM = re.compile(r"[\w.]*|\([^()]*\)")
_INVISIBLE_OPERATORS = dict.fromkeys(range(0x2061, 0x2065))


def from_mathml(element: Any) -> str:
    """The formulas of HTML, EPUB and OpenDocument."""
    name = _local_name(element)
    if name.startswith("annotation"):
        return ""
    parts = [from_mathml(child) for child in element]
    match name, parts:
        case "mfrac", [above, below]:
            return _fraction(above, below)
        case "msup", [base, exponent]:
            return base + power(exponent)
        case "msubsup" | "munderover", [base, index, exponent]:
            return base + _index(index) + power(exponent) + " "
        case "msub" | "munder", [base, index]:
            return base + _index(index)
        case "mroot", [base, degree]:
            return _root(base, degree)
        case "msqrt", _:
            return _root("".join(parts), "")
        case "mfenced", _:
            return "".join([element.get("open", "("), ", ".join(parts), element.get("close", ")")])
        case "mtable" | "mtr", _:
            return ("; " if name == "mtable" else " ").join(parts)
    return "".join(parts) or (element.text or "").strip().translate(_INVISIBLE_OPERATORS)


def from_office_math(element: Any) -> str:
    """The formulas of Word."""
    name = _local_name(element)
    if name == "t":
        return str(element.text or "")
    children = [(_local_name(child), from_office_math(child)) for child in element]
    part = dict(children).get
    base, index, exponent = part("e", ""), part("sub", ""), part("sup", "")
    operands = [text for child, text in children if child == "e"]
    match name:
        case "f":
            return _fraction(part("num", ""), part("den", ""))
        case "sSup" | "sSub" | "sSubSup":
            return base + _index(index) + (exponent and power(exponent))
        case "nary":
            limits = _index(index) + (exponent and power(exponent))
            return f"{_setting(element, 'chr', '∫')}{limits} {base}"
        case "rad":
            return _root(base, part("deg", ""))
        case "d":
            inside = _setting(element, "sepChr", "|").join(operands)
            return _setting(element, "begChr", "(") + inside + _setting(element, "endChr", ")")
        case "func" | "limLow" | "mr" | "m" | "eqArr" | "oMathPara":
            texts = filter(None, (text for _, text in children))
            return ("; " if name in ("m", "eqArr") else " ").join(texts)
    return "".join(text for _, text in children)


def _local_name(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def _setting(element: Any, name: str, default: str) -> str:
    setting = element.find(f"{{*}}{_local_name(element)}Pr/{{*}}{name}")
    return default if setting is None else "".join(setting.attrib.values())


def _term(text: str) -> str:
    return text if _ONE_TERM.fullmatch(text) else f"({text})"


def _fraction(above: str, below: str) -> str:
    return f"{_term(above)}/{_term(below)}"


def _root(base: str, degree: str) -> str:
    return f"{degree and power(degree)}√{_term(base)}"


def _index(text: str) -> str:
    return text if text.isalnum() or not text else f"_({text})"
