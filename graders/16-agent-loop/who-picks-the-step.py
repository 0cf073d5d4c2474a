from archlab.grading import Decision, decisions

CHECKS, MISTAKES, ALTERNATIVES = decisions(
    {
        "odd-charge": Decision(
            "A charge with an unknown cause",
            correct="loop",
            feedback={
                "loop": "Each result decides the next call, so the steps cannot be listed in advance.",
                "sequence": "A sequence suits known steps. Which would you fix here, before the first finding?",
                "code": "Code suits a rule over structured data. This starts from a vague sentence.",
            },
        ),
        "review-digest": Decision(
            "The nightly digest",
            correct="sequence",
            feedback={
                "loop": "A loop suits steps that vary. Here the model would choose the same four every night.",
                "sequence": "The steps never change, and two of them need a model.",
                "code": "Code can fetch and post. What writes the summary?",
            },
        ),
        "late-voucher": Decision(
            "A voucher for a late parcel",
            correct="code",
            feedback={
                "loop": "A loop suits an open question. This rule leaves nothing to choose.",
                "sequence": "That would suit a personal apology. With a standard email, which step needs a model?",
                "code": "It is a subtraction and a template. A model could only add mistakes.",
            },
        ),
        "growing-tree": Decision(
            "A decision tree that keeps growing",
            correct="loop",
            feedback={
                "loop": "The model can combine the six tools for a case that nobody wrote a branch for.",
                "sequence": "One sequence suits one kind of message. Sixty of them already miss a third.",
                "code": "More branches would work if the kinds of message were a closed set. They are not.",
            },
        ),
        "return-label": Decision(
            "Return labels under audit",
            correct="sequence",
            feedback={
                "loop": "A model would probably keep to the order. The auditors asked for certainty.",
                "sequence": "The model reads the free text, and your code guarantees the order.",
                "code": "That would suit a form with fields. The reason has to be read from free text.",
            },
        ),
    }
)
