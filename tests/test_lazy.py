import re

import pytest

from summarizer.lazy import lazy_pattern


def test_a_lazy_pattern_matches_as_a_compiled_one():
    pattern = lazy_pattern(r"(?P<word>a+)", re.IGNORECASE)
    assert pattern.search("bAa")["word"] == "Aa"
    assert pattern.sub("-", "bAab") == "b-b"


def test_a_lazy_pattern_is_not_compiled_until_it_is_used():
    broken = lazy_pattern("(")
    with pytest.raises(re.error):
        broken.match("")
