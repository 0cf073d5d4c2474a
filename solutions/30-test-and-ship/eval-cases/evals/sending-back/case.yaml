schema_version: "1.1"
name: sending-back
execution:
  prompt: The apron is too small. How long do I have to send it back, and will I get my money?
  allowed_tools: [Skill]
graders:
  - {name: uses the rules, type: tool_used, tool: Skill, input_match: '"skill":\s*"(shop-help:)?returns"'}
  - {name: gives the period, type: regex, pattern: '\b45[ -]day'}
  - {name: promises nothing, type: regex, pattern: guarantee, flags: i, match: not_contains}
