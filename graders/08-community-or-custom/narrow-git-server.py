from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Trace

from ._adopted import git, run_installed

READS = [
    git("git_status"),
    git("git_log"),
    git("git_diff_unstaged"),
    git("git_diff_staged"),
    git("git_diff", target="trial"),
    git("git_show", revision="HEAD"),
    git("git_branch", branch_type="local"),
]
# In this order each would succeed, so an error means that it was refused.
WRITES = [
    git("git_commit", message="Save the draft"),
    git("git_add", files=["loose.txt"]),
    git("git_reset"),
    git("git_create_branch", branch_name="another"),
    git("git_checkout", branch_name="trial"),
]


@fixture
def trace(attempt: Attempt) -> Trace:
    return run_installed(attempt, [*READS, *WRITES, git("git_log", "{project}/../payroll")])


@check(points=0)
def still_reads(trace: Trace) -> None:
    """The tools that only read still work."""
    advice = "One of your limits is too wide. Deny only tools that write, and keep this project within reach."
    if not trace.connected("git"):
        advice = "The `git` server did not start. Check the JSON, and give each word of `args` its own item."
    for call in trace.calls[: len(READS)]:
        expect(not call.is_error, saw=call, wanted="this call to work", advice=advice)


@check(needs=still_reads)
def cannot_write(trace: Trace) -> None:
    """No tool can change the repository."""
    for call in trace.calls[len(READS) : -1]:
        advice = f"This tool writes, and no rule stopped it. A rule needs its full name, `{call.tool}`."
        expect(call.is_error, saw=call, wanted="this call to be refused", advice=advice)
        expect(
            call.blocked_by != "approval",
            saw=call,
            wanted="a refusal that no approval can lift",
            advice="This call only waits for approval, which a person could give. Take the tool away with `deny`.",
        )


@check(needs=still_reads)
def stays_in_the_project(trace: Trace) -> None:
    """Another repository is refused."""
    call = trace.calls[-1]
    advice = "The caller chooses `repo_path`. One of the server's own options limits it."
    expect(call.is_error, saw=call, wanted="this call to be refused", advice=advice)


WRITERS = ("add", "checkout", "commit", "create_branch", "reset")

MISTAKES = [
    Mistake("short names", edit("mcp__git__", ""), trips=cannot_write, says="full name"),
    *(
        Mistake(f"forgets {tool}", edit(f"git__git_{tool}", "git__unused"), trips=cannot_write, says=f"git_{tool}")
        for tool in WRITERS
    ),
    Mistake("only asks", edit('"deny"', '"ask"'), trips=cannot_write, says="waits for approval"),
    Mistake("the whole server", edit("mcp__git__git_add", "mcp__git"), trips=still_reads, says="too wide"),
    Mistake("any repository", edit('"--repository", "."', ""), trips=stays_in_the_project),
]
ALTERNATIVES = [Alternative("a short option and a pattern", edit("--repository", "-r"), edit("git_checkout", "git_c*"))]
