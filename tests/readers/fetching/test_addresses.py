"""These are values for the check to judge. Nothing connects to them."""

import pytest

from summarizer.readers.fetching.addresses import is_public

PRIVATE = """0.0.0.0 127.0.0.2 10.1.2.3 172.16.0.1 192.168.1.1 169.254.169.254 100.100.100.200
    168.63.129.16 192.0.2.1 224.0.0.1 255.255.255.255 :: ::1 fe80::1%eth0 fd00::1 fec0::1 ff02::1
    ::ffff:127.0.0.1 ::10.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:a00:1:: 2001::1"""


@pytest.mark.parametrize("address", PRIVATE.split())
def test_a_private_address_is_refused_in_any_wrapping(address):
    assert not is_public(address)


@pytest.mark.parametrize("address", ["93.184.1.1", "2a00:1::1", "64:ff9b::93.184.1.1"])
def test_a_public_address_is_allowed(address):
    assert is_public(address)
