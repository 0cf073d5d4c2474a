two-sessions:
  question: Two sessions have each made one call, and both have ended. What has the lifespan done?
  options:
    - Opened and closed the printer twice.
    - Opened it twice, and closed neither.
    - Opened it once, and closed it when the last session ended.
    - Opened it once, and not closed it.
  answer: Opened it once, and not closed it.
  why: >-
    A lifespan belongs to the process. Over stdio each session has a process of its own, which makes it look like a
    session's. Over HTTP everybody shares one.
  proof: result.stdout.count("opened") == 1 and result.stdout.count("label for") == 2 and "closed" not in result.stdout
sigterm:
  question: The process gets SIGTERM. Which of its two clean-ups run?
  options:
    - Both of them.
    - The lifespan's, and not the one around `run`.
    - The one around `run`, and not the lifespan's.
    - Neither of them.
  answer: The lifespan's, and not the one around `run`.
  why: >-
    The web server inside `run`, uvicorn, catches the signal and ends the lifespan. Then it raises the signal again,
    which ends the process on the spot. A `finally`, a `with` or an `atexit` function outside the lifespan never runs.
  proof: '"closed by the lifespan" in result.stdout and "closed after run" not in result.stdout'
every-interface:
  question: The application is built for `0.0.0.0`, with no other setting. Which of the five callers can use `/mcp`?
  options:
    - The same two as before.
    - The two programs, and none of the pages.
    - All five.
    - None, until you list some hosts.
  answer: All five.
  why: >-
    The SDK has default lists only for `127.0.0.1`, `localhost` and `::1`. For any other `host` it checks neither header.
    The 421 from your proxy goes away, which looks like a repair.
  proof: '[row["/mcp"] for row in result.data] == [200] * 5'
two-replicas:
  question: One session adds three lines, and the balancer has two replicas. What does the third call return?
  options:
    - All three lines.
    - The first line and the third.
    - The third line alone.
    - An error, because the second replica does not know the session.
  answer: The first line and the third.
  why: The balancer chooses a replica for each request, and each has its own list. The second line is in the other one.
  proof: result.calls[2].result == "Dear Bo / Love from Ada" and not any(call.is_error for call in result.calls)
older-client:
  question: The tool keeps no state, and the client begins with a handshake. How far does it get with two replicas?
  options:
    - It connects, and the call works.
    - It connects, and every second call fails.
    - It does not finish connecting.
    - Its handshake is refused as out of date.
  answer: It does not finish connecting.
  why: >-
    The first replica answers the handshake with a session id, and keeps that session in its memory. The client's next
    message goes to the second, which has never heard of it and answers 404.
  proof: >-
    [row["Status"] for row in result.data[:2]] == [200, 404]
    and "tools/call" not in [row["Request"] for row in result.data]
