"""The web pages in `out/site/`."""
