from archlab.grading import Decision, decisions

CHECKS, MISTAKES, ALTERNATIVES = decisions(
    {
        "parcel-position": Decision(
            "The agent finds that it needs a parcel's position",
            correct="tool",
            feedback={
                "tool": "The model decides that it needs this. A tool does not have to change anything.",
                "resource": "It is a read, but who notices the need? Not every host lets a model fetch resources.",
                "prompt": "The conversation would stall until a person typed a command.",
            },
        ),
        "customer-card": Decision(
            "The help desk attaches the caller's details",
            correct="resource",
            feedback={
                "tool": "That would leave the fetch to the model. Here other code has already decided.",
                "resource": "The application decides, and knows which address it wants.",
                "prompt": "Nobody picks this from a menu, and it sets no task.",
            },
        ),
        "shift-report": Decision(
            "A team lead asks for the day's summary",
            correct="prompt",
            feedback={
                "tool": "The model would decide when a report is due. Whose decision is that here?",
                "resource": "That would fit a finished report. This is a request to write one.",
                "prompt": "A person starts a recurring task, and the server supplies its wording.",
            },
        ),
        "next-voucher": Decision(
            "Fetching a code uses it up",
            correct="tool",
            feedback={
                "tool": "It has an effect, so it belongs where a host can ask for approval.",
                "resource": "A host may read a resource at any time, unasked. Each read would burn a code.",
                "prompt": "Preparing a prompt should change nothing, and the agent could not ask for a code.",
            },
        ),
        "care-guides": Decision(
            "Staff browse guides and attach one",
            correct="resource",
            feedback={
                "tool": "That would suit a model that hunts for a guide. Staff could not browse them or attach one.",
                "resource": "It is material, which the application offers for a person to attach.",
                "prompt": "A person chooses, but the guide sets no task. Staff bring their own question.",
            },
        ),
        "recall-letter": Decision(
            "Staff start a letter from the approved brief",
            correct="prompt",
            feedback={
                "tool": "That would fit sending the letter. This only starts the writing, on a person's choice.",
                "resource": "The brief could be attached, but staff would still have to type the request.",
                "prompt": "A person picks it and gives an argument, and it becomes their request.",
            },
        ),
        "similar-cases": Decision(
            "The agent searches old tickets",
            correct="tool",
            feedback={
                "tool": "The model decides both when to search and what for.",
                "resource": "That would fit one ticket with a known number. Nobody has an address here.",
                "prompt": "It is the agent that has the hunch, and it cannot start a prompt.",
            },
        ),
    }
)
