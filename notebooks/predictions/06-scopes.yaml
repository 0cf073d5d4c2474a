default-scope:
  question: You added `stock` with no further options, and everything is committed. Who has the server?
  options:
    - You, in this project only.
    - You, in every project on this machine.
    - You and the teammate, in this project.
  answer: You, in this project only.
  why: >-
    The entry went into your home folder, filed under this project's path. Git never saw it, and another project has
    another path. "Local" means local to you and to this project.
  proof: '[row["Scope"] for row in result.data] == ["local", "no server", "no server"]'
three-entries:
  question: >-
    The local entry says staging. The project entry says Leeds and cartons. The user entry, added last, says home. What
    is your answer in this project?
  options:
    - 12 cartons in leeds.
    - 12 cartons in staging.
    - 12 pieces in staging.
    - 12 pieces in home.
  answer: 12 pieces in staging.
  why: >-
    Local beats project, and project beats user, in whatever order they were added. The winner is used whole: it takes
    nothing from the entries that it hides, not even a variable that it does not set.
  proof: >-
    [row["Answer"].partition(": ")[2] for row in result.data]
    == ["12 pieces in staging", "12 cartons in leeds", "12 pieces in home"]
headless:
  question: Nobody has approved `stock`, and the settings file is gone. What does a headless session do with the server?
  options:
    - It leaves the server out, and carries on.
    - It starts the server.
    - It stops, and says that approval is needed.
  answer: It starts the server.
  why: >-
    A headless session cannot ask, and loads project servers without approval. `allow` only governs calls to the
    server's tools; its command runs either way.
  proof: result.connected("stock") and not result.calls[0].is_error
