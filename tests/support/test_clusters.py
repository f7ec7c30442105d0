import numpy as np
import pytest
from sklearn.cluster import KMeans
from sklearn.metrics import silhouette_score

from psvgraph.support.clusters import k_means, silhouette


@pytest.mark.parametrize("count", [2, 3, 5])
def test_clusters_are_as_tight_as_those_of_scikit_learn_and_get_its_silhouette(count):
    random = np.random.default_rng(count)
    points = random.normal(size=(4, 6))[random.integers(4, size=300)] + random.normal(size=(300, 6))
    labels = k_means(points, count)
    spread = sum(((points[labels == k] - points[labels == k].mean(axis=0)) ** 2).sum() for k in range(count))
    assert spread <= 1.01 * KMeans(count, n_init=10, random_state=0).fit(points).inertia_
    assert silhouette(points, labels) == pytest.approx(silhouette_score(points, labels))
