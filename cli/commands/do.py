import click

from fightlog.cli import completing, options, terminal
from fightlog.cli.views.state import draw_glance
from fightlog.cli.views.story import draw_passage, draw_secret_note
from fightlog.cli.written import after_writing
from fightlog.usecases.playing import do, live_fight, warn_of_later_fights


@click.command("do", context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@options.log
@click.argument("line", nargs=-1, required=True, shell_complete=completing.line)
@options.by
@options.as_json
def command(log: str, line: tuple[str, ...], by: str, as_json: bool) -> None:
    """Append one action, and tell what happened.

    One argument is read as a line; several are taken as ready-made words.

    \b
    Example:
      fightlog do ambush.jsonl attack Orc Pit defence=parry rolled attack=5,4,3 defence=5,4,4
    """
    source = options.source(log)
    live = live_fight(source)
    done = do(live, line[0] if len(line) == 1 else line, by)
    with after_writing(log):
        warn_of_later_fights(source, live)
        if as_json:
            terminal.show_json(done.as_json())
        elif done.committed.story:
            terminal.show(row for passage in done.committed.story for row in draw_passage(passage))
            typed = line[0] if len(line) == 1 else " ".join(f'"{word}"' if " " in word else word for word in line)
            terminal.show(draw_secret_note(typed, done.committed.story))
            terminal.show(draw_glance(done.after.board, done.after.state))
