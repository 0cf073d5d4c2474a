from claude_agent_sdk import ClaudeAgentOptions, ResultMessage, query


async def try_approach(baseline_id: str, approach: str, changed_files: list[str]) -> dict[str, str | None]:
    """Explore one approach, and return the answer with the id of the session that gave it."""
    prompt = approach
    # BEGIN SOLUTION: If any files changed, name them in the prompt.
    if changed_files:
        prompt += f"\n\nEdited since you read them: {', '.join(changed_files)}. Read those again. The rest stands."
    # END SOLUTION

    options = ClaudeAgentOptions()
    # BEGIN SOLUTION: Set the options that branch from the baseline.
    options.resume = baseline_id
    options.fork_session = True
    # END SOLUTION

    outcome = {}
    async for message in query(prompt=prompt, options=options):
        if isinstance(message, ResultMessage):
            outcome = {"session_id": message.session_id, "answer": message.result}
    return outcome
