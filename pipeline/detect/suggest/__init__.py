"""Signals that a model suspects and the rules missed. Nothing that makes a number imports this."""
