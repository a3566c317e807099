"""A campaign's recap as Markdown."""

from collections.abc import Iterator

from fightlog.formats.exporters.campaign_text import ToldCampaign, ToldFight
from fightlog.formats.exporters.markdown import cut, escaped, fits_one_message, section, story_lines
from fightlog.projections.wording import abridged


def in_full(told: ToldCampaign) -> str:
    """The contents, a few lines on each fight, the characters, and then the whole story."""
    contents = [f"{escaped(night)}: {', '.join(map(_name, fights))}" for night, fights in told.nights]
    lines = [*_top(told), *section("Contents", contents), *_fights(told.fights), *_characters(told)]
    for passages in told.story:
        lines += ["", f"## The story: {escaped(passages[0].title)}", "", *story_lines(passages, "###")][:-1]
    return "\n".join(lines) + "\n"


def in_one_message(told: ToldCampaign) -> str:
    """As much as fits in one chat message, of the lines on each fight and of the characters."""
    return next(text for lines in _ever_shorter(told) if fits_one_message(text := "\n".join(lines) + "\n"))


def _ever_shorter(told: ToldCampaign) -> Iterator[list[str]]:
    top, fights = list(map(cut, _top(told))), told.fights
    standing = [(name, list(told.conditions(name))) for name in told.recap.characters]
    ends = [f"**{escaped(name)}**: {escaped(own[-1][1])}" for name, own in standing if own]
    yield [*top, *_fights(fights), *section("When last seen", ends)]
    yield [*top, *_fights(fights)]
    brief = [cut(f"- {_name(fight)}: {escaped(fight.recap.outcome.ending)}.") for fight in fights]
    for most in range(min(len(brief), 100), -1, -1):
        yield [*top, "", *abridged(brief, most, "- and ")]


def _top(told: ToldCampaign) -> list[str]:
    return [f"# {escaped(told.title)}", "", f"*{escaped(told.extent)}*"]


def _name(fight: ToldFight) -> str:
    plain = f"Fight {fight.number}"
    return plain if fight.title == plain else f"{escaped(fight.title)} (fight {fight.number})"


def _fights(fights: list[ToldFight]) -> Iterator[str]:
    for fight in fights:
        yield from ["", f"## {_name(fight)}", ""]
        yield from [f"*{fight.extent}*", ""] * bool(fight.extent)
        yield from (f"- **{line.label}:** {escaped(line.text)}" for line in fight.lines)


def _characters(told: ToldCampaign) -> Iterator[str]:
    if told.recap.characters:
        yield from ["", "## The characters", "", "How each stood at the end of each fight."]
    for name in told.recap.characters:
        yield from ["", f"**{escaped(name)}**", ""]
        yield from (f"- {_name(fight)}: {escaped(text)}" for fight, text in told.conditions(name))
    if more := told.recap.more_characters:
        yield from ["", f"{more:,} more, who were in fewer fights, are left out."]
