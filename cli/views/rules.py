"""A ruleset's reference in the terminal."""

from collections.abc import Iterator

from fightlog.cli.terminal import Row, columns, wrapped
from fightlog.formats.rulebook import toml_value
from fightlog.projections.wording import counted
from fightlog.referee.reading.reference import Reference, RuleEntry, VerbEntry


def draw_reference(found: Reference) -> Iterator[Row]:
    yield from wrapped([(found.name, "head"), f": {found.summary}"])
    for rule in found.rules:
        yield ""
        yield from _rule(rule)
    for verb in found.verbs:
        yield ""
        yield from _verb(verb)
    if found.tactics:
        yield ""
        yield ("Tactics", "head")
        yield from columns([[tactic.name, tactic.summary] for tactic in found.tactics])
    yield from _content(found)
    if found.disagreements:
        yield ""
        yield ("Where the rulebook disagrees with itself", "head")
        yield from (row for disagreement in found.disagreements for row in wrapped(disagreement, 4, "  -"))
    if found.notice:
        yield ""
        yield from wrapped((found.notice, "dim"))


def _content(found: Reference) -> Iterator[Row]:
    for kind, totals in found.totals.items():
        own = [one for one in found.content if one.kind == kind]
        counts = ", ".join(f"{count} {status}" for status, count in totals.items())
        yield ""
        yield [(counted(len(own), kind, f"{kind[:-1]}ies" if kind[-1] == "y" else ""), "head"), f": {counts}"]
        yield from columns(
            [[one.name, (one.status, "warn" if one.reminders else "dim"), " ".join(one.reminders)] for one in own]
        )
    if len(found.content) == 1:
        yield from (row for line in found.content[0].definition.splitlines() for row in wrapped((line, "dice"), 2))


def _rule(rule: RuleEntry) -> Iterator[Row]:
    source = f"  {rule.basis}: {rule.source}" if rule.basis else ""
    yield [(rule.id, "head"), (source, "warn" if "H" in rule.basis else "dim")]
    yield from wrapped(rule.summary, 2)
    if words := rule.verbs + rule.flags:
        yield from wrapped((f"On a line: {', '.join(words)}", "dim"), 2)
    for setting in rule.settings:
        name = setting.key.removeprefix(f"{rule.id}.")
        yield from wrapped(
            [(f"{name} = {toml_value(setting.default)}", "dice"), (f"  {setting.summary}", "dim")], 4, "  ·"
        )


def _verb(verb: VerbEntry) -> Iterator[Row]:
    yield from wrapped((verb.usage, "head"))
    yield from wrapped(verb.summary, 2)
    if verb.rolls:
        yield from wrapped((f"Rolls: {', '.join(verb.rolls)}", "dim"), 2)
    yield from wrapped((f"Example: {verb.example}", "dice"), 2)
