"""Where a running server can be reached, from this machine and from phones on its network."""

import sys
from importlib.util import find_spec
from ipaddress import IPv4Address, IPv6Address, ip_address

_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}
# Containers, virtual machines and tunnels, as Linux, macOS and Windows name them.
_VIRTUAL = ("docker", "br-", "bridge", "cni", "veth", "vir", "vm", "vbox", "hyper-v", "tun", "utun", "tailscale", "wg")


def address_for_phones(host: str, port: int) -> str | None:
    """None if only this machine can reach the server. It is read from the machine's adapters, so nothing is sent."""
    if host not in _EVERY_ADDRESS:
        return None if host in ("localhost", "::1") or host.startswith("127.") else _url(host, port)
    if not find_spec("ifaddr"):
        return None
    import ifaddr

    found: list[tuple[bool, bool, bool, str]] = []
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            address = ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            family = IPv6Address if ":" in host else IPv4Address
            if isinstance(address, family) and not (address.is_loopback or address.is_link_local):
                is_virtual, at_home = (
                    adapter.nice_name.lower().startswith(_VIRTUAL),
                    str(address).startswith("192.168."),
                )
                found.append((is_virtual, not at_home, not address.is_private, str(address)))
    return _url(min(found)[-1], port) if found else None


def print_addresses(host: str, port: int) -> None:
    print(f"Dicecup is at {_url(_EVERY_ADDRESS.get(host, host), port)} (Ctrl+C stops it)")
    if not (find_spec("ifaddr") and find_spec("segno")):
        if host in _EVERY_ADDRESS:
            print("With the server extra, this would show an address and a QR code for phones.")
    elif address := address_for_phones(host, port):
        import segno

        print(f"Phones on this network can open {address}")
        segno.make_qr(address).terminal(compact=sys.stdout.encoding.lower().startswith("utf"))
    elif host in _EVERY_ADDRESS:
        print("This machine is on no network that a phone could join.")
    else:
        print("To let phones on this network join, add --host 0.0.0.0")
    sys.stdout.flush()


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
