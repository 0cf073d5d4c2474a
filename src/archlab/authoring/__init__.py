"""Writing a pack: its first files, and the gate that all content passes, the course included."""
