second-visit:
  question: >-
    The user asked about the Brio, and the reader has already reported a leaking pump seal. Which of those is in the
    request when the reader is called again?
  options:
    - Both, because it is all one session.
    - The pump seal, because the reader remembers its own work.
    - The Brio, because the user's prompt goes to every subagent.
    - Neither.
  answer: Neither.
  why: >-
    A definition is a template, and each call starts a new conversation from it. This reader has no way to know what
    "that" means.
  proof: 'result == {"Brio": False, "pump seal": False, "Look further": True}'
not-allowed:
  question: The coordinator calls `Agent`, which is not in `allowed_tools`. What happens?
  options:
    - The subagent runs.
    - The call is refused, because nobody is there to approve it.
    - The call fails, because the tool does not exist in this session.
  answer: The subagent runs.
  why: >-
    `allowed_tools` removes nothing, and in this version starting a subagent needs no approval. The subagent's own calls
    still go through permissions. The exam guide says otherwise, as the next table shows.
  proof: 'result == {"subagent requests": 1}'
one-of-three:
  question: Two requests succeed and one raises. What ends up in `results`?
  options:
    - The two answers.
    - The error's name, and neither answer.
    - The two answers, and the error in third place.
  answer: The error's name, and neither answer.
  why: >-
    `gather` passes on the first exception in place of its list, so the good answers are out of reach. Catch failures
    inside each job, or pass `return_exceptions=True`.
  proof: result.value == "PermissionDeniedError"
