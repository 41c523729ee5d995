"""The duel at the terminal."""
