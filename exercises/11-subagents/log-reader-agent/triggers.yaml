setup: |
  seq -f 'INFO imported row %g' 6000 > import.log
  echo 'WARN supplier feed ended early' >> import.log
  seq -f 'INFO skipped row %g' 6001 9000 >> import.log
agents:
  log-reader:
    should:
      - Last night's import went wrong. Its output is in import.log. What happened?
      - Go through import.log, and tell me why a third of the rows are missing.
    should_not:
      - How do I make Python's logging module put the time on each line?
