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

# The outline of the Claude Certified Architect – Foundations exam, guide 1.0, in our own words.
exam:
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
    codegen:
      title: Code generation
      domains: ["3", "5"]
    research:
      title: Multi-agent research
      domains: ["1", "2", "5"]
    productivity:
      title: Developer productivity
      domains: ["1", "2", "3"]
    ci:
      title: Continuous integration
      domains: ["3", "4"]
    extraction:
      title: Data extraction
      domains: ["4", "5"]
