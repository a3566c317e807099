"""The story in the terminal: round by round, each action with its dice and what came of it."""

from collections.abc import Iterable, Iterator

from fightlog.cli.terminal import Row, Span, wrapped
from fightlog.events.free_text import has_bare_secret
from fightlog.projections.parts import CampaignPassage
from fightlog.projections.story import Passage
from fightlog.projections.wording import counted

MARGIN = 6  # room for an action's number
_MOST_ROLLS = 12


def draw_story(passages: Iterable[Passage]) -> Iterator[Row]:
    """A campaign's passages say which fight they are in, and each fight gets a heading."""
    round_, fight = 0, ""
    for passage in passages:
        if isinstance(passage, CampaignPassage) and passage.fight != fight:
            yield from [""] if fight else []
            round_, fight = 0, passage.fight
            yield from fight_heading(passage.title, fight)
        if passage.round and passage.round != round_:
            yield ""
            yield (f"Round {passage.round}", "head")
        round_ = passage.round
        yield from draw_passage(passage)


def draw_passage(passage: Passage) -> list[Row]:
    tags = [tag for tag in (passage.label, "secret" if passage.secret else "") if tag]
    headline: list[Span] = [(passage.headline, "head"), (f"  [{', '.join(tags)}]" if tags else "", "dim")]
    rows = numbered(passage.action, headline)
    dice = [] if passage.dated else passage.dice[:_MOST_ROLLS]
    if more := len(passage.dice) - len(dice):
        dice.append(f"{f'{more} more' if dice else counted(more, 'roll')}; `why` shows them")
    if dice:
        rows += wrapped((" · ".join(dice), "dice"), MARGIN)
    for paragraph in passage.paragraphs:
        rows += wrapped(paragraph, MARGIN)
    for aside in passage.asides:
        rows += wrapped((aside, "warn"), MARGIN)
    return rows


def draw_secret_note(typed: str, story: Iterable[Passage]) -> list[Row]:
    """A warning for a hidden note that was typed without quotes, since `secret` may have been part of its text."""
    hidden = any(passage.secret and passage.line.startswith("note ") for passage in story)
    if not (hidden and has_bare_secret(typed) and typed.lower().split()[0] != "include"):
        return []
    fix = 'If the word belongs to the text, undo and put the text in quotes: note "secret door found".'
    return wrapped((f"The word `secret` hides this note from the players. {fix}", "warn"), MARGIN)


def numbered(action: int | None, row: Row) -> list[Row]:
    """A paragraph with an action's number in its margin."""
    return wrapped(row, MARGIN, (f"{action or '':>4}", "dim"))


def fight_heading(title: str, where: str) -> list[Row]:
    return wrapped([(f"── {title} ──", "head"), (f"  {where}", "dim")])


def recorded_as(action: int | None) -> str:
    """What to call a line of an edited fight, by its number in the record if it has one."""
    return f"action {action}" if action else "an inserted line"
