"""A learner's own folder: their notebooks, the files that leave it, and JupyterLab."""
