"""What the graders of skills share."""

from archlab.grading import Change, expect
from archlab.sandbox import Trace, parts_of


def expect_found(found: bool, name: str) -> None:
    expect(
        found,
        tried=f"Ask Claude Code for `{name}`",
        saw="It has no skill of that name.",
        wanted=f"a skill called `{name}`",
        advice=(
            f"A skill needs a folder of its own: `.claude/skills/{name}/SKILL.md`. A flat `{name}.md` is ignored. "
            "And `user-invocable: false` hides a skill from people."
        ),
    )


def skill_body(trace: Trace) -> str:
    """The text of the skills that the main conversation loaded, as the model got it."""
    parts = [part for request in trace.sent_to()[-1:] for part in parts_of(request.body)]
    return "\n".join(part.text for part in parts if part.label == "Skill body")


def moved(old: str, new: str) -> Change:
    return lambda files: {new if path == old else path: text for path, text in files.items()}
