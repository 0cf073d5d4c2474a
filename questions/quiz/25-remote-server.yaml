- id: 25-refused-by-name
  lesson: 25-remote-server
  section: A browser can reach what the internet cannot
  exercise: check-host-and-origin
  stem: >-
    Your server listens on `127.0.0.1`, and a proxy on the same machine publishes it as `https://stock.example.com/mcp`.
    Claude Code works on that machine by the loopback address. From a colleague's laptop, every request to the public
    address gets HTTP 421. What do you change?
  options:
    - text: Add the public name to `allowed_origins`.
      why: That is the repair for a 403 to a web page of yours. Claude Code sends no `Origin`.
    - text: Add the public name to `allowed_hosts`.
      correct: true
      why: The proxy passes on the name that the client used, and the default list holds only loopback names.
    - text: Pass `host="0.0.0.0"` when calling `run`.
      why: >-
        That is needed when the proxy is on another machine and cannot connect. Here it would end the 421 by dropping
        both checks, and open a way round the proxy.
    - text: Pass `stateless_http=True` to `run`.
      why: That is the repair when older clients get a 404 for their session. These requests are refused before that.
- id: 25-restart-loop
  lesson: 25-remote-server
  section: A platform asks two different questions
  exercise: serve-with-lifespan
  stem: >-
    All of your tools need one database. The platform polls `/health`, which runs a query, for both of its checks. In a
    two-minute database outage it killed each replica three times, although their connections recover by themselves.
    What should you do before the next outage?
  options:
    - text: Open the database connection in a lifespan.
      why: That helps when each call opens its own. The failing check would still be answered with a restart.
    - text: Run more replicas behind the same balancer.
      why: That helps when replicas fail one at a time. These all fail together, for one reason.
    - text: Have the path answer 200 with an error in its body.
      why: >-
        That suits a status page that a person reads. The platform reads the code, and would go on sending calls that
        cannot work.
    - text: Give liveness a path that makes no query.
      correct: true
      why: The process then stays up, while the readiness check keeps traffic away until the database is back.
- id: 25-somebody-elses-filter
  lesson: 25-remote-server
  section: A handle says which state a call means
  exercise: returns-by-handle
  stem: >-
    A reporting server has `set_filter`, which saves a filter in a module-level variable, and `run_report`, which uses
    it. Since it moved from stdio to one shared HTTP process, people sometimes get a report with a colleague's filter.
    A filter is two short strings. Which change ends this?
  options:
    - text: Make the filter an argument of the report tool.
      correct: true
      why: A call that carries all it needs shares nothing. State this small does not even need a handle.
    - text: Keep the filter in the object that the lifespan yields.
      why: That is the place for something that all callers should share, such as a pool. It is one object for them all.
    - text: Keep the filter in a one-row table of the database.
      why: That is right for one setting that all replicas must agree on. People would still overwrite each other.
    - text: Take a lock around the variable in both tools.
      why: That protects one call's update from another thread's. Here a colleague's call comes between two of yours.
- id: 25-half-the-vouchers
  lesson: 25-remote-server
  section: A handle can carry the state itself
  exercise: quotes-in-a-rollout
  stem: >-
    A server puts a voucher's value and expiry in a signed handle. With two replicas, about half of the vouchers are
    refused seconds after they were issued, and the log says that the signature did not match. After a release, all
    earlier ones are. What is the likeliest cause?
  options:
    - text: The replicas' clocks disagree by several minutes.
      why: That would show as vouchers that expire early. Their signatures would match.
    - text: The model alters the handle as it copies it.
      why: That would explain an occasional mismatch with a long handle. It would not follow replicas or releases.
    - text: The key is generated when a process starts.
      correct: true
      why: A voucher then verifies only at the process that signed it. The key has to come from shared configuration.
    - text: The SDK holds a session for older clients.
      why: That shows as HTTP 404, before a tool runs. These calls got as far as checking a signature.
- id: 25-one-team-cannot-connect
  lesson: 25-remote-server
  section: Not every client speaks the newest protocol
  exercise: quotes-in-a-rollout
  stem: >-
    Your tools keep nothing between calls, and the server sends nothing unasked. After you add a second replica, most
    people notice no change, but one team's client fails with `Session not found`. You cannot change that client, and it
    must keep working while replicas are replaced. What do you do?
  options:
    - text: Have the balancer keep a client with one replica.
      why: >-
        That is the choice when older clients need their session, to hear from the server between calls. It is lost
        whenever that replica is replaced.
    - text: Start the replicas with `stateless_http=True`.
      correct: true
      why: The handshake then opens no session, so there is none for the next replica to miss.
    - text: Return a handle, and store its state in a database.
      why: That mends state that your tools keep. This session is the SDK's, and no tool sees it.
    - text: Raise `session_idle_timeout` to a day.
      why: That helps when one server forgets a quiet client's session. The second replica never had it.
- id: 25-stored-or-signed
  lesson: 25-remote-server
  section: A handle can carry the state itself
  exercise: returns-by-handle
  stem: >-
    You are choosing between a random handle with a database row behind it, and a signed handle with nothing stored.
    Which two requirements would each rule out the signed one?
  options:
    - text: Support can cancel one customer's handle at once.
      correct: true
      why: A signed handle is good until it expires. To withdraw a single one, you have to store something about it.
    - text: A handle stops working after a quarter of an hour.
      why: That rules out a signed handle with no time in it. Sign the expiry with the rest, and it needs no store.
    - text: A replica that starts later accepts earlier handles.
      why: That rules out state in a process's memory. A new replica needs only the key to verify a signature.
    - text: Two people who hold one handle see each other's edits.
      correct: true
      why: A signed handle is a snapshot. An edit makes a new one, which the other person does not have.
