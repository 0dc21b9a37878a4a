"""The guard on push addresses, as functions. Nothing here resolves a name or opens a socket."""

import pytest

from rummikub._server.protocol.refusals import Refused
from rummikub._server.push.addresses import read_address, require_public
from rummikub._server.push.sending import pinned_request

PUBLIC, PUBLIC_IPV6 = "93.184.215.14", "2606:2800:21f:cb07::1"


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://push.example/a",
        "file:///etc/hosts",
        "https://localhost/a",
        "https://127.0.0.1/a",
        "https://0x7f.0.0.0x1/a",
        "https://2130706433/a",
        "https://[::1]/a",
        "https://push.example:8443/a",
        "https://push.example@other.example/a",
        "https://push.example\\@other.example/a",
        "https://push.example/a\r\nHost: other.example",
        "https://push.example/a\n",
        "https://\N{KELVIN SIGN}.example/a",
        "http://127.0.0.1:9/a",
    ],
)
def test_only_https_to_a_name_is_an_address(endpoint):
    with pytest.raises(Refused, match="must be https"):
        read_address(endpoint)


def test_the_setting_for_tests_opens_one_port():
    assert read_address("http://127.0.0.1:9/a", mock_port=9).is_mock
    for endpoint in ("http://127.0.0.1:90/a", "http://127.0.0.1:9@push.example/a"):
        with pytest.raises(Refused):
            read_address(endpoint, mock_port=9)


@pytest.mark.parametrize(
    "address",
    [
        *("0.0.0.0", "127.0.0.1", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1"),
        *("192.0.0.100", "224.0.0.1", "255.255.255.255", "::", "::1", "fe80::1%eth0", "fd00::1", "ff0e::1"),
        *("::ffff:10.0.0.1", "::10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::1", "2001::1", "fec0::1"),
    ],
)
def test_one_address_that_is_not_public_spoils_a_name(address):
    require_public([PUBLIC, PUBLIC_IPV6])
    with pytest.raises(Refused):
        pinned_request(read_address("https://push.example/a"), [PUBLIC, address], {}, b"")


@pytest.mark.parametrize(("address", "host"), [(PUBLIC, PUBLIC), (PUBLIC_IPV6, f"[{PUBLIC_IPV6}]")])
def test_the_request_goes_to_the_checked_address_under_the_hosts_name(address, host):
    request = pinned_request(read_address("https://Push.example:443/w/?token=a%2b:c"), [address], {}, b"")
    assert str(request.url) == f"https://{host}/w/?token=a%2b:c"
    assert request.headers["Host"] == request.extensions["sni_hostname"] == "push.example"
