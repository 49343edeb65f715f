"""What a person typed, as words, "phrases", -exclusions and prefix*. Nothing else is syntax."""

import re

from msgspec import Struct
from msgspec.structs import replace

from summarizer.errors import InputError
from summarizer.text.words import JOINERS, split_words

_CHARS_PER_WORD = 20
# A shorter start would match much of the index.
_SHORTEST_PREFIX = 3
_PIECE = re.compile(r'(?P<minus>(?<!\S)-(?=[^\W\d]|"))?(?:"(?P<quoted>[^"]*)"|[^\s"]+)')
_QUOTES = str.maketrans("“”„«»", '"""""')


class Part(Struct, frozen=True):
    """One word, a compound such as "Spider-Man", or a quoted phrase, as it was written."""

    words: tuple[str, ...]
    quoted: bool = False
    excluded: bool = False
    # It ends in a star, and stands for every word that starts so.
    prefix: bool = False
    # A dot opens it, as in ".NET".
    dotted: bool = False


class Query(Struct, frozen=True, cache_hash=True):
    text: str
    parts: tuple[Part, ...]


def parse_query(text: str, max_words: int = 100) -> Query:
    if len(text) > max_words * _CHARS_PER_WORD:
        raise _too_long(max_words)
    words = split_words(text)
    if len(words.written) > max_words:
        raise _too_long(max_words)
    parts = []
    pending = list(zip(words.written, words.starts.tolist(), words.ends.tolist(), strict=True))
    for piece in _PIECE.finditer(text.translate(_QUOTES)):
        quoted, excluded = piece["quoted"] is not None, piece["minus"] is not None
        runs: list[list[str]] = []
        previous_end = -2
        while pending and pending[0][1] < piece.end():
            word, start, end = pending.pop(0)
            joined = start == previous_end + 1 and text[previous_end] in JOINERS
            # In scripts without spaces, characters are looked for in pairs.
            touching = start == previous_end and len(runs[-1]) < 2
            if runs and (quoted or excluded or joined or touching):
                runs[-1].append(word)
            else:
                runs.append([word])
            previous_end = end
        parts += [Part(tuple(run), quoted, excluded) for run in runs]
        if runs and not quoted:
            parts[-1] = _with_marks(parts[-1], piece[0].removeprefix("-"))
    return Query(text, tuple(parts))


def without_exclusions(text: str) -> str:
    """The text with spaces in place of what it excludes, so that offsets hold."""
    kept = list(text)
    for piece in _PIECE.finditer(text.translate(_QUOTES)):
        if piece["minus"]:
            kept[piece.start() : piece.end()] = " " * len(piece[0])
    return "".join(kept)


def _with_marks(part: Part, typed: str) -> Part:
    """`typed` is the text without spaces that the part ends. Stars round a word only stress it."""
    if "*" not in typed and "." not in typed:
        return part
    typed, first, last = typed.strip("(),;:?!"), part.words[0], part.words[-1]
    is_prefix = typed.endswith(f"{last}*") and not typed.startswith("*")
    is_dotted = len(part.words) == 1 and typed.startswith(f".{first}") and first[0].isalpha()
    is_long_enough = sum(map(len, part.words)) >= _SHORTEST_PREFIX
    return replace(part, prefix=is_prefix and is_long_enough, dotted=is_dotted)


def _too_long(max_words: int) -> InputError:
    return InputError(
        f"The query is too long: the limit is {max_words} words and "
        f"{max_words * _CHARS_PER_WORD:,} characters (max_query_words)."
    )
