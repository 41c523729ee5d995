"""Which numbers differ between two states of a deck, and why."""
