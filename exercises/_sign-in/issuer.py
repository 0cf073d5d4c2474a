"""A toy authorization server, standing in for your company's identity provider. Never deploy it.

It asks for no password, and /mint signs whatever it is sent. It listens on loopback only, and its keys die with it.
Each request is noted in issuer.log.
"""

import base64
import hashlib
import html
import json
import os
import secrets
import time
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import ec

Json = dict[str, Any]

PORT = int(os.environ["ISSUER_PORT"])
ISSUER = f"http://127.0.0.1:{PORT}"
LIFETIME_SECONDS = 3600
PEOPLE = ["ada@example.com", "bo@example.com", "chidi@example.com", "dee@example.com"]
UNLOGGED = {"code", "code_verifier", "refresh_token", "token", "client_secret", "state"}
# Two, as while a provider replaces one key with the next.
KEYS = {name: ec.generate_private_key(ec.SECP256R1()) for name in ("key-1", "key-2")}

redirects_of_client: dict[str, list[str]] = {}
codes: dict[str, Json] = {}
refresh_tokens: dict[str, Json] = {}
live_tokens: dict[str, Json] = {}


class Refused(Exception):
    """Its argument is an OAuth error code."""


def sign(claims: Json, key: str = "key-1", forged: bool = False) -> str:
    """A claim that is None is left out. A forged token names `key`, but is signed with a stranger's."""
    usual = {"iss": ISSUER, "exp": int(time.time()) + LIFETIME_SECONDS, "jti": secrets.token_hex(8)}
    claims = {name: value for name, value in (usual | claims).items() if value is not None}
    signer = ec.generate_private_key(ec.SECP256R1()) if forged else KEYS[key]
    token = jwt.encode(claims, signer, "ES256", {"kid": key})
    if not forged:
        live_tokens[token] = claims
    return token


def describe(fields: Json) -> Json:
    endpoints = {
        "authorization_endpoint": "authorize",
        "token_endpoint": "token",
        "registration_endpoint": "register",
        "introspection_endpoint": "introspect",
        "revocation_endpoint": "revoke",
        "jwks_uri": "keys",
    }
    return {name: f"{ISSUER}/{path}" for name, path in endpoints.items()} | {
        "issuer": ISSUER,
        "response_types_supported": ["code"],
        "grant_types_supported": ["authorization_code", "refresh_token", "client_credentials"],
        "token_endpoint_auth_methods_supported": ["none", "client_secret_post", "client_secret_basic"],
        "code_challenge_methods_supported": ["S256"],
        "authorization_response_iss_parameter_supported": True,
    }


def publish_keys(fields: Json) -> Json:
    as_jwk = jwt.algorithms.ECAlgorithm.to_jwk
    return {"keys": [as_jwk(key.public_key(), True) | {"kid": name, "alg": "ES256"} for name, key in KEYS.items()]}


def register(fields: Json) -> Json:
    client_id = f"client-{len(redirects_of_client) + 1}"
    redirects_of_client[client_id] = fields["redirect_uris"]
    return fields | {"client_id": client_id, "token_endpoint_auth_method": "none"}


def authorize(fields: Json) -> tuple[int, dict[str, str], str]:
    if fields["redirect_uri"] not in redirects_of_client[fields["client_id"]]:
        raise Refused("invalid_request")
    if "person" not in fields:
        links = (f'<p><a href="?{html.escape(urlencode(fields | {"person": who}))}">{who}</a>' for who in PEOPLE)
        return 200, {"Content-Type": "text/html"}, f"Grant {html.escape(fields.get('scope', ''))} as:{''.join(links)}"
    codes[code := secrets.token_hex(16)] = fields
    answer = urlencode({"code": code, "state": fields.get("state", ""), "iss": ISSUER})
    return 302, {"Location": f"{fields['redirect_uri']}?{answer}"}, ""


