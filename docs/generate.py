"""Writes the pages that are made from the code: one for each ruleset, and the commands' help."""

from inspect import cleandoc
from pathlib import Path
from textwrap import dedent

import click

from fightlog.cli.main import fightlog
from fightlog.formats.rulebook import manual_page
from fightlog.rules.registry import built_in, rulebook

DOCS = Path(__file__).parent

_COMMANDS = """\
# Commands

Generated from the commands' help by `make generated`.

FIGHT is a log (`.jsonl`), a script (`.fight`, played in memory), a [campaign's folder](campaigns.md) or
`example:NAME`. POINT is described with [the notation](notation.md#points). Errors are printed on standard error, with
the place, the cause and the fix. Output is plain when piped or under `NO_COLOR`.

| Option of many commands | Does |
|---|---|
{common}

| Exit code | Meaning |
|---|---|
| 0 | Fine |
| 1 | A finding of the audit, a failed `expect`, or a damaged log, whose sound part is shown all the same |
| 2 | Bad input, or a line that the rules refuse |
| 130 | Stopped with Ctrl-C |
"""
# Said once at the top of the page, and only named under each command.
_COMMON = {
    "--players": "Show only what [the players may know](trust.md#secrets).",
    "--force": "Replace the file if it exists. Without it no command overwrites a file.",
    "--json": "Print JSON.",
}


def pages() -> dict[Path, str]:
    rules = {DOCS / "rules" / f"{name}.md": manual_page(rulebook(name)) for name in built_in()}
    return {**rules, DOCS / "commands.md": _commands()}


def _commands() -> str:
    top = click.Context(fightlog, info_name="fightlog")
    commands = (fightlog.get_command(top, name) for name in fightlog.list_commands(top))
    head = _COMMANDS.format(common="\n".join(f"| `{flag}` | {does} |" for flag, does in _COMMON.items()))
    return "\n".join([head, *(_section(command, top) for command in commands if command)])


def _section(command: click.Command, top: click.Context) -> str:
    """Made from the command's parts rather than its `--help`, whose layout changes with click's version."""
    text, _, example = cleandoc(command.help or "").partition("\b\nExample:\n")
    arguments = [_argument(part) for part in command.params if isinstance(part, click.Argument)]
    options = [part for part in command.params if isinstance(part, click.Option)]
    common = [f"[{option.opts[0]}]" for option in options if option.opts[0] in _COMMON]
    lines = [f"## {command.name}\n", f"`{' '.join(['fightlog', str(command.name), *arguments, *common])}`\n"]
    lines += [text.replace("\b\n", "").strip(), f"\n```text\n{dedent(example)}\n```\n"]
    if own := [option for option in options if option.opts[0] not in _COMMON]:
        lines += ["| Option | Does |", "|---|---|", *(_option(option, top) for option in own), ""]
    return "\n".join(lines)


def _argument(argument: click.Argument) -> str:
    name = argument.metavar or f"{argument.name}{'...' if argument.nargs < 0 else ''}".upper()
    return name if argument.required or argument.metavar else f"[{name}]"


def _option(option: click.Option, top: click.Context) -> str:
    value = option.metavar or option.make_metavar(top).strip("[]")
    words = [", ".join(option.opts + option.secondary_opts), *([] if option.is_flag else [value])]
    return "| `{}` | {} |".format(*(cell.replace("|", "\\|") for cell in (" ".join(words), option.help or "")))


if __name__ == "__main__":
    for path, text in pages().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
