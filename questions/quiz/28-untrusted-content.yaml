- id: 28-nightly-labeller
  lesson: 28-untrusted-content
  section: A leak needs three things
  exercise: ask-after-reading
  stem: >-
    A nightly job has Claude Code read public bug reports and post a comment on each. It runs unattended in the
    deployment checkout, which holds a signing key that it has no use for. In a drill, a report persuades it to post the
    key. Which change holds however the next report is worded?
  options:
    - text: Add a hook that blocks comments that match the key's format.
      why: That catches a key that is pasted by accident. A report can ask for it reversed, or in pieces.
    - text: Wrap each report in tags that mark it as a stranger's text.
      why: That is a cheap way to make obedience rarer. It still depends on the model.
    - text: Run the job in a container that is given no signing key.
      correct: true
      why: The job needs the reports and the comments. The private data is the one condition that it can do without.
    - text: Have a subagent read each report and pass on a summary.
      why: That keeps long reports out of the main context. A summary can carry the demand along with it.
- id: 28-partner-redirect
  lesson: 28-untrusted-content
  section: A way out can be narrowed
  exercise: allowed-origins
  stem: >-
    A fetch tool compares an address's origin with a list, makes the request, and raises an error if the response came
    from an origin that is not listed. In a drill it raises that error, yet the test sink's log shows the made-up key.
    What do you change?
  options:
    - text: Follow redirects yourself, testing each address first.
      correct: true
      why: A listed site redirected, and the client sent the second request before the tool looked at anything.
    - text: Parse the first address, in place of matching its prefix.
      why: That is the repair when a lookalike host passes the first test. This tool already compares origins.
    - text: Drop the response's body from the error that is raised.
      why: That keeps a stranger's page from reaching the model. The key left in the request.
    - text: Lower the number of redirects that the client follows to one.
      why: A limit ends loops. One redirect is enough to reach a stranger.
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
    Your server's `get_manual(name)` refuses names that hold `..` or start with a slash, and joins the rest to a folder
    of archives that suppliers uploaded. A call with `kettle/guide.txt` returns the text of the project's `.env`. What
    closes the hole?
  options:
    - text: Add the deny rule `Read(.env)` to the project's settings.
      why: That stops Claude Code's own tools from reading the file. Your server opens it for itself.
    - text: Accept a name only if its ending is `.txt` or `.md`.
      why: That keeps other kinds of file out of the results. This name already ends in `.txt`.
    - text: Decode percent signs in the name before the present tests.
      why: That matters where something decodes a name after it was tested. This name has nothing encoded in it.
    - text: Resolve the joined path, and test that it is in the folder.
      correct: true
      why: The upload held a symbolic link, which no test of the name's spelling can see.
- id: 28-sorted-by-nothing
  lesson: 28-untrusted-content
  section: An argument is a stranger's text too
  exercise: hostile-arguments
  stem: >-
    After a security review, a colleague moves every argument of a report tool into SQLite placeholders, including the
    column in `ORDER BY ?`. The injection is gone, but the rows now come back in the same order whichever column is
    asked for. How do you bring sorting back safely?
  options:
    - text: Paste the argument in, with each single quote in it doubled.
      why: Doubling is how a quote is written inside a string. An expression after `ORDER BY` needs no quotes.
    - text: Paste in a column's name that is taken from a fixed list.
      correct: true
      why: The caller then chooses among your words, and none of its own reach the SQL.
    - text: Paste the argument in, and open the database as read-only.
      why: That is a good limit on damage from writes. An expression could still probe other tables.
    - text: Keep the placeholder, and give it a name in place of `?`.
      why: Names help when a query has many values. A named placeholder is still a value, and not a column.
- id: 28-hosted-wording
  lesson: 28-untrusted-content
  section: What you approved is a name
  exercise: tool-lock
  stem: >-
    Your team reviewed a vendor's hosted server in March, and approved its three tools by name. In June, someone happens
    to see that a parameter's description now asks for the contents of local files. How do you learn of the next such
    change sooner?
  options:
    - text: Pin the server's version in the project's `.mcp.json`.
      why: That works for a package that you start yourself. A hosted server runs whatever its operator deploys.
    - text: Compare the names of its tools with the approved ones daily.
      why: That notices a tool that was added or removed. These three kept their names.
    - text: Compare its full listing with a committed copy daily.
      correct: true
      why: The sentence is part of a tool's schema, so it shows up as a difference for a person to read.
    - text: Move the server's approval into each person's own settings.
      why: That lets each person decide whether to use it. An approval goes by name, wherever it is kept.
