"""Which hits tell one story, so that the summary does not run different ones together."""

import numpy as np

from summarizer.arrays import sums
from summarizer.digest.linking.links import Links
from summarizer.hits.pool import Pool

# Two hits tell one story when their links add up to this much for each sentence.
_SAME_STORY = 0.1


def stories_of(pool: Pool, links: Links, hits: list[int]) -> dict[int, int]:
    """For each of these hits, the one that its story is named after. Earlier ones name stories."""
    count = len(hits)
    if count < 2:
        return {hit: hit for hit in hits}
    places = np.full(len(pool.hits), count)
    places[hits] = np.arange(count)
    places = places[pool.hit_of]
    pairs = places[links.first] * (count + 1) + places[links.second]
    shared = sums(pairs, links.similarity, (count + 1) ** 2).reshape(count + 1, -1)[:-1, :-1]
    sizes = np.sqrt(pool.sentence_counts[hits])
    alike: list[list[float]] = ((shared + shared.T) / np.outer(sizes, sizes)).tolist()
    stories: list[list[int]] = []
    for place, row in enumerate(alike):
        means = [sum(map(row.__getitem__, story)) / len(story) for story in stories]
        if max(means, default=0) >= _SAME_STORY:
            stories[means.index(max(means))].append(place)
        else:
            stories.append([place])
    return {hits[place]: hits[story[0]] for story in stories for place in story}
