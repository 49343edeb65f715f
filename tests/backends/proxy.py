"""A loopback proxy in front of a real server, which can stall, fail and speak TLS."""

import ssl
import subprocess
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from urllib.parse import urlsplit

import requests


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        proxy = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        proxy.requests.append((self.command, urlsplit(self.path).path))
        if proxy.fault == "silent":
            proxy.closing.wait()
            return
        if proxy.login not in (None, self.headers["Authorization"]):
            status, content = 401, b""
        elif isinstance(proxy.fault, tuple):
            status, content = proxy.fault
        else:
            headers = {name: self.headers[name] for name in ("Content-Type", "Authorization")}
            reply = requests.request(
                self.command, proxy.target + self.path, data=body, headers=headers, timeout=60
            )
            status, content = reply.status_code, reply.content
        self.send_response(status)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Location", "/login")
        self.end_headers()
        self.wfile.write(content[: 20 if proxy.fault in ("stalled", "cut") else None])
        if proxy.fault == "stalled":
            proxy.closing.wait()

    do_POST = do_DELETE = do_GET

    def log_message(self, *_):
        pass


@contextmanager
def proxying(url, certificate=None):
    """Set the proxy's `fault` to "silent", "stalled", "cut" or a status and body.

    Set its `login` to the Authorization header that it is to demand.
    """
    parts = urlsplit(url)
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as proxy:
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(*certificate)
            proxy.socket = context.wrap_socket(proxy.socket, server_side=True)
        proxy.url = f"http{'s' * bool(certificate)}://127.0.0.1:{proxy.server_port}{parts.path}"
        proxy.target = f"http://{parts.netloc}"
        proxy.fault, proxy.login, proxy.requests, proxy.closing = None, None, [], Event()
        Thread(target=proxy.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.closing.set()
            proxy.shutdown()


def private_authority(folder):
    """A new authority's certificate, and a certificate and key that it signed for loopback."""

    def create(name, *options):
        subprocess.run(
            f"openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN={name} "
            f"-out {name}.pem -keyout {name}.key {' '.join(options)}".split(),
            cwd=folder, check=True, capture_output=True,
        )  # fmt: skip

    create("ca", "-addext keyUsage=critical,keyCertSign")
    create(
        "solr",
        "-CA ca.pem -CAkey ca.key",
        "-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE",
    )
    return folder / "ca.pem", (folder / "solr.pem", folder / "solr.key")
