from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture

from ._replicas import Replica
from ._shop import UNSEEN_ORDERS

PUBLIC = {"Host": "orders.shop.test"}
PAGE = {"Origin": "https://help.shop.test"}
SETTINGS = {
    "PUBLIC_URLS": (
        "https://orders.shop.test/mcp, https://north.shop.test:9443/mcp,https://old.shop.test:443/mcp, "
        "http://inner.shop.test:80/mcp, https://east.shop.test:80/mcp, http://west.shop.test:443/mcp, "
        "http://south.shop.test:8080/mcp, https://www.shop.test/desk/mcp"
    ),
    "BROWSER_ORIGINS": "https://help.shop.test, https://staff.shop.test:7000,http://till.shop.test,  https://app.shop.test",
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
    pages = [PUBLIC | {"Origin": origin.strip()} for origin in SETTINGS["BROWSER_ORIGINS"].split(",")]
    hosts = ("north.shop.test:9443", "old.shop.test", "inner.shop.test", "east.shop.test:80", "west.shop.test:443")
    hosts += ("south.shop.test:8080", "www.shop.test")
    return [PUBLIC, *({"Host": host} for host in hosts), *own_hosts(replica), *pages, PAGE]


def other_hosts(replica: Replica) -> list[dict]:
    hosts = (
        "stranger.test",
        "orders.shop.test.stranger.test",
        "shop.test",
        "north.shop.test",
        "east.shop.test",
        "west.shop.test",
        "orders.shop.test:9443",
        "sub.orders.shop.test",
        "help.shop.test",
        *(f"{name}{port}" for name in ("127.0.0.1", "localhost") for port in ("", ":1")),
        *(f"{name}:{replica.port}" for name in ("stranger.test", "orders.shop.test", "[::1]")),
    )
    return [*({"Host": host} for host in hosts), PAGE | {"Host": "stranger.test"}]


def other_pages(replica: Replica) -> list[dict]:
    origins = (
        "https://stranger.test",
        "https://help.shop.test.stranger.test",
        "http://help.shop.test",
        "https://staff.shop.test",
        "https://orders.shop.test",
        "http://localhost:3000",
        "http://127.0.0.1:3000",
        "https://help.shop.test:7000",
        "null",
    )
    own_pages = [host | {"Origin": f"http://{host['Host']}"} for host in own_hosts(replica)]
    return [*(PUBLIC | {"Origin": origin} for origin in origins), *own_pages]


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
    expect_status(replica, "/mcp", other_hosts(replica), 421, advice)


@check(needs=accepts_known_callers)
def refuses_other_pages(replica: Replica) -> None:
    """Any other origin gets 403."""
    advice = "A page can use the right name for your server. Its whole `Origin` has to be in `BROWSER_ORIGINS`."
    expect_status(replica, "/mcp", other_pages(replica), 403, advice)


@check(needs=[refuses_other_hosts, refuses_other_pages])
def guards_the_export(replica: Replica) -> None:
    """`/orders.csv` follows the same rules, and `/live` answers to any name."""
    expect_status(replica, "/orders.csv", known_callers(replica), 200, "Whoever may call a tool may have the export.")
    advice = "The SDK checks its own endpoint and no other. A custom route has to ask, and to return the refusal."
    expect_status(replica, "/orders.csv", other_hosts(replica), 421, advice)
    expect_status(replica, "/orders.csv", other_pages(replica), 403, advice)
    hosts = ("192.0.2.7:8000", "stranger.test")
    for host, response in zip(hosts, replica.probe("send", *(("/live", {"Host": h}) for h in hosts)), strict=True):
        expect(
            response["status"] == 200,
            tried=f"GET /live, with {host} as its `Host`",
            saw=response,
            wanted="HTTP 200",
            advice="The platform would restart a healthy server. Leave this one route out of the check.",
        )


@check(needs=guards_the_export)
def stays_closed_without_settings(attempt: Attempt, replica: Replica) -> None:
    """A variable that is empty or unset lists nothing, and the other one still counts."""
    replica.box.close()
    cases = {"neither variable": {}, "both variables empty": dict.fromkeys(SETTINGS, "")}
    cases |= {f"only {name}={value!r}": {name: value} for name, value in SETTINGS.items()}
    for given, env in cases.items():
        with attempt.sandbox(UNSEEN_ORDERS, env=env) as box:
            bare = Replica(box)
            advice = "An empty list allows nobody new. It neither turns the checks off nor brings back the SDK's own."
            alone = "Each variable allows what it lists, whether or not the other is set."
            for path in ("/mcp", "/orders.csv"):
                expect_status(bare, path, own_hosts(bare), 200, advice, given)
                expect_status(bare, path, [{"Origin": "http://localhost:3000"}], 403, advice, given)
                for name, caller, refusal in (("PUBLIC_URLS", PUBLIC, 421), ("BROWSER_ORIGINS", PAGE, 403)):
                    status, why = (200, alone) if env.get(name) else (refusal, advice)
                    expect_status(bare, path, [caller], status, why, given)


SETTINGS_START = "security = TransportSecuritySettings(\n"
ASKS = """    if refusal := await TransportSecurityMiddleware(security).validate_request(request):
        return refusal
"""
ORIGINS = 'listed_in("BROWSER_ORIGINS")'
OWN_HOST = 'f"127.0.0.1:{PORT}"'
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
        edit(ORIGINS, 'os.environ.get("BROWSER_ORIGINS", "").split(",")'),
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
        edit(ORIGINS, '[*listed_in("BROWSER_ORIGINS"), "http://localhost:*"]'),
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
    Mistake(
        "takes a space to follow each comma",
        edit(ORIGINS, '[origin.strip() for origin in os.environ.get("BROWSER_ORIGINS", "").split(", ")]'),
        trips=accepts_known_callers,
    ),
    Mistake(
        "cuts the usual port out of a longer one",
        edit("netloc.removesuffix(", "netloc.replace("),
        edit('else ":80")', 'else ":80", "")'),
        trips=accepts_known_callers,
    ),
    Mistake(
        "takes every path to be /mcp",
        edit("address.netloc", '(address.netloc + address.path).removesuffix("/mcp")'),
        trips=accepts_known_callers,
    ),
    Mistake("any port on loopback", edit(OWN_HOST, '"127.0.0.1:*"'), trips=refuses_other_hosts, says="port included"),
    Mistake("a third name for loopback", edit(OWN_HOST, f'{OWN_HOST}, f"[::1]:{{PORT}}"'), trips=refuses_other_hosts),
    Mistake(
        "trusts its own address as a page",
        edit(ORIGINS, f'[*{ORIGINS}, f"http://localhost:{{PORT}}"]'),
        trips=refuses_other_pages,
    ),
    Mistake(
        "lets only addresses ask for the health check",
        edit(
            '    return PlainTextResponse("live")',
            '    return PlainTextResponse("live", 200 if request.headers["host"][0].isdigit() else 421)',
        ),
        trips=guards_the_export,
        says="healthy server",
    ),
    Mistake(
        "no pages without a public name",
        edit(ORIGINS, f"{ORIGINS} if public_hosts else []"),
        trips=stays_closed_without_settings,
        says="whether or not",
    ),
]
ALTERNATIVES = [Alternative("middleware of its own", edit(ASKS, ""), edit(RUN, OWN_MIDDLEWARE))]
