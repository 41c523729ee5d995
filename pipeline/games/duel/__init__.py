"""The duel. Each part imports only those above it here.

fight_setting.py   the game's fixed numbers, the Omens, and what is public as a fight begins
powers/            what each Special Power says and does
cards.py           the model of cards/deck.json
rules/             a fight, a match, and what each player sees of it
deckfile.py        reads cards/deck.json
sums.py            each side's arithmetic in a fight
narration.py       fights in sentences, for the terminal and the studio
bots/              computer players
terminal/          `witchpress play`
"""
