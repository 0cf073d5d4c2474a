narrow-allow:
  question: The allow rule is the more exact one, and it is in the higher file. What happens to `git tag v2`?
  options:
    - It runs.
    - It is put to the person, since the rules disagree.
    - It is refused.
  answer: It is refused.
  why: >-
    The lists of all files are pooled, and consulted in a fixed order: deny, then ask, then allow. The first match
    decides. Neither a rule's file nor its exactness plays any part.
  proof: result == ["refused"]
subfolder:
  question: The session starts one folder below the repository's root. What happens to the write to `live.pem`?
  options:
    - It runs.
    - It is put to the person.
    - It is refused.
  answer: It runs.
  why: >-
    Project settings are read from the folder where the session starts, and not from its parents. The team's rule was
    never loaded, so the colleague's own decided. Tell a team to start at the root.
  proof: result == ["runs"]
untrusted:
  question: Nobody has trusted this folder, and the run is headless. Which files are created?
  options:
    - None of the three.
    - The hook's and the server's.
    - Only the model's.
    - All three.
  answer: The hook's and the server's.
  why: >-
    Without trust the project's allow rules are ignored, so the model could not write. Its hooks and servers start all
    the same, and they run as you.
  proof: result == ["by-hook", "by-server"]
