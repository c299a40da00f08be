import pytest

from tests.support.server import Server, trial_site


@pytest.fixture(scope="session")
def shared(tmp_path_factory):
    """One server, behind a trusted proxy, for the tests that neither stop it nor count its rows."""
    with Server(**trial_site(tmp_path_factory.mktemp("shared"))) as server:
        yield server
