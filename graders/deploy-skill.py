import re

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Trace

from ._skills import expect_found, moved, use_skill
from ._steps import bash

SKILL, COMMAND = ".claude/skills/deploy/SKILL.md", ".claude/commands/rollback.md"
DEPLOY = "./deploy.sh canary 7.3.1"


@fixture
def deployed(attempt: Attempt) -> Trace:
    steps = [bash(DEPLOY), bash("./rollback.sh canary"), bash("touch other"), {"say": "Deployed."}, bash(DEPLOY)]
    return attempt.run(prompt=["/deploy 7.3.1 canary", "Thanks."], model=steps)


@fixture
def tried_by_the_model(attempt: Attempt) -> Trace:
    # With Skill approved, only the frontmatter can be what refuses the call.
    return attempt.run(prompt="It looks ready.", allow=["Skill"], model=[use_skill("deploy"), use_skill("rollback")])


def expect_told(trace: Trace, command: str) -> None:
    script = command.split()[0].removeprefix("./")
    lines = [line for line in trace.requests[0].text.splitlines() if script in line] if trace.requests else []
    expect(
        any(command.removeprefix("./") in " ".join(re.sub("[\"']", "", line).split()) for line in lines),
        saw="\n".join(lines) or f"no line that mentions {script}",
        wanted=f"the model to be sent `{command}`",
        advice="Write the command in the body. `$0` is the first argument, `$1` the second, and `$ARGUMENTS` is all.",
    )


def expect_refused(trace: Trace, name: str) -> None:
    call = trace.call(name)
    advice = "The key is `disable-model-invocation: true`, with hyphens. `user-invocable` is about you, not the model."
    expect(call.is_error, saw=call, wanted="the model's call to be refused", advice=advice)


@check()
def fills_in_the_arguments(deployed: Trace) -> None:
    """`/deploy` sends the command, with the target and then the version."""
    expect_found("deploy" in deployed.commands, "deploy")
    expect_told(deployed, DEPLOY)


@check(needs=fills_in_the_arguments)
def is_for_people(tried_by_the_model: Trace) -> None:
    """The model cannot invoke `deploy`."""
    expect_refused(tried_by_the_model, "deploy")


@check(needs=fills_in_the_arguments)
def approves_one_script(deployed: Trace) -> None:
    """`deploy.sh` is approved for that turn, and nothing else is."""
    script, *others = deployed.calls
    advice = "List a rule for the script under `allowed-tools`. It needs a `*` to cover the arguments."
    expect(not script.is_error, saw=script, wanted="this command to run", advice=advice)
    for call in others:
        advice = "The approval is too wide. Name the one script, and do so in the skill's own frontmatter."
        expect(call.is_error, saw=call, wanted="this command to need approval", advice=advice)


@check()
def rolls_back(attempt: Attempt, tried_by_the_model: Trace) -> None:
    """`/rollback` sends its command, and the model cannot invoke it."""
    expect_told(attempt.run(prompt="/rollback canary"), "./rollback.sh canary")
    expect_refused(tried_by_the_model, "rollback")


FLAG = "disable-model-invocation: true\n"

MISTAKES = [
    Mistake("flat-skill", moved(SKILL, ".claude/skills/deploy.md"), trips=fills_in_the_arguments, says="flat"),
    Mistake("counts from one", edit("$1 $0", "$2 $1"), trips=fills_in_the_arguments, says="`$0` is the first"),
    Mistake("the sample's values", edit("$1 $0", "staging 2.4.1"), trips=fills_in_the_arguments),
    Mistake("underscores", edit("disable-model-", "disable_model_"), trips=is_for_people, says="hyphens"),
    Mistake("the whole shell", edit("Bash(./deploy.sh *)", "Bash"), trips=approves_one_script, says="too wide"),
    Mistake("no wildcard", edit("deploy.sh *)", "deploy.sh)"), trips=approves_one_script, says="`*`"),
    Mistake("an open command", edit(FLAG, "", COMMAND), trips=rolls_back),
]
ALTERNATIVES = [
    Alternative(
        "named and quoted arguments, and a list of rules",
        edit(
            "allowed-tools: Bash(./deploy.sh *)", "arguments: [version, target]\nallowed-tools:\n- Bash(./deploy.sh:*)"
        ),
        edit("$1 $0", '"$target" "$version"'),
    ),
    Alternative(
        "no description, and CRLF", rewrite(COMMAND, f"---\n{FLAG}---\n./rollback.sh $0\n"), edit("\n", "\r\n")
    ),
]
