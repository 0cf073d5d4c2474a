"""Hands-on lessons on MCP and Claude Code.

`archlab.sandbox` runs things, `archlab.grading` scores them and `archlab.notebook` is what lessons import.
Nothing is imported here, so that every command starts quickly.
"""
