"""Reads markup for the text that a browser would show."""
