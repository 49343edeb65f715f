import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from summarizer.digest.grouping import consolidation
from summarizer.digest.grouping.bisection import cluster
from summarizer.digest.grouping.consolidation import consolidate
from summarizer.digest.linking import links, pairing
from summarizer.digest.linking.scoring import graph_of
from summarizer.digest.linking.vectors import represent, squared_idf
from summarizer.digest.selecting.outline import outline_of
from summarizer.hits.pool import Pool
from summarizer.settings import Settings
from summarizer.text.analysis import analyse
from summarizer.text.query import parse_query
from webapp.demo import demo_documents


def links_of(matrix):
    first, second = np.triu(matrix, 1).nonzero()
    similarity = matrix[first, second]
    return links.Links(first, second, similarity, similarity > 1, similarity, np.ones(len(matrix)))


def graph(matrix):
    found = links_of(matrix)
    return graph_of(found, found.similarity)


def random_matrix(seed, size):
    random = np.random.default_rng(seed)
    upper = np.triu(random.uniform(0.2, 1, (size, size)) * (random.random((size, size)) < 0.3), 1)
    return upper + upper.T


def partition(labels):
    return {frozenset(np.flatnonzero(labels == label).tolist()) for label in labels}


@given(st.integers(0, 10**6), st.integers(2, 30))
def test_consolidation_is_average_linkage(seed, size):
    matrix = random_matrix(seed, size)
    tree = linkage(squareform(1 - matrix, checks=False), "average")
    found = links_of(matrix)
    expected = fcluster(tree, 1 - 0.2 * consolidation._MEAN_SHARE, "distance")
    assert partition(consolidate([], found, found.similarity, 0.2)) == partition(expected)


@given(st.integers(0, 10**6), st.integers(2, 30))
def test_bisection_ends_in_cohesive_leaves_that_share_no_sentence(seed, size):
    matrix = random_matrix(seed, size)
    trees = cluster(graph(matrix), np.ones(size, bool), Settings(split_threshold=0.5))
    leaves = [leaf.sentences for tree in trees for leaf in tree.leaves()]
    assert sorted(s for leaf in leaves for s in leaf) == np.flatnonzero(matrix.max(0)).tolist()
    for leaf in leaves:
        assert matrix[np.ix_(leaf, leaf)].sum() >= 0.5 * len(leaf) * (len(leaf) - 1) - 1e-6


def test_bisection_parts_two_groups_that_one_link_joins():
    matrix = np.kron(np.eye(2), np.full((3, 3), 0.9))
    matrix[2, 3] = matrix[3, 2] = 0.6
    (tree,) = cluster(graph(matrix), np.ones(6, bool), Settings(split_threshold=0.5))
    assert sorted(leaf.sentences for leaf in tree.leaves()) == [[0, 1, 2], [3, 4, 5]]


@pytest.mark.parametrize("budget", [10**9, 0], ids=["all paired", "common stems as bits"])
def test_products_are_those_of_the_full_matrix(monkeypatch, budget):
    monkeypatch.setattr(pairing, "_FREE_PAIRS", budget)
    monkeypatch.setattr(pairing, "_PAIRS_PER_POSTING", 0)
    pool = Pool(analyse(demo_documents()[:6]), parse_query(""))
    vectors = represent(pool, outline_of(pool).postings, Settings(synonyms=False))
    matrix = np.zeros((pool.size, len(vectors.counts)))
    matrix[vectors.sentences, vectors.stems] = 1
    content = matrix[:, vectors.is_content]
    rare = content[:, content.sum(axis=0) <= max(budget, 2 * len(pool.hits))]
    wanted = np.triu(rare @ rare.T >= 2) & (pool.hit_of[:, None] != pool.hit_of)

    found = pairing.products(pool, vectors)
    assert np.array_equal([found.first, found.second], wanted.nonzero())
    assert np.array_equal(found.shared, (content @ content.T)[wanted])
    exact = (matrix * squared_idf(vectors.counts, pool.size)) @ matrix.T
    assert np.median(found.overlap / exact[wanted]) == pytest.approx(1, abs=0.03)
