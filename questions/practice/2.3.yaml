- id: 2.3-no-reader
  task: "2.3"
  scenario: productivity
  lesson: 23-structured-output
  section: "`tool_choice` says who decides"
  exercise: steer-tool-choice
  stem: >-
    An unattended dependency updater has four well-described, harmless tools, one of which is `finish`. Its harness acts
    on tool calls and has no way to deal with prose. The model selects correctly among the four, but now and then, at no
    particular step, it writes "Shall I go on?" and the job hangs. Going by the exam guide, which change prevents that?
  options:
    - text: Share the tools out among specialised subagents.
      why: That helps an agent that is choosing badly among many tools. This one has four.
    - text: Expand the description of each tool.
      why: That helps when similar tools are confused. Selection is correct here.
    - text: Require a tool call in each of the model's replies.
      correct: true
      why: >-
        With `tool_choice` set to `any`, a reply of prose alone is ruled out, and `finish` still gives the run a way to
        end.
    - text: Put a check in front of the riskiest tool.
      why: That guards against a harmful call. The fault here is the absence of a call.
- id: 2.3-thanks-and-goodbye
  task: "2.3"
  scenario: support
  lesson: 23-structured-output
  section: "`tool_choice` says who decides"
  exercise: steer-tool-choice
  stem: >-
    A chat agent has four tools, all of which its job needs. Since a configuration change, a customer who writes
    "thanks, that's all" sets off an order lookup, then an account lookup, and so on until the turn limit. No reply is
    ever written. Before the change, the agent looked things up whenever it needed to. What should each request do?
  options:
    - text: Require some tool call, and let the model pick which.
      why: That is `any`, which suits a step that must end in a call. It is what produces this loop.
    - text: Require a call to the lookup tool by name.
      why: That suits a mandatory first step. On every request it would repeat one lookup without end.
    - text: Cut the tool list down to those for this role.
      why: That helps when tools from other roles are misused. All four belong here.
    - text: Let the model decide whether to call anything.
      correct: true
      why: With `auto` the model can answer in text, which is how a conversational turn comes to an end.
