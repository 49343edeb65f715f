"""Which addresses a link that someone else wrote may lead to."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

# A gateway turns these into the IPv4 address in their last four bytes.
_NAT64 = ip_network("64:ff9b::/96")
# Azure serves each machine its own configuration here, though the address is a public one.
_AZURE_HOST = IPv4Address("168.63.129.16")


def is_public(address: str) -> bool:
    """False for this machine, private and link-local networks, and all that is reserved."""
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        inner = IPv4Address(ip.packed[-4:]) if ip in _NAT64 else ip.ipv4_mapped or ip.sixtofour
        if inner:
            return is_public(str(inner))
        if ip.is_site_local:
            return False
    return ip.is_global and not (ip.is_multicast or ip.is_reserved or ip == _AZURE_HOST)
