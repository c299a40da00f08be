import pytest

from tests.support.groups import Group


@pytest.fixture
def group(player):
    """The family, whose owner is `player`, as Mum."""
    return Group(player)
