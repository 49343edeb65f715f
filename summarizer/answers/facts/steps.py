"""Short answers: typed candidates vote, the reader votes with them, and spellings join."""

from msgspec.structs import replace

from summarizer.answers.facts.confidence import confidence_features, support_features
from summarizer.answers.facts.disputes import disputing, with_latest
from summarizer.answers.facts.ranking import candidate_votes, examine
from summarizer.answers.facts.reading import reranked, with_readings
from summarizer.answers.facts.voting import Group, Vote, grouped
from summarizer.answers.passages.scoring import find_passages
from summarizer.answers.question.parsing import Question
from summarizer.answers.results import MAX_ANSWERS, Answer
from summarizer.answers.sources import Provenance
from summarizer.answers.stored import weights_of
from summarizer.hits.lookups import Retrieved
from summarizer.hits.pool import Pool
from summarizer.linear import Weights, logistic
from summarizer.models import Models
from summarizer.settings import Settings


def find_facts(
    question: Question, settings: Settings, models: Models | None, retrieved: Retrieved
) -> list[Answer]:
    passages, weights = find_passages(question, retrieved, settings), weights_of("facts")
    if not passages:
        return []
    votes = candidate_votes(examine(question, passages), weights["ranker"])
    if models:
        votes = with_readings(question, passages, votes, models)
        votes = reranked(passages.pool, votes, weights["close ranker"])
    groups = grouped(supported(question, votes, weights))[:MAX_ANSWERS]
    if not groups:
        return []

    provenance = provenance_of(passages.pool, groups, settings)
    disputed, answers, ceiling = disputing(groups, provenance), [], 1.0
    confidence = weights["close confidence" if models else "quick confidence"]
    for group, features in zip(groups, features_of(groups, provenance), strict=True):
        ceiling, shown = min(ceiling, logistic(features, confidence)), group.shown
        sentences = [vote.sentence for vote in group.witnesses]
        answer = provenance.answer(sentences, shown.start, shown.end, ceiling)
        answers.append(replace(answer, disputed=group in disputed))
    return with_latest(answers)


def supported(question: Question, votes: list[Vote], weights: dict[str, Weights]) -> list[Vote]:
    def support(vote: Vote) -> float:
        model = weights["close support" if vote.was_read else "quick support"]
        return logistic(support_features(question, vote), model)

    return [replace(vote, support=support(vote)) for vote in votes]


def provenance_of(pool: Pool, groups: list[Group], settings: Settings) -> Provenance:
    return Provenance(pool, [v.sentence for group in groups for v in group.witnesses], settings)


def features_of(groups: list[Group], provenance: Provenance) -> list[Weights]:
    return [
        confidence_features(
            group,
            [other for other in groups if other is not group],
            len({provenance.source_of(vote.sentence) for vote in group.witnesses}),
        )
        for group in groups
    ]
