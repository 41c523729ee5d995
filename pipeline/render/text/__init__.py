"""Reports for a terminal, a pull request or another program."""
