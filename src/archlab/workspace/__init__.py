"""A learner's own folder: their notebooks and their progress."""
