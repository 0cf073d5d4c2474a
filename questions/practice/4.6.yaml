- id: 4.6-one-more-question
  task: "4.6"
  scenario: ci
  lesson: 21-headless-ci
  section: A reviewer should not share the author's session
  exercise: post-once
  stem: >-
    In one folder, a job runs `claude -p` to write a patch, and then a separate `claude -p` to review it. A third step
    must ask the reviewer to expand on its second finding, which was not saved anywhere else. The author's reasoning has
    to stay out, and your audit requires the whole review to be under one session id. In today's Claude Code, how should
    the third step begin?
  options:
    - text: Start a new session with `claude -p`.
      why: That is how the review itself should begin. A further new session would not know the finding.
    - text: Carry on the latest session with `--continue`.
      correct: true
      why: >-
        The latest session is the reviewer's. It holds the finding and none of the author's reasoning, and it keeps its
        id.
    - text: Return to an earlier session with `--resume`.
      why: That is right when the session that you want is not the latest. The earlier one here is the author's.
    - text: Branch the latest session with `--continue --fork-session`.
      why: That is right for trying a line of questioning apart from the original. A fork gets a new session id.
  proof:
    scenario:
      model: [{say: Floats are close enough.}]
      then:
        - {prompt: Review the patch., model: [{say: The rounding loses a cent.}]}
        - {prompt: Expand on that., args: [--continue]}
        - {prompt: Expand on that., args: [--continue, --fork-session]}
    holds: >-
      'loses a cent' in trace.sent_to()[2].text and 'close enough' not in trace.sent_to()[2].text
      and trace.sent_to()[1].body['metadata'] == trace.sent_to()[2].body['metadata'] != trace.sent_to()[3].body['metadata']
- id: 4.6-sure-and-wrong
  task: "4.6"
  scenario: ci
  lesson: 22-criteria-and-review
  section: A large change needs a pass for each file, and one across them
  exercise: review-in-passes
  stem: >-
    Your review finds faults file by file, then across files. A third stage tries to refute each one and scores it, and
    a fourth combines the results. Low scores go to an engineer and the rest are posted. An audit shows that few bugs
    are missed and nothing is lost or repeated. Some candidates are false, as intended at the early stages, but those
    score 0.9 as often as the true ones. Which stage needs work?
  options:
    - text: The local pass over each file
      why: Look there when bugs within one file are missed. Few are, and it is meant to pass on doubtful candidates.
    - text: The integration pass across files
      why: Look there when faults between modules are missed. Few bugs of any kind are.
    - text: The verification pass over each finding
      correct: true
      why: >-
        Routing relies on scores that tell true findings from false. These do not, so repair the stage and calibrate it
        on labelled findings.
    - text: The final step that merges the reports
      why: Look there when findings are dropped or duplicated. The audit found neither.
- id: 4.6-fresh-and-fussy
  task: "4.6"
  scenario: ci
  lesson: 22-criteria-and-review
  section: Criteria say what to report, and caution does not
  exercise: diagnose-a-prompt
  stem: >-
    You moved code review out of the generating session and into a new one, which gets a single file, the ticket and the
    words "Review this." It now finds the subtle bugs that used to slip through, and its analysis of them is sound. It
    also makes a dozen remarks per file about naming and layout, which the team does not want. What is the next
    improvement?
  options:
    - text: Give the reviewer a larger thinking budget.
      why: >-
        That can help when the analysis of hard code is shallow. It is sound, and more thought will not reveal the
        team's wishes.
    - text: Give the review to an independent instance.
      why: That is right when a session approves its own work. You have already done it.
    - text: Give the reviewer explicit criteria to apply.
      correct: true
      why: Independence makes a reviewer willing to object. It still has to be told what to report and what to skip.
    - text: Give the reviewer fewer files in each request.
      why: That is right when attention is spread over a large change. Each request holds one file.
- id: 4.6-thirty-five-files
  task: "4.6"
  scenario: ci
  lesson: 22-criteria-and-review
  section: A large change needs a pass for each file, and one across them
  exercise: review-in-passes
  stem: >-
    A new instance receives a 35-file diff and nothing else. It reliably notices mismatches between modules, and what it
    reports is correct. But it approved a tidy implementation of a 30-day refund limit when the ticket asked for 14
    days. It also comments closely on some files while overlooking plain off-by-one errors in others. Which changes
    address these misses?
  options:
    - text: Pass the requirement to the reviewing instance.
      correct: true
      why: A reviewer cannot see that correct code does the wrong thing unless it knows what was asked for.
    - text: Keep the author's transcript from the reviewing instance.
      why: That is right when the reviewer inherits the author's reasoning. This one gets the diff alone.
    - text: Divide the review into one request for each file.
      correct: true
      why: Focused passes end the uneven depth. Keep the present whole-diff request as the integration pass.
    - text: Ask for a confidence alongside each finding.
      why: That is right when findings need routing. The trouble here is what goes unreported.
    - text: Close with a request that looks across the files.
      why: That is right when faults between modules are missed. The present request already catches those.
