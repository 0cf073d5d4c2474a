"""What a learner has done, in `.archlab/progress.db`. All of our SQL is in this package."""
