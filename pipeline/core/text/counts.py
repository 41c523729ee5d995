"""A number with its noun."""


def counted(number: int, one: str, many: str | None = None) -> str:
    """`many` is needed only where the plural is not a plain "s"."""
    return f"{number:,} {one if number == 1 else many or f'{one}s'}"
