"""The rules of the duel, from one fight up to a whole match."""
