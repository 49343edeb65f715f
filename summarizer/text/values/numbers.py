"""Amounts in digits or words, each with its hedge and its measure."""

import re

from summarizer.text.values.units import AGE, CURRENCIES, SHARE, Measure, measure_at
from summarizer.text.values.value import Value

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_UNITS = {word: n for n, word in enumerate(_SMALL.split())}
_UNITS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9}
_SCALES |= {"trillion": 1e12}
_SHORT_SCALES = {"k": 1e3, "m": 1e6, "mn": 1e6, "b": 1e9, "bn": 1e9, "tn": 1e12}
_CURRENCY_SIGNS = {"dollar": "$", "usd": "$", "euro": "€", "eur": "€", "gbp": "£", "yen": "¥"}
_HEDGES = {
    "about": "about|around|roughly|approximately|some|estimated|estimated at|close to|perhaps",
    "nearly": "nearly|almost|just under",
    "over": "over|more than|at least|above|in excess of|upwards of|exceeding|exceeded|topped",
    "under": "under|within|less than|fewer than|up to|below|as many as|as much as|at most"
    "|no more than",
}
_HEDGE_KINDS = {phrase: kind for kind, phrases in _HEDGES.items() for phrase in phrases.split("|")}

NUMBER_WORDS = frozenset([*_UNITS, *_SCALES])
_DIGITS = r"""(?:\d{1,3}(?:[\u00a0\u202f\u2009\ ]\d{3}\b){1,5}(?![.,]\d)
    | \d{1,3}(?:,\ 0\d\d(?!\d)){1,4} | \d{1,3}\.\ \d{1,3}(?!\d)  # as careless converters space them
    | \d{1,30}(?:[.,]\d{1,30}){0,9})"""
_NUMBER_WORD = f"(?:{'|'.join(sorted(NUMBER_WORDS, key=lambda word: (-len(word), word)))})\\b"
_SCALE = f"(?:{'|'.join(_SCALES)})\\b"
_NUMBER = re.compile(
    rf"""(?P<minus>minus[\ -])?(?P<sign>(?:US|A|C|NZ|HK)?[$£€¥]\ ?)?
    (?: (?P<digits>{_DIGITS})
        (?:(?:\ ?[-–]\ ?|\ to\ )[$£€¥]?(?P<upper>{_DIGITS})(?!-\d|\d|st|nd|rd|th))?
        (?:(?P<short>{"|".join(_SHORT_SCALES)})\b|[\ -](?P<scale>{_SCALE}(?:\ {_SCALE})?))?
      | (?P<words>(?:half\ a\ )?{_NUMBER_WORD}
        (?:(?:[\ -]|(?<=dred|sand)\ and\ ){_NUMBER_WORD}){{0,9}})
    )
    (?:\ ?(?P<percent>%|-?per\ ?cent\b|pct\b)|\ (?P<currency>{"|".join(_CURRENCY_SIGNS)})s?\b)?""",
    re.VERBOSE | re.IGNORECASE,
)
_THOUSANDS = {mark: re.compile(rf"(?<!^0)[{mark}](?=\d{{3}}(?!\d))") for mark in ",."}
_HEDGE = re.compile(rf"\b({'|'.join(_HEDGE_KINDS)}) (?:an? )?$")
_COUNTED = re.compile(r" (?:[a-z]+[^\Wsu]s|people|men|women|children|feet|staff|police)\b")
_BEFORE_YEAR = re.compile(r"\b(?:in|since|until|during|from|the|late|early|mid)[ -]$")
# "aged 51", and "Jane Doe, 51, said".
_AGE = re.compile(r"\b(?:aged?|age of) \d|[A-Z][a-z]+, \d\d?(?:, [a-z]|\.$)")
# More pounds than make this many kilograms are money.
_MOST_WEIGHT = 10_000
_MAGNITUDE = re.compile(r"\bmagnitudes?(?: of |[- ])$|(?:quake|tremor)s?,? measur(?:ing|ed) $")
# Without a currency, "60m" is 60 million unless the next word makes it a length.
_METRES = re.compile(r" (?:down|up|high|tall|long|deep|wide|away|below|above|off|from)\b")


def number_at(text: str, start: int, language: str) -> Value | None:
    if not (match := _NUMBER.match(text, start)):
        return None
    amount = _spelled(match["words"]) if match["words"] else _figure(match["digits"], language)
    upper = _figure(match["upper"], language) if match["upper"] else None
    if amount is None or (match["upper"] and (upper is None or upper <= amount)):
        return Value("code", start, match.end())  # a version, or a score such as 3-1
    scale = _SHORT_SCALES.get((match["short"] or "").lower()) or _spelled(match["scale"] or "one")
    value = Value("number", start, match.end(), amount * scale, upper and upper * scale)
    if match["minus"]:
        value.amount, value.upper = -amount * scale, None
    before = text[max(start - 24, 0) : start].lower()
    if hedge := _HEDGE.search(before):
        value.hedge, value.hedge_words = _HEDGE_KINDS[hedge[1]], hedge[1]
    sign = (match["sign"] or "").strip().upper().removeprefix("US")
    sign = sign or _CURRENCY_SIGNS.get((match["currency"] or "").lower(), "")
    if match["percent"]:
        value.unit, value.measure = "%", SHARE
    elif sign:
        value.unit, value.measure = sign[-1], CURRENCIES.get(sign) or CURRENCIES[sign[-1]]
    elif match["short"] == "m" and _METRES.match(text, value.end):
        value.amount, value.upper, value.measure = amount, upper, Measure("length")
    elif language == "en":
        _read_measure(value, text, before)
    if len(match[0]) == 4 and match[0].isdecimal() and 1000 <= amount < 2100:
        is_counted = value.measure_length or _COUNTED.match(text, match.end())
        if not is_counted or _BEFORE_YEAR.search(before):
            return Value("date", start, match.end(), amount, year=int(amount))
    return value


def _read_measure(value: Value, text: str, before: str) -> None:
    value.measure, value.measure_length = measure_at(text, value.end)
    if text.startswith(" pounds", value.end) and value.size >= _MOST_WEIGHT:
        value.measure = CURRENCIES["£"]
    elif not value.measure_length and _is_age(text, value):
        value.measure = AGE
    elif _MAGNITUDE.search(before):
        value.measure = Measure("magnitude")


def _is_age(text: str, value: Value) -> bool:
    match = _AGE.search(text, max(value.start - 20, 0), value.end + 3)
    return bool(match and match.start() < value.start < match.end())


def _figure(digits: str, language: str) -> float | None:
    """Read "1,200.5" in English and "1.200,5" elsewhere. "2,5" is a decimal in both."""
    thousands = "," if language in ("en", "zh", "ar") else "."
    digits = _THOUSANDS[thousands].sub("", "".join(digits.split())).replace(",", ".")
    return float(digits) if digits.count(".") < 2 else None


def _spelled(words: str) -> float:
    total = group = 0.0
    for word in words.lower().replace("-", " ").split():
        if word in _UNITS:
            group += _UNITS[word]
        elif word == "half":
            group = 0.5
        elif word in _SCALES:
            if not group:  # "a million", or the second scale of "a thousand million"
                total, group = 0, total or 1
            group *= _SCALES[word]
            if _SCALES[word] >= 1000:
                total, group = total + group, 0
    return total + group
