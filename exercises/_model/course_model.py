"""The one place where the course names a model. The scripted endpoint accepts any name."""

MODEL = "claude-sonnet-5-6"
