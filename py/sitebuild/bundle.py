"""The page's scripts and styles, bundled by esbuild under names that hold their hashes."""

import json
from pathlib import Path
from typing import Any

from sitebuild import WEB, output_of
from sitebuild.node import MODULES, node

_ESBUILD = """
const options = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
require("esbuild").build(options).then((done) => console.log(JSON.stringify(done.metafile)), () => process.exit(1));
"""
_SHARED = {
    "bundle": True,
    "minify": True,
    "metafile": True,
    "format": "esm",
    "charset": "utf8",
    "legalComments": "none",  # they are in licences.txt
    "target": ["chrome112", "firefox112", "safari16.4"],  # the oldest that run Pyodide
    "entryNames": "[name]-[hash]",
    "assetNames": "[name]-[hash]",
    "nodePaths": [str(MODULES)],
    "loader": {".svg": "file", ".png": "file"},
    "define": {"process.env.NODE_ENV": '"production"'},
}


def bundle(web: Path, out: Path, entries: dict[str, str], **options: Any) -> dict[str, list[str]]:
    """For each named entry point, its file in `out`, followed by the files that it imports at once."""
    job = _SHARED | {"absWorkingDir": str(web), "outdir": str(out), "entryPoints": entries} | options
    outputs = json.loads(output_of(node(), "--input-type=commonjs", "-e", _ESBUILD, cwd=WEB, stdin=json.dumps(job)))[
        "outputs"
    ]

    def with_imports(path: str) -> list[str]:
        imports = [item for item in outputs[path]["imports"] if item["kind"] == "import-statement"]
        return [Path(path).name, *(name for item in imports for name in with_imports(item["path"]))]

    by_source = {output.get("entryPoint"): path for path, output in outputs.items()}
    return {name: list(dict.fromkeys(with_imports(by_source[source]))) for name, source in entries.items()}
