"""Editions: a deck frozen as it was printed, so that a paper card can always be checked."""
