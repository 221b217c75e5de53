import pytest

from tests.app.driver import Page, seeded


@pytest.fixture(autouse=True)
def repeatable_dice():
    with seeded(1):
        yield


@pytest.fixture
def page():
    """A first visit."""
    return Page()
