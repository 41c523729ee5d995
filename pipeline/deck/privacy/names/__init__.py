"""Finds what may be a name in text that is to be published, so that an editor can rule on it."""
