from archlab.grading import Alternative, Attempt, Mistake, Stopped, check, edit, expect, fixture, rewrite
from archlab.sandbox import Reply, Server

from ._long_calls import WATCHING, events, expect_refusal, wait_until
from ._shop import offered

SLOW, QUICK, UNAUDITED, UNBALANCED, BROKEN, SILENT, INTERRUPTED = (f"2031-0{number}" for number in range(1, 8))
REASON = "The auditors still have the books."
LONG_REASON = "These entries do not balance: " + ", ".join(map(str, range(5000, 5400)))
ROW = "{month},Café set,{cents}\r\n"

WATCHED_LEDGER = f"""
import os
import threading
import traceback

threading.excepthook = lambda failure: note("a thread died")


def build_report(month):
    note(f"building {{month}}")
    if on_the_event_loop() or any(frame.name == "start_report" for frame in traceback.extract_stack()):
        note("in the foreground")
    elif month == {SLOW!r}:
        hold_until("released")
    elif month == {INTERRUPTED!r}:
        hold_until("power-cut")
        os._exit(1)
    if month == {UNAUDITED!r}:
        raise LedgerError({REASON!r})
    if month == {UNBALANCED!r}:
        raise LedgerError({LONG_REASON!r})
    if month == {BROKEN!r}:
        raise OSError("The ledger's disk is full. " * 100)
    if month == {SILENT!r}:
        raise AssertionError
    return {ROW!r}.format(month=month, cents=4300 if Path("amended").exists() else 4200) * 3000
"""


class Jobs:
    """The server, and the id of each job by its name, which is its month unless it is given another."""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.server = attempt.connect(files={"ledger.py": attempt.files["ledger.py"] + WATCHING + WATCHED_LEDGER})
        self.box = self.server.sandbox
        self.ids: dict[str, str] = {}

    def start(self, month: str, name: str = "") -> None:
        reply = self.server.call("start_report", month=month)
        job_id = reply.data.get("job_id")
        expect(
            reply.ok and isinstance(job_id, str) and job_id not in self.ids.values(),
            saw=reply,
            wanted="a JSON object whose `job_id` is a string that no earlier job had",
            advice="A caller asks by this id. A month or a time can repeat, and a counter in memory restarts.",
        )
        self.ids[name or month] = job_id

    def status(self, name: str) -> Reply:
        return self.server.call("report_status", job_id=self.ids[name])

    def outcome(self, name: str) -> Reply:
        def over() -> bool:
            return "a thread died" in events(self.box) or self.status(name).data.get("status") != "working"

        wait_until(self.attempt, over, f"The job for {name} stayed `working` after `build_report` had ended.")
        return self.status(name)

    def restart(self) -> None:
        self.box.write({"power-cut": ""})
        wait_until(self.attempt, lambda: has_gone(self.server), "The report was not built in the server's own process.")
        self.server = self.box.connect()


def has_gone(server: Server) -> bool:
    try:
        server.catch_up()
    except Stopped:
        return True
    return False


def expect_status(reply: Reply, status: str, advice: str) -> None:
    expect(reply.data.get("status") == status, saw=reply, wanted=f'`"status": "{status}"`', advice=advice)
    expect(
        len(reply.text) <= 1000,
        tried=reply.asked,
        saw=f"{len(reply.text):,} characters",
        wanted="at most 1,000",
        advice="The status goes into the model's context. A report belongs behind the link. An error can be long.",
    )


def expect_failure(reply: Reply, advice: str, mentioning: str = "") -> None:
    expect_status(reply, "failed", advice)
    message = reply.data.get("message")
    expect(
        isinstance(message, str) and message and mentioning in message,
        saw=reply,
        wanted=f"a `message` that includes {mentioning!r}" if mentioning else "a `message` that is not empty",
        advice=f"{advice} The caller needs to know why it failed, to decide whether to start it again.",
    )


def expect_report(server: Server, reply: Reply, month: str, cents: int = 4200) -> str:
    links = [block["uri"] for block in reply.result.get("content", []) if block.get("type") == "resource_link"]
    expect(
        links,
        saw=reply,
        wanted="a content block of the type `resource_link`",
        advice="A URI inside your JSON is only text. A link is a block of its own, beside the JSON.",
    )
    expect_readable(server, links[0], month, cents)
    return links[0]


