"""Adds the finished site to the wheel that people install, so that it needs no Node and no network afterwards."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        from sitebuild.venv import pins

        return pins()

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # a checkout has `python build.py serve`
            return
        from sitebuild.site import build_site

        self.folder = TemporaryDirectory()
        build_site(Path(self.folder.name))
        build_data["force_include"][self.folder.name] = "dicecup/site/files"
