skills:
  release:
    should:
      - Everything for 2.4.0 is merged. How do we get it out?
      - Cut version 2.4.1.
    should_not:
      - In Python, how do I release a lock if an exception is raised?
