"""The one path from a deck's folder to each output. The commands, the studio and `api.py` all call these."""
