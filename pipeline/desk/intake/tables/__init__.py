"""Reads an editor's table of quotations."""
