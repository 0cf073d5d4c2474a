import re

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Trace, use_skill

from ._described import expect_written, listed_description
from ._loading import expect_arrival
from ._skills import expect_found, moved, skill_body

NAME = "refund-policy"
FOLDER = f".claude/skills/{NAME}"
POLICY = "Refund a delivered order within 30 days."


@fixture
def trace(attempt: Attempt) -> Trace:
    return attempt.run(prompt="Can ORD-10003 be refunded?", allow=["Skill"], model=[use_skill(NAME)])


@check(points=0)
def can_be_loaded(trace: Trace) -> None:
    """The model can load the skill."""
    call = trace.calls[0]
    expect_found(NAME in trace.commands or not call.is_error, NAME)
    advice = "A reference skill is for the model to load. Leave `disable-model-invocation` out."
    expect(not call.is_error, saw=call, wanted="the skill to load", advice=advice)


@check(needs=can_be_loaded)
def describes_itself(trace: Trace) -> None:
    """A description is sent from the start, and the policy only on use."""
    advice = (
        "Without a readable `description`, the body's first line is sent in its place. "
        "Put one between `---` lines at the very top, and keep the policy out of it."
    )
    late = "Keep the policy sentence in the body, word for word. Do not fork: it would go to another conversation."
    expect_arrival(trace, POLICY, 1, early=advice, late=late)
    listed = next((line for line in trace.requests[0].text.splitlines() if line.startswith(f"- {NAME}")), "")
    # Claude Code reports only described skills, and leaves out those that are hidden from the menu.
    hidden_but_described = NAME not in trace.commands and listed.partition(": ")[2] not in skill_body(trace)
    expect(NAME in trace.skills or hidden_but_described, saw=listed, wanted="a description of its own", advice=advice)
    expect_written(listed_description(trace, NAME), "the skill's description")


@check(needs=describes_itself)
def points_to_the_regions(trace: Trace) -> None:
    """The body names `regions.md`, and does not load it."""
    body = skill_body(trace)
    advice = "The model is not told what else is in the folder. Name the file, and say when to read it."
    expect("regions.md" in body, saw=body, wanted="a mention of `regions.md`", advice=advice)
    folders = set(re.findall(r"([\w.-]+)/regions\.md", body))
    advice = "That path leads nowhere. The file lies beside `SKILL.md`, so its name is enough."
    expect(folders <= {".", NAME}, saw=body, wanted="a path at which the file can be read", advice=advice)
    early = "Pasting the table, or attaching it with `@`, loads it on every use. Name the file and no more."
    expect_arrival(trace, "| Portugal | 60 |", None, early=early)


LINK = "[regions.md](regions.md)"
DESCRIPTION = "The shop's refund rules. Use when deciding whether an order can be refunded or returned."

MISTAKES = [
    Mistake("flat-skill", moved(f"{FOLDER}/SKILL.md", f"{FOLDER}.md"), trips=can_be_loaded, says="folder of its own"),
    Mistake("named README", moved(f"{FOLDER}/SKILL.md", f"{FOLDER}/README.md"), trips=can_be_loaded, says="SKILL.md"),
    Mistake("for people only", edit("---\nRefund", "disable-model-invocation: true\n---\nRefund"), trips=can_be_loaded),
    Mistake("blank first line", edit("---\ndesc", "\n---\ndesc"), trips=describes_itself, says="very top"),
    Mistake(
        "a heading in place of a description",
        edit("description:", "summary:"),
        edit(POLICY, f"# Refunds\n{POLICY}"),
        trips=describes_itself,
    ),
    Mistake("no pointer", edit(LINK, "the exceptions"), trips=points_to_the_regions, says="Name the file"),
    Mistake("attached", edit(LINK, f"@{FOLDER}/regions.md "), trips=points_to_the_regions, says="every use"),
    Mistake("a placeholder", edit(DESCRIPTION, "TODO"), trips=describes_itself, says="placeholder"),
    Mistake("another folder", edit("(regions", "(references/regions"), trips=points_to_the_regions, says="nowhere"),
]
ALTERNATIVES = [
    Alternative("a colon, and CRLF", edit("rules. Use", "rules: use"), edit("\n", "\r\n")),
    Alternative(
        "hidden from the menu, with a full path",
        edit("---\nRefund", "user-invocable: false\n---\nRefund"),
        edit(LINK, "${CLAUDE_SKILL_DIR}/regions.md"),
    ),
]
