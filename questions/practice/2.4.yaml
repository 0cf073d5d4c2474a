- id: 2.4-follow-the-citation
  task: "2.4"
  scenario: research
  lesson: 03-prompts
  section: Choose a primitive by who decides
  exercise: sort-primitives
  stem: >-
    A library server publishes a catalogue of its two hundred reports, with identifiers and abstracts, and has one
    well-understood tool, which counts citations. Your agent reads the catalogue and works out, in the middle of an
    unattended run, which report it needs in full. The server has no means of supplying the text. What should you add?
  options:
    - text: A resource that lists what is available
      why: That is the cure for guessing at what exists. The server has one, and the agent used it.
    - text: A tool that fetches one item by its id
      correct: true
      why: The model decides during the run what to fetch, and it already holds the identifier.
    - text: A prompt that a person starts by name
      why: That suits a routine that a user launches. Nobody is present in this run.
    - text: A fuller description on the existing tool
      why: That helps when a capable tool is passed over. The existing one cannot return the text.
- id: 2.4-fresh-clone
  task: "2.4"
  scenario: productivity
  lesson: 06-scopes
  section: A clone cannot approve its own servers
  exercise: misplaced-servers
  stem: >-
    A new colleague clones the repository, whose `.mcp.json` declares the team's tracker server with `${TRACKER_TOKEN}`.
    On her new laptop she has configured no servers of her own, and `printenv TRACKER_TOKEN` shows the right value.
    `claude mcp list` does name the tracker, but has made no attempt to start it. In today's Claude Code, what remains
    for her to do?
  options:
    - text: Export the variable before starting Claude Code.
      why: That cures a server which starts and is then refused by its service. `printenv` shows that it is exported.
    - text: Commit the server's entry in `.mcp.json`.
      why: That cures a server which colleagues cannot see. Her clone lists it.
    - text: Approve the project's server when asked.
      correct: true
      why: A project's servers run commands that someone else wrote, so they wait for each person's consent.
    - text: Delete the personal entry of the same name.
      why: That cures a local entry that shadows the team's. She has none.
  proof:
    scenario:
      files:
        .mcp.json: '{"mcpServers": {"tracker": {"command": "sh", "args": ["t.sh"]}}}'
        t.sh: touch started
      setup: [claude mcp list > listed; ls >> listed]
      allow: [Bash]
      model: [{call: Bash, input: {command: cat listed}}]
    holds: "'approval' in trace.calls[0].result and trace.calls[0].result.split().count('started') == 0 and 'started' in trace.changed"
