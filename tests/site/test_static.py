import gzip
import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from dicecup.site import SiteError
from dicecup.site.static import choose_port
from sitebuild.loopback import serving


@pytest.fixture
def get(tmp_path):
    (tmp_path / "site/assets").mkdir(parents=True)
    (tmp_path / "site/index.html").write_text("page")
    (tmp_path / "site/assets/a.wasm").write_bytes(b"wasm")
    (tmp_path / "private.txt").write_text("private")

    def get(path, **headers):
        connection = HTTPConnection(urlsplit(address).netloc)
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read()

    with serving(tmp_path / "site") as address:
        yield get


def test_assets_are_typed_compressed_and_kept_while_the_page_is_not(get):
    _, headers, body = get("/assets/a.wasm", **{"Accept-Encoding": "gzip"})
    assert (headers["Content-Type"], gzip.decompress(body)) == ("application/wasm", b"wasm")
    assert "immutable" in headers["Cache-Control"]
    _, headers, body = get("/?from=a-link")
    assert (headers["Cache-Control"], headers["Access-Control-Allow-Origin"], body) == ("no-cache", "*", b"page")


@pytest.mark.parametrize("path", ["/assets/", "/nothing", "/../private.txt", "/%2e%2e/private.txt", "/%00"])
def test_only_the_sites_files_are_served(get, path):
    assert get(path)[0] == 404


def test_a_port_that_cannot_be_had_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for port in (taken.getsockname()[1], 70000):
            with pytest.raises(SiteError, match=f"port {port}"):
                choose_port("127.0.0.1", port)
