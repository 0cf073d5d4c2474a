test-files:
  call: # Grep or Glob
  input:
    pattern: ''
error-source:
  call:
  input:
    pattern: ''
callers:
  call:
  input:
    pattern: ''
