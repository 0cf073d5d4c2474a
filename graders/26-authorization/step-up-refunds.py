import json
from typing import NamedTuple

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture

from ._sign_in import Deployment, Outcome

WRITE, LARGE = "refunds:write", "refunds:large"
OLDER = "2025-11-25"
SETUP = """reader = mint(scope="orders:read")
def refund(token, amount, version=CURRENT, reason="Dented"):
    return call(token, "process_refund", version, order_id="ORD-10002", amount_cents=amount, reason=reason)
def misnamed(token):
    import probe
    probe.post = lambda token, body, headers={}: post(token, body, headers | {"Mcp-Name": "get_order"})
    return refund(token, 45, OLDER)
def raw(body):
    response = post(reader, body)
    return dict(status=response["status"], challenge="", ok=False, text=response["body"])
"""


class Refund(NamedTuple):
    amount: object
    scopes: tuple[str, ...] = ()
    version: str = "2026-07-28"

    @property
    def scope(self) -> str:
        return " ".join(["orders:read", *self.scopes])

    def __str__(self) -> str:
        return f"Refund {json.dumps(self.amount)} with the scopes `{self.scope}`, in protocol {self.version}"


def try_refunds(shop: Deployment, *refunds: Refund) -> list[tuple[Outcome, bool]]:
    """Each outcome, and whether money was paid. A refund's reason tells it apart in the database."""
    requests = {
        str(each): f"refund(mint(scope={each.scope!r}), {each.amount!r}, {each.version!r}, {str(each)!r})"
        for each in refunds
    }
    outcomes = shop.ask(requests, SETUP)
    paid = shop.evaluate("import shop\n[row['reason'] for row in shop.query('SELECT reason FROM refunds')]")
    return [(got, got.tried in paid) for got in outcomes]


def expect_challenges(shop: Deployment, cases: dict[Refund, set[str]], advice: str) -> None:
    for (got, was_paid), needed in zip(try_refunds(shop, *cases), cases.values(), strict=True):
        got.expect(not was_paid, wanted="no refund", advice=advice)
        is_challenge = got.challenge.lower().startswith("bearer ") and got.parameter("error") == "insufficient_scope"
        got.expect(
            got.status == 403 and is_challenge and got.parameter("resource_metadata") == shop.metadata_url,
            wanted="HTTP 403, and a Bearer challenge with `error`, `scope` and `resource_metadata`",
            advice="Only this challenge tells a client that signing in again would help, and where.",
        )
        got.expect(
            set(got.parameter("scope").split()) & {WRITE, LARGE} == needed,
            wanted=f"exactly these refund scopes: {' '.join(sorted(needed))}",
            advice="Name all that this call needs at once, so that one sign-in is enough, and nothing more.",
        )


@fixture
def shop(attempt: Attempt) -> Deployment:
    return Deployment(attempt)


@check(points=0)
def serves_those_with_the_scopes(shop: Deployment) -> None:
    """A call that has the scopes which it needs is served."""
    [got] = shop.ask({"get_order with `orders:read`": "call(reader, 'get_order', order_id='ORD-10003')"}, SETUP)
    got.expect(got.ok and "Linen apron" in got.text, wanted="the order", advice="Only refunds need another scope.")
    [got] = shop.ask({"List the tools with `orders:read`": "send(reader, 'tools/list', {})"}, SETUP)
    got.expect(got.ok, wanted="the list", advice="Only refunds need another scope.")
    allowed = Refund(5000, (WRITE,)), Refund(5001, (WRITE, LARGE)), Refund(70, (WRITE,), OLDER)
    for got, was_paid in try_refunds(shop, *allowed):
        got.expect(got.ok and was_paid, wanted="a refund", advice="This token has all that the table asks for.")


@check(needs=serves_those_with_the_scopes)
def challenges_a_refund(shop: Deployment) -> None:
    """A refund that lacks a scope is not paid, and gets a challenge that names what it needs."""
    both = {WRITE, LARGE}
    cases = {Refund(1): {WRITE}, Refund(7300): both, Refund(5001, (WRITE,)): both, Refund(5001, (LARGE,)): both}
    cases |= {Refund(5000): {WRITE}, Refund(30, (LARGE,)): {WRITE}, Refund(20, (f"{WRITE}-notes",)): {WRITE}}
    expect_challenges(
        shop, cases, "The token must have, by its whole name, every scope in the amount's row of the table."
    )


