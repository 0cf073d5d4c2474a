from anthropic import Anthropic
from invoice import ask, problems


def extract(client: Anthropic, document: str, max_attempts: int = 3) -> dict: ...
