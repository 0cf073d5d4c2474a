- id: 26-another-tenant
  lesson: 26-authorization
  section: A signature saves asking the issuer
  exercise: verify-tokens
  stem: >-
    Your identity provider signs tokens for many companies with the same keys. In a review, a tester opens a trial
    tenant there and has it make out a fresh token, with your payroll server's address and a real employee's id. Payroll
    verifies the signature and accepts it. Which claim would have given it away?
  options:
    - text: The issuer, `iss`
      correct: true
      why: >-
        The keys are shared, so only this claim says which tenant made the token. `decode` compares it only if you pass
        `issuer=`.
    - text: The audience, `aud`
      why: That gives away a token that was made out for another server. This one names yours.
    - text: The expiry, `exp`
      why: That gives away a token from last month's log. This one was fresh.
    - text: The subject, `sub`
      why: That says whose rows a caller sees. The tester's tenant put a real employee there.
- id: 26-leaver
  lesson: 26-authorization
  section: A signature saves asking the issuer
  exercise: verify-tokens
  stem: >-
    A contractor's access was revoked at 09:00, and your server went on answering their calls until 09:50. The token was
    genuine, and was made out for your server. Security now wants a revocation to hold from the very next call, and
    accepts that calls may be slower. What do you do?
  options:
    - text: Ask the issuer about the token at each request.
      correct: true
      why: >-
        The issuer knows what it has revoked, and the token itself does not. The price of introspection is a request for
        each call.
    - text: Check signatures against the issuer's published keys.
      why: That stops a forged token, and saves a request for each call. A revoked token's signature is still good.
    - text: Have the issuer give its tokens a shorter life.
      why: That is the cheap answer when a short delay is acceptable. The token would still work until it expired.
    - text: Compare the token's resource with the server's address.
      why: That stops a token that was made out for another server. This one was yours.
- id: 26-no-sign-in-offered
  lesson: 26-authorization
  section: Where this goes wrong in practice
  exercise: verify-tokens
  stem: >-
    Your HR server has moved from fixed keys to OAuth. Newcomers add its URL, sign in and use its tools. One colleague,
    who has used it since before the move, gets a 401 from the same URL, and Claude Code never offers to sign them in.
    What is the likeliest cause?
  options:
    - text: The client's entry has an `Authorization` header.
      correct: true
      why: Such a header switches OAuth off, so Claude Code goes on sending the old key and starts no sign-in.
    - text: The client's entry leaves a scope out of `oauth.scopes`.
      why: >-
        That shows as a sign-in that succeeds, followed by a 403 for every call. This colleague never gets as far as
        signing in.
    - text: The server's `resource_server_url` is not its public address.
      why: That shows as a sign-in that succeeds, followed by a 401 for every call. It would affect the newcomers too.
    - text: The server answers that path from a `custom_route`.
      why: That shows as a page that answers without a token. This address refuses, and works for those who sign in.
- id: 26-whose-scope
  lesson: 26-authorization
  section: A token should travel one hop
  exercise: no-passthrough
  stem: >-
    Your wiki server is to refresh its copy of the company calendar each night, when nobody is signed in. The calendar's
    API shares your issuer, and answers 403 unless a token carries `events:read`. The wiki's own tools have no use for
    that scope. What should the wiki server do about it?
  options:
    - text: Advertise the scope in `scopes_supported`.
      why: >-
        That suits a scope of your own that everybody should ask for at sign-in. It shapes callers' tokens, which must
        stop at the wiki.
    - text: Demand the scope in `required_scopes`.
      why: >-
        That suits a scope without which no call to the wiki is allowed. It would shut callers out, and give the night's
        job no token.
    - text: Name the scope in a 403 from middleware.
      why: >-
        That starts a step-up, when one of your tools needs more from a person. At night there is no caller to
        challenge.
    - text: Ask for the scope with client credentials.
      correct: true
      why: >-
        Towards the calendar your server is a client. This grant gives it a token of its own, with no person involved.
- id: 26-guard-sees-nobody
  lesson: 26-authorization
  section: A refusal can ask for more
  exercise: step-up-refunds
  stem: >-
    Your middleware should refuse `drop_table` whenever a caller's token lacks `db:admin`, yet a reader drops a table.
    You add a log line to the middleware, which prints `tool=drop_table caller=None`. Inside the tool, for the same
    request, `get_access_token()` gives the reader and their scopes. What is the repair?
  options:
    - text: Take the tool's name from the request's body.
      why: That is the repair when an older client sends no `Mcp-Name` header. The log shows that the name was found.
    - text: Take the person's name from the verified token.
      why: >-
        That is the repair when a tool believes an argument about who is calling. The middleware has no verified token
        to take it from.
    - text: Answer for a stranger's row as for a missing one.
      why: That keeps a refusal from confirming that somebody else's row exists. Here nothing was refused.
    - text: Run the guard after the token has been verified.
      correct: true
      why: >-
        The middleware ran before anyone had looked at the token. Append it to the app's list, and it sees the caller as
        the tool does.
- id: 26-after-passthrough
  lesson: 26-authorization
  section: A token should travel one hop
  exercise: no-passthrough
  stem: >-
    Your server verifies each caller's token in full, and then forwards it to an invoices API, which returns only that
    person's invoices. Next month the API will refuse tokens that were not issued for it. Your provider has no token
    exchange, but offers your server an account that can read all invoices. Which changes do you make?
  options:
    - text: Get a token with the client credentials grant.
      correct: true
      why: The server then has a token of its own for the API, and callers' tokens stop at the server.
    - text: Accept the API's audience in your own verifier.
      why: Adding an audience is right when your own server has two addresses. This would let the API's tokens in.
    - text: Return the API's 401 to the caller as a challenge.
      why: A 401 is right when the caller's token is bad at your server. Signing in again would not mend this one.
    - text: Check who owns an invoice before returning it.
      correct: true
      why: The API used to keep people apart, and will now see only your account. That job passes to you.
