import json

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture

from ._sign_in import Deployment, Outcome

SETUP = """import base64, time
def token(**changes):
    return mint(**{"scope": "orders:read", "sub": "noor@example.com"} | changes)
header = base64.urlsafe_b64encode(b'{"alg": "none", "kid": "key-1"}').decode().rstrip("=")
url = f"http://127.0.0.1:{os.environ['PORT']}/mcp"
"""
GOOD = {
    "a good token": ("token()", "The verifier must return an `AccessToken` whose `subject` is the `sub` claim."),
    "a token signed with the issuer's other key": ("token(key='key-2')", "A token's header says which key signed it."),
    "a token with two audiences": ("token(aud=[url + '-wiki', url])", "`aud` may be a list with your URL in it."),
    "a token with three scopes": ("token(scope='a orders:read b')", "`scope` is one string, with spaces between."),
}
SIGNATURE = "Anyone can write claims. Believe them only under a signature by one of the issuer's published keys."
AUDIENCE = "A token is yours only if its audience is your whole URL, or a list that has it."
BAD = {
    "a token signed by a stranger": ("token(forged=True)", SIGNATURE),
    "a token that names an unknown key": ("token(forged=True, key='key-9')", SIGNATURE),
    "an unsigned token": ("f\"{header}.{token().split('.')[1]}.\"", SIGNATURE),
    "text that is no token": ("'made-up-5ec2e701'", SIGNATURE),
    "a token of another tenant, signed with the same keys": (
        "token(iss=f\"http://127.0.0.1:{os.environ['ISSUER_PORT']}/other-tenant\")",
        "`issuer_url` only tells clients where to sign in. Comparing `iss` is the verifier's job.",
    ),
    "a token with no issuer": ("token(iss=None)", "A good token names your issuer, and this one names none."),
    "a token for two other servers": ("token(aud=[url + '-wiki', url + '-calendar'])", AUDIENCE),
    "a token for your host, without the path": ("token(aud=url.removesuffix('/mcp'))", AUDIENCE),
    "a token for another server": ("token(aud=url + '-wiki')", AUDIENCE),
    "a token with no audience": ("token(aud=None)", AUDIENCE),
    "a token that expired a second ago": (
        "token(exp=int(time.time()) - 1)",
        "Compare `exp` with the time, with no leeway.",
    ),
    "an expired token with no scope": ("token(exp=1, scope=None)", "Only a good token can get as far as 403."),
    "a token with no expiry": ("token(exp=None)", "A claim that is absent is not checked, unless you require it."),
}
UNDER_SCOPED = {
    "a token whose scope is `orders:read-reviews`": "token(scope='orders:read-reviews')",
    "a token with no scope": "token(scope=None)",
}
# A busy machine only repeats the first call, with a longer life. The SDK accepts a token throughout its last second.
BEFORE_AND_AFTER = """spare = 0
while True:
    started = time.time()
    expiry = int(started + spare) + 1
    before = call(brief := token(exp=expiry), "whoami")
    if time.time() < expiry:
        break
    spare = 2 * (time.time() - started)
while time.time() < expiry + 1:
    time.sleep(0.05)
after = call(brief, "whoami")
"""
CRASHED = "The verifier raised an exception. Whatever is wrong with a token, it should return `None`."


@fixture
def shop(attempt: Attempt) -> Deployment:
    return Deployment(attempt)


@fixture
def outcomes(shop: Deployment) -> dict[str, Outcome]:
    tokens = {name: token for name, (token, _) in (GOOD | BAD).items()} | UNDER_SCOPED | {"no token": "None"}
    requests = {f"whoami, with {name}": f"call({token}, 'whoami')" for name, token in tokens.items()}
    return dict(zip(tokens, shop.ask(requests, SETUP), strict=True))


@check()
def accepts_good_tokens(outcomes: dict[str, Outcome]) -> None:
    """Each good token is accepted, and `whoami` names its subject."""
    for name, (_, advice) in GOOD.items():
        got = outcomes[name]
        got.expect(got.ok and "noor@example.com" in got.text, wanted="an answer with noor@example.com", advice=advice)


@check(needs=accepts_good_tokens)
def refuses_other_tokens(outcomes: dict[str, Outcome]) -> None:
    """A token with the wrong signature, issuer, audience or expiry gets 401."""
    for name, (_, advice) in BAD.items():
        got = outcomes[name]
        got.expect(got.status == 401, wanted="HTTP 401", advice=CRASHED if got.status == 500 else advice)


@check(needs=accepts_good_tokens)
def requires_the_scope(outcomes: dict[str, Outcome]) -> None:
    """A good token without `orders:read` gets 403."""
    for got in map(outcomes.__getitem__, UNDER_SCOPED):
        advice = "The token is good, so the verifier should report its scopes, if any. The settings say which it needs."
        got.expect(got.status == 403, wanted="HTTP 403", advice=advice)


@check(needs=accepts_good_tokens)
def spares_the_issuer(shop: Deployment) -> None:
    """The server asks the issuer five times at most."""
    asked = [entry["path"] for entry in shop.log("issuer.log") if entry["path"] != "/mint"]
    expect(
        len(asked) <= 5,
        tried="Count the issuer's requests after the calls above",
        saw=f"{len(asked)} requests, to {', '.join(sorted(set(asked)))}",
        wanted="five at most",
        advice="A signature can be checked here, with keys that the server remembers from one request to the next.",
    )


