"""Topic quality and speed beside Carrot2's Lingo and STC and a TF-IDF script.

    python -m benchmarks.topics FOLDER

FOLDER/topics.jsonl has a row {query, documents: [{id, title, text, topic}]} for each query, with
a null topic for hits that have no label. Carrot2 needs Java 17 and Maven. Each system is timed
in its own warm process from plain text to groups, so Hitgist's time includes its analysis.
"""

import json
import subprocess
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import product
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import perf_counter

import click
import msgspec
import numpy as np
from msgspec import Struct
from sklearn.cluster import AgglomerativeClustering
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import adjusted_rand_score
from threadpoolctl import threadpool_limits

from summarizer.arrays import Ints
from summarizer.documents import Document
from summarizer.settings import DEFAULTS
from summarizer.text.analysis import analyse
from summarizer.text.query import parse_query
from summarizer.topics.finding import find_topics
from summarizer.topics.groups import compare_hits, group_hits
from summarizer.topics.words import read_words

CARROT2 = Path(__file__).parent / "carrot2"
# The script's best threshold on AMBIENT.
TFIDF_THRESHOLD = 0.015
# The last never joins two groups.
SAME_MEANINGS = 0.08, 0.12, 0.16, 0.2, 0.3, 9
# With the last, all hits are neighbours.
NEAR_SHARES = 0.1, 0.15, 0.25, 0.5, 1


class Hit(Struct):
    title: str
    text: str
    topic: str | None


class Case(Struct):
    query: str
    documents: list[Hit]


# The seconds taken, and each group's hit numbers.
Outcome = tuple[float, list[list[int]]]
System = Callable[[Case], Outcome]


def hitgist(case: Case, indexed: bool = False) -> Outcome:
    documents = [Document(str(n), hit.text, hit.title) for n, hit in enumerate(case.documents)]
    stored = analyse(documents) if indexed else None
    start = perf_counter()
    topics = find_topics(stored or analyse(documents), parse_query(case.query), DEFAULTS)
    return perf_counter() - start, [list(map(int, topic.ids)) for topic in topics]


def tfidf(case: Case) -> Outcome:
    start = perf_counter()
    vectorizer = TfidfVectorizer(stop_words="english", max_df=0.5, sublinear_tf=True)
    vectors = vectorizer.fit_transform(f"{hit.title} {hit.text}" for hit in case.documents)
    groups = AgglomerativeClustering(
        None, metric="precomputed", linkage="average", distance_threshold=1 - TFIDF_THRESHOLD
    ).fit_predict((1 - (vectors @ vectors.T).toarray()).clip(0))
    seconds = perf_counter() - start
    return seconds, members_of(groups)


def members_of(groups: Ints) -> list[list[int]]:
    return [(groups == group).nonzero()[0].tolist() for group in set(groups)]


def class_path() -> str:
    with TemporaryDirectory() as folder:
        listing = Path(folder) / "class-path"
        command = ["mvn", "-B", "-q", "dependency:build-classpath", f"-Dmdep.outputFile={listing}"]
        subprocess.run(command, cwd=CARROT2, check=True)
        return listing.read_text()


@contextmanager
def carrot2(algorithm: str, jars: str) -> Iterator[System]:
    command = ["java", "-cp", jars, str(CARROT2 / "Cluster.java"), algorithm]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as java:

        def run(case: Case) -> Outcome:
            assert java.stdin and java.stdout
            fields = [case.query, *(part for h in case.documents for part in (h.title, h.text))]
            print(*(" ".join(f.split()) for f in fields), sep="\t", file=java.stdin, flush=True)
            seconds, groups = json.loads(java.stdout.readline())
            return seconds, groups

        yield run


def rand_index(case: Case, groups: list[list[int]]) -> float:
    """Over the labelled hits. A hit counts in its first group, or alone if it has none."""
    home = {hit: n for n, group in reversed(list(enumerate(groups))) for hit in group}
    labelled = {n: hit.topic for n, hit in enumerate(case.documents) if hit.topic}
    found = [home.get(n, -1 - n) for n in labelled]
    return float(adjusted_rand_score(list(labelled.values()), found))


def cross_validated(cases: list[Case]) -> float:
    """The groups' ARI, before labels, with its two shares chosen on the other queries each time."""
    scores = []
    for case in cases:
        hits = analyse([Document(str(n), h.text, h.title) for n, h in enumerate(case.documents)])
        cosines = compare_hits(read_words(hits, parse_query(case.query), DEFAULTS), len(hits))
        tried = (group_hits(cosines, *shares) for shares in product(SAME_MEANINGS, NEAR_SHARES))
        scores.append([rand_index(case, members_of(groups)) for groups in tried])
    table = np.array(scores)
    chosen = (table.sum(axis=0) - table).argmax(axis=1)
    return float(table[np.arange(len(cases)), chosen].mean())


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--rounds", default=20, help="Timed rounds, after as many to warm up.")
def main(folder: Path, rounds: int) -> None:
    cases = msgspec.json.Decoder(Case).decode_lines((folder / "topics.jsonl").read_bytes())
    print(f"Hitgist's groups, cross-validated: {cross_validated(cases):.3f}")
    jars = class_path()
    # The server, too, keeps its linear algebra on one thread.
    with threadpool_limits(1), ExitStack() as stack:
        systems: dict[str, System] = {
            "Hitgist": hitgist,
            "Hitgist, indexed hits": partial(hitgist, indexed=True),
            "Carrot2 Lingo": stack.enter_context(carrot2("Lingo", jars)),
            "Carrot2 STC": stack.enter_context(carrot2("STC", jars)),
            "TF-IDF script": tfidf,
        }
        print(f"{'':24}{'ARI':>7}{'median ms':>11}")
        for name, system in systems.items():
            outcomes = [system(case) for _ in range(2 * rounds) for case in cases]
            quality = mean(map(rand_index, cases, (groups for _, groups in outcomes)))
            warm = median(seconds for seconds, _ in outcomes[len(outcomes) // 2 :])
            print(f"{name:24}{quality:7.3f}{1000 * warm:11.2f}")


if __name__ == "__main__":
    main()
