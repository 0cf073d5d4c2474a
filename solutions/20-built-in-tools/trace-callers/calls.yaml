test-files:
  call: Glob
  input:
    pattern: '**/*.test.tsx'
error-source:
  call: Grep
  input:
    pattern: 'Declined \(code 7\)'
    output_mode: content
callers:
  call: Grep
  input:
    pattern: '\b(issue_refund|refund|give_back)\('
    glob: '*.py'
    output_mode: content
