"""What a learner's machine and a class's room say to each other. Every field that the room reads is bounded."""

from typing import Annotated

from msgspec import Meta, Struct

PROTOCOL = 1
MAX_REQUEST_BYTES = 1_000_000
MAX_ADVICE = 400

Name = Annotated[str, Meta(max_length=200)]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Token = Annotated[str, Meta(pattern=r"^[0-9a-f]{16,64}\Z")]
# It becomes a file's name on the learner's machine.
PageName = Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9_-]{0,150}\Z")]


class OfferedPack(Struct):
    id: PageName
    title: str
    digest: str


class Invitation(Struct):
    protocol: int
    title: str
    lessons: list[str]
    has_roster: bool


class Joining(Struct):
    # Made by the learner's machine, so that a reply which gets lost locks nobody out.
    secret: Token
    workspace: Token
    name: Name
    id: Name = ""


class SentAnswer(Struct):
    files: Annotated[dict[Name, str], Meta(max_length=50)]
    score: Count | None
    edition: Name


class Progress(Struct):
    """By the learner's own machine."""

    passed: bool
    checks_run: Count
    # The id of the first check that the latest report failed, and what it advised.
    stuck_on: Name
    advice: Annotated[str, Meta(max_length=MAX_ADVICE)]


class Update(Struct):
    exercise: Name = ""
    seconds_ago: Annotated[float, Meta(ge=0, le=1e10)] = 0
    answers: Annotated[list[SentAnswer], Meta(max_length=2)] = []
    progress: Progress | None = None
    choices: Annotated[dict[Name, Annotated[list[Count], Meta(max_length=5)]], Meta(max_length=2000)] = {}
    predictions: Annotated[dict[Name, Annotated[str, Meta(max_length=1000)]], Meta(max_length=500)] = {}


class Reply(Struct):
    title: str
    name: str
    lessons: list[str]
    packs: list[OfferedPack] = []
    # The pages that wait for this learner, each with a digest.
    feedback: dict[PageName, str] = {}
    # What to tell the instructor, while they have yet to confirm who this is.
    ticket: str = ""
    may_send: bool = True
    # Changes when the room can no longer be assumed to have what it was sent.
    epoch: str = ""
