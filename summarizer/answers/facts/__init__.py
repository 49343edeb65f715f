"""Short answers: names, dates, measures and phrases."""
