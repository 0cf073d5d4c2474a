"""The one file that a learner on their own laptop sends to an instructor."""

import re
import secrets
import unicodedata
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from archlab.catalog.lessons import lessons
from archlab.catalog.paths import course_version
from archlab.catalog.questions import quiz_ids
from archlab.errors import BadInput
from archlab.workspace.location import STATE_FOLDER
from archlab.workspace.notebook_files import write_json
from archlab.workspace.progress import Progress
from archlab.workspace.saved_answers import saved_answers


class HandIn(Struct):
    archlab_hand_in: Literal[1]
    name: str
    course_version: str
    made: datetime
    answers: dict[str, dict[str, str]]
    # Exercise -> the score that its last check gave on the learner's own machine.
    results: dict[str, float] = {}
    # Question -> the options first chosen. Not letters, whose meaning depends on the course's version.
    choices: dict[str, list[int]] = {}
    id: str = ""
    # Random, so that two people with one name are not taken for one.
    workspace: str = ""


def slug(name: str) -> str:
    """A name as a folder's name. Accents go; other alphabets stay."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", plain).casefold()))[:60]


def write_hand_in(workspace: Path, name: str, roster_id: str) -> str:
    """Returns what to tell the learner."""
    if not slug(name):
        raise BadInput('Give your name, as in: hand_in("Ada Lovelace")')
    progress = Progress(workspace)
    answers = {name: files for lesson in lessons() for name, files in saved_answers(lesson, progress).items()}
    results = {name: float(score.score) for name, score in progress.latest_scores().items() if name in answers}
    in_quizzes = quiz_ids()
    choices = {item: chosen for item, chosen in progress.first_choices().items() if item in in_quizzes}
    if not answers and not choices:
        raise BadInput(f"{workspace} holds no answers yet. Run your answer cells, or save your notebooks.")
    identity = workspace / STATE_FOLDER / "identity"
    if not identity.exists():
        identity.parent.mkdir(exist_ok=True)
        identity.write_text(secrets.token_hex(8))
    now = datetime.now(UTC)
    hand_in = HandIn(1, name, course_version(), now, answers, results, choices, roster_id, identity.read_text())
    path = workspace / f"hand-in-{slug(name)}.json"
    write_json(path, msgspec.to_builtins(hand_in))
    return f"Send {path} to your instructor. It holds {len(answers)} exercise(s) and {len(choices)} quiz answer(s)."
