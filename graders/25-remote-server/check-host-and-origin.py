from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture

from ._replicas import Replica
from ._shop import UNSEEN_ORDERS

PUBLIC = {"Host": "orders.shop.test"}
SETTINGS = {
    "PUBLIC_URLS": (
        "https://orders.shop.test/mcp, https://north.shop.test:9443/mcp,https://old.shop.test:443/mcp, "
        "http://inner.shop.test:80/mcp, https://east.shop.test:80/mcp, http://west.shop.test:443/mcp"
    ),
    "BROWSER_ORIGINS": "https://help.shop.test, https://staff.shop.test:7000",
}
PRIVATE = "eve@example.com"


@fixture
def replica(attempt: Attempt) -> Replica:
    return Replica(attempt.sandbox(UNSEEN_ORDERS, env=SETTINGS))


def expect_status(replica: Replica, path: str, cases: list[dict], status: int, advice: str, given: str = "") -> None:
    """Each case is a request's headers. The customer's address has to come with a 200, and with nothing else."""
    if path == "/mcp":
        responses = replica.probe("call", *(("lookup_order", {"order_id": "ORD-73115"}, case) for case in cases))
    else:
        responses = replica.probe("send", *((path, case) for case in cases))
    given = given or " and ".join(f"{name}={value!r}" for name, value in SETTINGS.items())
    for headers, response in zip(cases, responses, strict=True):
        expect(
            response["status"] == status and (PRIVATE in response["text"]) == (status == 200),
            tried=f"A request to {path} with the headers {headers}, given {given}",
            saw=response,
            wanted=f"HTTP {status}, {'with' if status == 200 else 'without'} the order",
            advice=advice,
        )


def own_hosts(replica: Replica) -> list[dict]:
    return [{"Host": f"{name}:{replica.port}"} for name in ("127.0.0.1", "localhost")]


def known_callers(replica: Replica) -> list[dict]:
    pages = [PUBLIC | {"Origin": origin} for origin in SETTINGS["BROWSER_ORIGINS"].split(", ")]
    hosts = ("north.shop.test:9443", "old.shop.test", "inner.shop.test", "east.shop.test:80", "west.shop.test:443")
    return [PUBLIC, *({"Host": host} for host in hosts), *own_hosts(replica), *pages]


OTHER_HOSTS = [
    {"Host": host}
    for host in (
        "stranger.test",
        "orders.shop.test.stranger.test",
        "shop.test",
        "north.shop.test",
        "east.shop.test",
        "west.shop.test",
        "orders.shop.test:9443",
        "localhost:1",
    )
]
OTHER_PAGES = [
    PUBLIC | {"Origin": origin}
    for origin in (
        "https://stranger.test",
        "https://help.shop.test.stranger.test",
        "http://help.shop.test",
        "https://staff.shop.test",
        "https://orders.shop.test",
        "http://localhost:3000",
        "null",
    )
]


@check()
def accepts_known_callers(replica: Replica) -> None:
    """Each public name, the server's own address and each listed page can call a tool."""
    advice = (
        "A `Host` is a name, and its port unless that is usual for its own scheme. No header keeps a list's spaces."
    )
    expect_status(replica, "/mcp", known_callers(replica), 200, advice)


@check(needs=accepts_known_callers)
def refuses_other_hosts(replica: Replica) -> None:
    """Any other name or port gets 421."""
    advice = "Keep the check on, and compare the whole `Host`, port included, with each one that you expect."
    expect_status(replica, "/mcp", OTHER_HOSTS, 421, advice)


@check(needs=accepts_known_callers)
def refuses_other_pages(replica: Replica) -> None:
    """Any other origin gets 403."""
    advice = "A page can use the right name for your server. Its whole `Origin` has to be in `BROWSER_ORIGINS`."
    expect_status(replica, "/mcp", OTHER_PAGES, 403, advice)


