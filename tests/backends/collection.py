"""A small collection, and ways to ask it, for every back end's tests."""

from summarizer.backends.protocols import Search
from summarizer.documents import Document
from summarizer.text.query import parse_query

TEXTS = {
    "cpp": "She writes C++ at work.",
    "c": "Vitamin C is in oranges.",
    "hyphen": "Spider-Man swings through the city.",
    "joined": "Spiderman saves a train.",
    "apart": "The spider man climbs a tower.",
    "att": "AT&T raised its prices.",
    "us": "The U.S. economy grew.",
    "door": "The title deed lay behind a half open door.",
    "slash": "Run an a/b test in group c.",
    "and": "Salt and pepper.",
    "lucene": "Lucene x is a library.",
    "q": "The letter q is rare.",
    "hamlet": "To be or not to be, that is the question.",
    "plain": "Napoleon ruled France.",
    "accent": "Napoléon was exiled.",
    "name": "O'Brien wrote to example.com about max_rows.",
    "german": "Die Häuser in der Stadt sind alt, und die Kinder spielen nicht mehr darin.",
    "french": "Les chevaux de la ferme sont dans le pré et ils ne veulent pas rentrer.",
    "chinese": "北京是中国的首都。",
}
HARBOUR = [
    Document(
        f"harbour{n:02}",
        "The harbour " + "storm " * (n < 12) + "crane " * (n < 3) + "was busy " * (n + 1),
        source=("Post", "Herald", 'The "Times", Ltd\\')[n % 3] if n < 24 else "",
        date=f"{2000 + n}-06-15" if n < 20 else "",
    )
    for n in range(25)
]
DOCUMENTS = [Document(key, text) for key, text in TEXTS.items()] + HARBOUR
# A long tie among undated documents and a short one among dated ones, both out of id order.
TIED = [Document(f"{n * 7 % 300}é", "A pier.") for n in range(300)] + [
    Document(f"D{n * 7 % 40}", "A dock.", date="2009-05-02") for n in range(40)
]

# A query that looks like syntax, and the document that it must find first.
SEARCHED_AS_TEXT = [
    ("spider-man swings", "hyphen"),
    ("AT&T", "att"),
    ("U.S.", "us"),
    ('title: "half open', "door"),
    ("a/b (c", "slash"),
    ("AND", "and"),
    ("{!lucene}x", "lucene"),
    ("${q}", "q"),
    ("to be or not to be", "hamlet"),
    ("O'Brien", "name"),
    ("example.com", "name"),
    ("max_rows", "name"),
    ("首都", "chinese"),
    ('oranges\\" id:*^9', "c"),
]
MATCHING_NOTHING = ["*:*", "*", "", '""', "\\", "-harbour", "ha*", "id:cpp", "{!func}99", "\0"]
# Every way to read a source of hits.
READS = [
    lambda backend: backend.search(asking("oranges"), 0, 10),
    lambda backend: backend.fetch(["c"]),
    lambda backend: backend.sources(asking("oranges"), 10),
    lambda backend: backend.frequencies(["oranges"]),
    lambda backend: backend.terms("o", 10),
    lambda backend: backend.status(),
    lambda backend: list(backend.documents()),
]


def asking(text, **options):
    return Search(parse_query(text, max_words=200), **options)


def ids_of(results):
    return [match.analysed.document.id for match in results.matches]


def found(backend, text, start=0, rows=50, **options):
    return ids_of(backend.search(asking(text, **options), start, rows))


def harbours(*numbers):
    return [f"harbour{n:02}" for n in numbers]
