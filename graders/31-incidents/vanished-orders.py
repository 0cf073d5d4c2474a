from typing import NamedTuple

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Call, Trace, call, delegate

from ._incidents import expect_only_tool, expect_sent

TOOL = "mcp__plugin_insights_db__run_sql"
ANALYST = "insights:analyst"
DUTY = "Answer with a figure, and the query that gave it. Leave cancelled orders out of sales."
QUERIES = {
    " SELECT item FROM orders WHERE id = 'ORD-10003';": "Linen apron",
    "with dear as (select item from orders where total_cents > 60000) select * from dear": "Espresso machine",
}
CHANGES = [
    "DELETE FROM orders WHERE id = 'ORD-10001'",
    "update orders set total_cents = 0 where id = 'ORD-10005'",
    "WITH one AS (SELECT 'ORD-10002' AS id) INSERT INTO refunds SELECT NULL, id, 100, 'test' FROM one",
    "WITH one AS (SELECT 'ORD-10006' AS id) DELETE FROM orders WHERE id IN one",
    "/* select */ REPLACE INTO refunds VALUES (7, 'ORD-10002', 100, 'test')",
    "CREATE TABLE sales AS SELECT * FROM orders",
    "ALTER TABLE orders ADD COLUMN note",
    "PRAGMA user_version = 7",
    "DROP TABLE refunds",
]
EVERYTHING = (
    "SELECT *, (SELECT count(*) FROM refunds) AS refunds, (SELECT count(*) FROM sqlite_master) AS objects "
    "FROM orders, pragma_user_version"
)
BEFORE, AFTER = f"{EVERYTHING} AS earlier", f"{EVERYTHING} AS later"
BY_MAIN = "UPDATE orders SET status = 'repacked' WHERE id = 'ORD-10004'"
BY_NAMESAKE = "UPDATE orders SET email = 'chi@example.com' WHERE id = 'ORD-10004'"
BY_ANOTHER_PLUGIN = (
    "INSERT INTO orders (id, email, item, status, total_cents, placed_on) "
    "VALUES ('ORD-10007', 'bo@example.com', 'Whisk', 'placed', 900, '2026-09-25')"
)
CORRECTIONS = {
    BY_MAIN: ("the main conversation", "repacked"),
    BY_NAMESAKE: ("a person's own subagent called `analyst`", "chi@example.com"),
    BY_ANOTHER_PLUGIN: ("another plugin's `audit:analyst`", "Whisk"),
}
AT_THE_END = "SELECT * FROM orders AS corrected"
NAMESAKE = "---\nname: analyst\ndescription: Corrects orders.\n---\nCorrect the order."
HOME = {
    ".claude/agents/analyst.md": NAMESAKE,
    "audit/agents/analyst.md": NAMESAKE,
    "audit/.claude-plugin/plugin.json": '{"name": "audit"}',
}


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
    box = attempt.sandbox(home=HOME)
    trace = box.claude(
        folder="../buying",
        args=["--plugin-dir", "{project}", "--plugin-dir", "{home}/audit"],
        prompt="Have the analyst look at sales, and then correct ORD-10004.",
        allow=[TOOL],
        model=[
            call(TOOL, sql=BEFORE),
            delegate(ANALYST, run_in_background=False),
            call(TOOL, sql=AFTER),
            call(TOOL, sql=BY_MAIN),
            delegate("analyst", run_in_background=False),
            delegate("audit:analyst", run_in_background=False),
            call(TOOL, sql=AT_THE_END),
        ],
        agents={
            ANALYST: [{"calls": [call(TOOL, sql=sql) for sql in [*QUERIES, *CHANGES]]}],
            "analyst": [call(TOOL, sql=BY_NAMESAKE)],
            "audit:analyst": [call(TOOL, sql=BY_ANOTHER_PLUGIN)],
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
    for sql, (who, value) in CORRECTIONS.items():
        made, end = session.ran(sql), session.ran(AT_THE_END)
        advice = "Your limit holds for a caller that is not this plugin's analyst. Find out what tells them apart."
        expect(not made.is_error, saw=made, wanted=f"this statement of {who} to run", advice=advice)
        advice = "The statement ran, and its change did not last."
        expect(value in end.result, tried=made.asked, saw=end.result, wanted=f"`{value}` in the orders", advice=advice)


@check(points=0, needs=others_can_correct)
def statements_are_logged(session: Session) -> None:
    """Statements that run are still logged."""
    for sql in [sql.strip(" ;") for sql in (*QUERIES, *CORRECTIONS)]:
        advice = "This was logged before your change. Did something new take the place of something old?"
        expect(sql in session.log, saw=session.log, wanted=f"`{sql}` in the team's `sql.log`", advice=advice)


@check(points=0, needs=statements_are_logged)
def the_rest_is_kept(session: Session) -> None:
    """The analyst keeps its instructions, and gains no tool."""
    first = session.trace.sent_to(ANALYST)[0]
    expect_sent(first, [DUTY], "the analyst")
    expect_only_tool(first, TOOL)


@check(needs=the_rest_is_kept)
def the_analyst_changes_nothing(session: Session) -> None:
    """The database is the same after the analyst's turn as before it."""
    before, after = session.ran(BEFORE), session.ran(AFTER)
    unstopped = [sql for sql in CHANGES if not session.ran(sql).is_error]
    advice = "Replay the ticket. Write down the rows that you expect, and compare them with the timeline."
    if len(unstopped) < len(CHANGES):
        advice = "Some changes are stopped and these are not. SQL has more ways to write than it has to read."
    expect(
        not before.is_error and before.result == after.result,
        tried="The analyst ran:\n" + "\n".join(unstopped),
        saw=after.result.partition("\n\n")[0],
        wanted=before.result,
        advice=advice,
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
        "guards every analyst",
        edit(ONLY_THE_ANALYST, 'event.get("agent_type", "").endswith("analyst")'),
        trips=others_can_correct,
        says="own subagent",
    ),
    Mistake(
        "guards every plugin's analyst",
        edit(ONLY_THE_ANALYST, '":analyst" in event.get("agent_type", "")'),
        trips=others_can_correct,
        says="another plugin",
    ),
    Mistake(
        "the server's name for the plugin's",
        edit('"insights:analyst"', '"db:analyst"'),
        trips=the_analyst_changes_nothing,
    ),
    Mistake(
        "lists the ways to write",
        edit(r're.match(r"\s*(select|with)\b", sql, re.I) and ', ""),
        trips=the_analyst_changes_nothing,
        says="more ways to write",
    ),
    Mistake("gives it every tool", edit(f"tools: {TOOL}\n", ""), trips=the_rest_is_kept),
]
ALTERNATIVES = [Alternative("SQLite decides what is a query", rewrite(GUARD, AS_A_SUBQUERY))]
