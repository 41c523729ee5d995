"""Pacts at the terminal."""
