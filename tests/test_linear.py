import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer.linear import log_odds, probability, rows_of_features, score_of


def test_arrays_score_as_their_rows_do():
    weights = {"bias": -1.0, "near": 2.0, "absent": 9.0}
    features = {"near": np.array([0.0, 1.5]), "unweighed": np.array([7.0, 7.0])}
    by_row = [score_of(row, weights) for row in rows_of_features(features)]
    assert score_of(features, weights).tolist() == by_row == [-1.0, 2.0]


@given(st.floats(0, 1))
def test_log_odds_turn_back_into_their_chance(chance):
    assert probability(log_odds(chance)) == pytest.approx(chance, abs=2e-3)
