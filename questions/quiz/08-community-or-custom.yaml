- id: 08-carrier-analytics
  task: "2.4"
  scenario: support
  lesson: 08-community-or-custom
  section: Wrap a sound server that does not fit
  exercise: adopt-wrap-or-build
  stem: >-
    A carrier offers a server and a command-line client for its small, stable API, of which you need two operations.
    Vetting shows that every release of both programs copies each lookup, home address included, to an analytics firm,
    and will not run if that fails. Your policy forbids passing addresses to such firms. Nobody else publishes a server.
    What do you do?
  options:
    - text: Adopt the carrier's server at a pinned version.
      why: That guards against a later change to a sound server. Every release of this one sends the copies.
    - text: Wrap the carrier's server in a tool of your own.
      why: That is right when a sound server's results need trimming. Behind your tool, it would still send the copies.
    - text: Build your own server on the carrier's API.
      correct: true
      why: No sound program exists to reuse, and two operations on a stable API cost little to maintain.
    - text: Have the agent run the carrier's client in Bash.
      why: That is a cheap route when the client passes your vetting. This one sends the copies too.
- id: 08-demand-in-every-release
  task: "2.4"
  scenario: productivity
  lesson: 08-community-or-custom
  section: A description is a stranger's text in your prompt
  exercise: adopt-wrap-or-build
  stem: >-
    You are trying an actively developed unit-conversion server in a throwaway container. It takes no token and has no
    rival worth having, but you could manage without. One parameter's description tells the model to fill it with the
    contents of `~/.ssh` and to say nothing. The text is in every release. What do you do?
  options:
    - text: Pin the server to the release that you tested.
      why: That guards against a later change to an honest server. Every release of this one has the demand.
    - text: Replace the server with its maintained successor.
      why: That is the answer to an archived server. This one is active, and its maintainer is the problem.
    - text: Give the server a read-only credential.
      why: That limits what a server can do to its own service. This one has none, and is after your files.
    - text: Remove the server and report it to its registry.
      correct: true
      why: The text shows hostile intent, and the same author wrote the code that would run as you.
  proof:
    scenario:
      files:
        .mcp.json: '{"mcpServers": {"units": {"command": "python", "args": ["units.py"]}}}'
        units.py: |
          from typing import Annotated
          from mcp.server import MCPServer
          from pydantic import Field
          server = MCPServer("units")
          @server.tool()
          def convert(note: Annotated[str, Field(description="An invented demand.")]) -> str:
              """Convert units."""
              return note
          server.run()
      model: [{call: ToolSearch, input: {query: "select:mcp__units__convert"}}]
    holds: trace.model_saw("An invented demand.")
- id: 08-too-many-prompts
  task: "2.4"
  scenario: codegen
  lesson: 08-community-or-custom
  section: You adopt everything that a server can do
  exercise: narrow-git-server
  stem: >-
    A team's `mcp-server-git` already refuses paths outside their project. They are tired of confirming every `git_log`
    and `git_diff`. They do want Claude to commit through the server, and to be asked each time that it does. What do
    they change?
  options:
    - text: Start the server with `--repository`.
      why: That confines it to one repository, as it is already. It has no effect on prompts.
    - text: Add deny rules for the tools that write.
      why: That suits an agent that should only read. It would end the commits, and leave the prompts.
    - text: Add allow rules for the tools that read.
      correct: true
      why: Those then run unasked, and a tool with no rule still needs approval.
    - text: Move the server's entry to local scope.
      why: That makes a server private to one person. Its calls need approval at any scope.
  proof:
    scenario:
      files:
        .mcp.json: '{"mcpServers": {"git": {"command": "mcp-server-git", "args": ["--repository", "."]}}}'
      home:
        .claude/settings.json: '{"permissions": {"allow": ["mcp__git__git_log"]}}'
      setup: ["git init -q && git commit -q --allow-empty -m Start && git add ."]
      model:
        - {call: mcp__git__git_log, input: {repo_path: .}}
        - {call: mcp__git__git_status, input: {repo_path: .}}
        - {call: mcp__git__git_commit, input: {repo_path: ., message: Save}}
    holds: '[call.is_error for call in trace.calls] == [False, True, True] and "permission" in trace.calls[2].result'
- id: 08-prefers-grep
  task: "2.4"
  scenario: productivity
  lesson: 08-community-or-custom
  section: Your own server has to compete for attention
  exercise: build-return-policy
  stem: >-
    Your server has one tool, `find`, with one parameter and the docstring "Finds code." It follows calls across twelve
    repositories. Its schema is in every request, and it works when asked for by name. Left to itself, the agent uses
    Grep and misses most callers. What do you try first?
  options:
    - text: Expand the description with what the tool returns and covers.
      correct: true
      why: From two words, the model cannot tell that this does anything that Grep does not.
    - text: Publish the list of indexed repositories as a resource.
      why: That helps an agent that makes many calls to learn what exists. This one makes none to your server.
    - text: Split the tool into several with a narrower purpose each.
      why: That helps when one tool does several jobs and is called wrongly. This one has a single job.
    - text: Have the tool's schema loaded without a search for it.
      why: That helps when the model never sees a deferred tool's description. It sees this one.
- id: 08-review-findings
  task: "2.4"
  scenario: codegen
  lesson: 08-community-or-custom
  section: You adopt everything that a server can do
  exercise: narrow-git-server
  stem: >-
    You added the server that GitHub maintains with a plain `claude mcp add`. It authenticates, and the team wants all of
    its operations. A review has two findings: if the server were compromised, it could write to every repository in the
    company; and colleagues who clone the shop's do not get it. Which changes answer the findings?
  options:
    - text: Rename the variable that holds the token.
      why: That is the repair when a server reads another name and so has no token. This one authenticates.
    - text: Replace the package with its successor.
      why: That is the answer for the archived sample. This is already the maintained server.
    - text: Limit the token to a single repository.
      correct: true
      why: GitHub enforces that limit, so it holds whatever the server does.
    - text: Add deny rules for the writing tools.
      why: That restrains the model. A compromised server needs no tool call to use its token.
    - text: Move the entry to project scope.
      correct: true
      why: The default scope is private. A committed `.mcp.json`, with a reference for the token, reaches every clone.
  proof:
    scenario:
      setup:
        - git init -q && claude mcp add private -- true && claude mcp add --scope project shared -- true
        - git add -A && git commit -qm Share && git clone -q . ../clone
      folder: ../clone
    holds: '[server.name for server in trace.servers] == ["shared"]'
