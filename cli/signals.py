"""A closed terminal, a `kill` or Ctrl-C ends a command in good order, never in a step that must not be cut short."""

import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

_ENDINGS = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM", "SIGBREAK") if hasattr(signal, name)]


@contextmanager
def exiting_in_order() -> Iterator[None]:
    """Make the signals that would end the process at once raise SystemExit instead."""

    def leave(number: int, frame: object) -> None:
        for ending in _ENDINGS:
            signal.signal(ending, signal.SIG_IGN)  # a hang-up comes from the kernel and again from the shell
        raise SystemExit(128 + number)

    with _handled([ending for ending in _ENDINGS if signal.getsignal(ending) != signal.SIG_IGN], leave):
        yield


@contextmanager
def undisturbed() -> Iterator[None]:
    """Put off the signals that end the process until the block is over, and ignore Ctrl-C."""
    with put_off(_ENDINGS), _handled([signal.SIGINT], lambda number, frame: None):
        yield


@contextmanager
def put_off(numbers: Iterable[int]) -> Iterator[None]:
    """Let these signals take effect only when the block is over."""
    waiting: set[int] = set()
    try:
        with _handled(numbers, lambda number, frame: waiting.add(number)):
            yield
    finally:
        for number in waiting:
            signal.raise_signal(number)


@contextmanager
def _handled(numbers: Iterable[int], handler: Callable[[int, object], None]) -> Iterator[None]:
    before = {number: signal.signal(number, handler) for number in numbers}
    try:
        yield
    finally:
        for number, old in before.items():
            signal.signal(number, old)
