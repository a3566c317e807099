"""How the prompt heads its question about a choice, with the numbers that the answer depends on."""

from collections.abc import Sequence

from fightlog.rules.fifth.play import Moment, sum_of
from fightlog.rules.fifth.steps import Step


def question_title(choices: Sequence[Step], moment: Moment, attack: int, smites: bool) -> str:
    """`reaction (attack 2 hits with 15 against AC 12)`.

    A player may read it, so it names nobody and has no other fighter's AC, DC or save.
    """
    what = "smite" if smites else "reaction" if all(step.cost == "reaction" for step in choices) else "choice"
    own = {when for step in choices if step.whose == "own" for when in step.when}
    situation = _situation(own, moment, f"attack {attack}" if attack > 1 else "the attack")
    return what + (situation and f" ({situation})")


def _situation(own: set[str], moment: Moment, attack: str) -> str:
    """`own` are the triggers that concern the one who is asked, and not someone whom he watches."""
    total = sum_of(moment.terms)
    if moment.damage and "taking" in own:
        return f"{sum(moment.damage.values())} damage is coming"
    if not moment.natural:
        return ""
    if "attack" not in moment.tags:
        return f"the {'save' if 'save' in moment.tags else 'check'} fails with {total}" if "failing" in own else ""
    if "critical" in moment.tags:
        return f"{attack} is a critical hit"
    hits = moment.passes()
    armour = f" against AC {total - moment.margin}" if hits and "being_hit" in own else ""
    return f"{attack} {'hits' if hits else 'misses'} with {total}{armour}"
