from archlab.grading import Decision, decisions

CHECKS, MISTAKES, ALTERNATIVES = decisions(
    {
        "helpdesk": Decision(
            "Forty people on a hosted server",
            correct="oauth",
            feedback={
                "env": "`env` goes to a process that Claude Code starts. This server runs at the vendor's.",
                "header": "It would connect, but someone must then hand out forty keys and remember to revoke each.",
                "oauth": "Each agent signs in as themselves, and closing the account ends the access.",
                "helper": "That is for a scheme that Claude Code does not know. This server offers one that it does.",
            },
        ),
        "nightly": Decision(
            "An unattended job on a fresh runner",
            correct="header",
            feedback={
                "env": "The key will be in the job's environment, but an entry's `env` never reaches an HTTP server.",
                "header": "The CI's secret store sets a variable, and the header refers to it.",
                "oauth": "Claude Code's sign-in needs a person and a browser, and a fresh runner has no saved login.",
                "helper": "That earns its place when tokens expire quickly. This key lasts, so a reference is enough.",
            },
        ),
        "label-printer": Decision(
            "A stdio server with an API key",
            correct="env",
            feedback={
                "env": "A stdio server takes its credentials from its environment.",
                "header": "Claude Code sends no HTTP requests to a stdio server, so there is nowhere to put a header.",
                "oauth": "MCP's OAuth flow is for HTTP servers. This one is a local process.",
                "helper": "A helper makes headers, and a stdio connection has none.",
            },
        ),
        "ledger": Decision(
            "Ten-minute tokens from a company program",
            correct="helper",
            feedback={
                "env": "That is for a stdio server, and its value would be fixed at start-up too.",
                "header": "The variable keeps its value from start-up, so a later reconnection sends a dead token.",
                "oauth": "It would deal with expiry, but this server does not offer it.",
                "helper": "Claude Code runs the command for each connection, and so gets a fresh token.",
            },
        ),
    }
)
