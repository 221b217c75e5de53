"""Build steps that run again only when what they read has changed."""

import hashlib
import shutil
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from filelock import FileLock

from sitebuild import CACHE

_KEPT_FOR = 24 * 3600  # seconds since last use


def lock(name: str) -> FileLock:
    """Makes builds that run at once take turns."""
    CACHE.mkdir(exist_ok=True)
    return FileLock(CACHE / f"{name}.lock")


def digest(inputs: Iterable[Path | bytes]) -> str:
    total = hashlib.sha256()
    for item in inputs:
        total.update(hashlib.sha256(item if isinstance(item, bytes) else item.read_bytes()).digest())
    return total.hexdigest()[:10]


def cached(step: str, inputs: Iterable[Path | bytes], make: Callable[[Path], object]) -> Path:
    """The folder that `make` filled for these inputs."""
    folder = CACHE / step / digest(inputs)
    with lock(step):
        if not folder.exists():
            for old in folder.parent.glob("*"):
                if old.suffix == ".partial" or old.stat().st_mtime < time.time() - _KEPT_FOR:
                    shutil.rmtree(old)
            partial = folder.with_suffix(".partial")
            partial.mkdir(parents=True)
            make(partial)
            partial.rename(folder)
        folder.touch()
    return folder
