"""The address that a server gives out for phones. The adapters are made up, and nothing is sent."""

import io

import ifaddr
import pytest
import segno

from dicecup.site.addresses import address_for_phones, print_addresses

LOOPBACK = {"lo": ["127.0.0.1", ("::1", 0, 0)]}


@pytest.fixture
def with_adapters(monkeypatch):
    def install(adapters):
        made = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name) for ip in ips]) for name, ips in adapters.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: made)

    return install


@pytest.mark.parametrize(
    ("host", "adapters", "address"),
    [
        ("0.0.0.0", {"docker0": ["172.17.0.1"], "virbr0": ["192.168.122.1"], "wlan0": ["10.0.0.7"]}, "10.0.0.7"),
        ("0.0.0.0", {"Ethernet": ["10.8.0.2"], "Wi-Fi": [("fd00::7", 0, 0), "192.168.1.7"]}, "192.168.1.7"),
        ("0.0.0.0", {"VirtualBox Host-Only": ["192.168.56.1"], "en0": ["172.20.10.2"]}, "172.20.10.2"),
        ("0.0.0.0", {"en1": ["169.254.3.4"]}, None),
        ("::", {"wlan0": ["192.168.1.7", ("fe80::7", 0, 2), ("fd00::7", 0, 0)]}, "[fd00::7]"),
        ("10.0.0.7", {"wlan0": ["192.168.1.7"]}, "10.0.0.7"),
        ("127.0.0.1", {"wlan0": ["192.168.1.7"]}, None),
        ("localhost", {"wlan0": ["192.168.1.7"]}, None),
    ],
)
def test_it_is_the_one_that_a_phone_can_reach(with_adapters, host, adapters, address):
    with_adapters(LOOPBACK | adapters)
    assert address_for_phones(host, 8000) == (address and f"http://{address}:8000/")


def test_it_is_printed_with_its_qr_code(with_adapters, capsys):
    with_adapters(LOOPBACK | {"wlan0": ["192.168.1.7"]})
    print_addresses("0.0.0.0", 8000)
    here, phones, code = capsys.readouterr().out.split("\n", 2)
    expected = io.StringIO()
    segno.make_qr("http://192.168.1.7:8000/").terminal(expected, compact=True)
    assert ("http://127.0.0.1:8000/" in here, phones.split()[-1]) == (True, "http://192.168.1.7:8000/")
    assert code == expected.getvalue()


@pytest.mark.parametrize(("host", "advice"), [("0.0.0.0", "on no network"), ("127.0.0.1", "add --host 0.0.0.0")])
def test_without_one_it_says_why(with_adapters, capsys, host, advice):
    with_adapters(LOOPBACK)
    print_addresses(host, 8000)
    assert advice in capsys.readouterr().out.splitlines()[-1]
