"""Plays the deck against itself, and tells an editor which Witches are out of line."""
