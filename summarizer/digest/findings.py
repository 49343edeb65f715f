"""What a digest's steps found up to its clusters. Later steps read it, and so does the admin."""

from msgspec import Struct

from summarizer.arrays import Ints
from summarizer.digest.grouping.bisection import Cluster
from summarizer.digest.linking.links import Links
from summarizer.digest.linking.scoring import Likeness
from summarizer.digest.selecting.outline import Outline
from summarizer.digest.selecting.selection import Selection
from summarizer.digest.selecting.subject import Subject
from summarizer.hits.matches import Matches
from summarizer.hits.passages.finding import Passages
from summarizer.hits.pool import Pool


class Findings(Struct):
    matches: Matches
    passages: Passages
    pool: Pool
    outline: Outline
    selection: Selection
    subject: Subject
    links: Links
    likeness: Likeness
    trees: list[Cluster]
    labels: Ints
