"""Finding the numbers, amounts and dates in a sentence.

Digits are read in any language; number words, months, units and hedges in English.
"""

import re
from typing import cast

from summarizer.text.values.units import AGE, CURRENCIES, SHARE, Measure, measure_at
from summarizer.text.values.value import Kind, Value

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_UNITS = {word: n for n, word in enumerate(_SMALL.split())}
_UNITS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9}
_SCALES |= {"trillion": 1e12}
_SHORT_SCALES = {"k": 1e3, "m": 1e6, "mn": 1e6, "b": 1e9, "bn": 1e9, "tn": 1e12}
_MONTH_NAMES = """january february march april may june july august september october november
    december"""
_MONTHS = {name[:3]: n for n, name in enumerate(_MONTH_NAMES.split(), 1)}
_WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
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
CALENDAR_WORDS = frozenset([*_MONTH_NAMES.split(), *_MONTHS, "sept", *_WEEKDAYS])

_MONTH = "|".join(f"{name[:3].title()}(?:{name[3:]}\\b|\\b\\.?)" for name in _MONTH_NAMES.split())
_MONTH = f"(?:Sept\\b\\.?|{_MONTH}|(?:{'|'.join(_MONTH_NAMES.upper().split())})\\b)"
_DAY = r"(?:[12]\d|3[01]|0?[1-9])(?:st|nd|rd|th)?\b(?![.,:]\d)"
_YEAR = r"(?:1\d{3}|20\d\d)\b(?![.,]\d)"
_DIGITS = r"""(?:\d{1,3}(?:[\u00a0\u202f\u2009\ ]\d{3}\b){1,5}(?![.,]\d)
    | \d{1,3}(?:,\ 0\d\d(?!\d)){1,4} | \d{1,3}\.\ \d{1,3}(?!\d)  # as careless converters space them
    | \d{1,30}(?:[.,]\d{1,30}){0,9})"""
_NUMBER_WORD = f"(?:{'|'.join(sorted(NUMBER_WORDS, key=lambda word: (-len(word), word)))})\\b"
_SCALE = f"(?:{'|'.join(_SCALES)})\\b"
_DATE = re.compile(
    rf"""(?P<iso>{_YEAR}-[01]\d-[0-3]\d\b)
      | (?P<day_first>{_DAY})\ (?:of\ )?(?P<month>{_MONTH})(?:\ ?,?\ (?P<year>{_YEAR}))?
      | (?P<month_first>{_MONTH})(?:\ (?P<day>{_DAY}))?(?:(?:\ ?,|\ of)?\ (?P<last>{_YEAR}))?
      | (?P<weekday>{"|".join(map(str.title, _WEEKDAYS))})\b
      | (?P<era>\d{{1,4}}\ ?(?:B\.?C\.?(?:E\.?)?|A\.?D\.?|CE)(?!\w))""",
    re.VERBOSE,
)
_OTHER = re.compile(
    r"""(?P<time>\d{1,2}(?:[:.]\ ?\d\d)?\ ?(?i:[ap](?:\.\ ?)?m\b\.?)
        |\d{1,2}:\ ?\d\d(?::\d\d)?|\d{4}\ GMT)
      | (?P<ordinal>\d{1,9}(?:st|nd|rd|th)\b)
      | (?P<decade>\d{1,3}0'?s\b)
      | (?P<code>\d{1,4}(?:/\d{1,4}){1,2}|\d{1,4}(?:-\d{1,4}){2,5})""",
    re.VERBOSE,
)
_NUMBER = re.compile(
    rf"""(?P<sign>(?:US|A|C|NZ|HK)?[$£€¥]\ ?)?
    (?: (?P<digits>{_DIGITS})
        (?:(?:\ ?[-–]\ ?|\ to\ )[$£€¥]?(?P<upper>{_DIGITS})(?!-\d|\d|st|nd|rd|th))?
        (?:(?P<short>{"|".join(_SHORT_SCALES)})\b|[\ -](?P<scale>{_SCALE}(?:\ {_SCALE})?))?
      | (?P<words>(?:half\ a\ )?{_NUMBER_WORD}
        (?:(?:[\ -]|(?<=dred|sand)\ and\ ){_NUMBER_WORD}){{0,9}})
    )
    (?:\ ?(?P<percent>%|-?per\ ?cent\b|pct\b)|\ (?P<currency>{"|".join(_CURRENCY_SIGNS)})s?\b)?""",
    re.VERBOSE | re.IGNORECASE,
)
# Digits that end a name, as in "MP3", are no figure.
_WORD = re.compile(r"[^\W_]+")
_LEAD_IN = re.compile(r"(?:(?:\b(?:US|A|C|NZ|HK))?[$£€¥] ?|\b[Hh]alf a )$")
_THOUSANDS = {mark: re.compile(rf"(?<!^0)[{mark}](?=\d{{3}}(?!\d))") for mark in ",."}
_OPENERS = NUMBER_WORDS | CALENDAR_WORDS
_HEDGE = re.compile(rf"\b({'|'.join(_HEDGE_KINDS)}) (?:an? )?$")
_COUNTED = re.compile(r" (?:[a-z]+[^\Wsu]s|people|men|women|children|feet|staff|police)\b")
_BEFORE_YEAR = re.compile(r"\b(?:in|since|until|during|from|the|late|early|mid)[ -]$")
_BEFORE_MONTH = re.compile(r"(?i)\b(?:in|since|until|during|last|next|this|late|early|mid)[ -]$")
# "aged 51", and "Jane Doe, 51, said".
_AGE = re.compile(r"\b(?:aged?|age of) \d|[A-Z][a-z]+, \d\d?(?:, [a-z]|\.$)")
# More pounds than make this many kilograms are money.
_MOST_WEIGHT = 10_000
_MAGNITUDE = re.compile(r"\bmagnitude(?: of |[- ])$")
# Without a currency, "60m" is 60 million unless the next word makes it a length.
_METRES = re.compile(r" (?:down|up|high|tall|long|deep|wide|away|below|above|off|from)\b")


