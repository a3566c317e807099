"""The `fightlog` command: loads a subcommand when it is called, and turns errors into messages and exit codes."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from io import TextIOWrapper
from typing import TextIO

import click

from fightlog.cli import BAD_INPUT, FOUND_SOMETHING, INTERRUPTED, terminal
from fightlog.cli.file_arguments import with_files_found
from fightlog.events.errors import MISFITS, Damaged, ExpectFailed, Faults, FightlogError, unknown
from fightlog.events.log.paths import readable
from fightlog.events.text import printable


class Commands(click.Group):
    """Each module of `commands` holds one, as `command`. A trailing `_` keeps a name from being a Python keyword."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_modules())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if (module := _modules().get(cmd_name.lower())) is None:
            return None
        command: click.Command = import_module(f"fightlog.cli.commands.{module}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Whole sentences, where click would cut them off at the line's end."""
        commands = {name: self.get_command(ctx, name) for name in self.list_commands(ctx)}
        with formatter.section("Commands"):
            formatter.write_dl([(name, one.get_short_help_str(200)) for name, one in commands.items() if one])

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not ctx.resilient_parsing and not args[0].startswith("-") and args[0].lower() not in _modules():
            ctx.fail(unknown("command", args[0], sorted(_modules())).message)
        name, command, words = super().resolve_command(ctx, args)
        return name, command, with_files_found(command, ctx, words) if command else words

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _printable_usage_errors():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        faults = deferred_faults()
        words = list(ctx.args)
        try:
            with _printable_usage_errors():
                super().invoke(ctx)
            sys.stdout.flush()
        except FightlogError as error:
            if error not in faults:
                faults.append(error)
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except OSError as error:
            if is_closed_pipe(error):
                discard_output(sys.stdout)  # the reader has what it wanted
            else:
                cause = error.strerror or error
                faults.append(FightlogError(f"{cause}; check the file and the disk", str(error.filename or "")))
        except MemoryError:
            faults.append(FightlogError("there is not enough memory for that; free some, or ask for less at once"))
        except MISFITS:
            from fightlog.usecases.auditing import forgery_among

            # Forged values can trip any view or rule. Without a forgery this is our own bug, and must not be hidden.
            if not (forgery := forgery_among(words)):
                raise
            faults.append(forgery)
        ctx.exit(report(faults))


@contextmanager
def _printable_usage_errors() -> Iterator[None]:
    """Click repeats the user's words in its errors, escape codes and all."""
    try:
        yield
    except click.exceptions.NoArgsIsHelpError:
        raise
    except click.UsageError as error:
        lines = error.format_message().expandtabs().split("\n")
        raise click.UsageError("\n".join(map(printable, lines)), error.ctx) from None


def is_closed_pipe(error: OSError) -> bool:
    """Windows reports a write to a closed pipe as an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def discard_output(stream: TextIO) -> None:
    """After a failed write, Python would try again as it shuts down, and exit with 120."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def deferred_faults() -> list[FightlogError]:
    """What is reported, and sets the exit code, once the running command has shown all that it can."""
    faults: list[FightlogError] = click.get_current_context().ensure_object(list)
    return faults


def report(errors: list[FightlogError]) -> int:
    """Print errors, and give the exit code that they call for."""
    faults = [fault for error in errors for fault in (error.faults if isinstance(error, Faults) else [error])]
    terminal.show([(readable(said), "bad") for said in dict.fromkeys(map(str, faults))], err=True)
    return max((FOUND_SOMETHING if isinstance(one, Damaged | ExpectFailed) else BAD_INPUT for one in faults), default=0)


def _modules() -> dict[str, str]:
    files = os.listdir(os.path.join(os.path.dirname(__file__), "commands"))
    return {file[:-3].rstrip("_"): file[:-3] for file in files if file.endswith(".py") and file[0] != "_"}


@click.group("fightlog", cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="fightlog")
def fightlog() -> None:
    """A combat log for tabletop role-playing games: replay, explain, audit and branch any fight.

    FIGHT is a log (.jsonl), a script (.fight), a campaign's folder or example:NAME. POINT is an action's number or
    label, r3 (just after round 3 began), e42 (after event 42) or end.

    \b
    Example:
      fightlog replay example:orc
    """


def _repeat_lost_interrupt(lost: "sys.UnraisableHookArgs") -> None:
    """Python drops what is raised in a finalizer or while it forks a worker. A Ctrl-C is sent again after that."""
    if lost.exc_type is not KeyboardInterrupt:
        sys.__unraisablehook__(lost)
        return
    import signal
    import threading

    def send() -> None:
        if sys.platform == "win32":
            signal.raise_signal(signal.SIGINT)
        else:  # sent to this thread, it would not wake the main one from a wait
            signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)

    timer = threading.Timer(0.05, send)
    timer.daemon = True  # a command that is over by then needs no stopping
    timer.start()


def main() -> None:
    sys.unraisablehook = _repeat_lost_interrupt
    if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING"):
        # Its console shows any letter, but redirected output would get the code page, which lacks most.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, TextIOWrapper) and not stream.isatty():
                stream.reconfigure(encoding="utf-8")
    terminal.prepare()
    fightlog(prog_name="fightlog", windows_expand_args=False)
