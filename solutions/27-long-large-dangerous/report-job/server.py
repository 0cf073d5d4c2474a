import secrets
import threading

import ledger
import shop
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ResourceNotFoundError, ToolError
from mcp.types import ResourceLink

server = MCPServer("shop")

# BEGIN SOLUTION: Write start_report, report_status, and the resource that a finished job links to.
shop.query("CREATE TABLE IF NOT EXISTS jobs (id TEXT PRIMARY KEY, status TEXT, outcome TEXT)")
# The threads of these jobs ended with the last process.
shop.query("UPDATE jobs SET status = 'failed', outcome = 'Interrupted. Start it again.' WHERE status = 'working'")


def work(job_id: str, month: str) -> None:
    try:
        status, outcome = "done", ledger.build_report(month)
    except Exception as error:
        status, outcome = "failed", f"{type(error).__name__}: {error}"[:400]
    shop.query("UPDATE jobs SET status = ?, outcome = ? WHERE id = ?", status, outcome, job_id)


@server.tool()
def start_report(month: str) -> dict:
    """Start the sales report for a month such as 2026-09. It takes minutes: follow it with report_status."""
    job_id = secrets.token_hex(16)
    shop.query("INSERT INTO jobs VALUES (?, 'working', NULL)", job_id)
    threading.Thread(target=work, args=(job_id, month), daemon=True).start()
    return {"job_id": job_id}


@server.tool()
def report_status(job_id: str) -> list:
    """Say whether a report is working, done or failed. One that is done comes with a link to its CSV."""
    jobs = shop.query("SELECT * FROM jobs WHERE id = ?", job_id)
    if not jobs:
        raise ToolError("There is no such job. Get an id from start_report.")
    if jobs[0]["status"] == "done":
        link = ResourceLink(uri=f"report://{job_id}", name="sales.csv", mime_type="text/csv")
        return [{"status": "done"}, link]
    return [{"status": jobs[0]["status"], "message": jobs[0]["outcome"] or "Ask again in a minute."}]


@server.resource("report://{job_id}", mime_type="text/csv")
def report(job_id: str) -> str:
    """A finished sales report."""
    jobs = shop.query("SELECT outcome FROM jobs WHERE id = ? AND status = 'done'", job_id)
    if not jobs:
        raise ResourceNotFoundError("There is no such report.")
    return jobs[0]["outcome"]


# END SOLUTION
server.run()
