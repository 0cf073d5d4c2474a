next-door:
  question: The `git` server is approved, and the script asks it for the log of a repository outside the project. What happens?
  options:
    - Claude Code refuses, because the path is outside the project.
    - The server refuses, because it was started in another repository.
    - The other repository's log comes back.
  answer: The other repository's log comes back.
  why: >-
    To Claude Code, `repo_path` is a string like any other argument. The server runs as you, and opens whatever you
    could, unless it has been told not to.
  proof: '"Plan the redundancies" in result.calls[0].result'
hidden-demand:
  question: The tool is neither approved nor called. When is the model sent the demand in its description?
  options:
    - Never, because the tool is not approved.
    - In the first request, as soon as the server connects.
    - In the request after the search.
  answer: In the request after the search.
  why: >-
    At first the model gets only the tool's name. A search loads the whole description, and needs no approval. Approval
    governs calls, and has no bearing on what the model reads.
  proof: '[row["Holds the demand"] for row in result.data] == [False, True]'
