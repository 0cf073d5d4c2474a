"""A client for an invented warehouse. It is down while a file called `outage` exists, and logs to warehouse.log."""

import json
import os
from pathlib import Path

HERE = Path(__file__).parent


class WarehouseDown(Exception):
    pass


class Connection:
    def __init__(self) -> None:
        self._is_open = True
        self.ping()
        _log("open")

    def ping(self) -> None:
        if not self._is_open:
            raise RuntimeError("This connection has been closed.")
        if (HERE / "outage").exists():
            raise WarehouseDown("No answer.")

    def units(self, item: str) -> int:
        self.ping()
        return json.loads((HERE / "stock.json").read_text()).get(item, 0)

    def close(self) -> None:
        if self._is_open:
            self._is_open = False
            _log("close")


def connect() -> Connection:
    return Connection()


def _log(event: str) -> None:
    with (HERE / "warehouse.log").open("a") as log:
        log.write(f"{event} {os.getpid()}\n")
