"""`balance --fit`: searches for powers that bring a deck, or one card, into balance.

Playing matches for each of some 300 powers on every card would take hours. So a table of single fights
(fight_table.py) gives a rough forecast (forecast.py) that picks which powers to try, and real matches decide
(whole_deck.py, one_card.py).
"""
