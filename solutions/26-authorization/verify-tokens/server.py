import os

import anyio
import jwt
from mcp.server import MCPServer
from mcp.server.auth.middleware.auth_context import get_access_token
from mcp.server.auth.provider import AccessToken
from mcp.server.auth.settings import AuthSettings

PORT = int(os.environ["PORT"])
URL = f"http://127.0.0.1:{PORT}/mcp"
ISSUER = f"http://127.0.0.1:{os.environ['ISSUER_PORT']}"

keys = jwt.PyJWKClient(f"{ISSUER}/keys")


class SignedByTheIssuer:
    async def verify_token(self, token: str) -> AccessToken | None:
        try:
            # Fetching keys blocks, and other requests should not wait for it.
            key = await anyio.to_thread.run_sync(keys.get_signing_key_from_jwt, token)
            claims = jwt.decode(token, key, ["ES256"], issuer=ISSUER, audience=URL, options={"require": ["exp"]})
        except jwt.PyJWTError:
            return None
        return AccessToken(
            token=token,
            client_id=claims["client_id"],
            subject=claims["sub"],
            scopes=claims.get("scope", "").split(),
        )


auth = AuthSettings(
    issuer_url=ISSUER,
    resource_server_url=URL,
    required_scopes=["orders:read"],
    # The verifier checks the audience, which may be a list.
    validate_token_resource=False,
)
server = MCPServer("shop", log_level="WARNING", token_verifier=SignedByTheIssuer(), auth=auth)


@server.tool()
def whoami() -> str:
    """Say which customer is signed in."""
    token = get_access_token()
    return f"You are {token.subject}." if token else "Nobody is signed in."


server.run("streamable-http", port=PORT)
