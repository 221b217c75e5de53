"""What Pyodide reads here as it starts. The page installs no packages, so it needs no archive formats."""

from collections import UserString
from site import getsitepackages

# JavaScript calls `__str__` on these, which a plain string loses as it crosses.
SITE_PACKAGES = UserString(getsitepackages()[0])
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    """There are none to list."""
