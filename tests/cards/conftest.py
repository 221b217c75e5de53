import pytest

from dicecup.cards.card import SIMPLE
from dicecup.cards.installed import installed_coach


@pytest.fixture
def coach():
    return installed_coach(SIMPLE)
