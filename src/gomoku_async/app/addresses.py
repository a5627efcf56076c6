"""Listening on a port, and telling the operator where to find it."""

import errno
import io
import ipaddress
import socket

import click

# Containers, virtual machines and VPNs have networks of their own, which no phone is on.
_VIRTUAL_ADAPTERS = (
    "br-",
    "bridge",
    "docker",
    "tailscale",
    "tun",
    "utun",
    "vboxnet",
    "veth",
    "virbr",
    "vmnet",
)


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SystemExit(
                f"Port {port} is busy: stop what is using it, or add --port {port + 1}"
            ) from None
        if error.errno == errno.EACCES:
            raise SystemExit(
                f"Port {port} needs special rights: choose another, such as --port 8000"
            ) from None
        raise SystemExit(f"{host} is not an address of this machine: try --host 0.0.0.0") from None
    # Accepted connections inherit this. Without it, a small answer can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def print_addresses(listener: socket.socket, public_url: str | None = None) -> None:
    host, port = listener.getsockname()[:2]
    if public_url:
        click.echo(f"Gomoku is at {public_url}, and listens at {_url(host, port)}")
        return
    address = ipaddress.ip_address(host)
    click.echo(f"Gomoku is at {_url('localhost' if address.is_unspecified else host, port)}")
    if address.is_loopback:
        click.echo("To play from phones on your home network, add --host 0.0.0.0")
    elif shared := (_home_network_address() if address.is_unspecified else host):
        _print_for_phones(_url(shared, port))
    else:
        click.echo("This machine is on no network, so phones cannot reach it.")


def _print_for_phones(url: str) -> None:
    import segno

    code = io.StringIO()
    segno.make_qr(url).terminal(code, compact=True, border=2)
    click.echo(f"On your home network: {url}\n\n{code.getvalue()}")
    click.echo("Matches work at that address, but notifications need https: see docs/operators/deploying.md")


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _home_network_address() -> str | None:
    import ifaddr

    addresses = [
        ipaddress.IPv4Address(found.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.startswith(_VIRTUAL_ADAPTERS)
        for found in adapter.ips
        if found.is_IPv4
    ]
    usable = [str(address) for address in addresses if not (address.is_loopback or address.is_link_local)]
    return min(usable, key=lambda address: not address.startswith("192.168."), default=None)
