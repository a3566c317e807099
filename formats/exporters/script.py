"""A log as a script with every die filled in. Each line is played as it is written, to be sure that it records back."""

from collections.abc import Iterator
from itertools import islice, takewhile
from pathlib import Path

from msgspec import json
from msgspec.structs import replace

from fightlog.events.core import Action, Opened, Rolled, Spare, Totalled
from fightlog.events.errors import BadInput, FightlogError
from fightlog.events.facts.common import Continued, Fact, Joined, Restated, StatusChanged, Waived
from fightlog.events.log.chain import bare
from fightlog.events.log.paths import EXAMPLE, examples
from fightlog.events.log.reader import Log
from fightlog.events.notation import Line, Option, parse, parse_recorded
from fightlog.events.text import normalise, printable
from fightlog.formats.exporters.exported import Exported
from fightlog.formats.importers.transcript import Transcript
from fightlog.formats.typed_dice import as_typed, none_generated
from fightlog.projections.fields import spelled
from fightlog.projections.points import opening_at
from fightlog.projections.rolls import numbers_of, rolls_in
from fightlog.referee.judging.comparable import comparable_events
from fightlog.referee.judging.earlier import Earlier
from fightlog.referee.judging.script import Script
from fightlog.referee.reading.fight import open_fight
from fightlog.rules.registry import rulebook

BREACH = "a breach, kept as played"
_INSTEAD = "export it --as html, markdown or csv instead"


def as_script(log: Log, *, players: bool = False) -> Exported:
    """The players' view may lack lines that later ones depend on, so there a difference is only a warning."""
    imported = any(action.declared.origin == "imported" for action in log.actions())
    lines, warnings = _imported(log) if imported else _played(log, players)
    remarks = [f"# Note: {warning}." for warning in warnings]
    return Exported("".join(f"{_printable_but_tabs(line)}\n" for line in remarks + lines), warnings)


def _printable_but_tabs(line: str) -> str:
    """A tab is harmless, and spelled out it would be read back as a backslash and a t."""
    return "\t".join(map(printable, line.split("\t")))


def _played(log: Log, players: bool) -> tuple[list[str], list[str]]:
    script, lines, warnings = Script(), [], []
    in_step, round_, done = True, 0, 0
    if next(log.actions()).is_carried:
        if players:
            raise BadInput(f"its script would go on from the earlier fight's log, secrets and all; {_INSTEAD}")
        carried = list(takewhile(lambda action: action.is_carried, log.actions()))
        script, line, source = _continuing(log, carried)
        lines, warnings, done = [line], [f"the script goes on from {source}, and needs it to record"], len(carried)
    for action in islice(log.actions(), done, None):
        # In the players' view a hidden fighter's entrance counts as carried, too.
        if action.is_carried and not players:
            cause = f"action {action.number} was carried over, but an edit has put a line before it"
            raise BadInput(f"{cause}, so no script can give it; {_INSTEAD}")
        spellings = spellings_of(action)
        line, problem = _first_that_plays(script, action, spellings) if in_step else (next(spellings), "")
        if problem and not players:
            raise BadInput(f"no script can give action {action.number} again, as {problem}; {_INSTEAD}")
        if problem:
            in_step = False
            warnings.append(f"without its secrets the fight does not record back from action {action.number} on")
        if action.declared.as_played:
            warnings.append(f'action {action.number} is a breach; the script allows it with ruling="{BREACH}"')
        if script.referee and script.referee.state.round != round_:
            round_ = script.referee.state.round
            lines.append("")
        lines.append(line)
    return lines, warnings


