"""A stand-in for the courier's client library. It uses no network, and takes the key as `key` or as `X-Key`."""

import json
from pathlib import Path
from urllib.parse import urlencode


class CourierError(Exception):
    def __init__(self, status: int, reason: str, url: str) -> None:
        super().__init__(f"{status} {reason} for {url}")
        self.status, self.reason, self.url = status, reason, url


def get(path: str, query: dict[str, str], headers: dict[str, str] | None = None) -> dict[str, str]:
    url = f"https://courier.example.com/{path}?{urlencode(query)}"
    answers = json.loads(Path(__file__).with_name("courier.json").read_text())
    if not (headers or {}).get("X-Key", query.get("key", "")).endswith(answers["key_ends_in"]):
        raise CourierError(401, "Bad key", url)
    status, text = answers[path].get(query["parcel"], (404, "No such parcel"))
    if status != 200:
        raise CourierError(status, text, url)
    return {"answer": text, "url": url}
