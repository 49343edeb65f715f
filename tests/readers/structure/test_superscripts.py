import re

import pytest

from summarizer.readers.structure.superscripts import raised, with_powers


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("It cost $320{1} a metre.", "It cost $320 a metre."),
        ("It cost £45{2} in 1998{3}.", "It cost £45 in 1998."),
        ("It holds 1,200{2} boats.", "It holds 1,200 boats."),
        ("It rose by 5%{4} and ended.{5} Then", "It rose by 5% and ended. Then"),
        ("As shown{1,2} and{[3]} known{4–6} here{*}", "As shown and known here"),
        ("It sank (in May){2} off Hull{a}.", "It sank (in May) off Hull."),
        ("10{6} litres, 3 × 10{−4} and 2{32}", "10⁶ litres, 3 × 10⁻⁴ and 2³²"),
        ("12 km{2}, 4m{3}, x{2}, (a+b){2}, 2{k}", "12 km², 4m³, x², (a+b)², 2^k"),
        ("The 21{st} sample had Ca{2+} and {14}C.", "The 21st sample had Ca²⁺ and ¹⁴C."),
        ("{1}See the minutes.", "1 See the minutes."),
    ],
)
def test_marks_are_dropped_and_powers_kept(written, read):
    assert with_powers(re.sub(r"\{(.*?)\}", lambda match: raised(match[1]), written)) == read
