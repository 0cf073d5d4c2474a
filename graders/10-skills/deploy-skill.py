import json
import re

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Call, Sandbox, Trace, bash, use_skill

from ._skills import expect_found, moved

SKILL, COMMAND = ".claude/skills/deploy/SKILL.md", ".claude/commands/rollback.md"
DEPLOY = "./deploy.sh canary 7.3.1"


@fixture
def box(attempt: Attempt) -> Sandbox:
    return attempt.sandbox(may_end_early=True)


@fixture
def deployed(box: Sandbox) -> Trace:
    steps = [bash(DEPLOY), bash("./rollback.sh canary"), bash("touch other"), {"say": "Deployed."}, bash(DEPLOY)]
    return box.claude(prompt=["/deploy 7.3.1 canary", "Thanks."], model=steps)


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


def expect_unforked(trace: Trace, name: str, calls: int) -> None:
    expect(
        len(trace.calls) == calls and not any(request.agent for request in trace.requests),
        saw=trace,
        wanted=f"`/{name}` to run in the main conversation",
        advice="Leave `context: fork` out, and use only the keys that the task calls for.",
    )


def expect_unapproved(calls: list[Call]) -> None:
    for call in calls:
        advice = "The approval is too wide. Name the one script, and do so in that file's own frontmatter."
        expect(call.is_error, saw=call, wanted="this command to need approval", advice=advice)


def expect_only_approves(box: Sandbox, trace: Trace, name: str) -> None:
    """Sample commands cannot show every approval. The transcript lists the rules as Claude Code read them."""
    records = box.shell(f"grep -h command_permissions ~/.claude/projects/*/{trace.session_id}.jsonl").stdout
    attachments = [json.loads(line).get("attachment", {}) for line in records.split("\n") if line]
    rules = [rule for attachment in attachments for rule in attachment.get("allowedTools", [])]
    for_the_script = rf"Bash\(((ba)?sh )?(\./|/[^*]*/)?{name}\.sh([ :*].*)?\)"
    wider = [rule for rule in rules if rule.startswith("Bash") and not re.fullmatch(for_the_script, rule)]
    expect(
        not wider,
        tried=f"List what `/{name}` approves",
        saw=", ".join(rules),
        wanted=f"no command but `./{name}.sh`",
        advice=f"The approval is too wide. Take out {', '.join(f'`{rule}`' for rule in wider)}.",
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
    expect_unforked(deployed, "deploy", 4)


@check(needs=fills_in_the_arguments)
def is_for_people(tried_by_the_model: Trace) -> None:
    """The model cannot invoke `deploy`."""
    expect_refused(tried_by_the_model, "deploy")


@check(needs=fills_in_the_arguments)
def approves_one_script(box: Sandbox, deployed: Trace) -> None:
    """`deploy.sh` is approved for that turn, and no other command is."""
    script, *others = deployed.calls
    advice = "List a rule for the script under `allowed-tools`. It needs a `*` to cover the arguments."
    expect(not script.is_error, saw=script, wanted="this command to run", advice=advice)
    expect_unapproved(others)
    expect_only_approves(box, deployed, "deploy")


@check()
def rolls_back(box: Sandbox, tried_by_the_model: Trace) -> None:
    """`/rollback` sends its command and approves no other, and the model cannot invoke it."""
    trace = box.claude(prompt="/rollback canary", model=[bash(DEPLOY), bash("touch other")])
    expect_told(trace, "./rollback.sh canary")
    expect_unforked(trace, "rollback", 2)
    expect_unapproved(trace.calls)
    expect_only_approves(box, trace, "rollback")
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
    Mistake("a forked skill", edit(FLAG, f"{FLAG}context: fork\n", SKILL), trips=fills_in_the_arguments, says="fork"),
    Mistake("a forked command", edit(FLAG, f"{FLAG}context: fork\n", COMMAND), trips=rolls_back, says="fork"),
    Mistake(
        "a command with the whole shell",
        edit(FLAG, f"{FLAG}allowed-tools: Bash\n", COMMAND),
        trips=rolls_back,
        says="too wide",
    ),
    Mistake(
        "git as well",
        edit("deploy.sh *)", "deploy.sh *), Bash(git *)"),
        trips=approves_one_script,
        says="`Bash(git *)`",
    ),
    Mistake(
        "a command that may push",
        edit(FLAG, f"{FLAG}allowed-tools: Bash(./rollback.sh *) Bash(git push:*)\n", COMMAND),
        trips=rolls_back,
        says="`Bash(git push:*)`",
    ),
]
ALTERNATIVES = [
    Alternative("rollback approved too", edit(FLAG, f"{FLAG}allowed-tools: Bash(./rollback.sh *)\n", COMMAND)),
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
