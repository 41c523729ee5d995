"""Keeping a deck true as its sellers change: renaming, removing and rechecking a Witch."""
