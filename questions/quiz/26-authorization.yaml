- id: 26-borrowed-token
  lesson: 26-authorization
  section: A token says who it is for
  exercise: verify-tokens
  stem: >-
    Your payroll server and a lunch-ordering server share the company's identity provider, and both use a scope called
    `read`. In a review, a colleague copies their own fresh token from the lunch server's log, and payroll accepts it.
    Which claim is payroll failing to check?
  options:
    - text: The issuer, `iss`
      why: That stops a token from another provider or tenant. Both of these servers trust the same one.
    - text: The audience, `aud`
      correct: true
      why: The token was made out for the lunch server. Nothing else in it tells the two apart.
    - text: The expiry time, `exp`
      why: That stops a token from last month's log. This one was fresh.
    - text: The subject, `sub`
      why: That decides whose rows a caller sees. The colleague is who the token says, at a server it was not for.
- id: 26-leaver
  lesson: 26-authorization
  section: A signature saves asking the issuer
  exercise: verify-tokens
  stem: >-
    A contractor's tokens were revoked at 09:00, and your server answered their calls until 09:50. It verifies
    signatures with cached keys, and checks issuer, audience and expiry. Security now wants a revocation to hold from
    the very next call, without disturbing other people. What do you change?
  options:
    - text: Cut the lifetime of tokens to five minutes.
      why: That is the cheap answer when a short delay is acceptable. It leaves up to five minutes here.
    - text: Fetch the published keys for each request.
      why: That notices a withdrawn key at once. The key that signed this token is still good.
    - text: Have the issuer replace its signing key.
      why: That is the step after a key is stolen. It ends everybody's tokens together.
    - text: Introspect the token for each request.
      correct: true
      why: The issuer knows what it has revoked, and the token itself does not. The price is a request for each call.
- id: 26-whose-payslip
  lesson: 26-authorization
  section: The caller is in the token, never in an argument
  exercise: own-orders
  stem: >-
    All staff sign in to an HR server with the scope `payslips:read`, and its verifier is sound. The log shows that Bo's
    session called `get_payslip(employee="ada")` and got an answer. People should see their own payslips and nobody
    else's. What should select the row?
  options:
    - text: The `subject` of the verified token
      correct: true
      why: The issuer vouches for it, and neither the model nor the caller can choose it.
    - text: The `client_id` of the verified token
      why: That identifies a program, which suits a limit for each application. Many people can share one.
    - text: A header set in each person's entry
      why: That suits a preference, such as a language. Bo can write Ada's name in his own configuration.
    - text: An argument that a hook fills in
      why: That keeps a model from straying on one machine. Bo controls his hooks, and can call the server without them.
- id: 26-no-second-sign-in
  lesson: 26-authorization
  section: A refusal can ask for more
  exercise: step-up-refunds
  stem: >-
    A `deploy` tool raises `ToolError("Needs deploys:write")` when the token lacks that scope. The issuer would grant
    it to release managers, but they run `claude mcp login` again and get the same read-only token. Other people's
    sign-ins should not ask for it. What should the server do?
  options:
    - text: List the scope in `scopes_supported`.
      why: That is right for a scope that most callers need. Every first sign-in would then ask for it.
    - text: Add the scope to `required_scopes`.
      why: That is right when no call is allowed without it. It would shut out those who only read.
    - text: Answer that call with a 403 challenge.
      correct: true
      why: Claude Code notes the scope in an `insufficient_scope` challenge, and adds it to that person's next sign-in.
    - text: Answer that call with a plain 401.
      why: That is right for a token that is no longer good. The client refreshes it, and gets the same scopes.
- id: 26-gateway-rule
  lesson: 26-authorization
  section: A refusal can ask for more
  exercise: step-up-refunds
  stem: >-
    Middleware refuses `drop_table` to callers without `db:admin`, by looking at the `Mcp-Name` header, and your tests
    with Claude Code pass. Yet a table was dropped with a valid token that had only `db:read`. The access log shows that
    request with protocol version 2025-11-25. Which change closes the gap?
  options:
    - text: Run the middleware after the token is verified.
      why: That is the repair when the middleware finds no token for anyone. Your tests show that it finds one.
    - text: Take the tool's name from the request's body.
      correct: true
      why: The older protocol sends no such header. The body is what the server acts on, in every version.
    - text: Leave the tool out of the list for such callers.
      why: That spares a model from trying what it cannot do. A caller who knows the name can still send it.
    - text: Compare scopes as whole words, not substrings.
      why: That is the repair when `db:admin-view` passes for `db:admin`. This token had nothing like it.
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