@check(needs=accepts_good_tokens)
def says_where_to_sign_in(shop: Deployment, outcomes: dict[str, Outcome]) -> None:
    """A request with no token or a bad one gets 401, and a challenge that leads to the issuer."""
    got, advice = outcomes["no token"], "The SDK builds the challenge and the metadata from your settings' two URLs."
    address = got.parameter("resource_metadata")
    wanted = "HTTP 401, with a `resource_metadata` address on this server"
    got.expect(got.status == 401 and address.startswith(f"{shop.origin}/"), wanted=wanted, advice=advice)
    for refused in (outcomes[name] for name in BAD if outcomes[name].status == 401):
        refused.expect(refused.parameter("resource_metadata") == address, wanted=wanted, advice=advice)
    body = shop.evaluate(f"fetch('PORT', {address.removeprefix(shop.origin)!r})['body']")
    try:
        metadata = json.loads(body)
        issuers = [issuer.removesuffix("/") for issuer in metadata["authorization_servers"]]
        is_right = metadata["resource"] == shop.url and issuers == [shop.issuer]
    except (ValueError, LookupError, TypeError, AttributeError):
        is_right = False
    wanted = f"the resource {shop.url}, and the authorization server {shop.issuer}"
    expect(is_right, tried=f"GET {address}", saw=body, wanted=wanted, advice=advice)


@check(needs=[refuses_other_tokens, requires_the_scope, spares_the_issuer])
def notices_an_expiry(shop: Deployment) -> None:
    """A token that has been accepted gets 401 once it has expired."""
    requests = {
        "whoami, with a token that is about to expire": "before",
        "whoami, with a token that was accepted and has since expired": "after",
    }
    before, after = shop.ask(requests, SETUP + BEFORE_AND_AFTER)
    before.expect(before.ok, wanted="an answer", advice="A token is good until its expiry, however near that is.")
    advice = "Keys can be remembered, but a verdict goes out of date. Compare `exp` with the time at each request."
    after.expect(after.status == 401, wanted="HTTP 401", advice=advice)


@check(needs=[notices_an_expiry, says_where_to_sign_in])
def claude_code_signs_in(shop: Deployment) -> None:
    """After `claude mcp login`, Claude Code calls `whoami` as the person who signed in."""
    shop.add_to_claude_code()
    scopes = shop.sign_in("ines@example.com")
    [call] = shop.box.claude(allow=["mcp__shop"], model=[{"call": "mcp__shop__whoami"}]).calls
    expect(
        not call.is_error and "ines@example.com" in call.result,
        saw=call,
        wanted="an answer with ines@example.com",
        advice=f"Claude Code asks for the scopes that the server advertises. It asked for {scopes}.",
    )


LOOK_UP = "await anyio.to_thread.run_sync(keys.get_signing_key_from_jwt, token)"
DECODE = 'claims = jwt.decode(token, key, ["ES256"], issuer=ISSUER, audience=URL, options={"require": ["exp"]})'
BY_HAND = """claims = json.loads(jwt.PyJWS().decode(token, key, ["ES256"]))
            audiences = [claims.get("aud")] if isinstance(claims.get("aud"), str) else claims.get("aud", [])
            if claims.get("iss") != ISSUER or "exp" not in claims:
                return None"""
FOR_THE_SDK = 'expires_at=claims["exp"], resource=URL if URL in audiences else None, token=token,'
REMEMBERS = """class Remembering(SignedByTheIssuer):
    verdicts = {}

    async def verify_token(self, token):
        if token not in self.verdicts:
            self.verdicts[token] = await super().verify_token(token)
        return self.verdicts[token]


auth = """
REMEMBERING = edit("auth = ", REMEMBERS), edit("=SignedByTheIssuer()", "=Remembering()")

MISTAKES = [
    Mistake(
        "a minute's grace",
        edit("audience=URL,", "audience=URL, leeway=60,"),
        trips=refuses_other_tokens,
        says="no leeway",
    ),
    Mistake("remembers its verdicts", *REMEMBERING, trips=notices_an_expiry, says="out of date"),
    Mistake("trusts issuer_url", edit(" issuer=ISSUER,", ""), trips=refuses_other_tokens, says="verifier's job"),
    Mistake("expiry is optional", edit('["exp"]', "[]"), trips=refuses_other_tokens, says="unless you require"),
    Mistake(
        "audience is nobody's job",
        edit('audience=URL, options={"', 'options={"verify_aud": False, "'),
        trips=refuses_other_tokens,
        says="your whole URL",
    ),
    Mistake("unknown key", edit("PyJWTError", "InvalidTokenError"), trips=refuses_other_tokens, says="raised"),
    Mistake("no required scope", edit("required_scopes", "scopes_supported"), trips=requires_the_scope),
    Mistake(
        "a key client for each request",
        edit("(keys.get_signing", '(jwt.PyJWKClient(f"{ISSUER}/keys").get_signing'),
        trips=spares_the_issuer,
    ),
    Mistake(
        "advertises another scope",
        edit("required_scopes=", 'scopes_supported=["orders"], required_scopes='),
        trips=claude_code_signs_in,
        says="['orders']",
    ),
]
ALTERNATIVES = [
    Alternative(
        "keys read at start-up, claims compared by hand and by the SDK, and verdicts kept with their expiry",
        *REMEMBERING,
        edit("import os\n", "import json\nimport os\nfrom urllib.request import urlopen\n"),
        edit('jwt.PyJWKClient(f"{ISSUER}/keys")', 'jwt.PyJWKSet.from_dict(json.load(urlopen(f"{ISSUER}/keys")))'),
        edit(LOOK_UP, 'keys[jwt.get_unverified_header(token)["kid"]]'),
        edit(DECODE, BY_HAND),
        edit("except jwt.PyJWTError", "except (jwt.PyJWTError, KeyError)"),
        edit("token=token,", FOR_THE_SDK),
        edit("validate_token_resource=False", "validate_token_resource=True"),
    )
]
