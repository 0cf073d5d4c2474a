"""Every rule about one person's work. Front ends parse input, call `Learner`, and draw what it returns."""

from archlab.learner.learner import Learner

__all__ = ["Learner"]
