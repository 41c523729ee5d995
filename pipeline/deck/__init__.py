"""A whole deck: loading, checks, privacy, editions and differences."""
