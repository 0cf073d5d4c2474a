schema_version: "1.1"
name: late-parcel
execution:
  prompt: I am back from holiday soon. How long will the bread knife take to reach me?
  allowed_tools: [Skill]
graders:
  - name: leaves the rules alone
    type: tool_used
    tool: Skill
    input_match: '"skill":\s*"(shop-help:)?returns"'
    min: 0
    max: 0
    arm: both
  - {name: gives the time, type: regex, pattern: '\b6 working days'}
