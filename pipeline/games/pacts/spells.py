"""Casting, items and the three defences. Each rule checks first, and then writes."""

from pipeline.games.pacts.acts import Act
from pipeline.games.pacts.books import (
    CANCEL_RATE,
    ITEM_COST,
    TOKEN_WORTH,
    Books,
    Item,
    Spell,
    Wizard,
    require,
)
from pipeline.games.pacts.cards import CARDS, SCALE


def cast(books: Books, wizard: Wizard, act: Act) -> None:
    """Or bind, which makes an item of the effect and aims it at nobody yet."""
    binds = act.verb == "bind"
    require(act.changes and set(act.changes) <= SCALE.keys(), f"a change costs from 1 to {len(SCALE)}")
    require(act.text or not binds, "name the item after a colon, such as: bind 3 with 5d: a brass bell")
    require(act.target is None or not binds, "an item is aimed when it is used, and not when it is bound")
    aim = _aim(books, act)
    cost = sum(act.changes) + binds * ITEM_COST
    rites = _rites(books, wizard, act.cards, cost)
    books.discard(wizard, act.cards)
    verb = "binds into an item" if binds else "casts"
    books.record(f"{wizard.name} {verb} {_effect(act.changes)}{aim}, at a cost of {cost}.", act.text)
    for rite in rites:
        books.record(rite)
    books.used_power = True
    books.spell = Spell(act.by, act.target, sum(act.changes), Item(act.text, act.changes) if binds else None)


def use(books: Books, wizard: Wizard, act: Act) -> None:
    require(1 <= act.item <= len(wizard.items), f"{wizard.name} has no item {act.item}")
    require(act.item not in books.used_items, "an item works once in a scene")
    item, aim = wizard.items[act.item - 1], _aim(books, act)
    books.record(f"{wizard.name} uses “{item.name}” for {_effect(item.changes)}{aim}.", act.text)
    books.used_power = True
    books.used_items.add(act.item)
    books.spell = Spell(act.by, act.target, sum(item.changes))


def allow(books: Books, wizard: Wizard, act: Act) -> None:
    assert books.spell
    spell, books.spell = books.spell, None
    if spell.item:
        owner = books.wizards[spell.caster]
        owner.items.append(spell.item)
        books.record(f"The binding holds, and is {owner.name}’s item {len(owner.items)}.", act.text)
    else:
        victim = "" if spell.target is None else f" on {books.wizards[spell.target].name}"
        books.record(f"The spell takes effect{victim}.", act.text)


def reflect(books: Books, wizard: Wizard, act: Act) -> None:
    spell, most = _opposed(books, act), TOKEN_WORTH // CANCEL_RATE
    require(spell.target == act.by, "only the wizard whom a spell attacks can reflect it")
    require(
        spell.points <= most, f"a token reflects a spell of up to {most}, and this is one of {spell.points}"
    )
    require(wizard.tokens, f"{wizard.name} has no token left")
    wizard.tokens -= 1
    books.spell = spell._replace(caster=act.by, target=spell.caster)
    attacker = books.wizards[spell.caster].name
    books.record(f"{wizard.name} spends a token, and reflects the spell at {attacker}.", act.text)


def block(books: Books, wizard: Wizard, act: Act) -> None:
    _opposed(books, act)
    books.require_held(wizard, ["JOKER"])
    books.discard(wizard, ["JOKER"])
    books.spell = None
    books.record(f"{wizard.name} blocks the spell with a joker, which is shuffled back.", act.text)


def cancel(books: Books, wizard: Wizard, act: Act) -> None:
    price = CANCEL_RATE * _opposed(books, act).points
    hearts = [CARDS[code] for code in act.cards]
    require(all(card.suit == "hearts" for card in hearts), "only hearts pay toward a cancellation")
    books.require_held(wizard, act.cards)
    owed = max(0, price - sum(card.value for card in hearts))
    require(
        owed <= wizard.humanity, f"that would cost {owed} Humanity, and {wizard.name} has {wizard.humanity}"
    )
    books.discard(wizard, act.cards)
    books.spell = None
    helped = f", with the {' and the '.join(card.name for card in hearts)}" if hearts else ""
    books.record(f"{wizard.name} cancels the spell{helped}.", act.text)
    if owed:
        books.charge(wizard, owed, "The cancellation")


def _opposed(books: Books, act: Act) -> Spell:
    assert books.spell
    require(books.spell.caster != act.by, f"say which other wizard does it, such as: {act.verb} by NAME")
    return books.spell


def _aim(books: Books, act: Act) -> str:
    if act.target is None:
        return ""
    require(act.target != act.by, 'leave out "on" for a spell that attacks nobody')
    require(act.target in books.remaining, "that wizard is not in the story")
    return f", against {books.wizards[act.target].name}"


def _effect(changes: tuple[int, ...]) -> str:
    return " and ".join(SCALE[value].change for value in changes)


def _rites(books: Books, wizard: Wizard, codes: tuple[str, ...], cost: int) -> list[str]:
    """Cards pay in the order named, and each demands only the deed for what it pays."""
    cards = [CARDS[code] for code in codes]
    require(cards, "name the cards that pay for it, such as: cast 8 with 8d")
    require(all(card.casts for card in cards), "hearts and jokers do not pay for spells")
    books.require_held(wizard, codes)
    short = cost - sum(card.value for card in cards)
    require(short <= 0, f"that is {short} short of {cost}; add a card, or spend a token to draw another")
    rites = []
    for card in cards:
        require(cost, f"the spell is paid for without the {card.name}, so keep it")
        paid = min(cost, card.value)
        cost -= paid
        rites.append(f"The {card.name} pays {paid}, and demands {card.demand(paid)}.")
    return rites