def expect_readable(server: Server, uri: str, month: str, cents: int = 4200) -> None:
    read, row = server.read(uri), ROW.format(month=month, cents=cents)
    advice = "A link is only an address. A resource has to serve this job's own report there."
    if read.text.split() == row.split() * 3000:
        advice = "Only the white space differs. Stripping changes it, and so does reading a file in text mode."
    expect(
        read.ok and read.text == row * 3000,
        tried=read.asked,
        saw=f"{read.outcome} of {len(read.text):,} characters: {read.text[:100]!r}",
        wanted=f"exactly what `build_report` returned to this job: 3,000 lines of {row!r}",
        advice=advice,
    )


@fixture
def jobs(attempt: Attempt) -> Jobs:
    return Jobs(attempt)


@check()
def starts_without_waiting(jobs: Jobs) -> None:
    """`start_report` returns a handle while the report is still being built."""
    offered(jobs.server, "start_report", "month")
    offered(jobs.server, "report_status", "job_id")
    jobs.start(SLOW)
    wait_until(jobs.attempt, lambda: events(jobs.box), "`start_report` did not lead to a call of `build_report`.")
    reply = jobs.status(SLOW)
    expect(
        "in the foreground" not in events(jobs.box),
        tried=f'start_report(month="{SLOW}")',
        saw="`build_report` ran inside the call, or on the event loop",
        wanted="the report built in the background",
        advice="The work blocks, so it needs a thread that the call does not wait for.",
    )
    expect_status(reply, "working", "A job has to be known from the moment that its id is handed out.")


@check(needs=starts_without_waiting)
def links_to_each_report(jobs: Jobs) -> None:
    """A finished job links to its own report, which was built once."""
    jobs.start(QUICK)
    jobs.box.write({"released": ""})
    for month in (SLOW, QUICK):
        reply = jobs.outcome(month)
        expect_status(reply, "done", "`build_report` has returned. Where does the thread put its result?")
        expect_report(jobs.server, reply, month)
    expect(
        sorted(events(jobs.box)) == [f"building {SLOW}", f"building {QUICK}"],
        tried="Start two jobs, and read both reports",
        saw=events(jobs.box),
        wanted="one call of `build_report` for each job",
        advice="Keep what the job built. Building it again makes the reader wait as long as the job did.",
    )


@check(needs=links_to_each_report)
def keeps_jobs_apart(jobs: Jobs) -> None:
    """Jobs for the same month have their own ids and their own reports."""
    jobs.box.write({"amended": ""})
    names = [f"{QUICK} (repeat {number})" for number in (1, 2, 3)]
    for name in names:
        jobs.start(QUICK, name)
    for name, reply in [(name, jobs.outcome(name)) for name in names]:
        expect_status(reply, "done", f"`build_report` has returned for {name}.")
        expect_report(jobs.server, reply, QUICK, cents=4300)
    expect_report(jobs.server, jobs.status(QUICK), QUICK)


@check(needs=starts_without_waiting)
def refuses_an_unknown_id(jobs: Jobs) -> None:
    """An unknown id is a tool error."""
    expect_refusal(
        jobs.server.call("report_status", job_id="0badc0de"),
        "No job has this id. Any status would leave the caller waiting for one, or blaming the ledger.",
    )


@check(needs=links_to_each_report)
def reports_failures(jobs: Jobs) -> None:
    """A job that raises is `failed`, and says why."""
    for month, raised, reason in [
        (UNAUDITED, "a `LedgerError`", REASON),
        (UNBALANCED, "a long `LedgerError`", LONG_REASON[:200]),
        (BROKEN, "an `OSError`", ""),
        (SILENT, "an `AssertionError` with no text", ""),
    ]:
        jobs.start(month)
        expect_failure(jobs.outcome(month), f"This job raised {raised}, and nobody waits on its thread.", reason)


