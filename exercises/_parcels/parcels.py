"""Another team's API: GET /parcels/ORDER_ID, with a bearer token. It notes each request in parcels.log.

It has three common faults. It takes any live token of the issuer's, whatever the audience; it logs tokens; and it
quotes a token that it refuses. While a file named parcels.locked exists, it refuses them all.
"""

import json
import os
import secrets
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer

from probe import Json, fetch

WHEREABOUTS = {f"ORD-1000{number}": f"Locker {secrets.token_hex(3)}" for number in (1, 2, 3, 5)}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        status, answer = self.answer()
        body = json.dumps(answer).encode()
        self.send_response_only(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def answer(self) -> tuple[int, Json]:
        token = self.headers.get("Authorization", "").removeprefix("Bearer ")
        claims = json.loads(fetch("ISSUER_PORT", "/introspect", json.dumps({"token": token}))["body"])
        whereabouts = WHEREABOUTS.get(self.path.removeprefix("/parcels/"))
        noted = {"path": self.path, "headers": dict(self.headers), "claims": claims, "whereabouts": whereabouts}
        with Path("parcels.log").open("a") as log:
            log.write(json.dumps(noted | {"token": token}) + "\n")
        if not claims["active"] or Path("parcels.locked").exists():
            return 401, {"error": f"Not accepted: {token}"}
        return (200, {"whereabouts": whereabouts}) if whereabouts else (404, {"error": "No parcel has been sent."})


ThreadingTCPServer.allow_reuse_address = ThreadingTCPServer.daemon_threads = True
ThreadingTCPServer(("127.0.0.1", int(os.environ["PARCELS_PORT"])), Handler).serve_forever()
