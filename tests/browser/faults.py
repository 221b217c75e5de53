"""What fails any browser test: an uncaught error, a Python exception, an engine restart, or a breach of the policy."""

RESTART = "The engine is restarting"  # as web/relay.js logs it
_ALARMING = ("Content Security Policy", "Traceback (most recent call last)", "was never awaited")


def watch(context, faults):
    """Adds to `faults` whatever goes wrong in the context's pages, frames and workers."""

    def note(message):
        # The browser logs a failed download as an error too, with no arguments. Tests cause those on purpose.
        is_from_a_script = message.type == "error" and bool(message.args)
        if is_from_a_script or any(words in message.text for words in _ALARMING):
            faults.append(message.text)

    context.on("weberror", lambda event: faults.append(event.error.stack or event.error.message))
    context.on("console", note)


def take_restarts(faults):
    """For a test that breaks the engine on purpose: removes the restarts from `faults`, and gives them."""
    restarts = [fault for fault in faults if fault.startswith(RESTART)]
    faults[:] = [fault for fault in faults if fault not in restarts]
    return restarts
