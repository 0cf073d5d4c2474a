import json
import secrets
from dataclasses import dataclass
from typing import Any

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture

from ._sign_in import Deployment, Outcome

SECRET = f"made-up-{secrets.token_hex(4)}"
# Every JSON Web Token starts with an encoded `{"`.
TOKEN_START = "eyJ"


@dataclass
class Tracked:
    outcome: Outcome
    customers_token: str
    api_requests: list[dict[str, Any]]

    def expect_the_whereabouts(self, advice: str) -> None:
        place = self.api_requests and self.api_requests[-1]["whereabouts"]
        got = self.outcome
        got.expect(got.ok and place and place in got.text, wanted="the whereabouts, from the API", advice=advice)


def track(shop: Deployment, person: str, order_id: str, when: str = "") -> Tracked:
    earlier = len(shop.log("parcels.log"))
    setup = (
        f"from pathlib import Path\nPath('last.token').write_text(token := mint(sub={person!r}, scope='orders:read'))"
    )
    request = {f"Track {order_id} as {person}{when}": f"call(token, 'track_parcel', order_id={order_id!r})"}
    [outcome] = shop.ask(request, setup)
    return Tracked(outcome, shop.box.read("last.token") or "", shop.log("parcels.log")[earlier:])


def tokens_granted(shop: Deployment) -> int:
    return sum(entry["path"] == "/token" for entry in shop.log("issuer.log"))


def expect_the_shops_token(shop: Deployment, call: Tracked) -> None:
    wanted = {"sub": "shop", "aud": shop.addresses["PARCELS_PORT"], "scope": "parcels:read"}
    for request in call.api_requests:
        expect(
            call.customers_token not in json.dumps(request),
            tried=call.outcome.tried,
            saw="The customer's token is in the API's log.",
            wanted="the shop's token, and no other",
            advice="That token was issued for your server. Whoever gets it can act there as the customer.",
        )
        # The issuer gives no claims for a token that has been revoked.
        if request["claims"]["active"]:
            claims = {name: request["claims"].get(name) for name in wanted}
            advice = "This API would take any token. Ask for one that is of no use anywhere else."
            expect(claims == wanted, tried=call.outcome.tried, saw=claims, wanted=json.dumps(wanted), advice=advice)


def expect_no_credentials(got: Outcome) -> None:
    advice = "The API's refusals quote the token, and an error's text goes to the model. Use words of your own."
    got.expect(TOKEN_START not in got.text and SECRET not in got.text, wanted="no token or secret", advice=advice)


@fixture
def shop(attempt: Attempt) -> Deployment:
    return Deployment(attempt, {"SHOP_CLIENT_SECRET": SECRET}, PARCELS_PORT="python parcels.py")


@fixture
def own_calls(shop: Deployment) -> list[Tracked]:
    return [track(shop, "ada@example.com", "ORD-10002"), track(shop, "chidi@example.com", "ORD-10005")]


@check()
def tracks_as_the_shop(shop: Deployment, own_calls: list[Tracked]) -> None:
    """Customers track their parcels, and the API gets only the shop's token, made out for it."""
    for call in own_calls:
        expect_the_shops_token(shop, call)
        call.expect_the_whereabouts("The server needs a token from the issuer before it can ask the API.")
        expect_no_credentials(call.outcome)


@check(needs=tracks_as_the_shop)
def reuses_its_token(shop: Deployment) -> None:
    """One token serves every call while it works."""
    count = tokens_granted(shop)
    advice = "The token belongs to the server, not to a call or a customer. Keep it between calls."
    expect(count == 1, tried="Track two customers' parcels", saw=f"{count} token requests", wanted="one", advice=advice)


@check(needs=reuses_its_token)
def reports_no_parcel(shop: Deployment) -> None:
    """An order with no parcel is a tool error, and the shop keeps its token."""
    call = track(shop, "chidi@example.com", "ORD-10004", ", for which no parcel has been sent")
    got = call.outcome
    expect_the_shops_token(shop, call)
    expect_no_credentials(got)
    got.expect(got.status == 200 and not got.ok, wanted="a tool error", advice="The API's 404 has no whereabouts.")
    later = track(shop, "chidi@example.com", "ORD-10005", ", after the API answered 404 for another order")
    advice = "A 404 is about the parcel. Only a 401 says that the token has stopped working."
    count = tokens_granted(shop) - 1
    expect(count == 0, tried=got.tried, saw=f"{count} more token request(s)", wanted="none", advice=advice)
    later.expect_the_whereabouts(advice)


