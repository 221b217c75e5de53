"""Pyodide's package without its event loop: the engine never waits, and asyncio is slow to import."""
