"""Casting, items and the three defences. Each rule checks first, and then writes."""

from pipeline.games.pacts.acts import Act
from pipeline.games.pacts.cards import CARDS, SCALE
from pipeline.games.pacts.story_state import (
    CANCEL_RATE,
    ITEM_COST,
    TOKEN_HUMANITY,
    Item,
    Spell,
    StoryState,
    Wizard,
    require,
)


def cast(state: StoryState, wizard: Wizard, act: Act) -> None:
    """Casts a spell, or binds it into an item, which is aimed only when it is used."""
    binds = act.verb == "bind"
    require(act.changes and set(act.changes) <= SCALE.keys(), f"a change costs from 1 to {len(SCALE)}")
    require(act.text or not binds, "name the item after a colon, such as: bind 3 with 5d: a brass bell")
    require(act.target is None or not binds, "an item is aimed when it is used, and not when it is bound")
    aim = _aim(state, act)
    cost = sum(act.changes) + binds * ITEM_COST
    rites = _rites(state, wizard, act.cards, cost)
    state.discard(wizard, act.cards)
    verb = "binds into an item" if binds else "casts"
    state.record(f"{wizard.name} {verb} {_effect(act.changes)}{aim}, at a cost of {cost}.", act.text)
    for rite in rites:
        state.record(rite)
    state.used_power = True
    state.spell = Spell(act.by, act.target, act.changes, Item(act.text, act.changes) if binds else None)


def use(state: StoryState, wizard: Wizard, act: Act) -> None:
    require(1 <= act.item <= len(wizard.items), f"{wizard.name} has no item {act.item}")
    require(act.item not in state.used_items, "an item works once in a scene")
    item, aim = wizard.items[act.item - 1], _aim(state, act)
    state.record(f"{wizard.name} uses “{item.name}” for {_effect(item.changes)}{aim}.", act.text)
    state.used_power = True
    state.used_items.add(act.item)
    state.spell = Spell(act.by, act.target, item.changes)


def allow(state: StoryState, wizard: Wizard, act: Act) -> None:
    assert state.spell
    spell, state.spell = state.spell, None
    if spell.item:
        owner = state.wizards[spell.caster]
        owner.items.append(spell.item)
        state.record(f"The binding holds, and is {owner.name}’s item {len(owner.items)}.", act.text)
    else:
        victim = "" if spell.target is None else f" on {state.wizards[spell.target].name}"
        state.record(f"The spell takes effect{victim}.", act.text)


def reflect(state: StoryState, wizard: Wizard, act: Act) -> None:
    spell, most = _opposed(state, act), TOKEN_HUMANITY // CANCEL_RATE
    require(spell.target == act.by, "only the wizard whom a spell attacks can reflect it")
    require(
        spell.attack <= most, f"a token reflects an attack of up to {most}, and this is one of {spell.attack}"
    )
    require(wizard.tokens, f"{wizard.name} has no token left")
    wizard.tokens -= 1
    state.spell = spell._replace(caster=act.by, target=spell.caster)
    attacker = state.wizards[spell.caster].name
    state.record(f"{wizard.name} spends a token, and reflects the spell at {attacker}.", act.text)


def block(state: StoryState, wizard: Wizard, act: Act) -> None:
    _opposed(state, act)
    state.require_held(wizard, ["JOKER"])
    state.discard(wizard, ["JOKER"])
    state.spell = None
    state.record(f"{wizard.name} blocks the spell with a joker, which is shuffled back.", act.text)


def cancel(state: StoryState, wizard: Wizard, act: Act) -> None:
    price = CANCEL_RATE * _opposed(state, act).points
    hearts = [CARDS[code] for code in act.cards]
    require(all(card.suit == "hearts" for card in hearts), "only hearts pay toward a cancellation")
    state.require_held(wizard, act.cards)
    owed = max(0, price - sum(card.value for card in hearts))
    require(
        owed <= wizard.humanity, f"that would cost {owed} Humanity, and {wizard.name} has {wizard.humanity}"
    )
    state.discard(wizard, act.cards)
    state.spell = None
    helped = f", with the {' and the '.join(card.name for card in hearts)}" if hearts else ""
    state.record(f"{wizard.name} cancels the spell{helped}.", act.text)
    if owed:
        state.charge(wizard, owed, "The cancellation")


def _opposed(state: StoryState, act: Act) -> Spell:
    assert state.spell
    require(state.spell.caster != act.by, f"say which other wizard does it, such as: {act.verb} by NAME")
    return state.spell


def _aim(state: StoryState, act: Act) -> str:
    if act.target is None:
        return ""
    require(act.target != act.by, 'leave out "on" for a spell that attacks nobody')
    require(act.target in state.remaining, "that wizard is not in the story")
    return f", against {state.wizards[act.target].name}"


def _effect(changes: tuple[int, ...]) -> str:
    return " and ".join(SCALE[value].change for value in changes)


def _rites(state: StoryState, wizard: Wizard, codes: tuple[str, ...], cost: int) -> list[str]:
    """Cards pay in the order named, and each demands only the deed for what it pays."""
    cards = [CARDS[code] for code in codes]
    require(cards, "name the cards that pay for it, such as: cast 8 with 8d")
    require(all(card.casts for card in cards), "hearts and jokers do not pay for spells")
    state.require_held(wizard, codes)
    short = cost - sum(card.value for card in cards)
    require(short <= 0, f"that is {short} short of {cost}; add a card, or spend a token to draw another")
    rites = []
    for card in cards:
        require(cost, f"the spell is paid for without the {card.name}, so keep it")
        paid = min(cost, card.value)
        cost -= paid
        rites.append(f"The {card.name} pays {paid}, and demands {card.demand(paid)}.")
    return rites
