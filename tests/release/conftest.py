import pytest

from tests.release.pinned import RELEASES


@pytest.fixture(scope="module", params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    """The folder of each pinned release in turn."""
    return request.param
