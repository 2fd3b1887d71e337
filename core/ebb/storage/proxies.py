"""Which proxy a request takes. The HTTP library's own choice fails on common SOCKS settings."""

from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

from ebb.errors import ModelError
from ebb.messages import say

# GNOME writes socks:// for version 5.
_SCHEMES = {
    "": "http",
    "http": "http",
    "https": "https",
    "socks": "socks5h",
    "socks5": "socks5h",
    "socks5h": "socks5h",
}


def proxy_for(url: str) -> str | None:
    """The proxy that the environment or the system names for an address, if any."""
    from urllib.request import getproxies, proxy_bypass

    target, proxies = urlsplit(url), getproxies()
    proxy = proxies.get(target.scheme) or proxies.get("all")
    if (
        not proxy
        or proxy_bypass(target.netloc.rpartition("@")[2])
        or _is_exempt(target.hostname or "", proxies.get("no", ""))
    ):
        return None
    scheme, _, address = proxy.rpartition("://")
    with suppress(KeyError, ValueError):
        parts = urlsplit(f"{_SCHEMES[scheme.lower()]}://{address}")
        if parts.hostname and parts.port != 0:
            return parts.geturl()
    # The setting is not quoted, because it may hold a password.
    raise ModelError(
        say(
            "Ebb cannot use the proxy that is set. HTTPS_PROXY or ALL_PROXY must be an address "
            "that starts with http://, https:// or socks5://."
        )
    )


def _is_exempt(host: str, no_proxy: str) -> bool:
    """The forms of NO_PROXY that urllib does not know: wildcards and networks."""
    for entry in no_proxy.replace(",", " ").split():
        if entry == "*" or (entry.startswith("*.") and host.endswith(entry[1:])):
            return True
        with suppress(ValueError):
            if ip_address(host) in ip_network(entry, strict=False):
                return True
    return False
