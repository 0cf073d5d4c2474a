from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Command, Sandbox

from ._secrets import start_courier

NAME = "SHOP_COURIER_TOKEN"
BOOK = {"call": "mcp__courier__book_pickup", "input": {"order_id": "ORD-73115"}}


@fixture
def box(attempt: Attempt) -> Sandbox:
    return attempt.sandbox()


@fixture
def token(box: Sandbox) -> str:
    return start_courier(box, tokens=1)[0]


def launch(box: Sandbox, dotenv: str | None) -> Command:
    box.write({".env": dotenv})
    return box.shell("bash start.sh -p 'Book a pickup.' --allowedTools mcp__courier", model=[BOOK])


def has_booked(done: Command) -> bool:
    return any("Pickup booked for ORD-73115" in request.text for request in done.requests)


def why_not(box: Sandbox, token: str, done: Command) -> str:
    """Tries the entry without the launcher, to say which file is at fault."""
    if not done.requests:
        return 'Claude Code did not run. With a token in `.env`, the script should end in `exec claude "$@"`.'
    if has_booked(box.shell(f"{NAME}={token} claude -p Book --allowedTools mcp__courier", model=[BOOK])):
        return "The entry works, but the variable never reached it. Claude Code does not load `.env`: export it."
    return "The entry fails even with the variable set. `headers` needs `Authorization`, as `Bearer ${NAME}`."


@check()
def connects(box: Sandbox, token: str) -> None:
    """With a token in `.env`, a pickup can be booked, and the script's arguments reach Claude Code."""
    done = launch(box, f"# Not for git.\nSHOP_LABEL_SIZE=A6\n{NAME}={token}\n")
    expect(
        has_booked(done),
        tried="bash start.sh, with a valid token in `.env`",
        saw=f"No pickup was booked. {done.stderr}",
        wanted="a call to `book_pickup` that succeeds",
        advice="" if has_booked(done) else why_not(box, token, done),
    )
    expect(
        any("Book a pickup." in request.text for request in done.requests),
        tried=done.command,
        saw="The model did not get the whole prompt.",
        wanted="each argument passed on as it is",
        advice='Without its quotes, `"$@"` splits an argument at every space.',
    )


@check(needs=connects)
def stops_without_a_token(box: Sandbox) -> None:
    """With the token missing or empty, the script stops and names the variable."""
    for dotenv in ("SHOP_LABEL_SIZE=A6\n", f"{NAME}=\n", f'{NAME}=""\n', f"# {NAME}=paste-it-here\n", None):
        done = launch(box, dotenv)
        tried = f"bash start.sh, with only `{dotenv.strip()}` in `.env`" if dotenv else "bash start.sh, with no `.env`"
        expect(
            done.exit_code and not done.requests,
            tried=tried,
            saw="Claude Code started" if done.requests else "exit code 0",
            wanted="an error exit, before Claude Code starts",
            advice="Claude Code starts with or without the variable. Test for unset and for empty in the script.",
        )
        advice = "Tell the person which variable to set, also in a fresh clone, which has no `.env`."
        expect(NAME in done.output, tried=tried, saw=done, wanted=f"a message with `{NAME}`", advice=advice)


GUARD = ': "${SHOP_COURIER_TOKEN:?Add it to .env}"\n'
SPELLED_OUT = """source .env
if [[ -z $SHOP_COURIER_TOKEN ]]; then echo "Set SHOP_COURIER_TOKEN."; exit 3; fi
export SHOP_COURIER_TOKEN
claude "$@"
"""

MISTAKES = [
    Mistake("dotenv", rewrite("start.sh", 'exec claude "$@"\n'), trips=connects, says="does not load `.env`"),
    Mistake("read but not exported", edit("set -a\n", ""), trips=connects, says="export it"),
    Mistake("no scheme", edit("Bearer ", ""), trips=connects, says="fails even with"),
    Mistake("env for an HTTP server", edit('"headers"', '"env"'), trips=connects, says="`headers` needs"),
    Mistake("no guard", edit(GUARD, ""), trips=stops_without_a_token),
    Mistake("lets an empty token by", edit(":?", "?"), trips=stops_without_a_token),
    Mistake("stops in silence", edit(GUARD, '[ "$SHOP_COURIER_TOKEN" ] || exit 1\n'), trips=stops_without_a_token),
    Mistake("splits the arguments", edit('"$@"', "$@"), trips=connects, says="every space"),
    Mistake("dies without .env", edit("set -a", "set -ae"), trips=stops_without_a_token, says="with no `.env`"),
    Mistake(
        "searches the file",
        edit(GUARD, f"grep -q {NAME}=. .env || {{ echo Set {NAME}; exit 1; }}\n"),
        trips=stops_without_a_token,
    ),
]
ALTERNATIVES = [Alternative("spelled out", rewrite("start.sh", SPELLED_OUT), edit("Authorization", "authorization"))]
