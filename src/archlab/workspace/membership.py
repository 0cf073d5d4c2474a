"""The class that a workspace has joined."""

import os
from pathlib import Path

import msgspec
from msgspec import Struct

from archlab.documents import read_text
from archlab.errors import BadInput
from archlab.storage import STATE_FOLDER, replacing
from archlab.views.plain import printable

FEEDBACK_FOLDER = "feedback"


class Membership(Struct):
    address: str
    code: str
    secret: str
    title: str = ""
    name: str = ""
    lessons: list[str] = []
    ticket: str = ""
    may_send: bool = True
    # Why the last try to reach the room failed.
    trouble: str = ""

    @property
    def news(self) -> str:
        if self.ticket:
            what = "get your feedback" if self.may_send else "send your work"
            return f"To {what}, give your instructor this ticket: {self.ticket}."
        return self.trouble

    def __str__(self) -> str:
        return printable(f"You are {self.name} in the class {self.title}. {self.news}".strip())


def has_joined(workspace: Path) -> bool:
    return os.path.exists(_path(workspace))  # noqa: PTH110 (Path.exists raises where we may not look)


def membership_of(workspace: Path) -> Membership | None:
    if not has_joined(workspace):
        return None
    path = _path(workspace)
    try:
        return msgspec.json.decode(read_text(path), type=Membership)
    except msgspec.DecodeError:
        raise BadInput(f"{path} is damaged. Delete it, and start with the class's link again.") from None


def store_membership(workspace: Path, membership: Membership | None) -> None:
    if membership is None:
        _path(workspace).unlink(missing_ok=True)
        return
    with replacing(_path(workspace)) as draft:
        draft.touch(0o600)
        draft.write_bytes(msgspec.json.encode(membership))


def _path(workspace: Path) -> Path:
    return workspace / STATE_FOLDER / "class.json"
