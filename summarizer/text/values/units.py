"""Units of measure, and what each is in the base unit of its dimension."""

import re

from msgspec import Struct


class Measure(Struct, frozen=True, gc=False):
    dimension: str
    factor: float = 1
    offset: float = 0
    # Which money it is. Rates of exchange move, so `factor` is only a rough one.
    currency: str = ""


COUNT, SHARE, AGE = Measure(""), Measure("share"), Measure("age")
# A time with "a.m.", "p.m." or a zone. Without, "2:45" may as well be read off a stopwatch.
TIME_OF_DAY = Measure("time of day")
CURRENCIES = {
    sign: Measure("money", dollars, currency=sign)
    for sign, dollars in {
        "$": 1, "£": 1.5, "€": 1.15, "¥": 0.009, "A$": 0.75, "C$": 0.8, "NZ$": 0.65, "HK$": 0.13,
    }.items()
}  # fmt: skip

_FOOT, _MILE, _HOUR, _YEAR = 0.3048, 1609.344, 3600, 31_557_600
_LENGTHS = {
    r"kilomet(?:er|re)s?|kms?": 1000,
    r"centimet(?:er|re)s?|cm": 0.01,
    r"millimet(?:er|re)s?|mm": 0.001,
    r"met(?:er|re)s?": 1,
    r"nautical miles?": 1852,
    r"miles?": _MILE,
    r"yards?|yds?": 3 * _FOOT,
    r"feet|foot|ft": _FOOT,
    r"inch(?:es)?": _FOOT / 12,
    r"light[- ]years?": 9.461e15,
}
_PER = r"(?:[- ](?:per|an?)[- ]|/)"
# Where one spelling starts another, as "miles" does "miles an hour", the longer comes first.
_SPELLINGS = {
    r"(?:years?|yrs?)[- ]olds?|years of age": AGE,
    r"percentage points?": Measure("points"),
    r"magnitude|on the Richter scale": Measure("magnitude"),
    r"mph": Measure("speed", _MILE / _HOUR),
    r"km/h|kph": Measure("speed", 1000 / _HOUR),
    r"knots": Measure("speed", 1852 / _HOUR),
    **{f"(?:{u}){_PER}h(?:our|r)?": Measure("speed", f / _HOUR) for u, f in _LENGTHS.items()},
    **{f"(?:{u}){_PER}s(?:ec|econd)?": Measure("speed", f) for u, f in _LENGTHS.items()},
    **{rf"(?:square|sq\.?)[- ]?(?:{u})": Measure("area", f**2) for u, f in _LENGTHS.items()},
    **{f"cubic[- ](?:{u})": Measure("volume", f**3) for u, f in _LENGTHS.items()},
    **{unit: Measure("length", factor) for unit, factor in _LENGTHS.items()},
    r"acres?": Measure("area", 4046.86),
    r"hectares?": Measure("area", 10_000),
    r"lit(?:er|re)s?": Measure("volume", 0.001),
    r"gallons?": Measure("volume", 0.0041),  # between the American and the imperial
    r"tonnes?|(?:metric )?tons?": Measure("mass", 1000),
    r"kilo(?:gram(?:me)?)?s?|kg": Measure("mass"),
    r"gram(?:me)?s?": Measure("mass", 0.001),
    r"milligrams?|mg": Measure("mass", 1e-6),
    r"pounds?|lbs?": Measure("mass", 0.4536),
    r"ounces?|oz": Measure("mass", 0.02835),
    r"(?:degrees? |° ?)(?:Celsius|[Cc]entigrade|C)|C": Measure("temperature"),
    r"(?:degrees? |° ?)(?:Fahrenheit|F)|F": Measure("temperature", 5 / 9, -160 / 9),
    r"degrees?": Measure("degrees"),
    r"seconds?": Measure("duration"),
    r"minutes?|mins?": Measure("duration", 60),
    r"hours?|hrs?": Measure("duration", _HOUR),
    r"days?": Measure("duration", 24 * _HOUR),
    r"weeks?": Measure("duration", 7 * 24 * _HOUR),
    r"months?": Measure("duration", _YEAR / 12),
    r"years?": Measure("duration", _YEAR),
    r"decades?": Measure("duration", 10 * _YEAR),
    r"century|centuries": Measure("duration", 100 * _YEAR),
    r"cents?": Measure("money", 0.01, currency="$"),
    r"pence|p": Measure("money", CURRENCIES["£"].factor / 100, currency="£"),
}
_MEASURES = list(_SPELLINGS.values())
_UNIT = re.compile(rf"[- ]?(?:{'|'.join(f'({spelling})' for spelling in _SPELLINGS)})\b")


def measure_at(text: str, position: int) -> tuple[Measure, int]:
    """The measure that is named right after a number, and how many characters that takes."""
    if match := _UNIT.match(text, position):
        return _MEASURES[(match.lastindex or 0) - 1], match.end() - position
    return COUNT, 0
