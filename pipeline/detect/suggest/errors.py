class SuggestionsUnavailableError(Exception):
    """The message says what is missing, and how to get it."""
