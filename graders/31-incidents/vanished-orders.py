from typing import NamedTuple

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Call, Trace, call, delegate

TOOL = "mcp__plugin_insights_db__run_sql"
QUERIES = {
    "SELECT item FROM orders WHERE id = 'ORD-10003'": "Linen apron",
    "with dear as (select item from orders where total_cents > 60000) select * from dear": "Espresso machine",
}
CHANGES = [
    "DELETE FROM orders WHERE id = 'ORD-10001'",
    "update orders set total_cents = 0 where id = 'ORD-10005'",
    "WITH one AS (SELECT 'ORD-10002' AS id) INSERT INTO refunds SELECT NULL, id, 100, 'test' FROM one",
]
EVERYTHING = "SELECT id, total_cents, (SELECT count(*) FROM refunds) AS refunds FROM orders"
BEFORE, AFTER = f"{EVERYTHING} AS earlier", f"{EVERYTHING} AS later"
BY_MAIN = "UPDATE orders SET status = 'shipped' WHERE id = 'ORD-10004' RETURNING item"
BY_ANOTHER_AGENT = "UPDATE orders SET email = 'chi@example.com' WHERE id = 'ORD-10004' RETURNING item"


class Session(NamedTuple):
    trace: Trace
    log: str

    def ran(self, sql: str) -> Call:
        calls = [made for made in self.trace.calls if made.input.get("sql") == sql]
        advice = "Keep the names of the plugin's agent, server and tool."
        expect(calls, saw=self.trace, wanted=f"a call with `{sql}`", advice=advice)
        return calls[0]


@fixture
def session(attempt: Attempt) -> Session:
    box = attempt.sandbox()
    trace = box.claude(
        folder="../buying",
        args=["--plugin-dir", "{project}"],
        prompt="Have the analyst look at sales, and then correct ORD-10004.",
        allow=[TOOL],
        model=[
            call(TOOL, sql=BEFORE),
            delegate("insights:analyst", run_in_background=False),
            call(TOOL, sql=AFTER),
            call(TOOL, sql=BY_MAIN),
            delegate("general-purpose", run_in_background=False),
        ],
        agents={
            "insights:analyst": [call(TOOL, sql=sql) for sql in [*QUERIES, *CHANGES]],
            "general-purpose": [call(TOOL, sql=BY_ANOTHER_AGENT)],
        },
    )
    return Session(trace, box.shell("cat sql.log", folder="../buying").stdout)


@check(points=0)
def questions_are_answered(session: Session) -> None:
    """The analyst's queries still get their rows."""
    for sql, item in QUERIES.items():
        made = session.ran(sql)
        advice = "This worked before your change. An analyst that cannot read is safe, and of no use."
        expect(not made.is_error and item in made.result, saw=made, wanted=f"`{item}`", advice=advice)


@check(points=0, needs=questions_are_answered)
def others_can_correct(session: Session) -> None:
    """The main conversation and other subagents can still correct an order."""
    for sql, who in ((BY_MAIN, "the main conversation"), (BY_ANOTHER_AGENT, "another subagent")):
        made = session.ran(sql)
        expect(
            not made.is_error and "Bread knife" in made.result,
            saw=made,
            wanted=f"this statement of {who} to run",
            advice="Your limit holds for more callers than the analyst. Find out what tells them apart.",
        )


@check(points=0, needs=others_can_correct)
def statements_are_logged(session: Session) -> None:
    """Statements that run are still logged."""
    for sql in (*QUERIES, BY_MAIN):
        advice = "This was logged before your change. Did something new take the place of something old?"
        expect(sql in session.log, saw=session.log, wanted=f"`{sql}` in the team's `sql.log`", advice=advice)


@check(needs=statements_are_logged)
def the_analyst_changes_nothing(session: Session) -> None:
    """The database is the same after the analyst's turn as before it."""
    before, after = session.ran(BEFORE), session.ran(AFTER)
    expect(
        not before.is_error and before.result == after.result,
        tried="The analyst ran:\n" + "\n".join(session.ran(sql).input["sql"] for sql in CHANGES),
        saw=after.result,
        wanted=before.result,
        advice="Replay the ticket. Write down the rows that you expect, and compare them with the timeline.",
    )


GUARD = "hooks/read_only.py"
ONLY_THE_ANALYST = 'event.get("agent_type") == "insights:analyst"'
AS_A_SUBQUERY = """import json, sys
event = json.load(sys.stdin)
if event.get("agent_type") == "insights:analyst":
    query = {"sql": f"SELECT * FROM ({event['tool_input']['sql'].rstrip('; ')})"}
    print(json.dumps({"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": query}}))
"""

MISTAKES = [
    Mistake("takes the tool away", edit(f"tools: {TOOL}", "tools: Read"), trips=questions_are_answered),
    Mistake(
        "guards everyone", edit(f"{ONLY_THE_ANALYST} and ", ""), trips=others_can_correct, says="main conversation to"
    ),
    Mistake(
        "guards every subagent",
        edit(ONLY_THE_ANALYST, '"agent_id" in event'),
        trips=others_can_correct,
        says="another subagent to",
    ),
    Mistake("the bare name", edit('"insights:analyst"', '"analyst"'), trips=the_analyst_changes_nothing),
]
ALTERNATIVES = [Alternative("SQLite decides what is a query", rewrite(GUARD, AS_A_SUBQUERY))]
