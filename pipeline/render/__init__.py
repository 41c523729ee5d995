"""Published data becomes bytes: card JSON, the site, PDFs, exports and text."""
