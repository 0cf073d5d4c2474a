- id: 25-dashboard-refused
  lesson: 25-remote-server
  section: A browser can reach what the internet cannot
  exercise: check-host-and-origin
  stem: >-
    A proxy publishes your server as `https://stock.example.com/mcp`, and colleagues use it there from Claude Code. Your
    team's new dashboard, a web page at `https://board.example.com`, sends its requests to the same address. The
    server's log shows that the SDK answers each of them with 403. What do you change?
  options:
    - text: Add an entry to `allowed_hosts`.
      why: That is the repair for a 421, when clients use a name that the server does not know. This name already works.
    - text: Add an entry to `allowed_origins`.
      correct: true
      why: >-
        A browser says which page sent a request, and the SDK refuses a page that is not listed. Claude Code sends no
        such header.
    - text: Have the server listen on `0.0.0.0`.
      why: That is needed in a container, where nothing outside can otherwise connect. These requests do arrive.
    - text: Call `validate_request` in the handler.
      why: That is for a custom route, which the SDK leaves unguarded. It would add a refusal, and lift none.
- id: 25-printer-offline
  lesson: 25-remote-server
  section: A platform asks two different questions
  exercise: serve-with-lifespan
  stem: >-
    Each of your replicas drives its own label printer. Hours after it starts, one may lose its printer for a few
    minutes, and the connection then recovers by itself. Meanwhile its calls fail, although the others could serve them.
    You write a test of the connection. Where does it belong?
  options:
    - text: In the lifespan, before it yields
      why: >-
        That is the place for a test that should stop a bad release from listening. It runs once, hours before this
        fault.
    - text: In the lifespan, after it yields
      why: >-
        That is the place to close the connection when the process is stopped. It does not run while calls are being
        served.
    - text: In the route that is polled for liveness
      why: That suits a fault that a restart cures, such as a stuck process. A restart would not bring the printer back.
    - text: In the route that is polled for readiness
      correct: true
      why: The platform then sends that replica no traffic until the test passes again, and leaves the process running.
- id: 25-home-for-the-key
  lesson: 25-remote-server
  section: A handle can carry the state itself
  exercise: quotes-in-a-rollout
  stem: >-
    You are adding vouchers to a server that has three replicas and no shared store. Each voucher is checked with a
    secret key. One that was issued before a release has to be accepted after it, by any replica, and no customer may
    learn the key. Where should the key originate?
  options:
    - text: In the object that the lifespan yields
      why: >-
        That suits something that each process can make again for itself, such as a connection. A key made there would
        differ between replicas.
    - text: In a database row, under a random handle
      why: >-
        That suits a caller's state that changes, or that you may have to withdraw. These replicas have no database in
        common.
    - text: In the text of a handle, under a signature
      why: >-
        That suits small state that never changes, such as the voucher's value. The caller can read it, and could then
        forge vouchers.
    - text: In a variable that is set at deployment
      correct: true
      why: >-
        The key then comes from outside the process, so every replica of every release has the same one, and callers
        never see it.
- id: 25-half-the-list
  lesson: 25-remote-server
  section: A second replica has a memory of its own
  exercise: returns-by-handle
  stem: >-
    A packing server was faultless until you put a second replica behind a round-robin balancer. Now a colleague adds
    four items to a list, one call at a time, and the last reply shows the second and the fourth. Every call succeeded,
    and nothing was deployed that day. What is the cause?
  options:
    - text: Each replica makes up a key as it starts.
      why: That shows as signed handles that the other replica refuses. Here nothing was refused.
    - text: Each replica keeps a tool's state in memory.
      correct: true
      why: >-
        The calls went to the two processes in turn, and each built a list of its own. The list needs a handle and a
        shared store.
    - text: The SDK opens a session at the handshake.
      why: >-
        That shows as an older client's request failing at the replica that lacks its session. These calls all
        succeeded.
    - text: The replicas are replaced at the same moment.
      why: That shows as a URL that goes dark during a release. There was no release, and no call was lost.
- id: 25-mixed-up-labels
  lesson: 25-remote-server
  section: A lifespan holds what the calls share
  exercise: serve-with-lifespan
  stem: >-
    One HTTP process drives the printer that the whole office is meant to use. Alone, each call prints a perfect label
    of three lines. When two calls overlap, even from one person, their lines come out mixed together. Both replies
    arrive promptly, and so does everybody else's. What is the cause?
  options:
    - text: An `async def` tool makes a call that blocks.
      why: >-
        That shows as everybody waiting for one slow call. It holds up the event loop, so that calls would run one after
        another.
    - text: Plain `def` tools share an object across threads.
      correct: true
      why: >-
        The SDK runs each such call in a worker thread, so two can write at once. What they share has to be safe across
        threads.
    - text: A proxy buffers the server's event stream.
      why: >-
        That shows as progress messages that are held back. It affects replies, and cannot reorder what the printer is
        sent.
    - text: The lifespan holds something meant for one person.
      why: >-
        That shows as one person getting another's state. This printer is meant for everybody, and one person alone can
        cause the fault.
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