def find_values(text: str, language: str = "en") -> list[Value]:
    """Every value in a sentence, in order and without overlap."""
    starts = [
        word.start()
        for word in _WORD.finditer(text)
        if word[0][0].isdecimal() or (language == "en" and word[0].lower() in _OPENERS)
    ]
    return values_at(text, starts, language)


def values_at(text: str, starts: list[int], language: str) -> list[Value]:
    """The same, for a caller that knows where the numbers, months and weekdays start."""
    text = text.replace("\n", " ")
    found: list[Value] = []
    position = 0
    for start in starts:
        if start >= position:
            if lead_in := _LEAD_IN.search(text, max(start - 7, position), start):
                value = _number(text, lead_in.start(), language)
            else:
                value = _date(text, start) or _other(text, start) or _number(text, start, language)
            if value:
                found.append(value)
                position = value.end
    return found


def _date(text: str, start: int) -> Value | None:
    if not (match := _DATE.match(text, start)):
        return None
    value = Value("date", start, match.end())
    if match["iso"]:
        value.year, value.month, value.day = map(int, match["iso"].split("-"))
    elif match["weekday"]:
        value.weekday = _WEEKDAYS.index(match["weekday"].lower())
    elif match["era"]:
        value.year = _leading_int(match["era"]) * (-1 if "B" in match["era"] else 1)
    else:
        day, year = match["day_first"] or match["day"], match["year"] or match["last"]
        # Alone, "May" and "March" are as often a name or a verb.
        if not day and not year and not _BEFORE_MONTH.search(text, max(start - 8, 0), start):
            return None
        value.month = _MONTHS[(match["month"] or match["month_first"])[:3].lower()]
        value.day, value.year = _leading_int(day) if day else None, int(year) if year else None
    return value


def _other(text: str, start: int) -> Value | None:
    match = _OTHER.match(text, start)
    return match and Value(cast(Kind, match.lastgroup), start, match.end(), _leading_int(match[0]))


def _number(text: str, start: int, language: str) -> Value | None:
    if not (match := _NUMBER.match(text, start)):
        return None
    amount = _spelled(match["words"]) if match["words"] else _figure(match["digits"], language)
    upper = _figure(match["upper"], language) if match["upper"] else None
    if amount is None or (match["upper"] and (upper is None or upper <= amount)):
        return Value("code", start, match.end())  # a version, or a score such as 3-1
    scale = _SHORT_SCALES.get((match["short"] or "").lower()) or _spelled(match["scale"] or "one")
    value = Value("number", start, match.end(), amount * scale, upper and upper * scale)
    before = text[max(start - 18, 0) : start].lower()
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
        is_counted = _COUNTED.match(text, match.end()) and not _BEFORE_YEAR.search(before)
        if not (is_counted or value.measure_length):
            value.kind, value.year = "date", int(amount)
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


def _leading_int(text: str) -> int:
    return int(re.split(r"\D", text, maxsplit=1)[0])
