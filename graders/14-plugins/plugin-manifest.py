from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Sandbox

from ._plugins import SECOND_REPOSITORY, expect_valid


@fixture
def box(attempt: Attempt) -> Sandbox:
    return attempt.sandbox()


@check()
def loads(box: Sandbox) -> None:
    """The plugin loads, and offers `/shop-support:refund`."""
    expect_valid(box, "kit")
    trace = box.claude(folder=SECOND_REPOSITORY, args=["--plugin-dir", "{project}/kit"])
    expect(
        "shop-support:refund" in trace.skills,
        tried="claude --plugin-dir kit",
        saw=", ".join(skill for skill in trace.skills if ":" in skill) or "no skill from a plugin",
        wanted="`shop-support:refund`",
        advice="The part before the colon is the manifest's `name`.",
    )


@check(needs=loads)
def has_no_warnings(box: Sandbox) -> None:
    """It passes with `--strict`."""
    expect_valid(box, "kit", strict=True)


MISTAKES = [
    Mistake("a space in the name", edit("shop-support", "Shop Support"), trips=loads, says="spaces"),
    Mistake("another name", edit("shop-support", "support"), trips=loads, says="before the colon"),
    Mistake("the author as text", edit('{"name": "Support team"}', '"Support team"'), trips=loads, says="author"),
    Mistake("a misspelt key", edit("description", "descripton"), trips=has_no_warnings, says="descripton"),
    Mistake("no version", edit('"version": "1.0.0",', ""), trips=has_no_warnings, says="version"),
]
ALTERNATIVES = [Alternative("more metadata, CRLF", edit('"1.0.0"', '"0.1.0", "license": "MIT"'), edit("\n", "\r\n"))]
