audience:
  question: The token is live and has the right scope, but was issued for the calendar. What does the wiki answer?
  options:
    - 401, because the token does not name `resource_server_url`.
    - 403, because the token is good but not for this server.
    - 200, and the tool runs as Ada.
  answer: 200, and the tool runs as Ada.
  why: >-
    `resource_server_url` tells clients what to ask for. In this version of the SDK, nothing is compared with it unless
    you say so. The only sign is a warning when the server starts.
  proof: result["status"] == 200 and result["ok"] and "ada@example.com" in result["text"]
older-client:
  question: A client of the 2025 protocol calls `empty_bin` without `pages:delete`. What happens?
  options:
    - It gets the same 403 and challenge.
    - It gets 400, because a required header is missing.
    - The bin is emptied.
  answer: The bin is emptied.
  why: >-
    That protocol has no `Mcp-Name` header, so the guard saw nothing to stop. The caller chooses the version, and any
    reader could have done this.
  proof: result["ok"] and result["text"] == "The bin is empty."
replay:
  question: The token from the parcels API's log is sent to the wiki. What does the wiki answer?
  options:
    - 401, because the audience check stops it.
    - 401, because the token has been used already.
    - It answers as if Ada had called.
  answer: It answers as if Ada had called.
  why: >-
    The token's audience is the wiki, so every check passes. A bearer token works for whoever holds it, as often as
    they like, and your server gave it away.
  proof: result["ok"] and "ada@example.com" in result["text"]
