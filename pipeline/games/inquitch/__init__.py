"""Inquitch: Inquisitors against Witches, a game by Oleg Akvan."""