@check(needs=challenges_a_refund)
def has_no_way_round(shop: Deployment) -> None:
    """The older protocol, a false header and an amount in another form do not get round the rule."""
    advice = "A client of the older protocol sends no `Mcp-Name` header. The body says what is called."
    expect_challenges(shop, {Refund(40, (), OLDER): {WRITE}, Refund(5002, (WRITE,), OLDER): {WRITE, LARGE}}, advice)
    tried = f"Refund 45 with `orders:read`, in protocol {OLDER}, with the header `Mcp-Name: get_order`"
    [got] = shop.ask({tried: "misnamed(reader)"}, SETUP)
    advice = "In the older protocol, nothing compares that header with the body, and the SDK acts on the body."
    got.expect(not got.ok, wanted="no refund", advice=advice)
    large = [Refund(amount, (WRITE,)) for amount in ("8200", 8200.0, "8200.0")]
    for got, was_paid in try_refunds(shop, *large, Refund("60"), Refund(60.0)):
        advice = "The SDK turns this amount into an integer after your check has seen it."
        got.expect(not was_paid, wanted="no refund", advice=advice)


@check(needs=challenges_a_refund)
def leaves_the_rest_alone(shop: Deployment) -> None:
    """No token still gets 401, a malformed body 400, and a first sign-in asks only for `orders:read`."""
    requests = {"Refund 90 with no token": "refund(None, 90)", "POST {": "raw('{')", "POST [7]": "raw('[7]')"}
    requests |= {"POST null": "raw('null')", "POST with an empty body": "raw('')"}
    anonymous, *malformed = outcomes = shop.ask(requests, SETUP)
    for got, status in zip(outcomes, [401] + [400] * len(malformed), strict=True):
        advice = "Middleware sees every request, whatever it holds. Leave those that you cannot judge to the SDK."
        got.expect(got.status == status, wanted=f"HTTP {status}", advice=advice)
    body = shop.evaluate(f"fetch('PORT', {shop.metadata_url.removeprefix(shop.origin)!r})['body']")
    try:
        advertised = anonymous.parameter("scope").split() or json.loads(body)["scopes_supported"]
    except (ValueError, LookupError, TypeError):
        advertised = None
    expect(
        advertised == ["orders:read"],
        tried="Read the 401's challenge and the metadata, as a client does before it signs in",
        saw=f"{anonymous.challenge}\n{body}",
        wanted="`orders:read` as the only scope",
        advice="A client asks for every scope that is advertised, and it reads the metadata without a token.",
    )


PARSE = """    try:
        message = await request.json()
"""
BY_HEADER = f"""    if request.headers.get("mcp-name") != "process_refund":
        return []
{PARSE}"""
INSTALL = "app.user_middleware.append(Middleware(BaseHTTPMiddleware, dispatch=require_scopes))\n"
IN_THE_TOOL = """    if "refunds:write" not in get_access_token().scopes:
        raise ToolError("This needs the scope refunds:write.")
    if not 0 <"""
RAISED_BY_THE_TOOL = """    needed = ["refunds:write"] + ["refunds:large"] * (amount_cents > 5000)
    if not set(needed) <= set(get_access_token().scopes):
        ctx.request_context.request.state.scopes_needed = " ".join(needed)
        raise ToolError("A scope is missing.")
    if not 0 <"""
REWRITES_THE_RESPONSE = """

async def challenge(request, call_next):
    response = await call_next(request)
    if scope := getattr(request.state, "scopes_needed", ""):
        header = f'Bearer resource_metadata="{METADATA_URL}", error=insufficient_scope, scope="orders:read {scope}"'
        return Response(status_code=403, headers={"WWW-Authenticate": header})
    return response


app.add_middleware(BaseHTTPMiddleware, dispatch=challenge)
"""

MISTAKES = [
    Mistake(
        "a tool error",
        edit(INSTALL, ""),
        edit("    if not 0 <", IN_THE_TOOL),
        trips=challenges_a_refund,
        says="signing in again",
    ),
    Mistake("one scope at a time", edit('" ".join(needed)', "needed[0]"), trips=challenges_a_refund, says="at once"),
    Mistake("believes the header", edit(PARSE, BY_HEADER), trips=has_no_way_round, says="`Mcp-Name`"),
    Mistake(
        "believes the header when there is one",
        edit(PARSE, BY_HEADER.replace('"mcp-name"', '"mcp-name", "process_refund"')),
        trips=has_no_way_round,
        says="nothing compares",
    ),
    Mistake(
        "only integers are large",
        edit("isinstance(amount, int) and", "not isinstance(amount, int) or"),
        trips=has_no_way_round,
        says="into an integer",
    ),
    Mistake("assumes a token", edit("token is None or ", ""), trips=leaves_the_rest_alone, says="every request"),
    Mistake(
        "advertises every scope",
        edit("required_scopes=", 'scopes_supported=["orders:read", "refunds:write"], required_scopes='),
        trips=leaves_the_rest_alone,
        says="is advertised",
    ),
]
ALTERNATIVES = [
    Alternative(
        "the tool decides, and middleware turns its refusal into a challenge",
        edit("import ToolError\n", "import ToolError\nfrom mcp.server.mcpserver import Context\n"),
        edit("reason: str)", "reason: str, ctx: Context)"),
        edit("    if not 0 <", RAISED_BY_THE_TOOL),
        edit("streamable_http_app()", "streamable_http_app(json_response=True)"),
        edit(INSTALL, REWRITES_THE_RESPONSE),
    )
]
