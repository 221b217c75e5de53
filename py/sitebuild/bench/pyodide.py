"""For benchmarks of the engine as the page runs it."""

from sitebuild.image import pack_image


def run_in_pyodide(python_source: str) -> str:
    """Runs the source against the packed engine, in Pyodide under Node, and returns what it printed."""
    return pack_image().run(python_source)
