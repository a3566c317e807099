"""A die's verdict in words that a table can read aloud."""

from fightlog.projections.wording import counted
from fightlog.referee.fairness.judge import Die, Estimate, Face
from fightlog.referee.fairness.pearson import FEW

_LEADS = {
    "fair": "No sign of bias.",
    "suspect": "Suspect, but not proven.",
    "biased": "Biased.",
    "incomplete": "Uneven, but too much is missing to blame the dice.",
}


def says(die: Die, value: str) -> str:
    """`value` names what was counted: "face" or "total"."""
    if die.mean is None or die.face is None or die.chance is None or die.needed is None:
        return "Counted, but there is nothing to test."
    catch = f"about {die.needed:,} to catch a {value} that comes up twice as often as it should"
    if die.verdict == "too few":
        first = FEW * len(die.histogram)
        more = f", and {catch}" if die.needed > first else ""
        return f"Too few rolls to tell. It takes {first:,} for a first verdict{more}."
    said = [_LEADS[die.verdict], f"Fair dice look this bad {_how_often(die.chance)}."]
    if die.verdict != "fair":
        said += [_face(die.face), _drift(die.mean)]
    else:
        said.append(f"Any lean is under {_amount(_furthest(die.mean))} a roll.")
    if die.verdict == "suspect":
        said.append("Test fresh rolls before accusing anyone.")
    elif die.verdict == "fair" and die.tested < die.needed:
        said.append(f"With {counted(die.tested, 'roll')} only a gross bias would show: it takes {catch}.")
    return " ".join(said)


def warning(die: Die) -> str:
    """A caution about missing values, if there are many."""
    if not die.many_missing or not die.tested:
        return ""
    return (
        f"{die.missing:,} of {die.count + die.missing:,} values are missing from the source. If those were mostly "
        "low or mostly high, as discarded dice are, honest dice look loaded."
    )


def _how_often(chance: float) -> str:
    if chance >= 0.95:
        return "nearly always"
    if chance >= 0.15:
        return f"about {min(9, round(chance * 10))} times in 10"
    if chance < 1e-6:
        return "less than once in a million times"
    return f"about once in {float(f'{1 / chance:.2g}'):,.0f} times"


def _face(face: Face) -> str:
    share = face.share
    which = f"The {face.first}" if face.first == face.last else f"The range {face.first:,} to {face.last:,}"
    places = 1 if share.fair >= 0.02 and abs(share.value - share.fair) >= 0.005 else 2
    value, low, high, fair = (f"{part:.{places}%}" for part in (share.value, share.low, share.high, share.fair))
    return f"{which} strays furthest: it came up in {value} of rolls instead of {fair} (truly {low} to {high})."


def _drift(mean: Estimate) -> str:
    if mean.low <= mean.fair <= mean.high:
        return f"On average it rolls neither clearly high nor low: any lean is under {_amount(_furthest(mean))} a roll."
    near, far = sorted(abs(end - mean.fair) for end in (mean.low, mean.high))
    way = "high" if mean.value > mean.fair else "low"
    return f"On average it rolls {_amount(abs(mean.value - mean.fair))} too {way} ({_amount(near)} to {_amount(far)})."


def _furthest(mean: Estimate) -> float:
    return max(mean.high - mean.fair, mean.fair - mean.low)


def _amount(points: float) -> str:
    return f"{points:,.{0 if points >= 100 else 1 if points >= 1 else 2 if points >= 0.02 else 3}f}"
