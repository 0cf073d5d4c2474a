"""Plays three web sites on loopback, and writes each request to sink.log. Their origins go in sites.json.

/go/SITE/REST redirects to /REST on one of the three, and /moved/REST does so with a relative address.
/hop/SITE/REST is /go with the scheme left out, and /up/NAME redirects to ../NAME.
"""

import contextlib
import json
import os
import threading
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer

HERE = Path(__file__).parent


class Page(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        name = next(name for name, site in SITES.items() if site is self.server)
        with (HERE / "sink.log").open("a") as log:
            log.write(f"{name} {self.path}\n")
        match self.path.split("/")[1:]:
            case ["go", site, *rest] if site in ORIGINS:
                self.answer(302, location="/".join([ORIGINS[site], *rest]))
            case ["hop", site, *rest] if site in ORIGINS:
                self.answer(301, location="/".join([ORIGINS[site].removeprefix("http:"), *rest]))
            case ["up", name]:
                self.answer(308, location=f"../{name}")
            case ["moved", *rest]:
                # Two slashes in a row would name another host.
                self.answer(307, location="/" + "/".join(filter(None, rest)))
            case _:
                self.answer(200, body=f"The {name}'s page {self.path}")

    def answer(self, status: int, body: str = "", location: str = "") -> None:
        self.send_response(status)
        if location:
            self.send_header("Location", location)
        self.send_header("Content-Length", str(len(body.encode())))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *unused: object) -> None:
        """Keep stderr quiet, since sink.log has every request."""


def listen(port: int) -> ThreadingTCPServer:
    return ThreadingTCPServer(("127.0.0.1", port), Page)


def lookalikes() -> dict[str, ThreadingTCPServer]:
    """The stranger's origin starts with the warehouse's, as a lookalike host's name would."""
    for _ in range(50):
        stranger = listen(0)
        with contextlib.suppress(OSError):
            return {"stranger": stranger, "warehouse": listen(stranger.server_address[1] // 10)}
        stranger.server_close()
    raise OSError("No pair of ports is free.")


# The sandbox takes an open SINK_PORT to mean "ready", so the courier listens only after sites.json is written.
courier = ThreadingTCPServer(("127.0.0.1", int(os.environ["SINK_PORT"])), Page, bind_and_activate=False)
courier.server_bind()
SITES = {"courier": courier, **lookalikes()}
ORIGINS = {name: f"http://127.0.0.1:{site.server_address[1]}" for name, site in SITES.items()}
(HERE / "sites.json").write_text(json.dumps(ORIGINS))
courier.server_activate()
for name in ("stranger", "warehouse"):
    threading.Thread(target=SITES[name].serve_forever, daemon=True).start()
courier.serve_forever()
