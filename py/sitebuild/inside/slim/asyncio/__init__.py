"""Pyodide's core imports asyncio as it starts, but uses it only for coroutines, and the engine has none."""
