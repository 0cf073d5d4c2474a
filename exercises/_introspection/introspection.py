"""A token verifier that asks the issuer about every token."""

import os

import httpx2
from mcp.server.auth.provider import AccessToken

ISSUER = f"http://127.0.0.1:{os.environ['ISSUER_PORT']}"


class AskTheIssuer:
    def __init__(self) -> None:
        self.issuer = httpx2.AsyncClient(base_url=ISSUER, timeout=60)

    async def verify_token(self, token: str) -> AccessToken | None:
        claims = (await self.issuer.post("/introspect", data={"token": token})).json()
        if not claims["active"]:
            return None
        return AccessToken(
            token=token,
            client_id=claims["client_id"],
            subject=claims["sub"],
            scopes=claims.get("scope", "").split(),
            resource=claims["aud"],
            expires_at=claims["exp"],
        )
