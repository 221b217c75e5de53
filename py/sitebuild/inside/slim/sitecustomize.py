"""Python imports this as it starts. `zipimport` reads each module twice, to find it and to run it: once will do."""

import zipimport

_read = zipimport._get_module_code
_latest = {}


def _read_once(importer: zipimport.zipimporter, name: str) -> tuple:
    if (importer, name) not in _latest:
        _latest.clear()
        _latest[importer, name] = _read(importer, name)
    return _latest[importer, name]


zipimport._get_module_code = _read_once
