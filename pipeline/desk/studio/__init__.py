"""The editor's desk in a browser, and a table to playtest at. Pages are drawn whole on the server."""
