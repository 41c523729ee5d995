"""Plays the deck against itself, and tells an editor which cards are out of line."""
