from archlab.grading import Decision, decisions

CHECKS, MISTAKES, ALTERNATIVES = decisions(
    {
        "stock-levels": Decision(
            "Copying figures from the warehouse system",
            correct="mcp",
            feedback={
                "claude-md": "That holds facts that stay true. These figures change within the day.",
                "skill": "A skill can teach the use of a connection. There is no connection yet.",
                "mcp": "A server lets the model fetch the figures when it needs them.",
                "subagent": "A subagent keeps bulk out of your context. It has no more access than you give it.",
                "hook": "A hook would fetch at fixed moments, without knowing which figures are wanted.",
                "plugin": "A plugin distributes a solution. First you need one.",
                "nothing": "Waiting suits a one-off. This costs you time several times a day.",
            },
        ),
        "cents": Decision(
            "A convention missed for the second time",
            correct="claude-md",
            feedback={
                "claude-md": "One line, relevant to all of the code, and present in every session.",
                "skill": "A skill loads when its task comes up. A price can turn up in any task.",
                "mcp": "A server reaches another system. This is one sentence of knowledge.",
                "subagent": "A subagent isolates a noisy job. Nothing here is crowding the context.",
                "hook": "That is the next step if a written convention is still missed. Nobody has stated it yet.",
                "plugin": "A plugin serves several repositories, and it cannot carry a `CLAUDE.md`.",
                "nothing": "Once might be chance. Twice shows that the model lacks something.",
            },
        ),
        "supplier-file": Decision(
            "A conversion that you explained once",
            correct="nothing",
            feedback={
                "claude-md": "Every later request would carry instructions for a job that is over.",
                "skill": "That pays off when the procedure comes back. This was the supplier's last list.",
                "mcp": "That pays off for a system that you keep consulting. This was one file.",
                "subagent": "That helps when a job floods the conversation. This one went well.",
                "hook": "That is for something that has to happen at every occurrence of an event.",
                "plugin": "That is for a set-up that other repositories need.",
                "nothing": "The job will not return, so anything that you add is upkeep with no benefit.",
            },
        ),
        "old-tickets": Decision(
            "A search that fills the context",
            correct="subagent",
            feedback={
                "claude-md": "That adds to the context, and the tickets would still be read into it.",
                "skill": "An ordinary skill runs in your conversation. With `context: fork`, it becomes a subagent.",
                "mcp": "That gives access, and the exported files are already within reach.",
                "subagent": "The reading happens in another context, and only the findings return.",
                "hook": "A hook can trim a known format. It cannot judge which tickets match.",
                "plugin": "Packaging does not change where the reading happens.",
                "nothing": "A full context leads to compaction, which costs you the details of the real task.",
            },
        ),
        "month-end": Decision(
            "The same forty lines, for the third time",
            correct="skill",
            feedback={
                "claude-md": "Forty lines would be in every request, to be used once a month.",
                "skill": "It costs a description until the day that you need it, and then loads in full.",
                "mcp": "That gives access to a system. What you keep supplying is a procedure.",
                "subagent": "That is for when the work floods the conversation. Your problem is the retyping.",
                "hook": "A hook answers an event in the session. You decide when to reconcile.",
                "plugin": "That comes later, if another repository needs the procedure.",
                "nothing": "The third time is the signal that it will keep coming back.",
            },
        ),
        "second-shop": Decision(
            "A second repository wants the set-up",
            correct="plugin",
            feedback={
                "claude-md": "That shares instructions within one repository. It carries no hooks or agents.",
                "skill": "That is one of the things to be shared, and a copy would miss your fixes.",
                "mcp": "A server can be shared, but it delivers tools, resources and prompts, and no hooks.",
                "subagent": "That is one of the things to be shared, and it does not carry the others.",
                "hook": "A hook that copies files around would be a package manager of your own to maintain.",
                "plugin": "It is one versioned unit that both repositories install and update.",
                "nothing": "They would copy the files, and the copies would drift apart.",
            },
        ),
        "access-log": Decision(
            "A record with no gaps",
            correct="hook",
            feedback={
                "claude-md": "An instruction makes logging likely. The auditors want it certain.",
                "skill": "A skill has to be loaded and then followed, and either can fail to happen.",
                "mcp": "A logging tool would depend on the model's remembering to call it.",
                "subagent": "That is another model following instructions, with the same occasional lapse.",
                "hook": "Claude Code runs it on each matching call, whatever the model decides.",
                "plugin": "A plugin could distribute the answer. By itself it records nothing.",
                "nothing": "A requirement is already a signal. You need not wait for the first gap.",
            },
        ),
        "maybe-later": Decision(
            "Other teams might want it one day",
            correct="nothing",
            feedback={
                "claude-md": "That is for a convention that the model keeps missing, and none is reported.",
                "skill": "That is for a procedure that you keep repeating, and none is reported.",
                "mcp": "That is for data that you keep copying in, and none is reported.",
                "subagent": "That is for a job that floods the conversation, and none is reported.",
                "hook": "That is for a step that must never be missed, and none is reported.",
                "plugin": "That is right once a second repository asks. Until then it adds releases and longer names.",
                "nothing": "Committed files already reach your team, and packaging can be done when someone asks.",
            },
        ),
    }
)
