"""Pacts: a story game of rival wizards. The players tell the story, and this keeps the books."""
