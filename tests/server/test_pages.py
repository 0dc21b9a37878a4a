import re

import httpx
import pytest


def test_a_page_sets_a_private_cookie_and_a_strict_policy(server):
    response = httpx.get(server.url)
    assert re.match(r"rummikub=[\w-]{43}; HttpOnly;.*SameSite=lax", response.headers["set-cookie"])
    policy = response.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_files_are_compressed_and_sent_once(server):
    script = server.url + re.search(r'src="(/static/[^"]+)"', httpx.get(server.url).text)[1]
    first = httpx.get(script)
    assert first.headers["content-encoding"] == "gzip"
    assert first.headers["content-type"].startswith("text/javascript")
    assert httpx.get(script, headers={"If-None-Match": first.headers["etag"]}).status_code == 304


def test_only_files_named_by_their_content_are_cached_without_asking(server):
    page = httpx.get(server.url)
    assert page.headers["cache-control"] == "no-store"
    paths = re.findall(r'"(/static/[^"]+)"', page.text)
    caching = {path: httpx.get(server.url + path).headers["cache-control"] for path in paths}
    hashed = {path for path in paths if re.search(r"/assets/.+-[\w-]{8}\.(js|css)$", path)}
    assert {caching[path] for path in hashed} == {"public, max-age=31536000, immutable"}
    assert {caching[path] for path in set(paths) - hashed} == {"no-cache"}
    assert "immutable" not in httpx.get(f"{server.url}/static/assets/gone.js").headers["cache-control"]


@pytest.mark.parametrize("path", ["/static/%2e%2e/app.py", "/static/", "/api/nothing"])
def test_nothing_else_is_served(server, path):
    response = httpx.get(server.url + path)
    assert (response.status_code, response.json()["code"]) == (404, "not_found")
