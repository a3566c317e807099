"""The odds of a fight for several values of one option, a row for each."""

from collections.abc import Callable, Iterator

from fightlog.cli.terminal import Row, columns, wrapped
from fightlog.cli.views.odds import NEW_DICE, chance_cell, draw_ignored, percent, tactics_in_words
from fightlog.cli.views.story import recorded_as
from fightlog.projections.wording import counted
from fightlog.referee.chance.varying import Variant, Varied


def draw_varied(varied: Varied) -> Iterator[Row]:
    variants = varied.variants
    start = f"After action {max(one.action for one in variants)}"
    yield from wrapped((f"{start}: {counted(varied.runs, 'fight')} for each value, with the same dice", "head"))
    yield ""
    side = _side_shown(variants[0])
    figures = _figures(varied, side)
    rows: list[list[Row]] = [[(title, "head") for title in (varied.key, *figures)]]
    yield from columns(
        [*rows, *([one.value, *(figure(one) for figure in figures.values())] for one in variants)], indent=0
    )
    yield ""
    means = "go down and die" if varied.can_kill else "go down"
    yield from wrapped((f"The figures are for {side}, with how many of them {means} on average.", "dim"))
    yield from wrapped((f"{tactics_in_words(varied.tactics)} In brackets, 95% intervals.", "dim"))
    for text in variants[0].assumed:
        if all(text in one.assumed for one in variants):
            yield from wrapped((text, "dim"))
    warned: dict[str, list[str]] = {}
    for one in variants:
        for text in _warnings(one):
            warned.setdefault(text, []).append(one.value)
    for text, values in warned.items():
        label = "" if len(values) == len(variants) else f"With {varied.key}={','.join(values)}: "
        yield from wrapped((label + text, "warn"))
    yield from draw_ignored(varied.ignored)


def _side_shown(first: Variant) -> str:
    """The side that joined first, which as a rule is the players'."""
    return next(iter(first.sides))


def _figures(varied: Varied, side: str) -> dict[str, Callable[[Variant], Row]]:
    def how_many(variant: Variant, dead: bool) -> str:
        return f"{sum(one.dead if dead else one.down for one in variant.fighters.values() if one.side == side):.2f}"

    figures: dict[str, Callable[[Variant], Row]] = {"Wins": lambda one: chance_cell(one.sides[side])}
    if any(one.draw for one in varied.variants):
        figures["Draw"] = lambda one: percent(one.draw)
    figures["Go down"] = lambda one: how_many(one, dead=False)
    if varied.can_kill:
        figures |= {"Die": lambda one: how_many(one, dead=True), "All die": lambda one: percent(one.all_dead[side])}
    figures["Rounds"] = lambda one: str(one.rounds.median)
    if any(one.difficulty for one in varied.variants):
        figures["By the book"] = lambda one: one.difficulty.grade if one.difficulty else ""
    return figures


def _warnings(variant: Variant) -> Iterator[str]:
    if halt := variant.halt:
        which = recorded_as(halt.action).capitalize()
        yield f"{which} is refused ({halt.why}), so the fight starts just before it. An earlier --at is fairer."
    if variant.new_dice:
        yield NEW_DICE
    if variant.note:
        yield variant.note
