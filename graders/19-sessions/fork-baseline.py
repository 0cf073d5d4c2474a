from typing import NamedTuple

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Command

FINDING = "Refunds pass through three modules."
APPROACHES = {"Model refunds as events.": ["gateway.py", "tax/rates.py"], "Keep a running balance.": []}


class Branch(NamedTuple):
    approach: str
    done: Command

    @property
    def sent(self) -> str:
        return "\n".join(request.text for request in self.done.requests)


@fixture
def branches(attempt: Attempt) -> list[Branch]:
    box = attempt.sandbox()
    baseline = box.claude(prompt="Analyse refunds.", model=[{"say": FINDING}]).session_id
    box.claude(prompt="Fix a typo.")

    def branch(approach: str) -> Branch:
        call = f"try_approach({baseline!r}, {approach!r}, {APPROACHES[approach]!r})"
        return Branch(approach, box.python(f"from branches import try_approach\nawait {call}", tried=call))

    return [branch(approach) for approach in APPROACHES]


@check()
def starts_from_the_baseline(branches: list[Branch]) -> None:
    """Each approach is sent on top of the baseline's analysis."""
    for branch in branches:
        for text, advice in [
            (FINDING, "Pass the id as `resume`. `continue_conversation` takes the newest session instead."),
            (branch.approach, "Add to the prompt; do not replace it."),
        ]:
            wanted = f"a request that contains: {text}"
            expect(text in branch.sent, saw="no request with that text", wanted=wanted, advice=advice)


@check(needs=starts_from_the_baseline)
def keeps_branches_apart(branches: list[Branch]) -> None:
    """The second approach hears nothing of the first."""
    first, second = branches
    expect(
        first.approach not in second.sent,
        saw=f"the second request also contains: {first.approach}",
        wanted="the baseline's history, and only the second approach",
        advice="Resuming adds to the baseline itself. Which option makes a copy first?",
    )


@check(needs=starts_from_the_baseline)
def names_what_changed(branches: list[Branch]) -> None:
    """The model is told which files changed."""
    first = branches[0]
    missing = [path for path in APPROACHES[first.approach] if path not in first.sent]
    expect(
        not missing,
        tried=first.done.command,
        saw=f"no mention of {', '.join(missing)}",
        wanted="every changed file's name in the request",
        advice="A resumed session is not told about edits. Put each name in the prompt.",
    )


MISTAKES = [
    Mistake("resumes in place", edit("= True", "= False"), trips=keeps_branches_apart, says="makes a copy"),
    Mistake(
        "forks the newest session",
        edit("options.resume = baseline_id", "options.continue_conversation = True"),
        trips=starts_from_the_baseline,
        says="newest session",
    ),
    Mistake("replaces the prompt", edit("prompt += ", "prompt = "), trips=starts_from_the_baseline, says="not replace"),
    Mistake("a vague warning", edit("{', '.join(changed_files)}", "some files"), trips=names_what_changed),
]
ALTERNATIVES = [
    Alternative(
        "options in the constructor, and a plain list",
        edit("ClaudeAgentOptions()", "ClaudeAgentOptions(resume=baseline_id, fork_session=True)"),
        edit("    options.resume = baseline_id\n    options.fork_session = True\n", ""),
        edit("', '.join(changed_files)", "changed_files"),
    )
]
