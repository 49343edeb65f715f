"""What a comparison word by word measures of two sentences. The weights are fitted."""

from math import log, sqrt
from operator import lt

from summarizer.digest.linking.scoring import Likeness
from summarizer.digest.linking.stance import attribution
from summarizer.digest.linking.statements import Alignment, by_length
from summarizer.text import traits

# A sentence's subject is a name among its first so many tokens.
_SUBJECT_TOKENS = 5
# The range of the hits' similarity that the weights were fitted on.
_UNRELATED, _ONE_STORY = 0.01, 0.5
# The usual share of a main clause that a neighbour repeats, for sentences with no known verb.
_USUAL_SHARE = 0.4


def wording_features(pair: Alignment, likeness: Likeness) -> dict[str, float]:
    """The two must be neighbours in the graph. Their order makes no difference."""
    short, long = by_length(pair)
    ours, theirs, shared, graph = short.ours, long.ours, short.shared, likeness.graph
    linked = min(graph[ours.sentence][theirs.sentence], 0.999)
    rivals = [
        score
        for other, score in graph[ours.sentence].items()
        if other in theirs.sentences_of_hit and other != theirs.sentence
    ]
    similarity = likeness.hit_similarity.item(ours.hit, theirs.hit)
    one_story = log(min(max(similarity, _UNRELATED), _ONE_STORY))
    openings = 1 / (1 + max(ours.position, theirs.position))
    counterparts = [shared[place] for place in sorted(shared)]
    return {
        "links": log(linked / (1 - linked)),
        "hit_similarity": one_story,
        # Openings tell the main event, which is the same only if their hits tell one story.
        "openings": openings,
        "openings_of_one_story": openings * one_story,
        "common_neighbours": _cosine(graph[ours.sentence], graph[theirs.sentence]),
        "best_in_hit": linked - max(rivals, default=0),
        # "Million Dollar Baby" is one match and not three.
        "shared_phrases": log(1 + sum([place - 1 not in shared for place in shared])),
        "shared_verbs": log(1 + len(ours.verbs & shared.keys())),
        "shared_names": log(1 + len(ours.names & shared.keys())),
        # Stop words included.
        "same_words": len(set(ours.words).intersection(theirs.words)) / len(set(ours.words)),
        "same_order": sum(map(lt, counterparts, counterparts[1:])) / max(len(shared) - 1, 1),
        "main_clause": _main_clause_shared(short),
        "best_clause": _best_clause_shared(long),
        "added_words": log(1 + len(theirs.ordinary - long.shared.keys())),
        "subject_missing": _lacks_subject(long),
        "other_dates": _has_own_date(short) and _has_own_date(long),
        "speaker": _attributed(short) / (len(shared) + 1),
    }


def _main_clause_shared(pair: Alignment) -> float:
    """The share of words that they repeat, in the clause of our first verb but the speaker's."""
    ours = pair.ours
    verb = min(ours.verbs.intersection(ours.content).difference(attribution(ours)), default=None)
    if verb is None:
        return _USUAL_SHARE
    words = [place for place in ours.content if ours.clauses[place] == ours.clauses[verb]]
    return len(pair.shared.keys() & words) / len(words)


def _best_clause_shared(pair: Alignment) -> float:
    """The greatest share of one of our clauses that they repeat. Short ones count for less."""
    clauses = pair.ours.clauses
    sizes, shared = ([clauses[p] for p in places] for places in (pair.ours.content, pair.shared))
    return max([shared.count(n) / (sizes.count(n) + 1.5) for n in set(shared)], default=0)


def _lacks_subject(pair: Alignment) -> bool:
    names = sorted(pair.ours.names)[:2]
    return bool(names) and names[0] < _SUBJECT_TOKENS and pair.shared.keys().isdisjoint(names)


def _has_own_date(pair: Alignment) -> bool:
    dated = traits.CALENDAR | traits.CAPITAL
    return dated in [pair.ours.traits[p] & dated for p in pair.ours.figures - pair.shared.keys()]


def _attributed(pair: Alignment) -> int:
    """How many of the shared words only tell who is speaking, in both sentences."""
    if not (ours := attribution(pair.ours)):
        return 0
    theirs = attribution(pair.theirs)
    return sum([place in ours and other in theirs for place, other in pair.shared.items()])


def _cosine(one: dict[int, float], other: dict[int, float]) -> float:
    if len(one) > len(other):
        one, other = other, one
    product = sum([score * other[n] for n, score in one.items() if n in other])
    return product and product / sqrt(sum(one.values()) * sum(other.values()))
