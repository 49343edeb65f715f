"""Which sentences of a point deny its lead."""

from summarizer.digest.differences.claims import SentenceTokens, likeness

# A denial is shown only when the sentences share this much of the longer or of the denial.
_OF_LONGER, _OF_DENIAL = 0.65, 0.8
_FEWEST_SHARED = 4
# Or this much, when the word before the "not" and the two after it stand in a row in the other.
_AROUND = 0.5


def find_denials(tokenised: list[SentenceTokens]) -> tuple[list[int], set[int]]:
    """The sentences that clearly take the other side from the first, and those that might."""
    lead, opposed, doubtful = tokenised[0], [], set()
    lead_negations = lead.negations()
    for other in tokenised[1:]:
        negations = other.negations()
        if bool(negations) == bool(lead_negations):
            continue
        denying, plain = (other, lead) if negations else (lead, other)
        denied = [
            stems for stems in negations or lead_negations if stems and stems[0] in plain.stems
        ]
        if not denied or plain.may_deny(denying):
            continue
        of_longer, shared = likeness(lead, other)[0], len(lead.content & other.content)
        is_ample = shared >= max(_OF_DENIAL * len(denying.content), _FEWEST_SHARED)
        is_ample |= of_longer >= _AROUND and not plain.triples().isdisjoint(denying.triples(denied))
        rivals = lead.names.difference(other.stems) and other.names.difference(lead.stems)
        is_whole = any(
            plain.content.issuperset(denying.content.intersection(stems)) for stems in denied
        )
        if (of_longer >= _OF_LONGER or is_ample) and is_whole and not rivals:
            opposed.append(other.sentence)
        else:
            doubtful.add(other.sentence)
    return opposed, doubtful
