"""The `fightlog` program, also run as `python -m fightlog`."""

import gc

from fightlog.cli import INTERRUPTED


def main() -> None:
    # Importing makes many objects and no garbage. Not searching them, now or on exit, saves a sixth of a short command.
    gc.set_threshold(50_000)
    try:
        try:
            from fightlog.cli import main as commands

            commands.main()
        finally:
            gc.freeze()
    except KeyboardInterrupt:  # before a command began, or once more while it was stopping
        raise SystemExit(INTERRUPTED) from None


if __name__ == "__main__":
    main()
