"""Writes the manual's page on powers from their definitions."""

import sys
from collections.abc import Iterator, Mapping
from typing import Literal, get_args, get_origin

from pydantic.fields import FieldInfo

from pipeline.core.attributes import ATTRIBUTES
from pipeline.games.duel.powers import FAMILIES, SNARES, WAGERS, Power, Snare, Wager

PAGE = "docs/powers.md"

_OPENING = f"""\
<!-- Generated: python -m pipeline.games.duel.powers.manual > {PAGE} -->
# Special Powers

A Witch has one power or none, under `power:` in her file. You choose its `name`, its `family` and the
family's settings. The rules text on her card is generated from the definition that the engine plays, so you
never write it. [The duel](duel.md) has the order in which powers resolve, and [balance](balance.md) tells you
whether the one you chose suits her numbers, or [finds one that does](balance.md#fitting-powers).

An attribute is one of {", ".join(f"`{name}`" for name in ATTRIBUTES)}. A Witch who
"fights 10 higher" adds 10 to whichever attribute is contested.

## Families
"""

_CLOSING = """\
## Adding a family, a wager or a snare

A power is made of clauses, in `pipeline/games/duel/powers/`. A clause is an effect (`effects.py`,
`payoffs.py`) with its conditions (`conditions.py`, `triggers.py`), and each of those holds its wording beside
its behaviour.

1. Add a class to `families.py`, above `FAMILIES`. A wager or a snare is a line in `wagers.py` or `snares.py`.

   ```python
   class Spite(Power):
       step = Step.NEXT_FIGHT
       summary = "If she loses, the opponent's next Witch is lower."
       example: ClassVar = {"amount": 20}
       family: Literal["spite"]
       amount: Amount = 20

       def clauses(self) -> tuple[Clause, ...]:
           return (Clause(payoffs.NextWitch("opponent", -self.amount), conditions.Loses()),)
   ```

2. Draw a family's glyph under `signs` in `templates/press/glyphs.typ`. Until then it is a plain ring.
3. Add any new word that it prints to `pipeline/deck/privacy/own_words.txt`.
4. Give it to a starter Witch, raise the count in `tests/games/duel/test_powers.py`, and run `make docs` and
   `witchpress build`.

The file reader, the schemas, the studio, the engine, the bots, the field guide and `balance --fit` take it
from there.
"""


def powers_page() -> str:
    lines = [_OPENING, "| Step | Family | What it does |", "|---|---|---|"]
    lines += [
        f"| {model.step.label} | [{model.title}](#{name}) | {model.summary} |"
        for name, model in FAMILIES.items()
    ]
    for name, model in FAMILIES.items():
        lines += _family(name, model)
    lines += _terms("Wagers", "risk", "wager", WAGERS)
    lines += _terms("Snares", "trap", "snare", SNARES)
    return "\n".join([*lines, "", _CLOSING])


def _family(name: str, model: type[Power]) -> Iterator[str]:
    yield from ("", f"### {model.title}", "", "```yaml", "power:", "  name: HER POWER", f"  family: {name}")
    for key, value in model.example.items():
        yield f"{f'  {key}: {value}':26}# {_choices(key, model.model_fields[key])}"
    example = model.model_validate({"name": "HER POWER", "family": name, **model.example})
    yield from ("```", "", f"> {example.text}")


def _choices(key: str, field: FieldInfo) -> str:
    options = get_args(field.annotation) if get_origin(field.annotation) is Literal else ()
    if options == ATTRIBUTES:
        allowed = "an attribute"
    elif options in (tuple(WAGERS), tuple(SNARES)):
        allowed = f"one of the {key}s below"
    elif options:
        allowed = f"{', '.join(options[:-1])} or {options[-1]}"
    else:
        allowed = " to ".join(str(getattr(limit, "ge", None) or limit.le) for limit in field.metadata)
    return allowed if field.is_required() else f"{allowed}; {field.default} if left out"


def _terms(heading: str, family: str, key: str, registry: Mapping[str, Wager | Snare]) -> Iterator[str]:
    yield from ("", f"## {heading}", "", f"Under `power:`, with `family: {family}`.", "")
    yield from ("| Write | Terms |", "|---|---|")
    for name, terms in registry.items():
        yield f"| `{key}: {name}` | {terms.summary} |"


if __name__ == "__main__":
    sys.stdout.write(powers_page())
