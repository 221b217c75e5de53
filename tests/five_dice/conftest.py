import pytest

from dicecup.five_dice.installed import installed_coach


@pytest.fixture
def coach():
    return installed_coach()
