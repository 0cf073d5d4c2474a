from archlab.grading import Alternative, Attempt, Mistake, check, edit, fixture, rewrite
from archlab.sandbox import Trace, read

from ._described import expect_written, listed_description
from ._loading import expect_arrival

EVERYWHERE = ["Hold amounts as whole cents.", "Run make check before committing."]
API = ["Return errors as a code and a message.", "Paginate every list with a cursor."]
DEPLOYMENT = ["Tag every resource with its owner.", "Pin each provider to one version."]
RELEASING = ["Move the unreleased changes under a new heading.", "Tag the commit with the version."]

ORDINARY = ["rapid/api.py", "billing/api/README.md", "docs/terraform/intro.md"]
MATCHES = [("billing/api/refunds.py", "terraform/main.tf"), ("api/v2/orders.py", "terraform/eu/prod/Makefile")]
TOO_SOON = (
    "If it is in the first request, it is still in `CLAUDE.md`, imported, or in a rule with no readable `paths`. "
    "Otherwise a pattern is too wide."
)
TOO_NARROW = (
    "No rule with this instruction matches the file. `**` stands for any depth of folders, and `*` for any name."
)


@fixture
def traces(attempt: Attempt) -> list[Trace]:
    release = {"call": "Skill", "input": {"skill": "release"}}
    return [
        attempt.run(files=dict.fromkeys(paths, "\n"), allow=["Skill"], model=[*map(read, paths), release])
        for paths in ([*ORDINARY, *matches] for matches in MATCHES)
    ]


def expect_section(traces: list[Trace], lines: list[str], after: int, early: str, late: str) -> None:
    for trace in traces:
        for line in lines:
            expect_arrival(trace, line, after, early=early, late=late)


@check(points=0)
def keeps_the_basics(traces: list[Trace]) -> None:
    """The first section is still there from the start."""
    expect_section(traces, EVERYWHERE, 0, "", "Leave this section in `CLAUDE.md`.")


@check(needs=keeps_the_basics)
def defers_the_api(traces: list[Trace]) -> None:
    """The API section waits for a Python file in an `api` folder."""
    expect_section(traces, API, len(ORDINARY) + 1, TOO_SOON, TOO_NARROW)


@check(needs=keeps_the_basics)
def defers_deployment(traces: list[Trace]) -> None:
    """The deployment section waits for a file under `terraform/`."""
    expect_section(traces, DEPLOYMENT, len(ORDINARY) + 2, TOO_SOON, TOO_NARROW)


@check(needs=keeps_the_basics)
def defers_releasing(traces: list[Trace]) -> None:
    """The release steps wait for the skill, which has a description."""
    early = "Take the steps out of `CLAUDE.md`. A skill without a `description` has its first line sent in its place."
    late = "Put both steps below the skill's frontmatter, which needs a `description` and no other key."
    expect_section(traces, RELEASING, len(ORDINARY) + 3, early, late)
    expect_written(listed_description(traces[0], "release"), "the skill's description")


DESCRIPTION = "description: The steps for releasing the shop. Use when asked to cut or publish a version.\n"

MISTAKES = [
    Mistake("copied, not moved", edit(EVERYWHERE[1], f"{EVERYWHERE[1]}\n- {API[0]}"), trips=defers_the_api),
    Mistake("one api folder", edit("**/api", "api"), trips=defers_the_api, says="any depth"),
    Mistake("only .tf files", edit("terraform/**/*", "terraform/**/*.tf"), trips=defers_deployment),
    Mistake("no description", edit(f"---\n{DESCRIPTION}---\n", ""), trips=defers_releasing, says="first line"),
    Mistake("everything deleted", rewrite("CLAUDE.md", "# The shop\n"), trips=keeps_the_basics),
    Mistake(
        "only names with a dot", edit("terraform/**/*", "terraform/**/*.*"), trips=defers_deployment, says="any name"
    ),
    Mistake("a placeholder", edit(DESCRIPTION, "description: TODO\n"), trips=defers_releasing, says="placeholder"),
]
ALTERNATIVES = [
    Alternative(
        "a folder's own file",
        rewrite(".claude/rules/deployment.md", None),
        rewrite("terraform/CLAUDE.md", "\n".join(DEPLOYMENT)),
    ),
    Alternative("an anchored pattern", edit("terraform/**/*", "/terraform/**")),
]
