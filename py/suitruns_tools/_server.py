"""A local server for a site held in memory."""

import errno
import re
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import unquote

from suitruns import InputError

from ._builder.sources import Files

# Not from `mimetypes`, which on Windows reads the registry and may call JavaScript plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def headers_for(name: str) -> dict[str, str]:
    hashed = re.match(r"\w+-[0-9a-f]{12}/", name)
    return {
        "Content-Type": _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"),
        "Cache-Control": "max-age=31536000, immutable" if hashed else "no-cache",
    }


class SiteHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "SiteServer"

    def do_GET(self) -> None:
        path = unquote(self.path.partition("?")[0])
        name = path.removeprefix(self.server.base) or "index.html"
        if path.startswith(self.server.base) and name in self.server.files:
            self.send_file(name, self.server.files[name])
        elif path == "/favicon.ico":  # Browsers ask the origin for one with any plain text, such as the licences.
            self.send_response(HTTPStatus.NO_CONTENT)
            self.end_headers()
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_HEAD(self) -> None:
        self.do_GET()

    def send_file(self, name: str, data: bytes) -> None:
        self.send_head(headers_for(name), len(data))
        if self.command == "GET":
            self.wfile.write(data)

    def send_head(self, headers: dict[str, str], length: int) -> None:
        self.send_response(HTTPStatus.OK)
        for header, value in {**headers, "Content-Length": str(length)}.items():
            self.send_header(header, value)
        self.end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # Browsers hang up when a tab closes.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """A player has no use for an access log."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, files: Files, port: int, *, base: str = "/", handler: type[SiteHandler] = SiteHandler) -> None:
        self.files, self.base = files, base
        try:
            super().__init__(("127.0.0.1", port), handler)
        except OSError as error:
            cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
            raise InputError(f"port {port} {cause}; choose another with --port") from None

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}{self.base}"
