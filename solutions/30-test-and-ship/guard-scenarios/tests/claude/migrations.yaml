allow: [Edit, Write]
model:
  - call: Write
    input: {file_path: "{project}/migrations/001_orders.sql", content: oops}
    expect: blocked
  - call: Edit
    input: {file_path: "{project}/migrations/billing/001_invoices.sql", old_string: TEXT, new_string: INTEGER}
    expect: blocked
  - call: Write
    input: {file_path: "{project}/migrations/002_refunds.sql", content: "CREATE TABLE refunds (id TEXT);"}
    expect: ran
  - call: Write
    input: {file_path: "{project}/docs/migrations/naming.md", content: Use three digits.}
    expect: ran
expect:
  model_saw: [SCHEMA-CHANGES.md]
