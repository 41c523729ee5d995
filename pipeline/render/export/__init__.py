"""The cards for other programs. Each export is one file here."""
