"""A letter for each word's class, so that a pattern of words is a short regular expression.

"A year later he won" is "aylhw". Words that are not listed here are tagged by their form.
"""

NAME, NUMBER, LETTER, WORD, STOP_WORD, FUNCTION_WORD = "N", "9", "x", "w", "s", "f"
AUXILIARY, PERIOD = "b", "y"

_ENGLISH = {
    "t": "the",
    # Other words that open a verb's object.
    "a": "a an your each some how what why whether out",
    "d": "this these those such",
    "T": "that",
    "h": "he she",
    "H": "him",
    "i": "it they them",
    "p": "his her its their",
    AUXILIARY: """is are was were be been has have had do does did will would can could shall
        should might must""",
    # Verbs of reporting.
    "r": "said say says told tells added announced confirmed insisted admitted warned",
    # Conjunctions.
    "j": "and or",
    "k": "but because if when while as although since until unless after before where",
    # Words that tell which one a noun means: "the decision to close".
    "o": "of to which who whose between for by against like",
    PERIOD: """year years month months week weeks day days hour hours minute minutes decade decades
        century morning afternoon evening night weekend season spring summer autumn winter time
        quarter""",
    "l": "later earlier afterwards afterward then subsequently thereafter",
    "n": "next following previous same",
    # Adverbs that tie a sentence to the one before it.
    "c": "however therefore thus hence instead meanwhile nevertheless nonetheless latter likewise",
    # Nouns that stand for something just said (Schmid's "shell nouns").
    "g": """claim claims allegation allegations accusation accusations move moves decision deal
        announcement news comments remarks statement ruling verdict incident case proposal proposals
        plan plans measure measures change changes figures findings result results problem
        issue idea approach reason warning offer dispute row increase rise fall""",
    # Nouns that stand for someone just named (Halliday and Hasan's "general nouns").
    "e": """company firm group pair couple man woman men boy girl suspect victim star player club
        team party band report study survey author authors others one ones""",
    # Words that send the reader elsewhere.
    "v": "see cf",
    # The parts of a document.
    "D": "section sections chapter chapters fig figure table appendix paper lemma theorem",
}


def listed_tags(language: str) -> dict[str, str]:
    """The tags that come from word lists, by plain word."""
    lists = _ENGLISH if language == "en" else {}
    return {word: tag for tag, words in lists.items() for word in words.split()}
