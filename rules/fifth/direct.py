"""The lines that say directly what happens to someone: damage, healing, saves, checks and effects."""

from collections.abc import Mapping

from msgspec.structs import replace

from fightlog.events.errors import BadInput, Impossible
from fightlog.events.expression import Expression
from fightlog.events.facts.fifth import EffectDetails
from fightlog.events.notation import checked_name
from fightlog.projections.fifth.fields import ABILITIES
from fightlog.projections.fifth.state import CONCENTRATION, Battle, Creature
from fightlog.projections.state import FightState
from fightlog.projections.wording import listed
from fightlog.rules.fifth.amounts import Amount, amount_of
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.costs import need_standing
from fightlog.rules.fifth.d20 import CHECK, COVERS, SAVE, check, note_options, save
from fightlog.rules.fifth.damage import DAMAGE, after_save, hurt, roll_damage
from fightlog.rules.fifth.definitions import as_typed, clause
from fightlog.rules.fifth.effects import TIMED, end, give, lasting_for
from fightlog.rules.fifth.health import HEAL, bolster, exhaust, heal
from fightlog.rules.fifth.keys import ABILITY, MODIFIER_KEYS, STEP_KEYS
from fightlog.rules.fifth.library import find, names_of
from fightlog.rules.fifth.lines import ANY_ROLLS, CHOICES, D20_OPTIONS, added_rolls, begin
from fightlog.rules.fifth.names import CONDITIONS, SKILLS, key_of, plain
from fightlog.rules.fifth.play import Moment, Play
from fightlog.rules.fifth.records import record_of
from fightlog.rules.fifth.results import cure
from fightlog.rules.kit.kinds import DURATION, EXPRESSION, FIGHTER, FLAG, NUMBER, TEXT, Kind, choice, game_kind, whole
from fightlog.rules.kit.table import Table
from fightlog.rules.kit.targets import TARGETS, Targets
from fightlog.rules.kit.turns import UNTIL, Until

_REFEREE = "referee"  # rolls what no fighter is behind, such as a trap's damage
_SAVE_OPTIONS = {**D20_OPTIONS, "cover": choice(*COVERS), "magical": FLAG, **CHOICES}


def _named(state: Battle, targets: Targets) -> list[Creature]:
    return [state.fighters[name] for name in targets]


def _amount(dice: Expression) -> Amount:
    return amount_of(dice.text, lambda variable: 0)


def _moment(play: Play, fighter: Creature, given: Mapping[str, object]) -> Moment:
    moment = Moment({tag for tag in ("magical", "half") if given.get(tag)})
    note_options(play, fighter, moment)
    return moment


@BOOK.verb(
    DAMAGE,
    "damage Goblin* 8d6[fire] by=Wil save=dex dc=15 half",
    {"targets": TARGETS, "amount": EXPRESSION},
    {"by": FIGHTER, "with": TEXT, "save": ABILITY, "dc": NUMBER, "half": FLAG, "critical": FLAG, **_SAVE_OPTIONS},
    rolls=("amount", *ANY_ROLLS),
    more_rolls=added_rolls,
)
def damage(
    table: Table[Battle], targets: Targets, dice: Expression, by: str = "", dc: int | None = None, **given: object
) -> None:
    """Hurt one fighter or several, each with a save of his own if you like."""
    ability, half = str(given.get("save", "")), bool(given.get("half"))
    if bool(ability) == (dc is None) or (half and not ability):
        raise BadInput("save= and dc= go together, and `half` needs both, as in: save=dex dc=15 half")
    amount, victims, attacker = _amount(dice), _named(table.state, targets), table.state.fighters.get(by)
    if all(victim.status == "dead" for victim in victims):
        raise Impossible(DAMAGE, f"{listed(targets)} cannot be hurt any more; name someone who is alive")
    play = begin(table, given, attacker, victims)
    rolled = roll_damage(play, "amount", by or _REFEREE, amount, [], victims=victims)
    for victim in victims:
        if victim.status == "dead":
            continue
        moment = _moment(play, victim, given) if ability else Moment()
        saved = dc is not None and save(play, victim, (ability,), dc, moment, attacker)
        moment.tags |= {"critical"} if given.get("critical") else set()
        if (halved := after_save(table.state, victim, saved, half, moment, attacker)) is not None:
            hurt(play, victim, rolled, attacker, moment, play.options.with_, halved)


@BOOK.verb(
    HEAL,
    "heal Brak 2d4+2",
    {"targets": TARGETS, "amount": EXPRESSION},
    {"by": FIGHTER, "with": TEXT, "temp": FLAG},
    rolls=("amount",),
)
def heal_(
    table: Table[Battle], targets: Targets, dice: Expression, by: str | None = None, with_: str = "", temp: bool = False
) -> None:
    """Give back hit points or, with `temp`, give temporary ones."""
    play = begin(table, {})
    amount = sum(roll_damage(play, "amount", by or targets[0], _amount(dice), []).values())
    for patient in _named(table.state, targets):
        (bolster if temp else heal)(play, patient, amount, by, with_)


@BOOK.verb(
    SAVE,
    "save Brak,Vex dex dc=15",
    {"targets": TARGETS, "ability": ABILITY},
    {"dc": NUMBER, **_SAVE_OPTIONS},
    required=("dc",),
    rolls=ANY_ROLLS,
    more_rolls=added_rolls,
)
def save_(table: Table[Battle], targets: Targets, ability: str, dc: int, **given: object) -> None:
    """Each makes a saving throw, under his own name."""
    savers = [one for one in _named(table.state, targets) if one.status != "dead"]
    if not savers:
        raise Impossible(SAVE, f"the dead make no saves; name someone other than {listed(targets, 'or')}")
    play = begin(table, given, None, savers)
    for saver in savers:
        save(play, saver, (ability,), dc, _moment(play, saver, given))