def _continuing(log: Log, carried: list[Action]) -> tuple[Script, str, str]:
    """A script that has played the `rules` line which gives these actions, that line, and the fight that it names."""
    opening, folder = carried[0].declared, log.path.parent if log.path else Path(log.name).parent
    facts = [event for action in carried for event in action.events]
    link = next((fact for fact in facts if isinstance(fact, Continued)), None)
    if link is None or not isinstance(opening, Opened):
        raise BadInput(f"an edit has removed the link to the earlier fight, so no script can give it; {_INSTEAD}")
    shipped = not (folder / link.earlier).exists() and Path(link.earlier).stem in examples()
    sides = {fact.who: fact.side for fact in facts if isinstance(fact, Joined | Restated)}
    dead = any(isinstance(fact, StatusChanged) and fact.status == "dead" for fact in facts)
    everyone = Earlier(EXAMPLE * shipped + link.earlier, link.receipt, (), dead)
    try:
        inherited = opening_at(open_fight(everyone.path(folder)).log).settings
        line = _rules_line(parse_recorded(opening.line) or Line("rules"), opening, inherited)
        for earlier in (everyone, replace(everyone, sides=tuple(dict.fromkeys(sides.values())))):
            script = Script()
            if list(map(_facts, script.play(earlier.on(line), folder))) == list(map(_facts, carried)):
                return script, str(earlier.on(line)), earlier.source
    except FightlogError as error:
        fix = f"put {link.earlier}, as it was then, beside this log, or {_INSTEAD}"
        raise BadInput(f"its script must go on from {link.earlier}, which cannot be used; {fix}") from error
    raise BadInput(f"what was carried over is not what {link.earlier} gives, so no script can give it; {_INSTEAD}")


def _imported(log: Log) -> tuple[list[str], list[str]]:
    """What was played after the import is transcribed as well, since its lines rest on the source's turns and names."""
    actions = log.actions()
    script = Script()
    first = next(actions)
    line, problem = _first_that_plays(script, first, spellings_of(first))
    if script.referee is None:
        raise BadInput(f"no script can give action 1 again, as {problem}; {_INSTEAD}")
    transcript = Transcript(script.referee)
    for action in actions:
        transcript.add(action)
    return [line, *transcript.lines], transcript.losses()


def spellings_of(action: Action) -> Iterator[str]:
    """Ways to write an action's line, to try in order: with all its dice, without spares, and with sums for faces.

    An edit can leave spares that the verb does not know, and the faces may be too many for one line.
    """
    declared = action.declared
    line = parse_recorded(declared.line) or Line("note", (declared.line,))
    if isinstance(declared, Opened):
        yield str(_rules_line(line, declared, {}))
        return
    if line.option("ruling") is None and (declared.ruling or declared.as_played):
        line = replace(line, options=(*line.options, Option("ruling", declared.ruling or BREACH)))
    used = [(roll.name, as_typed(roll)) for roll in rolls_in(action.events) if roll.dice]
    taken = {normalise(event.name) for event in action.events if isinstance(event, Rolled | Totalled)}
    spares: dict[str, tuple[int, ...]] = {}
    for event in action.events:
        if type(event) is Spare and normalise(event.name) not in taken:
            spares[event.name] = spares.get(event.name, ()) + numbers_of(event)
    yield str(replace(line, dice=(*used, *spares.items())))
    yield str(replace(line, dice=tuple(used)))
    yield str(replace(line, dice=tuple((name, (sum(numbers),)) for name, numbers in used)))


def _rules_line(line: Line, opening: Opened, inherited: dict[str, object]) -> Line:
    """A house file's settings stand on the line itself. The seed goes: it would only repeat the dice already drawn."""
    settings = rulebook(opening.ruleset).settings
    dropped = {"house", "seed", *settings, *(setting.short for setting in settings.values())}
    options = [option for option in line.options if normalise(option.key) not in dropped]
    for key, setting in settings.items():
        value = _setting_text(opening.settings.get(key, setting.default))
        if value != _setting_text(inherited.get(key, setting.default)):
            options.append(Option(setting.short or key, value))
    return replace(line, options=tuple(options))


def _setting_text(value: object) -> str:
    return ",".join(map(spelled, value)) if isinstance(value, list | tuple) else spelled(value)


def _first_that_plays(script: Script, action: Action, spellings: Iterator[str]) -> tuple[str, str]:
    """The first spelling that the rules accept, and why it does not give the recorded facts, or "" if it does."""
    failures = []
    for text in spellings:
        try:
            line = parse(text)
            assert line
            played = (
                list(script.play(line, Path()))
                if script.referee is None
                else [script.referee.judge(line, fresh=none_generated)]
            )
        except FightlogError as error:
            failures.append((text, f"its line now fails ({error.message})"))
            continue
        same = _facts(played[0]) == _facts(action)
        return text, "" if same else "today's rules give another outcome than the recorded one (see `fightlog audit`)"
    return failures[0]


def _facts(action: Action) -> list[object]:
    facts = [event for event in comparable_events(action) if isinstance(event, Fact) and type(event) is not Waived]
    return [json.decode(json.encode(bare(fact))) for fact in facts]
