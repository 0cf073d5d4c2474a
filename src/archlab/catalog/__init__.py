"""The course's content, read from its folders. A file's path is its id; there is no registry."""
