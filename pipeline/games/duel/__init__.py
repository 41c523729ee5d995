"""The duel: its rules, powers and bots."""
