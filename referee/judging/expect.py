"""`expect` checks a fight as a balance assertion checks a ledger. It changes nothing."""

from typing import NoReturn

from msgspec.structs import replace

from fightlog.events.errors import BadInput, ExpectFailed, Refused, unknown
from fightlog.events.notation import Line, Option
from fightlog.events.text import DASHES, normalise
from fightlog.projections.fields import FIGHT, fields_of, fighter_named, spelled, value_at
from fightlog.referee.judging.referee import Referee

_TRUTH = {"true": "yes", "false": "no", "null": "none"}


class _Accepted(Exception):
    """Stops a line at its first die or fact. Rules refuse before that, so they have accepted it."""


def check(referee: Referee, line: Line) -> None:
    subject = normalise(line.words[0]) if line.words else ""
    if subject == "refused":
        refusal(referee, line)
        return
    if len(line.words) != 1 or not line.options or line.dice or any(option.op != "=" for option in line.options):
        raise BadInput("write `expect NAME FIELD=VALUE`, with `fight` or `total` for NAME, or `expect refused LINE`")
    if subject == "total":
        who, found = "total", [_total(referee, option) for option in line.options]
    else:
        who = FIGHT if subject == FIGHT else fighter_named(referee.state, line.words[0]).name
        fields = fields_of(referee.board, referee.state, who)
        keys = (referee.book.aliases.get(normalise(option.key), option.key) for option in line.options)
        found = [value_at(referee.board, fields, key) for key in keys]
    wrong = [
        f"{option.key}={option.value}, but it is {spelled(value)}"
        for option, value in zip(line.options, found, strict=True)
        if not _matches(option.value, value)
    ]
    if wrong:
        raise ExpectFailed(f"expected {who} {'; and '.join(wrong)}")


def refusal(referee: Referee, expectation: Line) -> Refused:
    """The refusal that an `expect refused` line counts on."""
    if len(expectation.words) < 2:
        raise BadInput("`expect refused` needs the line that the rules should refuse")
    line = replace(expectation, verb=normalise(expectation.words[1]), words=expectation.words[2:])
    try:
        referee.bind(line)
    except BadInput as error:
        raise ExpectFailed(f"expected the rules to refuse `{line}`, but it is mistyped: {error.message}") from None
    if refused := refusal_of(referee, line):
        return refused
    raise ExpectFailed(f"expected the rules to refuse `{line}`, but they do not")


def refusal_of(referee: Referee, line: Line) -> Refused | None:
    """What the rules have against a line as things stand. No die is rolled."""
    try:
        referee.judge(replace(line, dice=()), fresh=_stop, watch=_stop, keep=False)
    except Refused as refused:
        return refused
    except (_Accepted, BadInput):
        pass
    return None


def _stop(die_or_event: object) -> NoReturn:
    raise _Accepted


def _total(referee: Referee, option: Option) -> int | None:
    totals = {normalise(name): total for name, total in referee.totals.items()}
    if normalise(option.key) in totals:
        return totals[normalise(option.key)]
    # A misspelt roll was never rolled either, and would make `=none` a check that cannot fail.
    known = [name for verb in referee.book.verbs.values() for name in verb.roll_names(referee.state)]
    if normalise(option.key).removesuffix(".2") not in map(normalise, known):
        raise unknown("roll", option.key, known)
    return None


def _matches(expected: str, value: object) -> bool:
    if isinstance(value, int | float) and not isinstance(value, bool):
        try:
            return float(expected.translate(DASHES)) == value
        except ValueError:
            return False
    wanted = normalise(expected)
    if isinstance(value, list) and value:  # typed with commas, and spelled with a space after each
        wanted = ", ".join(item.strip() for item in wanted.split(","))
    return normalise(spelled(value)) in (wanted, _TRUTH.get(wanted))
