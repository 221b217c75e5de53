import pytest

from dicecup.app.kit.language import Language
from dicecup.app.kit.words import speak
from sitebuild.languages.packs import catalogues_for_python


@pytest.fixture(scope="session")
def catalogues():
    return catalogues_for_python()


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    speak(Language())
