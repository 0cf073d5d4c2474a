format: 1
id: architect-lab
title: Architect Lab
version: "1"

parts:
  - title: I. MCP
    lessons:
      - 01-tools
      - 02-resources
      - 03-prompts
      - 04-tool-design
      - 05-structured-errors
      - 06-scopes
      - 07-secrets
      - 08-community-or-custom
  - title: II. Claude Code
    lessons:
      - 09-context
      - 10-skills
      - 11-subagents
      - 12-hooks-that-guard
      - 13-hooks-that-automate
      - 14-plugins
      - 15-capstone
  - title: III. Agents and prompts
    lessons:
      - 16-agent-loop
      - 17-coordinators
      - 18-enforced-workflows
      - 19-sessions
      - 20-built-in-tools
      - 21-headless-ci
      - 22-criteria-and-review
      - 23-structured-output
      - 24-batches-and-provenance
  - title: IV. Production
    lessons:
      - 25-remote-server
      - 26-authorization
      - 27-long-large-dangerous
      - 28-untrusted-content
      - 29-team-permissions
      - 30-test-and-ship
      - 31-incidents

routes:
  - title: MCP in two hours
    steps:
      - lesson: 01-tools
      - {lesson: 02-resources, first: 2}
      - {lesson: 03-prompts, first: 2}
      - {lesson: 05-structured-errors, first: 2}
  - title: Hooks and scopes in an afternoon
    steps:
      - lesson: 06-scopes
      - lesson: 07-secrets
      - lesson: 12-hooks-that-guard
      - lesson: 13-hooks-that-automate
  - title: Ship a server in a day
    steps:
      - lesson: 01-tools
      - {lesson: 05-structured-errors, first: 2}
      - lesson: 25-remote-server
      - lesson: 26-authorization
      - lesson: 27-long-large-dangerous
      - lesson: 28-untrusted-content
      - lesson: 30-test-and-ship

# The outline of the Claude Certified Architect – Foundations exam, in our own words.
exam:
  guide: "1.0"
  pass_mark: 720
  top_score: 1000
  forms: [a, b, c, d]
  seconds_per_item: 120
  # `items` are a full mock's. `short` is half of that, rounded so that the domains add up to 30.
  domains:
    "1": {title: Agentic architecture, weight: 27, items: 16, short: 8}
    "2": {title: Tools and MCP, weight: 18, items: 11, short: 5}
    "3": {title: Claude Code, weight: 20, items: 12, short: 6}
    "4": {title: Prompts and structured output, weight: 20, items: 12, short: 6}
    "5": {title: Context and reliability, weight: 15, items: 9, short: 5}
  tasks:
    "1.1": The agent loop
    "1.2": Coordinators and subagents
    "1.3": Spawning and passing context
    "1.4": Enforcing order, handing off
    "1.5": Hooks that intercept calls
    "1.6": Fixed chain or adaptive plan
    "1.7": Resume, fork or restart
    "2.1": Tool descriptions
    "2.2": Structured errors
    "2.3": Tools per role, tool choice
    "2.4": MCP servers in Claude Code
    "2.5": Built-in tools
    "3.1": CLAUDE.md
    "3.2": Commands and skills
    "3.3": Path rules
    "3.4": Plan or act
    "3.5": Iterative refinement
    "3.6": Headless runs in CI
    "4.1": Explicit criteria
    "4.2": Few-shot examples
    "4.3": Tool schemas for output
    "4.4": Validate and retry
    "4.5": Batches
    "4.6": Independent and multi-pass review
    "5.1": Long conversations
    "5.2": Escalation
    "5.3": Error propagation
    "5.4": Large codebases
    "5.5": Calibration and human review
    "5.6": Provenance
  scenarios:
    support:
      title: Customer support agent
      domains: ["1", "2", "5"]
      narrative: >-
        You are building the agent that answers an online shop's customers, on the Claude Agent SDK. Its MCP tools
        find customers and orders, issue refunds and hand a case to a person. Requests are often vague, and the shop
        wants most of them settled in one conversation, without the agent overstepping.
    codegen:
      title: Code generation
      domains: ["3", "5"]
      narrative: >-
        Your team writes, refactors and debugs its product with Claude Code every day. You look after what everyone
        shares: the `CLAUDE.md` files, rules, commands and skills. Colleagues also ask you when to plan first and when
        to let it get on with the change.
    research:
      title: Multi-agent research
      domains: ["1", "2", "5"]
      narrative: >-
        You are building a system that turns a question into a report with sources, on the Claude Agent SDK. A
        coordinator hands work to subagents, which search, read documents, combine findings and write. Readers rely on
        the report being complete, and on knowing where each claim came from.
    productivity:
      title: Developer productivity
      domains: ["1", "2", "3"]
      narrative: >-
        You are building an assistant for engineers who work in code that they did not write, on the Claude Agent SDK.
        It finds its way round old systems, writes routine code and takes over chores. It has the built-in tools, and
        MCP servers for the company's own systems.
    ci:
      title: Continuous integration
      domains: ["3", "4"]
      narrative: >-
        Claude Code runs unattended in your pipeline, where it reviews pull requests and proposes tests. Programs read
        its output, and developers read its comments. They will stop reading if those are wrong too often, or give
        them nothing to act on.
    extraction:
      title: Data extraction
      domains: ["4", "5"]
      narrative: >-
        You are building a service in which Claude turns untidy documents into records that follow a JSON schema.
        Other systems consume those records without a second look. Documents are often incomplete or inconsistent, and
        an invented value costs more than a missing one.
