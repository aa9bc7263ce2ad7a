"""A host that gzips as GitHub Pages does, at the far end of a line of a given speed."""

import gzip
import threading
import time
from functools import cache
from typing import NamedTuple

from suitruns_tools._builder.sources import Files
from suitruns_tools._server import headers_for
from tests.harness.host import Host, HostHandler

_PACKET_BYTES = 4096
# TCP's and TLS's, paid once, as for the one connection of HTTP/2.
_HANDSHAKES = 2


class Line(NamedTuple):
    megabits: float
    round_trip_ms: int


@cache
def gzipped(data: bytes) -> bytes:
    return gzip.compress(data, 6)


class _Handler(HostHandler):
    server: "SlowHost"

    def send_file(self, name: str, data: bytes) -> None:
        host, body = self.server, gzipped(data)
        time.sleep(host.line.round_trip_ms / 1000 * (1 if host.served else 1 + _HANDSHAKES))
        host.served.append(name)
        self.send_head({**headers_for(name), **host.headers, "Content-Encoding": "gzip"}, len(body))
        for start in range(0, len(body), _PACKET_BYTES):
            packet = body[start : start + _PACKET_BYTES]
            host.carry(len(packet))
            self.wfile.write(packet)


class SlowHost(Host):
    def __init__(self, files: Files, line: Line) -> None:
        super().__init__(files, _Handler)
        self.line = line
        self._free_at = 0.0
        self._lock = threading.Lock()
        for data in files.values():
            gzipped(data)

    def carry(self, size: int) -> None:
        """Wait for a packet's turn. All downloads share the line equally, whatever their priority."""
        with self._lock:
            # A sleep that overruns a little costs the line nothing.
            self._free_at = max(self._free_at, time.monotonic() - 0.01) + size * 8 / (self.line.megabits * 1e6)
            due = self._free_at
        time.sleep(max(0, due - time.monotonic()))
