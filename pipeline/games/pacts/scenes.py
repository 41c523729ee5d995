"""The opening, and all that a wizard does but cast and defend. Each rule checks first, and then writes."""

from pipeline.games.pacts.acts import Act
from pipeline.games.pacts.books import TRUTHS, Books, Entry, Wizard, require
from pipeline.games.pacts.cards import CARDS, SCALE


def goal(books: Books, wizard: Wizard, act: Act) -> None:
    require(act.text, "say why, such as: goal to bring my sister back")
    wizard.goal = act.text
    books.record(f"{wizard.name} wants power:", act.text)
    books.pass_turn()


def truth(books: Books, wizard: Wizard, act: Act) -> None:
    require(act.text, "state it, such as: truth The river runs uphill at night")
    books.truths.append((act.by, act.text))
    books.record(f"Truth {len(books.truths)}, from {wizard.name}:", act.text)
    books.truths_owed -= 1
    if not books.truths_owed:
        books.pass_turn()


def draw(books: Books, wizard: Wizard, act: Act) -> None:
    """In the opening, the same token also buys truths."""
    require(wizard.tokens, f"{wizard.name} has no token left")
    require(len(act.cards) == 1, "a token draws one card")
    code, card = act.cards[0], CARDS[act.cards[0]]
    require(code in books.pile, f"the {card.name} is not in the pile")
    books.pile.remove(code)
    books.draws += 1
    books.used_power = True
    wizard.tokens -= 1
    wizard.hand.append(code)
    bought = ""
    if act.verb == "buy":
        books.truths_owed += TRUTHS
        bought = f" on {TRUTHS} more truths,"
    if card.casts:
        meaning = f"Its full power of {card.value} demands {card.demand(card.value)}."
    elif card.suit == "hearts":
        meaning = (
            f"It can restore {card.value} Humanity through {SCALE[card.value].kindness}, or foil a spell."
        )
    else:
        meaning = "It can be traded for a token, or block one spell."
    books.record(f"{wizard.name} spends a token{bought} and draws the {card.name}. {meaning}", act.text)
    if card.is_favour:
        wizard.due += card.cost
        books.record(f"Another {card.cost} Humanity falls due next round.")
    if card.cost:
        books.charge(wizard, card.cost, "The draw")


def redeem(books: Books, wizard: Wizard, act: Act) -> None:
    is_heart = len(act.cards) == 1 and CARDS[act.cards[0]].suit == "hearts"
    require(is_heart, "name one heart, such as: redeem 8h")
    books.require_held(wizard, act.cards)
    books.discard(wizard, act.cards)
    card = CARDS[act.cards[0]]
    gain = books.restore(wizard, card.value)
    books.record(
        f"{wizard.name} plays the {card.name} for {SCALE[card.value].kindness}, and {gain}.", act.text
    )


def vote(books: Books, wizard: Wizard, act: Act) -> None:
    voters = len(books.remaining) - 1
    require(not books.used_power, "a scene with a spell or a token in it earns no vote; type next to end it")
    require(
        0 <= act.votes <= voters, f"the votes in favour must be from 0 to {voters}, one for each other wizard"
    )
    gain = books.restore(wizard, act.votes)
    books.record(
        f"A character scene, with {act.votes} of {voters} in favour: {wizard.name} {gain}.", act.text
    )
    books.pass_turn()


def next_scene(books: Books, wizard: Wizard, act: Act) -> None:
    if act.text:
        note(books, wizard, act)
    books.pass_turn()


def trade(books: Books, wizard: Wizard, act: Act) -> None:
    books.require_held(wizard, ["JOKER"])
    books.discard(wizard, ["JOKER"])
    wizard.tokens += 1
    books.record(f"{wizard.name} trades a joker for a token, and it is shuffled back.", act.text)


def note(books: Books, wizard: Wizard, act: Act) -> None:
    require(act.text, "say what happens, such as: note The bells ring by themselves")
    books.log.append(Entry("told", act.text))


def finish(books: Books, wizard: Wizard, act: Act) -> None:
    books.end(act.by, f"The table agrees that {wizard.name} has reached their goal.", act.text)
