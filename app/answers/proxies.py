"""Choosing the proxy for an address, from HTTPS_PROXY, HTTP_PROXY, ALL_PROXY and NO_PROXY.

httpx can do this itself, but refuses to start if NO_PROXY has an IPv6 range such as `fd00::/8`.
"""

from ipaddress import ip_address, ip_network
from urllib.request import getproxies, proxy_bypass_environment  # type: ignore[attr-defined]

import httpx


def proxy_for(url: httpx.URL) -> str | None:
    settings = getproxies()
    proxy = settings.get(url.scheme) or settings.get("all")
    exceptions = settings.get("no", "").replace(",", " ").split()
    if not proxy or any(_covers(exception, url) for exception in exceptions):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _covers(exception: str, url: httpx.URL) -> bool:
    """An entry of NO_PROXY is an address, a range, a domain with or without a port, or `*`."""
    try:
        return ip_address(url.host) in ip_network(exception.strip("[]"), strict=False)
    except ValueError:
        name = exception.rpartition("://")[2].removeprefix("*.")
        return bool(proxy_bypass_environment(url.netloc.decode(), {"no": name}))
