"""The opening, and all that a wizard does but cast and defend. Each rule checks first, and then writes."""

from pipeline.games.pacts.acts import Act
from pipeline.games.pacts.cards import CARDS, SCALE
from pipeline.games.pacts.story_state import TRUTHS, Entry, StoryState, Wizard, require


def goal(state: StoryState, wizard: Wizard, act: Act) -> None:
    require(act.text, "say why, such as: goal to bring my sister back")
    wizard.goal = act.text
    state.record(f"{wizard.name} wants power:", act.text)
    state.pass_turn()


def truth(state: StoryState, wizard: Wizard, act: Act) -> None:
    require(act.text, "state it, such as: truth The river runs uphill at night")
    require(state.truths_owed, f"{wizard.name} has stated them all; type next to end the turn, or buy more")
    state.truths.append((act.by, act.text))
    state.record(f"Truth {len(state.truths)}, from {wizard.name}:", act.text)
    state.truths_owed -= 1


def draw(state: StoryState, wizard: Wizard, act: Act) -> None:
    """Spends a token to draw a card. In the opening, the same token also buys truths."""
    require(wizard.tokens, f"{wizard.name} has no token left")
    require(len(act.cards) == 1, "a token draws one card")
    code, card = act.cards[0], CARDS[act.cards[0]]
    require(code in state.pile, f"the {card.name} is not in the pile")
    state.pile.remove(code)
    state.draws += 1
    state.used_power = True
    wizard.tokens -= 1
    wizard.hand.append(code)
    bought = ""
    if act.verb == "buy":
        state.truths_owed += TRUTHS
        bought = f" on {TRUTHS} more truths,"
    if card.casts:
        meaning = f"Its full power of {card.value} demands {card.demand(card.value)}."
    elif card.suit == "hearts":
        meaning = (
            f"It can restore {card.value} Humanity through {SCALE[card.value].kindness}, or foil a spell."
        )
    else:
        meaning = "It can be traded for a token, or block one spell."
    state.record(f"{wizard.name} spends a token{bought} and draws the {card.name}. {meaning}", act.text)
    if card.is_favour:
        wizard.due += card.cost
        when = "when the truths are over" if state.phase == "truths" else "next round"
        state.record(f"Another {card.cost} Humanity falls due {when}.")
    if card.cost:
        state.charge(wizard, card.cost, "The draw")


def redeem(state: StoryState, wizard: Wizard, act: Act) -> None:
    is_heart = len(act.cards) == 1 and CARDS[act.cards[0]].suit == "hearts"
    require(is_heart, "name one heart, such as: redeem 8h")
    state.require_held(wizard, act.cards)
    state.discard(wizard, act.cards)
    card = CARDS[act.cards[0]]
    gain = state.restore(wizard, card.value)
    state.record(
        f"{wizard.name} plays the {card.name} for {SCALE[card.value].kindness}, and {gain}.", act.text
    )


def vote(state: StoryState, wizard: Wizard, act: Act) -> None:
    voters = len(state.remaining) - 1
    require(not state.used_power, "a scene with a spell or a token in it earns no vote; type next to end it")
    require(
        0 <= act.votes <= voters, f"the votes in favour must be from 0 to {voters}, one for each other wizard"
    )
    gain = state.restore(wizard, act.votes)
    state.record(
        f"A character scene, with {act.votes} of {voters} in favour: {wizard.name} {gain}.", act.text
    )
    state.pass_turn()


def end_turn(state: StoryState, wizard: Wizard, act: Act) -> None:
    require(not state.truths_owed, f"{wizard.name} has {state.truths_owed} still to state")
    if act.text:
        note(state, wizard, act)
    state.pass_turn()


def trade(state: StoryState, wizard: Wizard, act: Act) -> None:
    state.require_held(wizard, ["JOKER"])
    state.discard(wizard, ["JOKER"])
    wizard.tokens += 1
    state.record(f"{wizard.name} trades a joker for a token, and it is shuffled back.", act.text)


def note(state: StoryState, wizard: Wizard, act: Act) -> None:
    require(act.text, "say what happens, such as: note The bells ring by themselves")
    state.log.append(Entry("told", act.text))


def finish(state: StoryState, wizard: Wizard, act: Act) -> None:
    state.end(act.by, f"The table agrees that {wizard.name} has reached their goal.", act.text)
