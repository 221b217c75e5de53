import pytest

from dicecup.cli.installed import installed_coach


@pytest.fixture
def coach():
    return installed_coach()