def redeem_code(fields: Json) -> Json:
    asked = codes.pop(fields["code"], {})
    digest = hashlib.sha256(fields["code_verifier"].encode()).digest()
    proven = fields | {"code_challenge": base64.urlsafe_b64encode(digest).decode().rstrip("=")}
    if any(asked.get(name) != proven[name] for name in ("code_challenge", "client_id", "redirect_uri", "resource")):
        raise Refused("invalid_grant")
    return {"sub": asked["person"], "aud": asked["resource"], "scope": asked.get("scope", "")}


def redeem_refresh_token(fields: Json) -> Json:
    claims = refresh_tokens.pop(fields["refresh_token"], {})
    if claims.get("client_id") != fields["client_id"]:
        raise Refused("invalid_grant")
    return claims


def redeem_secret(fields: Json) -> Json:
    secret = os.environ.get(f"{fields['client_id'].upper()}_CLIENT_SECRET")
    if not secret or secret != fields["client_secret"]:
        raise Refused("invalid_client")
    return {"sub": fields["client_id"], "aud": fields["resource"], "scope": fields.get("scope", "")}


def grant(fields: Json) -> Json:
    redeem = {
        "authorization_code": redeem_code,
        "refresh_token": redeem_refresh_token,
        "client_credentials": redeem_secret,
    }[fields["grant_type"]]
    claims = redeem(fields) | {"client_id": fields["client_id"]}
    granted = {"access_token": sign(claims), "token_type": "Bearer", "expires_in": LIFETIME_SECONDS}
    if redeem is not redeem_secret:
        granted["refresh_token"] = secrets.token_hex(16)
        refresh_tokens[granted["refresh_token"]] = claims
    return granted | {"scope": claims["scope"]}


def introspect(fields: Json) -> Json:
    claims = live_tokens.get(fields["token"], {})
    is_active = claims.get("iss") == ISSUER and claims.get("exp", 0) > time.time()
    return {"active": True, **claims} if is_active else {"active": False}


def revoke(fields: Json) -> Json:
    live_tokens.pop(fields["token"], None)
    refresh_tokens.pop(fields["token"], None)
    return {}


ROUTES: dict[str, Callable[[Json], Any]] = {
    "/.well-known/oauth-authorization-server": describe,
    "/keys": publish_keys,
    "/register": register,
    "/authorize": authorize,
    "/token": grant,
    "/introspect": introspect,
    "/revoke": revoke,
    "/mint": lambda fields: {"token": sign(**fields)},
}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        status, headers, text = self.answer()
        self.send_response_only(status)
        for name, value in (headers | {"Content-Length": str(len(text.encode()))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    do_GET = do_POST

    def answer(self) -> tuple[int, dict[str, str], str]:
        url, as_json = urlsplit(self.path), {"Content-Type": "application/json"}
        if url.path not in ROUTES:
            return 404, {}, ""
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        try:
            fields = json.loads(body) if body.startswith("{") else dict(parse_qsl(body or url.query))
            if basic := self.headers.get("Authorization", "").partition("Basic ")[2]:
                fields["client_id"], fields["client_secret"] = base64.b64decode(basic).decode().split(":", 1)
            noted = {name: value for name, value in fields.items() if name not in UNLOGGED}
            with Path("issuer.log").open("a") as log:
                log.write(json.dumps(noted | {"path": url.path}) + "\n")
            result = ROUTES[url.path](fields)
        except Refused as refusal:
            return 400, as_json, json.dumps({"error": str(refusal)})
        except (KeyError, TypeError, ValueError) as flaw:
            return 400, as_json, json.dumps({"error": "invalid_request", "error_description": repr(flaw)})
        status = 201 if url.path == "/register" else 200
        return result if isinstance(result, tuple) else (status, as_json, json.dumps(result))


ThreadingTCPServer.allow_reuse_address = ThreadingTCPServer.daemon_threads = True
ThreadingTCPServer(("127.0.0.1", PORT), Handler).serve_forever()
