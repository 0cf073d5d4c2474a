from .core import issue_refund as refund

__all__ = ["refund"]
