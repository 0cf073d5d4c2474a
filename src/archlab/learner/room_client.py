"""Requests to a class's room."""

import http.client
import json
import re
import urllib.error
import urllib.request
from typing import TypeVar

import msgspec

from archlab.catalog.archives import MAX_BYTES
from archlab.errors import BadInput, Fault
from archlab.views.plain import clip, printable

T = TypeVar("T")

SECONDS = 20
LINK = re.compile(r"(https?://[^\s?#]+)/join/([a-z0-9-]+)/?", re.IGNORECASE)


class Refused(BadInput):
    """The room understood, and said no."""


class _StayPut(urllib.request.HTTPRedirectHandler):
    """A redirect would take the learner's secret along."""

    def redirect_request(self, *_: object, **__: object) -> None:
        return None


def parts_of(link: str) -> tuple[str, str]:
    """The room's address, and the code."""
    if not (match := LINK.fullmatch(link)):
        raise BadInput(f"{printable(link)} is not a class's link, which ends in /join/ and a code.")
    return match[1], match[2].lower()


def ask(url: str, schema: type[T], body: object = None, secret: str = "", seconds: float = SECONDS) -> T:
    try:
        return msgspec.json.decode(fetch(url, body, secret, seconds), type=schema)
    except msgspec.DecodeError:
        raise Fault(f"What answers at {url} is no class's room, or has another version of Architect Lab.") from None


def fetch(url: str, body: object = None, secret: str = "", seconds: float = SECONDS) -> bytes:
    headers = {"Accept": "application/json", "Content-Type": "application/json"}
    headers |= {"Authorization": f"Bearer {secret}"} if secret else {}
    request = urllib.request.Request(url, None if body is None else msgspec.json.encode(body), headers)
    # A room without HTTPS is on the local network, which a company's proxy cannot reach.
    proxies = urllib.request.ProxyHandler(None if request.type == "https" else {})
    try:
        with urllib.request.build_opener(proxies, _StayPut).open(request, timeout=seconds) as response:
            return bytes(response.read(MAX_BYTES))
    except urllib.error.HTTPError as error:
        try:
            raise Refused(clip(printable(str(json.loads(error.read(10_000))["refused"])), 500)) from None
        except (ValueError, LookupError, TypeError, OSError):
            raise Fault(f"The room at {request.host} cannot be reached: {error}.") from None
    except (OSError, http.client.HTTPException, ValueError) as error:
        raise Fault(f"The room at {request.host} cannot be reached: {getattr(error, 'reason', error)}.") from None
