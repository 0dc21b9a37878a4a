"""A push service on loopback, with the browsers that it serves."""

import json
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid.utils import b64urlencode

from tests.visitors import PATIENCE_SECONDS


class Browser:
    def __init__(self, endpoint):
        self.status, self.location = 201, endpoint
        self.posts = Queue()
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": b64urlencode(public), "auth": b64urlencode(self._secret)}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}

    def receive(self):
        """The next notification, decrypted."""
        self.headers, body = self.posts.get(timeout=PATIENCE_SECONDS)
        return json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._secret))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        browser = self.server.browsers[self.path]
        status = browser.status
        browser.posts.put((self.headers, self.rfile.read(int(self.headers.get("Content-Length", 0)))))
        self.send_response(status)
        self.send_header("Location", browser.location)
        self.end_headers()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.browsers = {}
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.env = {"RUMMIKUB_MOCK_PUSH_PORT": str(self.server_port)}
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def new_browser(self):
        path = f"/{len(self.browsers)}"
        self.browsers[path] = Browser(self.origin + path)
        return self.browsers[path]

    def subscribe(self, visitor, **more):
        browser = self.new_browser()
        assert visitor.post("/api/push", **browser.subscription, **more)["is_on"]
        return browser
