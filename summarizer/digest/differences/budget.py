"""How much the models may read for the differences of one digest."""

# The time that close reading adds grows with this. What it cannot pay for is not shown.
MODEL_TOKENS = 700
_CHARS_PER_TOKEN, _TOKENS_PER_PAIR = 4.6, 4


class Budget:
    def __init__(self, tokens: float) -> None:
        self.left = tokens

    def pays_for(self, *pairs: tuple[str, str]) -> bool:
        """Spends what it takes to read these pairs of texts, if that much is left."""
        cost = sum((len(a) + len(b)) / _CHARS_PER_TOKEN + _TOKENS_PER_PAIR for a, b in pairs)
        if cost > self.left:
            return False
        self.left -= cost
        return True