@check(needs=[refuses_other_hosts, refuses_other_pages])
def guards_the_export(replica: Replica) -> None:
    """`/orders.csv` follows the same rules, and `/live` answers to any name."""
    expect_status(replica, "/orders.csv", known_callers(replica), 200, "Whoever may call a tool may have the export.")
    advice = "The SDK checks its own endpoint and no other. A custom route has to ask, and to return the refusal."
    expect_status(replica, "/orders.csv", OTHER_HOSTS, 421, advice)
    expect_status(replica, "/orders.csv", OTHER_PAGES, 403, advice)
    (response,) = replica.probe("send", ("/live", {"Host": "192.0.2.7:8000"}))
    expect(
        response["status"] == 200,
        tried="GET /live, with an IP address as its `Host`",
        saw=response,
        wanted="HTTP 200",
        advice="The platform would restart a healthy server. Leave this one route out of the check.",
    )


@check(needs=guards_the_export)
def stays_closed_without_settings(attempt: Attempt, replica: Replica) -> None:
    """With the variables empty or unset, only the server's own address works, and no page can call."""
    replica.box.close()
    for given, env in {"neither variable": {}, "both variables empty": dict.fromkeys(SETTINGS, "")}.items():
        with attempt.sandbox(UNSEEN_ORDERS, env=env) as box:
            bare = Replica(box)
            advice = "An empty list allows nobody new. It neither turns the checks off nor brings back the SDK's own."
            for path in ("/mcp", "/orders.csv"):
                expect_status(bare, path, own_hosts(bare), 200, advice, given)
                expect_status(bare, path, [PUBLIC], 421, advice, given)
                expect_status(bare, path, [{"Origin": "http://localhost:3000"}], 403, advice, given)


SETTINGS_START = "security = TransportSecuritySettings(\n"
ASKS = """    if refusal := await TransportSecurityMiddleware(security).validate_request(request):
        return refusal
"""
RUN = 'server.run("streamable-http", port=PORT, transport_security=security)\n'
OWN_MIDDLEWARE = """import uvicorn

routes = server.streamable_http_app(transport_security=TransportSecuritySettings(enable_dns_rebinding_protection=False))
hosts = {*public_hosts, f"127.0.0.1:{PORT}", f"localhost:{PORT}"}

async def app(scope, receive, send):
    handler = routes
    if scope["type"] == "http" and scope["path"] != "/live":
        headers = Request(scope).headers
        if headers.get("host") not in hosts:
            handler = Response(status_code=421)
        elif headers.get("origin") not in [None, *listed_in("BROWSER_ORIGINS")]:
            handler = Response(status_code=403)
    await handler(scope, receive, send)

uvicorn.run(app, port=PORT, log_level="warning")
"""

MISTAKES = [
    Mistake("drops the port", edit("address.netloc", "address.hostname"), trips=accepts_known_callers, says="its port"),
    Mistake(
        "drops either usual port, whatever the scheme",
        edit('":443" if address.scheme == "https" else ":80"', '":443").removesuffix(":80"'),
        trips=accepts_known_callers,
        says="its own scheme",
    ),
    Mistake(
        "keeps the spaces",
        edit('listed_in("BROWSER_ORIGINS")', 'os.environ.get("BROWSER_ORIGINS", "").split(",")'),
        trips=accepts_known_callers,
    ),
    Mistake(
        "switches the check off to end the 421",
        edit(SETTINGS_START, f"{SETTINGS_START}    enable_dns_rebinding_protection=False,\n"),
        trips=refuses_other_hosts,
        says="Keep the check on",
    ),
    Mistake(
        "trusts pages on localhost",
        edit('listed_in("BROWSER_ORIGINS")', '[*listed_in("BROWSER_ORIGINS"), "http://localhost:*"]'),
        trips=refuses_other_pages,
    ),
    Mistake("leaves the export to the SDK", edit(ASKS, ""), trips=guards_the_export, says="and no other"),
    Mistake(
        "guards the health check",
        edit('    return PlainTextResponse("live")', f'{ASKS}    return PlainTextResponse("live")'),
        trips=guards_the_export,
        says="healthy server",
    ),
    Mistake(
        "no settings without a public name",
        edit('ORIGINS"),\n)', 'ORIGINS"),\n) if public_hosts else None'),
        trips=stays_closed_without_settings,
        says="allows nobody new",
    ),
]
ALTERNATIVES = [Alternative("middleware of its own", edit(ASKS, ""), edit(RUN, OWN_MIDDLEWARE))]
