"""The duel and its two companion games. They know cards, and never claims."""
