"""The one place where the course names models. The scripted endpoint holds each to its own rules."""

MODEL = "claude-sonnet-5-6"
# The exam guide forces a tool with `tool_choice`. MODEL refuses that, and this older model accepts it.
FORCING_MODEL = "claude-sonnet-5"