@check(needs=tracks_as_the_shop)
def keeps_customers_apart(shop: Deployment) -> None:
    """An order that is not the caller's is a tool error, and the API is not asked."""
    bo = "bo@example.com"
    cases = [(bo, "ORD-10002"), (bo, "ORD-73199"), ("da@example.com", "ORD-10002"), (f"jim{bo}", "ORD-10003")]
    for person, order_id in cases:
        call = track(shop, person, order_id)
        got = call.outcome
        expect_no_credentials(got)
        expect(
            got.status == 200 and not got.ok and not call.api_requests,
            tried=got.tried,
            saw=f"The API got {len(call.api_requests)} request(s), and the reply was: {got.text}",
            wanted="a tool error, and no request to the API",
            advice="The shop's token opens every parcel. Only your server knows who is asking, so it decides first.",
        )


@check(needs=tracks_as_the_shop)
def outlives_a_revocation(shop: Deployment) -> None:
    """Each time that the shop's token is revoked, the next call still succeeds, and the new token is kept."""
    for ordinal in ("first", "second", "third"):
        order = json.dumps({"token": shop.log("parcels.log")[-1]["token"]})
        shop.evaluate(f"fetch('ISSUER_PORT', '/revoke', {order!r})")
        call = track(shop, "bo@example.com", "ORD-10003", f", after the shop's {ordinal} token was revoked")
        expect_the_shops_token(shop, call)
        expect_no_credentials(call.outcome)
        call.expect_the_whereabouts("Any token can die before it expires. Each call that meets a 401 must replace it.")
    later = track(shop, "ada@example.com", "ORD-10002", ", after the shop replaced its token")
    expect(
        {request["token"] for request in later.api_requests} == {call.api_requests[-1]["token"]},
        tried=later.outcome.tried,
        saw="The API did not get that token alone.",
        wanted="the token that worked in the call before",
        advice="Keep the new token for later calls, in place of the old one.",
    )


@check(needs=tracks_as_the_shop)
def gives_up_discreetly(shop: Deployment) -> None:
    """If the API refuses every token, the call soon ends in a tool error that gives none away."""
    shop.box.write({"parcels.locked": ""})
    call = track(shop, "ada@example.com", "ORD-10001", ", while the API refuses every token")
    got, count = call.outcome, len(call.api_requests)
    expect_the_shops_token(shop, call)
    expect_no_credentials(got)
    expect(
        got.status == 200 and not got.ok and count <= 3,
        tried=got.tried,
        saw=f"The API got {count} request(s), and the reply was: {got.text}",
        wanted="a tool error, after three requests at most",
        advice="If a new token is refused too, another will not help. Stop, and report a failure.",
    )


RETRY = """        if response.status_code == 401:
            await self.renew()
            response = await self.send(path)
"""
FALL_BACK = """        if response.status_code == 401:
            self.token = get_access_token().token
            response = await self.send(path)
"""
ONLY_ONCE = """== 401 and not hasattr(self, "has_renewed"):
            self.has_renewed = True"""
AS_AN_AUTH_FLOW = """class ShopAuth(httpx2.Auth):
    requires_response_body = True
    token = None

    def auth_flow(self, request):
        for _ in range(3):
            if self.token is None:
                form = dict(grant_type="client_credentials", resource=PARCELS, scope="parcels:read")
                basic = httpx2.BasicAuth("shop", os.environ["SHOP_CLIENT_SECRET"])
                granted = yield next(basic.auth_flow(httpx2.Request("POST", f"{ISSUER}/token", data=form)))
                self.token = granted.json()["access_token"]
            request.headers["Authorization"] = f"Bearer {self.token}"
            if (yield request).status_code != 401:
                return
            self.token = None


parcels = httpx2.AsyncClient(base_url=PARCELS, auth=ShopAuth(), timeout=60)
"""

MISTAKES = [
    Mistake("its own audience", edit('"resource": PARCELS', '"resource": URL'), trips=tracks_as_the_shop),
    Mistake("a token for each call", edit("await parcels.get", "await ParcelsApi().get"), trips=reuses_its_token),
    Mistake(
        "leaves ownership to the API",
        edit(' or order["email"] != get_access_token().subject', ""),
        trips=keeps_customers_apart,
    ),
    Mistake("never renews", edit(RETRY, ""), trips=outlives_a_revocation, says="before it expires"),
    Mistake("renews only once", edit("== 401:", ONLY_ONCE), trips=outlives_a_revocation, says="Each call"),
    Mistake("renews at any failure", edit("== 401:", "!= 200:"), trips=reports_no_parcel, says="Only a 401"),
    Mistake("falls back to passing it on", edit(RETRY, FALL_BACK), trips=outlives_a_revocation, says="API's log"),
    Mistake(
        "relays the refusal",
        edit('"Tracking is unavailable. Signing in again will not help."', "response.text"),
        trips=gives_up_discreetly,
        says="quote the token",
    ),
    Mistake("tries again and again", edit(RETRY, RETRY * 4), trips=gives_up_discreetly, says="will not help"),
]
ALTERNATIVES = [
    Alternative("an authentication flow of the HTTP client's", edit("parcels = ParcelsApi()\n", AS_AN_AUTH_FLOW))
]
