- id: 4.6-one-more-question
  task: "4.6"
  scenario: ci
  lesson: 21-headless-ci
  section: A reviewer should not share the author's session
  exercise: post-once
  stem: >-
    In one folder, a job runs `claude -p` to write a patch, and then another to review it. Neither session has a name,
    and the job recorded the id of the first alone. A third step must ask the reviewer to expand on a finding that was
    not saved anywhere else. The author's reasoning has to stay out, and your audit requires the whole review to be
    under one session id. In today's Claude Code, how should the third step begin?
  options:
    - text: Start a new session with `claude -p`.
      why: That is how the review itself should begin. A further new session would not know the finding.
    - text: Carry on the latest session with `--continue`.
      correct: true
      why: >-
        The latest session is the reviewer's. It holds the finding and none of the author's reasoning, and it keeps its
        id.
    - text: Return to the recorded session with `--resume`.
      why: >-
        That is right when you hold the id of the session that you want. The recorded id is the author's, whose
        reasoning has to stay out.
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
- id: 4.6-devils-advocate
  task: "4.6"
  scenario: ci
  lesson: 22-criteria-and-review
  section: A reviewer is independent when it lacks the author's reasoning
  exercise: review-in-passes
  stem: >-
    A job writes a forty-line retry helper in one file, explaining at length why the operation is safe to repeat. The
    next turn says "Now act as a hostile critic", and the reply is that all is well, for the reasons given earlier.
    Raising the thinking budget produced a longer approval. The operation is not safe to repeat, as the same file shows.
    What does the job need?
  options:
    - text: A second instance that has not seen the author's reasoning
      correct: true
      why: >-
        A change of role leaves the earlier argument in the context. A reviewer with the code and the requirement alone
        has to judge the assumption for itself.
    - text: A separate pass for the local faults of each file
      why: That is right when attention is spread over many files. There is one short file.
    - text: An integration pass that follows data between files
      why: That is right when a fault lies between modules. The evidence is within this one.
    - text: A verification pass that attaches a confidence to findings
      why: That is right when findings need sorting. This review produced none to score.
- id: 4.6-skipping-the-queue
  task: "4.6"
  scenario: ci
  lesson: 22-criteria-and-review
  section: A large change needs a pass for each file, and one across them
  exercise: review-in-passes
  stem: >-
    Your pipeline reviews in a fresh session, file by file and then across files, and misses few bugs. A last pass gives
    each finding a score from 0 to 1. Today an engineer vets every finding before it is posted, and records her verdict.
    To save her time, you propose that those above 0.8 should go out unvetted. Which comparison do you need before
    agreeing to it?
  options:
    - text: Bugs found by a fresh session and by the author's
      why: >-
        That shows what independence is worth. The review is already independent, and the proposal does not alter that.
    - text: Bugs found in the early and the late files of a diff
      why: That reveals attention thinning over a large change. Files are already reviewed one by one.
    - text: Bugs found within one file and spanning several
      why: That shows whether an integration pass is needed. There is one, and few bugs are missed.
    - text: Findings upheld at high and at low confidence
      correct: true
      why: >-
        A self-reported score can route work only once it is calibrated. Her verdicts show whether the high scorers
        really are right more often, and how often.
