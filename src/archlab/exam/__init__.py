"""Certification practice: mock exams, spaced reviews, readiness and a study plan."""
