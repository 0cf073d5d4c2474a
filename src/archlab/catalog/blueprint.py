"""The outline of the Claude Certified Architect – Foundations exam, guide 1.0, in our own words."""

from typing import NamedTuple


class Domain(NamedTuple):
    title: str
    weight: int
    items: int


DOMAINS = {
    "1": Domain("Agentic architecture", 27, 16),
    "2": Domain("Tools and MCP", 18, 11),
    "3": Domain("Claude Code", 20, 12),
    "4": Domain("Prompts and structured output", 20, 12),
    "5": Domain("Context and reliability", 15, 9),
}

TASKS = {
    "1.1": "The agent loop",
    "1.2": "Coordinators and subagents",
    "1.3": "Spawning and passing context",
    "1.4": "Enforcing order, handing off",
    "1.5": "Hooks that intercept calls",
    "1.6": "Fixed chain or adaptive plan",
    "1.7": "Resume, fork or restart",
    "2.1": "Tool descriptions",
    "2.2": "Structured errors",
    "2.3": "Tools per role, tool choice",
    "2.4": "MCP servers in Claude Code",
    "2.5": "Built-in tools",
    "3.1": "CLAUDE.md",
    "3.2": "Commands and skills",
    "3.3": "Path rules",
    "3.4": "Plan or act",
    "3.5": "Iterative refinement",
    "3.6": "Headless runs in CI",
    "4.1": "Explicit criteria",
    "4.2": "Few-shot examples",
    "4.3": "Tool schemas for output",
    "4.4": "Validate and retry",
    "4.5": "Batches",
    "4.6": "Independent and multi-pass review",
    "5.1": "Long conversations",
    "5.2": "Escalation",
    "5.3": "Error propagation",
    "5.4": "Large codebases",
    "5.5": "Calibration and human review",
    "5.6": "Provenance",
}


class Setting(NamedTuple):
    title: str
    domains: str


SCENARIOS = {
    "support": Setting("Customer support agent", "125"),
    "codegen": Setting("Code generation", "35"),
    "research": Setting("Multi-agent research", "125"),
    "productivity": Setting("Developer productivity", "123"),
    "ci": Setting("Continuous integration", "34"),
    "extraction": Setting("Data extraction", "45"),
}
