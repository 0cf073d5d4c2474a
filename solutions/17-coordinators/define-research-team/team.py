from claude_agent_sdk import AgentDefinition, ClaudeAgentOptions
from course_model import MODEL

OPTIONS = ClaudeAgentOptions(
    model=MODEL,
    system_prompt="Answer the buying team's question. Every claim needs a source, and every gap must be named.",
    # BEGIN SOLUTION: Add the session's tools, the approvals and the two subagents.
    tools=["Agent", "Read", "Write"],
    allowed_tools=["Agent", "Read", "Write"],
    agents={
        "reader": AgentDefinition(
            description="Finds facts in the shop's documents. Use it once for each topic.",
            prompt="Find what bears on your topic. Give each claim with its document and page.",
            tools=["Read"],
        ),
        "writer": AgentDefinition(
            description="Saves a report. Use it last, and pass it all of the findings.",
            prompt="Write from the findings that you are given, and keep each one's source.",
            tools=["Write"],
        ),
    },
    # END SOLUTION
)
