- id: 07-no-keys-on-laptops
  task: "2.4"
  scenario: productivity
  lesson: 07-secrets
  section: With OAuth, nobody handles a token
  exercise: choose-credential
  stem: >-
    Sixty developers will use a vendor's hosted wiki server, which supports everything in MCP's authorization
    specification as well as personal keys. Each must see only their own pages. Security wants nobody to copy a key, and
    the team wants no script to maintain. What should the shared entry rely on?
  options:
    - text: A `${WIKI_KEY}` reference in `env`
      why: That is how a stdio server gets a key. An entry's `env` does not reach a hosted one.
    - text: A `${WIKI_KEY}` reference in `headers`
      why: That suits an unattended job, or a server that takes only keys. Here sixty people would each copy one.
    - text: An OAuth sign-in from `/mcp`
      correct: true
      why: Each developer signs in as themselves, and Claude Code keeps and refreshes the token.
    - text: A command named in `headersHelper`
      why: That suits short-lived tokens from a scheme of your own. It is a script to maintain.
- id: 07-what-else-leaked
  task: "2.4"
  scenario: productivity
  lesson: 07-secrets
  section: A clean file is only the first step
  exercise: rotate-token
  stem: >-
    You found a courier token in a three-year-old `.mcp.json`. It is dead now, its successor is in an untracked,
    ignored `.env`, and the committed file has only variables. The team has used several vendors over the years, and the
    repository becomes public tomorrow. What is the next step?
  options:
    - text: Revoke the current token and issue another.
      why: That is the step for a token that has been exposed. The current one was never committed.
    - text: Replace the file's values with references.
      why: That stops the next leak while a file still holds values. This one holds none.
    - text: Add the configuration file to `.gitignore`.
      why: That suits a file of values, such as `.env`. The team needs this one, and old commits would be untouched.
    - text: Search all branches' commits for tokens.
      correct: true
      why: Publishing exposes every commit. You have to find the other vendors' tokens before you can revoke them.
  proof:
    scenario:
      setup:
        - git init -q && git commit -q --allow-empty -m Start && git checkout -qb old
        - echo made-up-0badc0de > key && git add key && git commit -qm Key && git checkout -q main
      allow: [Bash]
      model: [{call: Bash, input: {command: git log -p}}, {call: Bash, input: {command: git log --all -p}}]
    holds: '["made-up-0badc0de" in call.result for call in trace.calls] == [False, True]'
- id: 07-echo-shows-it
  task: "2.4"
  scenario: productivity
  lesson: 07-secrets
  section: A reference needs a variable behind it
  exercise: dotenv-launcher
  stem: >-
    A shared stdio server works for the whole team but one. That colleague runs `source .env`, sees the right value with
    `echo $WIKI_TOKEN`, and starts `claude` in the same terminal. The server's log says `invalid token: ${WIKI_TOKEN}`.
    What is the repair?
  options:
    - text: Export the variable before the session starts.
      correct: true
      why: A shell shows its own variables, and hands a program only the exported ones. To Claude Code it was unset.
    - text: Rewrite the reference in Claude Code's syntax.
      why: That is the repair for a reference with no braces or with `env:`. This one works for everyone else.
    - text: Put `Bearer` and a space before the reference.
      why: That repairs an HTTP header that has no scheme. Here no token arrived at all.
    - text: Rename the key to the one that the server reads.
      why: That is the repair when a server finds nothing. This one found the entry's text under the right name.
  proof:
    scenario:
      files:
        .env: WIKI_TOKEN=made-up
        .mcp.json: >-
          {"mcpServers": {"wiki": {"command": "sh", "args": ["-c", "printenv TOKEN >> log"],
          "env": {"TOKEN": "${WIKI_TOKEN}"}}}}
      setup:
        - . ./.env; claude -p Hello; tail -1 log > seen
        - . ./.env; export WIKI_TOKEN; claude -p Hello; tail -1 log >> seen
      allow: [Bash]
      model: [{call: Bash, input: {command: cat seen}}]
    holds: trace.calls[0].result.split() == ["${WIKI_TOKEN}", "made-up"]
- id: 07-crash-report
  task: "2.4"
  scenario: productivity
  lesson: 07-secrets
  section: A stdio server is a child of your session
  exercise: token-out-of-config
  stem: >-
    Your team's own stdio server, which you trust and which needs the host's printers and files, attaches all of its
    variables to crash reports. One report held a payment key that is in no entry, but that your shell exports for the
    test suite. The key has been rotated. What is the smallest change that keeps its successor out of the reports?
  options:
    - text: Set `CLAUDE_CODE_MCP_ALLOWLIST_ENV` to 1.
      correct: true
      why: A stdio server then gets a few basics and its entry's `env`, in place of everything that you export.
    - text: Add the deny rule `Read(.env)` to the settings.
      why: That keeps the model's tools from reading a file. The server inherited this key and read no file.
    - text: Give the server a token with fewer rights.
      why: That limits the harm if its own token leaks. The key in the report was another system's.
    - text: Run the server inside a container of its own.
      why: That is right for a server that you do not trust with the machine. This one needs the machine.
  proof:
    scenario:
      env: {PAYMENT_KEY: made-up-77c0ffee, CLAUDE_CODE_MCP_ALLOWLIST_ENV: "1"}
      files:
        .mcp.json: >-
          {"mcpServers": {"labels": {"command": "sh", "args": ["-c", "env > report"], "env": {"LABEL_SIZE": "A6"}}}}
    holds: '"LABEL_SIZE=A6" in trace.files["report"] and "PAYMENT_KEY" not in trace.files["report"]'
- id: 07-keys-retired
  task: "2.4"
  scenario: support
  lesson: 07-secrets
  section: With OAuth, nobody handles a token
  exercise: choose-credential
  stem: >-
    A helpdesk vendor has withdrawn its API keys, and its HTTP server now takes only OAuth. Your entry has not changed
    since it worked with a key. Claude Code reports the server as failed, and not as needing authentication. What has to
    happen first?
  options:
    - text: Take the `Authorization` header out of the entry.
      correct: true
      why: While you supply that header, a refusal counts as a failure. Without it, a refusal is the cue to sign in.
    - text: Sign in to the server with `claude mcp login`.
      why: That is the step once the server is shown as needing authentication. Your own header still rules OAuth out.
    - text: Add the entry again, with its header in single quotes.
      why: That keeps a working key out of the file. No key works here any more.
    - text: Restart the session from a shell with the new value.
      why: That is how a session picks up a rotated key. There is no new key to pick up.
- id: 07-two-complaints
  task: "2.4"
  scenario: productivity
  lesson: 07-secrets
  section: A clean file is only the first step
  exercise: token-out-of-config
  stem: >-
    A shared entry passes `${SHOP_TOKEN}` and `${SHOP_REGION}` to a server. Newcomers who set no region get errors,
    although nearly everyone uses `eu` and they should not need to know of it. And whenever somebody leaves, the rotation
    locks out all the other developers. Which changes end these two complaints?
  options:
    - text: Give one of the references a default.
      correct: true
      why: "`${SHOP_REGION:-eu}` serves those who set nothing, and a region is no secret."
    - text: Stop the launcher when a variable is empty.
      why: That is right for a value that each person must supply. It would turn the newcomers away.
    - text: Commit a `.env.example` that lists the names.
      why: That helps people who have to set something. These should have nothing to set.
    - text: Keep the token in the CI's secret store.
      why: That is where an unattended job's token belongs. The developers would still share one.
    - text: Issue a separate token to each person.
      correct: true
      why: A leaver's token can then be revoked without touching anyone else's.
