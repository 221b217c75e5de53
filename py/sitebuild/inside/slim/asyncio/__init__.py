"""Pyodide imports asyncio as it starts, for its event loop. The engine steps its own coroutines without one."""
