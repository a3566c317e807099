"""The answers to `why`, in the terminal."""

from collections.abc import Iterator

from fightlog.cli.terminal import Row, Span, columns, listing, wrapped
from fightlog.cli.views.story import draw_passage
from fightlog.projections.fields import FIGHT, spelled
from fightlog.projections.story import Passage
from fightlog.projections.value_history import Change, StatusHistory
from fightlog.referee.reading.citations import Citation
from fightlog.referee.reading.explain import ExplainedRoll, ExplainedTerm, ExplainedValue, Explanation


def draw_explanation(found: Explanation) -> Iterator[Row]:
    rules = {rule.id: rule for rule in found.rules}
    yield from wrapped([(f"Action {found.action}: ", "dim"), (found.passage.headline, "head")])
    yield from wrapped((found.line, "dim"), 2)
    if found.by:
        yield from wrapped((f"Entered by {found.by}.", "dim"), 2)
    for aside in found.passage.asides:
        yield from wrapped((aside, "warn"), 2)
    for roll in found.rolls:
        yield ""
        yield from _roll(roll, rules)
    if found.spares:
        yield ""
        yield from wrapped(f"Rolled but not needed: {'; '.join(found.spares)}")
    if outcomes := [outcome for outcome in found.outcomes if outcome.text != found.passage.headline]:
        yield ""
        yield from columns([[_cited(rules[one.rule]) if one.rule else "", one.text] for one in outcomes], indent=0)
    yield from _rules(found.rules)


def draw_history(found: ExplainedValue) -> Iterator[Row]:
    whose = "The fight's" if found.name == FIGHT else f"{found.name}'s"
    began = f"It began at {spelled(found.start)}." if found.changes else "It has never changed."
    if found.since:
        began = f"{began[:-1]}{', in' if found.changes else ' since'} {found.since}."
    yield from wrapped([(f"{whose} {found.field} is {spelled(found.value)}.", "head"), f" {began}"])
    if found.changes:
        yield ""
        yield from listing([_change(change) for change in found.changes])
    if found.recap and found.recap.moments:
        yield from _recap(found.recap)
    yield from _rules(found.rules)


def _rules(rules: list[Citation]) -> Iterator[Row]:
    if known := [rule for rule in rules if rule.summary]:
        yield ""
        yield ("Rules", "head")
        for rule in known:
            changed = "".join(f" Here {key} = {spelled(value)}." for key, value in rule.house_rules.items())
            yield from wrapped([*_cited(rule, full=True), f": {rule.summary}", (changed, "warn")], 4, "  -")


def _roll(roll: ExplainedRoll, rules: dict[str, Citation]) -> list[Row]:
    total = "" if roll.total is None else f" = {roll.total}"
    by = f" by {roll.by}" if roll.by and roll.by != roll.name else ""
    dice = f"  {roll.dice}: {roll.shown} ({roll.origin})" if roll.shown else f"  {roll.dice}"
    table = [_term(term, "", rules) for term in roll.terms]
    table += [_term(term, "to reach: ", rules) for term in roll.against]
    return wrapped([(f"{roll.name}{by}{total}", "head"), (dice, "dice")]) + columns(table, right=[0])


def _term(term: ExplainedTerm, prefix: str, rules: dict[str, Citation]) -> list[Row]:
    return [term.amount, prefix + term.name, _cited(rules[term.rule]) if term.rule in rules else ""]


def _cited(rule: Citation, full: bool = False) -> list[Span]:
    """A rule's id. Its source follows if it is wholly a house default, and always when `full`."""
    house = "house" in rule.source and (full or "partly" not in rule.source)
    source: Span = (f" ({rule.source})", "warn" if house else "dim") if rule.source and (house or full) else ""
    return [rule.id if full else (rule.id, "dim"), source]


def _change(change: Change) -> list[Row]:
    cause = f" {change.cause}" if change.cause and change.cause != change.headline else ""
    step = f"{spelled(change.before)} → {spelled(change.after)}"
    return [(change.point or str(change.action), "dim"), (step, "dice"), (change.rule, "dim"), change.headline + cause]


def _recap(recap: StatusHistory) -> Iterator[Row]:
    yield ""
    yield ("How it came to this", "head")
    fight = ""
    for moment in recap.moments:
        if moment.point and not moment.point.startswith(f"{fight}/"):
            fight = moment.point.partition("/")[0]
            yield (f"  {fight}", "dim")
        yield from draw_passage(
            Passage(moment.action, moment.round, "", moment.headline, moment.dice, moment.outcomes, [])
        )
    if recap.harm:
        yield ""
        yield ("Who did it", "head")
        yield from columns([[share.by or "nobody named", str(share.amount), share.unit] for share in recap.harm], [1])
