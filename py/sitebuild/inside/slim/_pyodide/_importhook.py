"""The engine imports nothing from JavaScript, and no packages."""


def _do_nothing(*_: object) -> None:
    pass


register_js_finder = register_js_module = register_windows_finder = _do_nothing
register_module_not_found_hook = add_note_to_module_not_found_error = _do_nothing
