"""Numbers, lists and names as English words."""

from collections.abc import Iterable


def words(name: str) -> str:
    """`left leg`, for `left_leg`."""
    return name.replace("_", " ")


def counted(number: float, thing: str, things: str = "") -> str:
    """`1 point`, `2 points`."""
    return f"{number:,} {thing if number == 1 else things or thing + 's'}"


def hit_points(hp: int, max_hp: int | None) -> str:
    """`3 of 10 hit points`."""
    return counted(hp, "hit point") if max_hp is None else f"{hp:,} of {counted(max_hp, 'hit point')}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """`a, b and c`."""
    *most, final = [*items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def abridged(items: list[str], most: int, lead: str = "") -> list[str]:
    """The first `most`, then `3 more` in place of the rest, after `lead`."""
    return items if len(items) <= most else [*items[:most], f"{lead}{len(items) - most:,} more"]


def duration(seconds: int) -> str:
    """`2 hours 5 minutes`: every unit that is not zero."""
    parts = []
    for size, unit in ((86400, "day"), (3600, "hour"), (60, "minute"), (1, "second")):
        number, seconds = divmod(seconds, size)
        if number:
            parts.append(counted(number, unit))
    return " ".join(parts) or "0 seconds"