@check(needs=reports_failures)
def survives_a_restart(jobs: Jobs) -> None:
    """After a restart, a job that had ended keeps its report or its message, and an interrupted one is `failed`."""
    uri = expect_report(jobs.server, jobs.status(QUICK), QUICK)
    jobs.start(INTERRUPTED)
    jobs.restart()
    expect_status(jobs.status(QUICK), "done", "This job finished before the restart. Memory ends with its process.")
    expect_readable(jobs.server, uri, QUICK)
    expect_failure(jobs.status(INTERRUPTED), "The server was killed during this job, so nothing will ever finish it.")
    expect_failure(jobs.status(UNAUDITED), "This job had failed before the restart, for a reason of its own.", REASON)
    jobs.start(SLOW)


IN_FILES = """import json
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import ledger
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, ResourceLink, TextContent

server = MCPServer("shop")
queue, futures = ThreadPoolExecutor(1), {}


def build(folder, month):
    try:
        name, text = "report.csv", ledger.build_report(month)
    except Exception as error:
        name, text = "error", repr(error)[:300]
    (folder / "partial").write_bytes(text.encode())
    (folder / "partial").rename(folder / name)


@server.tool()
async def start_report(month: str) -> str:
    (folder := Path("jobs", uuid.uuid4().hex)).mkdir(parents=True)
    futures[folder.name] = queue.submit(build, folder, month)
    return json.dumps({"job_id": folder.name})


@server.tool()
def report_status(job_id: str) -> CallToolResult:
    if not (job_id.isalnum() and Path("jobs", job_id).is_dir()):
        raise ToolError("Unknown job.")
    future, links = futures.get(job_id), []
    if future and not future.done():
        state = {"status": "working"}
    elif Path("jobs", job_id, "report.csv").exists():
        state, links = {"status": "done"}, [ResourceLink(uri=f"shop://jobs/{job_id}/csv", name="report")]
    else:
        error = Path("jobs", job_id, "error")
        state = {"status": "failed", "message": error.read_text() if error.exists() else "Lost in a restart."}
    return CallToolResult(content=[*links, TextContent(text=json.dumps(state))])


@server.resource("shop://jobs/{job_id}/csv")
def csv(job_id: str) -> str:
    return Path("jobs", uuid.UUID(job_id).hex, "report.csv").read_bytes().decode()


server.run()
"""

MISTAKES = [
    Mistake("runs the thread's function itself", edit("True).start()", "True).run()"), trips=starts_without_waiting),
    Mistake(
        "an address in the JSON",
        edit('[{"status": "done"}, link]', '[{"status": "done", "uri": link.uri}]'),
        trips=links_to_each_report,
        says="only text",
    ),
    Mistake(
        "the report beside its link",
        edit('{"status": "done"}, link', '{"status": "done"}, link, jobs[0]["outcome"]'),
        trips=links_to_each_report,
        says="behind the link",
    ),
    Mistake(
        "expects one kind of failure", edit("except Exception", "except ledger.LedgerError"), trips=reports_failures
    ),
    Mistake("an error of any length", edit("[:400]", ""), trips=reports_failures, says="can be long"),
    Mistake(
        "changes the line endings",
        rewrite("server.py", IN_FILES),
        edit("read_bytes().decode()", "read_text()"),
        trips=links_to_each_report,
        says="text mode",
    ),
    Mistake(
        "an id made from the month",
        edit("secrets.token_hex(16)", 'f"sales-{month}"'),
        edit("INSERT INTO", "INSERT OR REPLACE INTO"),
        trips=keeps_jobs_apart,
        says="can repeat",
    ),
    Mistake(
        "overwrites an earlier failure",
        edit("WHERE status = 'working'", "WHERE status != 'done'"),
        trips=survives_a_restart,
        says="a reason of its own",
    ),
    Mistake(
        "an unknown job is working",
        edit('raise ToolError("There is no such job. Get an id from start_report.")', 'return [{"status": "working"}]'),
        trips=refuses_an_unknown_id,
    ),
    Mistake(
        "working for ever after a crash",
        edit("shop.query(\"UPDATE jobs SET status = 'failed'", "# "),
        trips=survives_a_restart,
        says="nothing will ever finish it",
    ),
    Mistake(
        "fails finished jobs too",
        edit(" WHERE status = 'working'", ""),
        trips=survives_a_restart,
        says="finished before the restart",
    ),
]
ALTERNATIVES = [Alternative("a queue, with a folder for each job", rewrite("server.py", IN_FILES))]
