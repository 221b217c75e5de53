import pytest

from sitebuild import BuildError
from tests.released.builds import released_tree


def test_a_release_that_the_history_lacks_fails_and_says_what_to_do():
    with pytest.raises(BuildError, match="git fetch --unshallow"):
        released_tree("0" * 40)
