"""What `runPython` calls. The page never does, but tests and benchmarks run their scripts with it."""


def eval_code(source: str, globals: dict[str, object]) -> None:
    exec(source, globals)
