"""The Jarnland card, as on the paper sheet: the body with its wounds, blood, and whatever helps or hampers."""

from fightlog.events.core import Term
from fightlog.events.facts.jarnland import PARTS, Penalty
from fightlog.projections.card import Bar, Body, BodyPart, Card, Overview, Tag, tags
from fightlog.projections.jarnland.bleeding import runs_out_at
from fightlog.projections.jarnland.effects import details_of
from fightlog.projections.jarnland.phrases import bleedings
from fightlog.projections.jarnland.state import ROWS, Bleeding, Fighter, State, Wound
from fightlog.projections.rolls import term_amount
from fightlog.projections.wording import abridged, duration, listed, words

_MOST_LISTED = 12  # wounds in a part, and bleedings of a kind: both pile up without limit
_TIES = {"waiting": "not waiting", "off_balance": "neither just shaken nor kneeling"}
_FIELDS = {"initiative": "init", **{words(part): f"damage.{part}" for part in PARTS}}


def card(state: State, fighter: Fighter) -> Card:
    alive = fighter.status != "dead"
    end = runs_out_at(fighter, state.clock) if alive else None
    gone = "" if end is None else f"gone in {duration(end - state.clock)}"
    shield = fighter.shield and f"{fighter.shield} ({fighter.shield_state}, {fighter.shield_points} points)"
    return Card(
        initiative=fighter.init,
        turn="has passed" if fighter.passed else f"waits for {fighter.awaiting}" if fighter.awaiting else "",
        bars=[Bar("blood", fighter.blood, fighter.max_blood, gone)],
        gear=[words(item) for item in (fighter.weapon, shield, fighter.armour, fighter.under) if item],
        tags=[*_blood_losses(fighter), *map(_penalty, fighter.penalties), *_footing(state, fighter)] if alive else [],
        body=Body([_part(fighter, part) for part in PARTS], ROWS, fighter.row),
        fields=_FIELDS,
        brief=f"{fighter.init}{' (waits)' * bool(fighter.awaiting)}" if fighter.name in state.order else None,
        reminders={"Bleeding": f"{fighter.name} ({fighter.blood} blood, {gone})"} if gone else {},
    )


def overview(state: State) -> Overview:
    stuck = state.order and all(state.fighters[name].awaiting for name in state.order)
    return Overview(
        phase="" if state.open else " is over",
        clock=duration(state.clock),
        notes=["Everyone is waiting: `circle` can start the next round."] if stuck else [],
        ties=_TIES,
    )


def _part(fighter: Fighter, part: str) -> BodyPart:
    wounds = [wound for wound in fighter.wounds if wound.part == part and wound.size] if fighter.damage[part] else []
    points = [(wound.hard, wound.blunt) for wound in wounds[:_MOST_LISTED]]
    if rest := wounds[_MOST_LISTED:]:
        points.append((sum(wound.hard for wound in rest), sum(wound.blunt for wound in rest)))
    named = ", ".join(abridged(list(map(_wound, wounds)), _MOST_LISTED))
    return BodyPart(words(part), tuple(points), words(fighter.impaired.get(part, "")), named)


def _wound(wound: Wound) -> str:
    marks = ["treated"] * wound.dressing.treated + [f"infection {wound.infection}"] * bool(wound.infection)
    return f"wound {wound.number}" + (f" ({', '.join(marks)})" if marks else "")


def _blood_losses(fighter: Fighter) -> list[Tag]:
    """A tag for each kind of bleeding, and one for fever."""
    kinds: dict[str, list[Bleeding]] = {}
    for loss in fighter.bleedings + fighter.fevers:
        kinds.setdefault(loss.kind, []).append(loss)
    return [
        Tag(
            kind if kind == "fever" else f"{bleedings(fighter.bleeding(kind), kind)} ({kind})",
            "bad",
            "; ".join(abridged([_source(fighter, loss) for loss in losses], _MOST_LISTED)),
        )
        for kind, losses in kinds.items()
    ]


def _source(fighter: Fighter, loss: Bleeding) -> str:
    wound = f" from the {words(fighter.wounds[loss.wound - 1].part)}" if loss.wound else ""
    return f"{loss.count} blood every {duration(loss.period)}{wound}{f', by {loss.by}' if loss.by else ''}"


def _penalty(penalty: Penalty) -> Tag:
    amount = term_amount(Term(penalty.name, penalty.rule, penalty.value, penalty.dice))
    return Tag(f"{amount} on {listed(penalty.on)}", "warn", penalty.name)


def _footing(state: State, fighter: Fighter) -> list[Tag]:
    straps = listed(f"{words(part)} {cut}" for part, cut in fighter.straps.items() if cut)
    hindered = {
        f"wakes in {duration(fighter.slumber.wakes - state.clock if fighter.slumber else 0)}": fighter.slumber,
        fighter.posture: fighter.posture != "standing",
        f"held by {listed(fighter.held_by)}": fighter.held_by,
        f"on the ground with {fighter.partner} ({fighter.ground})": fighter.ground,
        f"shield hooked by {fighter.hooked_by}": fighter.hooked_by,
        f"has lost the {words(listed(fighter.lost))}": fighter.lost,
        f"straps cut: {straps}": straps,
    }
    otherwise = {
        f"{fighter.stance} stance": fighter.stance != "normal",
        f"position: {fighter.position}": fighter.position != "open",
        f"holds {fighter.holds}": fighter.holds,
        f"an opening against {listed(fighter.openings)}": fighter.openings,
        "an edge on the next attack": fighter.edge,
        f"{fighter.bank} banked": fighter.bank,
    }
    effects = [Tag(effect.name, "warn", details_of(effect, state.clock)) for effect in fighter.effects.values()]
    return [*effects, *tags("warn", hindered), *tags("", otherwise)]
