"""House settings: the numbers and tables that a table may change."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Generic, TypeVar, cast

from msgspec import Struct

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Setting(Struct, Generic[T_co], frozen=True, eq=False):
    """A whole number, a yes or no, a text, or a list of numbers or texts.

    `low` and `high` bound each number. `words` lists the texts allowed, or those allowed in place of a number.
    `length` fixes a list's length. `check` raises BadInput for a value that is wrong in some other way.
    `short` is a key by which the `rules` line may give it.
    """

    key: str
    rule: str
    default: T_co
    summary: str
    low: int = 0
    high: int = 1000
    words: tuple[str, ...] = ()
    length: int | None = None
    check: Callable[[T_co], object] | None = None
    short: str = ""


class House(dict[Setting[object], object]):
    """The values in force: `house[SETTING]`. A plain dict underneath, since rules read it on every roll."""

    if TYPE_CHECKING:

        def __getitem__(self, setting: Setting[T]) -> T: ...


def house_of(settings: Iterable[Setting[object]], recorded: Mapping[str, object]) -> House:
    """The values that a log recorded, with the default for each setting that is newer than the log."""
    values = {setting: recorded.get(setting.key, setting.default) for setting in settings}
    return cast(House, {setting: tuple(value) if type(value) is list else value for setting, value in values.items()})
