"""A static host on loopback that serves under a sub-path, as GitHub Pages does, and misbehaves on request."""

import socket
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from fnmatch import fnmatch
from http import HTTPStatus
from typing import Literal, TypeAlias

from suitruns_tools._builder.sources import Files
from suitruns_tools._server import SiteHandler, SiteServer, headers_for

Fault: TypeAlias = Literal["missing", "cut", "stalled", "wrong-type", "garbled", "index-page", "encoded"]


class HostHandler(SiteHandler):
    server: "Host"

    def setup(self) -> None:
        super().setup()
        self.server.connections.append(self.connection)

    def send_file(self, name: str, data: bytes) -> None:
        host = self.server
        host.served.append(name)
        fault = next((fault for pattern, fault in host.faults.items() if fnmatch(name, pattern)), None)
        for pattern, release in list(host.held.items()):
            if fnmatch(name, pattern):
                release.wait()
        if fault == "missing":
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        if fault == "index-page":
            name, data = "index.html", host.files["index.html"]
        headers = {**headers_for(name), **host.headers}
        if fault == "encoded":
            headers["Content-Encoding"] = "br"
        if fault == "wrong-type":
            headers["Content-Type"] = "text/plain"
        self.send_head(headers, len(data))
        if fault in ("cut", "stalled"):
            self.wfile.write(data[: len(data) // 2])
            self.close_connection = True
            if fault == "stalled":
                host.stopped.wait()
        else:
            self.wfile.write(data[::-1] if fault == "garbled" else data)


class Host(SiteServer):
    """Assign to `files` to publish another release, and to `faults` (by glob pattern) to spoil some downloads."""

    def __init__(self, files: Files, handler: type[HostHandler] = HostHandler) -> None:
        super().__init__(files, 0, base="/games/suit-runs/", handler=handler)
        self.headers = {"Cache-Control": "max-age=600"}
        self.faults: dict[str, Fault] = {}
        self.held: dict[str, threading.Event] = {}
        self.served: list[str] = []
        self.connections: list[socket.socket] = []
        self.stopped = threading.Event()

    def hold(self, pattern: str) -> threading.Event:
        """Keep some files back until the event is set."""
        return self.held.setdefault(pattern, threading.Event())

    def stop(self) -> None:
        """Refuse new connections and drop the open ones."""
        for release in self.held.values():
            release.set()
        self.stopped.set()
        self.shutdown()
        self.server_close()
        for connection in self.connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


@contextmanager
def running(host: Host) -> Iterator[Host]:
    threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield host
    finally:
        host.stop()


def hosted(files: Files) -> AbstractContextManager[Host]:
    return running(Host(files))
