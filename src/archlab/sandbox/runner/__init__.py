"""The process that owns one sandbox at a time: its folder, its endpoint and everything that runs in it.

It has no threads between operations, so it can fork warm Python processes from itself.
"""
