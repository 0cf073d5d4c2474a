"""The one file that a learner on their own laptop sends to an instructor."""

import secrets
import unicodedata
from datetime import datetime
from pathlib import Path
from typing import Literal

from msgspec import Struct

from archlab.storage import STATE_FOLDER, replacing

IDENTITY = Path(STATE_FOLDER, "identity")


class UsedPack(Struct):
    id: str
    version: str
    # Each of its exercises that is answered -> its `Task.edition`.
    editions: dict[str, str]


class HandIn(Struct):
    archlab_hand_in: Literal[1]
    name: str
    course_version: str
    made: datetime
    # Each answer is whole: a starter that it lacks was deleted.
    answers: dict[str, dict[str, str]]
    # Exercise -> the score that this answer got on the learner's own machine.
    results: dict[str, float] = {}
    # Question -> the options first chosen. Not letters, whose meaning depends on the course's version.
    choices: dict[str, list[int]] = {}
    id: str = ""
    # Random, so that two people with one name are not taken for one.
    workspace: str = ""
    packs: list[UsedPack] = []


def slug(name: str) -> str:
    """A name as a folder's name. Accents go; other alphabets stay, with their vowel signs."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c) or _spells(c))
    spaced = (c if c.isalnum() or _spells(c) else " " for c in unicodedata.normalize("NFC", plain).casefold())
    return "-".join("".join(spaced).split())[:60]


def _spells(character: str) -> bool:
    """Whether it is a mark that nobody leaves out, as in Devanagari, Thai or kana."""
    if not unicodedata.category(character).startswith("M"):
        return False
    name = unicodedata.name(character, "")
    return "KATAKANA" in name or not name.startswith(("COMBINING", "ARABIC", "HEBREW", "VARIATION"))


def identity(workspace: Path) -> str:
    """Random, and made at the first hand-in."""
    path = workspace / IDENTITY
    if not path.exists():
        with replacing(path) as draft:
            draft.write_text(secrets.token_hex(8))
    return path.read_text()
