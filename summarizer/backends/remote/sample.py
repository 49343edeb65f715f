"""Some documents of an index, drawn so as to show every kind of document that it holds."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from statistics import mean

from summarizer.backends.remote.fields import Field
from summarizer.backends.remote.nodes import Reply
from summarizer.errors import InputError
from summarizer.readers import normal_date

# draw(having, start, count) gives documents that have any of these fields, or any documents.
Draw = Callable[[Sequence[str], int, int], list[Reply]]

_PLACES, _ROWS_PER_PLACE = 5, 8
# OpenSearch refuses to page deeper, and Solr grows slow.
_DEEPEST = 10_000
_MOST_DRAWS_BY_FIELD, _FIELDS_PER_DRAW = 12, 200
_KEPT_CHARS = 2000
# Chinese and Japanese have no spaces, so two of their characters count as a word.
_WORD = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]{2}|[^\W\d]\S*")


class Sample:
    """Each row has the values of its fields as lists of text, cut short."""

    def __init__(self, draw: Draw, total: int, sought: Sequence[Sequence[str]]) -> None:
        """Reads at several places, then looks for the `sought` fields, one group after another."""
        self.drawn: list[Reply] = []
        self.rows: list[dict[str, list[str]]] = []
        reach = min(total, _DEEPEST)
        if reach <= _PLACES * _ROWS_PER_PLACE:
            self._add(draw((), 0, reach))
            return
        for place in range(_PLACES):
            self._add(draw((), (reach - _ROWS_PER_PLACE) * place // (_PLACES - 1), _ROWS_PER_PLACE))
        for names in sought:
            for _ in range(_MOST_DRAWS_BY_FIELD):
                seen = {name for row in self.drawn for name in row}
                unseen = [name for name in names if name not in seen][:_FIELDS_PER_DRAW]
                if not (rows := unseen and draw(unseen, 0, _ROWS_PER_PLACE // 2)):
                    break
                self._add(rows)

    def names(self) -> list[str]:
        return sorted({name for row in self.rows for name in row})

    def of(self, field: Field) -> list[list[str]]:
        """The values of each row that has the field."""
        return [row[field.name] for row in self.rows if field.name in row]

    def share(self, field: Field, test: Callable[[str], object]) -> float:
        """Of the rows that have the field, those whose first value passes."""
        return mean([bool(test(values[0])) for values in self.of(field)] or [0])

    def length(self, field: Field) -> float:
        """In words, on average."""
        return mean([len(_WORD.findall(" ".join(values))) for values in self.of(field)] or [0])

    def without(self, fields: Sequence[Field], field: Field) -> float:
        """Of the rows that have `field`, those that have none of `fields`."""
        rows = [row for row in self.rows if field.name in row]
        return mean([all(other.name not in row for other in fields) for row in rows] or [0])

    def repeats(self, fields: Sequence[Field], field: Field) -> float:
        """Of the rows that have `field`, those in which one of `fields` has the same value."""
        rows = [row for row in self.rows if field.name in row]
        same = [any(row.get(other.name) == row[field.name] for other in fields) for row in rows]
        return mean(same or [0])

    def _add(self, rows: list[Reply]) -> None:
        self.drawn += rows
        for row in rows:
            texts = {name: values_in(value) for name, value in row.items()}
            self.rows.append({n: [v[:_KEPT_CHARS] for v in vs] for n, vs in texts.items() if vs})


def values_in(value: object) -> list[str]:
    """A field's value or list of values as text, without the blank ones."""
    values = value if isinstance(value, list) else [value]
    texts = (str(one) for one in values if isinstance(one, str | int | float))
    return [text for text in texts if text and not text.isspace()]


def date_in(value: str) -> str:
    """The ISO date, or nothing: the index is not ours to mend. Midnight stands for the day."""
    if re.search(r"\d\d", value):
        with suppress(InputError):
            return normal_date(value).removesuffix("T00:00:00Z")
    return ""
