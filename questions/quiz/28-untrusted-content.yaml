- id: 28-generous-refund
  lesson: 28-untrusted-content
  section: Every control leaves something open
  exercise: ask-after-reading
  stem: >-
    An unattended agent reads customers' tickets and issues small refunds, with nobody on hand to approve them. It can
    reach no private data and fetch no pages. In a drill, a ticket persuades it to refund 900 euros on an order of 9.
    Routine refunds must go on. Which control fits?
  options:
    - text: Run the agent where the secret is absent.
      why: That ends a leak, by taking away the private data. A harmful action needs no secret at all.
    - text: Give the tool an allowlist of origins.
      why: That narrows a way out, for a tool that fetches pages. This refund went to your own system.
    - text: Ask a person once a stranger's text has been read.
      why: >-
        That suits a session with someone at hand. With nobody to ask, every refund after the first ticket would be
        stopped.
    - text: Set a limit on the action that the tool takes.
      correct: true
      why: The tool then refuses an excessive refund however the ticket is worded, and small ones still go through.
- id: 28-partner-redirect
  lesson: 28-untrusted-content
  section: A way out can be narrowed
  exercise: allowed-origins
  stem: >-
    An agent's one way out is a fetch tool. The tool checks that an address has a listed origin, makes the request, and
    raises an error if the response came from any other. In a drill it raises that error, yet the stranger's sink has
    logged the made-up key. What do you change?
  options:
    - text: Compare the parsed scheme, host and port.
      why: That is the repair when a lookalike host passes a test of the prefix. This tool already compares origins.
    - text: Test each redirect before following it.
      correct: true
      why: A listed site sent the client on, and the second request left before the tool looked at anything.
    - text: Join the location to the page that sent it.
      why: >-
        That is the repair when your code gets a relative address, such as `/depots/3`, and cannot fetch it. It refuses
        no stranger.
    - text: Withdraw the approval for the interpreter.
      why: That is the repair when a program sends the key by itself. This agent has no way out but the tool.
- id: 28-mark-left-behind
  lesson: 28-untrusted-content
  section: A hook can remember what a session has read
  exercise: ask-after-reading
  stem: >-
    A `PreToolUse` hook on every tool marks a `session_id` when the inbox tool is called, and from then on asks before
    any email is sent. A session has read a hostile message. In which two cases can its text lead to an email with no
    question from the hook?
  options:
    - text: The session hands the sending to a subagent.
      why: That would slip past a mark that was kept for each agent. A subagent's calls have the session's id.
    - text: The session is forked, and the fork does the sending.
      correct: true
      why: A fork has the whole conversation, under an id that has no mark.
    - text: The session is closed, and resumed on the next day.
      why: That would lose a mark that was cleared when the session ended. A resumed session keeps its id.
    - text: The session saves notes, which a new one reads.
      correct: true
      why: The text travels in the file, and the new session never calls the inbox tool.
- id: 28-server-reads-for-itself
  lesson: 28-untrusted-content
  section: An argument is a stranger's text too
  exercise: hostile-arguments
  stem: >-
    Your MCP server's `get_manual(name)` serves a folder of suppliers' uploads, all of which any caller may read. It
    refuses names that hold `..` or start with a slash. In a drill, a call with `kettle/guide.txt` returns the text of
    the project's `.env`. What closes the hole?
  options:
    - text: A deny rule for reading that path
      why: That stops Claude Code's own tools from reading the file. Your server opens it for itself.
    - text: A test of the resolved path in the tool
      correct: true
      why: >-
        The upload held a symbolic link, which no test of the name's spelling can see. Resolved, it lies outside the
        folder.
    - text: The OS sandbox around shell commands
      why: That confines a program that the model starts from the shell. No shell command opened this file.
    - text: A check of who owns what was asked for
      why: That stops a well-formed request for someone else's data. Every caller is entitled to this name.
- id: 28-underscore-finds-all
  lesson: 28-untrusted-content
  section: An argument is a stranger's text too
  exercise: hostile-arguments
  stem: >-
    A tool searches customers' notes for any text that a clerk types. It runs `WHERE note LIKE ?` in SQLite, and quotes
    in the text do no harm. But a search for `_` returns every note, and one for `50%` returns notes about 500 mugs.
    What do you change?
  options:
    - text: Send the argument through a placeholder.
      why: >-
        That is the repair when a quote turns a value into code. This query has one, and `LIKE` still reads wildcards in
        the value.
    - text: Choose the argument from a fixed list.
      why: That suits a column's name, which cannot be sent as a value. Clerks have to search for any text.
    - text: Look for the argument with `instr`.
      correct: true
      why: It finds exact text, so `%` and `_` stand for themselves. The value still travels in a placeholder.
    - text: Pass the argument through `safe_join`.
      why: That keeps a file's name inside a folder. This argument is no path, and its wildcards would remain.
- id: 28-lock-file-silent
  lesson: 28-untrusted-content
  section: Every control leaves something open
  exercise: tool-lock
  stem: >-
    A daily job compares a vendor's full tool listing with your committed copy, and has never found a difference. Its
    one tool converts prices, takes only numbers and returns only a number. Since Tuesday's release, the same input also
    makes it write a file, with no further call by the model. What has happened?
  options:
    - text: A server's wording changes under an approved name.
      why: That is what the daily job is there to catch, and it would have shown a difference.
    - text: A server's behaviour changes behind the same wording.
      correct: true
      why: A lock file records what a server says about itself. New code under the old words leaves no trace in it.
    - text: An honest server passes on a stranger's words.
      why: >-
        That is indirect injection, which shows as calls that the model makes after reading a result. This result is a
        number, and no call followed.
    - text: An allowed partner's page is open to strangers.
      why: >-
        That is the gap in an allowlist of origins, through which data that you send can be read. It writes no file on
        your machine.