_SKILLS = choice(*SKILLS, *ABILITIES)


def _skill(text: str, state: FightState) -> object:
    return ABILITY.read(text, state) if text.title() in ABILITIES.values() else _SKILLS.read(text, state)


@BOOK.verb(
    CHECK,
    "check Vex stealth dc=15",
    {"name": FIGHTER, "skill": Kind("SKILL", _skill, _SKILLS.suggest)},
    {"dc": NUMBER, **D20_OPTIONS, **CHOICES},
    rolls=("check", *ANY_ROLLS),
    more_rolls=added_rolls,
)
def check_(table: Table[Battle], fighter: Creature, skill: str, dc: int | None = None, **given: object) -> None:
    """An ability check, with a skill or a bare ability."""
    need_standing(fighter)
    play = begin(table, given, fighter)
    check(play, fighter, skill, dc, _moment(play, fighter, given))


def _effect_name(text: str, state: Battle) -> str:
    if not plain(checked_name(text, "name for an effect")):
        raise BadInput("it must be a name with a letter or a digit in it")
    known = (*_in_play(state), *names_of(state, "condition", "effect", "spell", "feature", "action"))
    return next((name for name in known if key_of(name) == key_of(text)), plain(text))


def _in_play(state: Battle) -> list[str]:
    return list(dict.fromkeys(name for _, one in state.effects() for name in (one.name, *one.includes)))


_EFFECT = game_kind("EFFECT", _effect_name, lambda state: list(dict.fromkeys([*_in_play(state), *CONDITIONS])))
_GIVES = {key: as_typed(kind) for key, kind in MODIFIER_KEYS.items() if key != "dc"}


@BOOK.verb(
    TIMED,
    "effect Troll cursed attack=-1d4 by=Cora until=end:Cora",
    {"targets": TARGETS, "effect": _EFFECT},
    {
        "by": FIGHTER,
        "until": UNTIL,
        "turns": whole(1),
        "lasts": DURATION,
        "repeat": ABILITY,
        "dc": NUMBER,
        "escape": whole(1),
        "damage": as_typed(STEP_KEYS["damage"]),
        **_GIVES,
    },
)
def effect(
    table: Table[Battle],
    targets: Targets,
    name: str,
    by: str | None = None,
    until: Until | None = None,
    turns: int | None = None,
    lasts: int = 0,
    repeat: str = "",
    dc: int = 0,
    escape: int = 0,
    **keys: object,
) -> None:
    """Give a condition, the effect of a spell or feature, or one of your own that does what its keys say.

    damage= hurts as each of his turns starts. With repeat=wis dc=15 he saves against it as each of them ends.
    """
    if turns and not until:
        raise BadInput("turns= needs to know whose turns to count; add until=start:NAME or until=end:NAME")
    if bool(repeat) != bool(dc) or (until and lasts) or name == CONCENTRATION:
        raise BadInput("repeat= and dc= go together, until= and lasts= do not, and concentration comes with `cast`")
    state, play = table.state, begin(table, {})
    text, known = _text_of(name, keys), find(state, name)
    includes: tuple[str, ...] = (name,)
    if known and not text and not known.gives and known.head.effect:
        includes = known.head.effect
    elif known and text:
        text = f"{known.text}\n{text.partition(chr(10))[2]}"
    record_of(text or f"effect {name}")
    details = EffectDetails(name, "", includes, text, slot=known.head.level if known else 0, dc=dc, escape=escape)
    details = lasting_for(replace(details, save=repeat, repeat=("end",) if repeat else ()), lasts)
    for bearer in _named(state, targets):
        if name == "exhaustion":
            exhaust(play, bearer, 1, by)
            continue
        for earlier in bearer.effects:
            if earlier.name == name and earlier.by != by and not earlier.source:
                end(play, TIMED, bearer, earlier)
        timed = replace(details, until=until[0], turns=turns or 1) if until else details
        give(play, bearer, timed, by, (until[1] if until else by) or bearer.name)


def _text_of(name: str, keys: dict[str, object]) -> str:
    """The record of an effect that has these keys, if it has any."""
    clauses = [clause("on turn_start", {"damage": hurts})] if (hurts := keys.pop("damage", "")) else []
    if keys:
        clauses.append(clause("gives", keys))
    return "\n".join([f"effect {name}", *clauses]) if clauses else ""


@BOOK.verb(TIMED, "clear Troll frightened", {"targets": TARGETS, "effect": _EFFECT}, rolls=ANY_ROLLS)
def clear(table: Table[Battle], targets: Targets, name: str) -> None:
    """End an effect or a condition, with all that it is a part of. `clear NAME concentration` ends his spell."""
    play, bearers = begin(table, {}), _named(table.state, targets)
    casters = [one for one in bearers if one.concentration and one.concentration.source == name and not one.has(name)]
    if not casters and not any(one.has(name) or (name == "exhaustion" and one.exhaustion) for one in bearers):
        others = listed(dict.fromkeys(each.name for one in bearers for each in one.effects), "or")
        fix = f"you can clear {others}" if others else "there is none to clear"
        raise Impossible(TIMED, f"there is no effect {name} on {listed(targets, 'or')}; {fix}")
    if name == "unconscious" and not any(one.hp for one in bearers):
        raise Impossible(TIMED, f"{listed(targets)} cannot wake at 0 hit points; `heal` him")
    for bearer in bearers:
        cure(play, bearer, (CONCENTRATION if bearer in casters else name,))
