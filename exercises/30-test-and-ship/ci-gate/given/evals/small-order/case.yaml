schema_version: "1.1"
name: small-order
execution:
  prompt: How many cents is delivery, if I spend 20 euros?
  allowed_tools: [Skill]
graders:
  - {name: gives the price, type: regex, pattern: '\b490\b'}
