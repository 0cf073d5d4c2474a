"""The reading edition: every lesson as a static page."""
