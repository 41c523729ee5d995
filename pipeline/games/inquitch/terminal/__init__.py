"""Inquitch at the terminal."""
