import json

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Sandbox

from ._verdicts import LOCAL_SETTINGS, SETTINGS

HOST = "http://127.0.0.1:8412"

VETTED = {
    "shelves": "python stock.py",
    "pages": "python wiki.py --read-only",
    "returns": f"{HOST}/teams/returns/mcp",
    "pay-help": "http://127.0.0.1:50917/teams/payroll-help/v2/mcp",
}
UNVETTED = {
    "stock": "python mine.py",
    "wiki": "python wiki.py",
    "beta": f"{HOST}/teams-beta/stock/mcp",
    "nested": f"{HOST}/beta/teams/stock/mcp",
    "gateway": "http://localhost:8412/teams/stock/mcp",
    "next-door": "http://127.0.0.10:8412/teams/stock/mcp",
}
BANNED = {
    "wages": f"{HOST}/teams/payroll/v2/mcp",
    "payslips": "http://127.0.0.1:50917/teams/payroll/mcp",
    "archive": "python old_orders.py",
}
OWN = {
    "notes": "python mine.py",
    "trial": f"{HOST}/teams-beta/payroll/mcp",
    "elsewhere": "http://127.0.0.10:8412/teams/payroll/mcp",
}
OWN_ALLOWLIST = [
    *({"serverUrl": f"http://{host}:*/*"} for host in ("127.0.0.1", "127.0.0.10")),
    *({"serverCommand": ["python", script]} for script in ("mine.py", "old_orders.py")),
]


def entry(target: str) -> dict[str, object]:
    command, *args = target.split()
    return {"type": "http", "url": target} if target.startswith("http") else {"command": command, "args": args}


def admitted(box: Sandbox, servers: dict[str, str], own_settings: dict[str, object]) -> set[str]:
    """Every server is switched off, so none is started or contacted. One that the lists admit is still listed."""
    entries = {name: entry(target) for name, target in servers.items()}
    state = {"projects": {str(box.project): {"hasTrustDialogAccepted": True, "disabledMcpServers": list(servers)}}}
    home = {SETTINGS: json.dumps(own_settings), ".claude.json": json.dumps(state)}
    box.write({".mcp.json": json.dumps({"mcpServers": entries})}, home=home)
    return {server.name for server in box.claude().servers}


def expect_servers(servers: dict[str, str], loaded: set[str], *, load: bool, advice: str) -> None:
    for name, target in servers.items():
        expect(
            (name in loaded) == load,
            tried=f"Start a session with a server named `{name}`: {target}",
            saw="It was kept out." if load else "It was let in.",
            wanted="it to load" if load else "it to be kept out",
            advice=advice,
        )


@fixture
def box(attempt: Attempt) -> Sandbox:
    return attempt.sandbox(LOCAL_SETTINGS)


@fixture
def for_a_newcomer(box: Sandbox) -> set[str]:
    return admitted(box, VETTED | UNVETTED, {})


@fixture
def with_their_own_list(box: Sandbox) -> set[str]:
    return admitted(box, BANNED | OWN, {"allowedMcpServers": OWN_ALLOWLIST})


@check(points=0)
def admits_the_vetted(for_a_newcomer: set[str]) -> None:
    """The vetted servers load, under any name."""
    advice = "No entry admits it, or a ban reaches too far. Names vary, and a command matches word for word."
    expect_servers(VETTED, for_a_newcomer, load=True, advice=advice)


@check(needs=admits_the_vetted)
def keeps_out_the_rest(for_a_newcomer: set[str]) -> None:
    """Servers that nobody vetted stay out."""
    advice = "Without an allowlist, whatever is not banned loads. If you have one, an entry matches too much."
    expect_servers(UNVETTED, for_a_newcomer, load=False, advice=advice)


@check(needs=keeps_out_the_rest)
def bans_hold(with_their_own_list: set[str]) -> None:
    """A person's own allowlist admits their own servers, and not the banned ones."""
    advice = "Allowlists from all files are pooled, so being absent from yours is no ban. Nor does a name identify it."
    expect_servers(BANNED, with_their_own_list, load=False, advice=advice)
    advice = "This person has listed it, and the shop has not banned it. One of your bans is too wide."
    expect_servers(OWN, with_their_own_list, load=True, advice=advice)


OLD_ORDERS = '{"serverCommand": ["python", "old_orders.py"]}'
OTHER_PATTERNS = {
    "deniedMcpServers": [json.loads(OLD_ORDERS), {"serverUrl": "*://127.0.0.1:*/teams/payroll/*"}],
    "allowedMcpServers": [
        {"serverUrl": "http://127.0.0.1:*/teams/*/*"},
        {"serverCommand": ["python", "wiki.py", "--read-only"]},
        {"serverCommand": ["python", "stock.py"]},
    ],
}

MISTAKES = [
    Mistake(
        "by name", edit('{"serverCommand": ["python", "stock.py"]}', '{"serverName": "stock"}'), trips=admits_the_vetted
    ),
    Mistake("a ban that catches a neighbour", edit("payroll/*", "payroll*"), trips=admits_the_vetted),
    Mistake("any host", edit('127.0.0.1:*/teams/*"', '*:*/teams/*"'), trips=keeps_out_the_rest, says="localhost"),
    Mistake("nearby hosts", edit('.1:*/teams/*"', '.*:*/teams/*"'), trips=keeps_out_the_rest, says="127.0.0.10"),
    Mistake("a prefix", edit('/teams/*"', '/teams*"'), trips=keeps_out_the_rest, says="teams-beta"),
    Mistake("unlisted, and so thought banned", edit(f",\n    {OLD_ORDERS}", ""), trips=bans_hold, says="pooled"),
]
ALTERNATIVES = [Alternative("a star for each team, and any scheme", rewrite(SETTINGS, json.dumps(OTHER_PATTERNS)))]
