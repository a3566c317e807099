"""Rolling a d20, and the two tests that are no attack: saving throws and ability checks."""

from fightlog.events.core import Term
from fightlog.events.expression import Expression, parse
from fightlog.events.facts.fifth import Tested
from fightlog.projections.fifth.fields import ABILITIES
from fightlog.projections.fifth.state import Creature
from fightlog.projections.wording import words
from fightlog.rules.fifth.amounts import amount_of
from fightlog.rules.fifth.book import BOOK
from fightlog.rules.fifth.choices import choices_of
from fightlog.rules.fifth.effects import end_on
from fightlog.rules.fifth.modifiers import MODIFIER, active, added, bonuses, modifiers_of
from fightlog.rules.fifth.names import SKILLS
from fightlog.rules.fifth.play import Moment, Play, Source, sum_of
from fightlog.rules.fifth.sheets import class_of
from fightlog.rules.fifth.triggers import fire
from fightlog.rules.kit.rolls import rolled
from fightlog.rules.kit.terms import term_if_any

EDGE = BOOK.rule(
    "roll.advantage",
    "S",
    "With advantage the higher of two d20s counts, and with disadvantage the lower. Any of each cancel out. Every "
    "reason stands among the terms, with a value of 0. What rolls a d20 again rolls only the lower of the two.",
)
SAVE = BOOK.rule(
    "roll.save",
    "S",
    "A saving throw is a d20, the ability's modifier and any proficiency, and passes if it meets the DC. It is rolled "
    "under the saver's name. One that fails by itself rolls nothing. A `save` or `damage` line is not magical "
    "unless it says so. On a line without an attack roll, adv, dis and bonus= are for the saves.",
)
CHECK = BOOK.rule(
    "roll.check",
    "SH",
    "An ability check is a d20 and the bonus that the sheet gives for the skill, or else the ability's modifier.",
)
EXHAUSTION = BOOK.rule(
    "effect.exhaustion",
    "S",
    "Each level of exhaustion takes 2 from every d20 roll. The sixth kills, and a long rest removes one.",
)
COVER = BOOK.rule("attack.cover", "S", "Half cover adds 2 to AC and Dexterity saves, and three-quarters cover adds 5.")

COVERS = {"half": 2, "three_quarters": 5}
_DICE = {0: "1d20", 1: "2d20kh1", -1: "2d20kl1"}


def note_edges(play: Play, fighter: Creature, tests: tuple[str, ...], moment: Moment, other: Creature | None) -> None:
    """Add the reasons for advantage and disadvantage that this fighter's modifiers give to such a roll."""
    for sign, key in ((1, "advantage"), (-1, "disadvantage")):
        for _, source in active(play.state, fighter, key, moment, other, tests):
            moment.edges.append((sign, f"target {source.label}" if tests == ("attacked",) else source.label))


def note_options(play: Play, fighter: Creature, moment: Moment) -> None:
    """Add what the line itself says of the roll."""
    options = play.options
    if options.adv:
        moment.edges.append((1, "the line"))
    if options.dis:
        moment.edges.append((-1, "the line"))
    if options.bonus:
        bonus = amount_of(options.bonus, lambda variable: 0)
        value = bonus.fixed
        if bonus.dice:
            value += rolled(play.table, play.roll_name("bonus"), fighter.name, MODIFIER, bonus.dice).total
        moment.terms.append(Term("bonus", MODIFIER, value))


def roll_d20(
    play: Play, name: str, rule: str, fighter: Creature, key: str, moment: Moment, other: Creature | None,
    dice: Expression | None = None,
) -> str:  # fmt: skip
    """Roll the d20 and the dice that his modifiers under `key` add. Gives the formula, for `close_roll`."""
    if edge := moment.edge:
        moment.tags.add("advantage" if edge > 0 else "disadvantage")
    dice = dice or parse(_DICE[edge])
    if fighter.exhaustion:
        moment.terms.append(Term("exhaustion", EXHAUSTION, -2 * fighter.exhaustion))
    needs_both = dice.text == _DICE[-1] and any(one.ability[0].reroll for one in choices_of(play.state, fighter))
    thrown = parse("2d20").with_first_kept() if needs_both else dice
    outcome = play.table.expression(name, fighter.name, thrown, sum_of(moment.terms))
    moment.natural, shown = outcome.total, outcome.parts[0][0]
    if needs_both and outcome.first_kept:
        moment.natural, moment.higher_die = sorted((outcome.first_kept, outcome.total - outcome.first_kept))
        shown = f"the lower of {shown}"
    moment.terms.insert(0, Term(shown, rule, moment.natural))
    if not {key, "min_d20", "min_total"}.isdisjoint(modifiers_of(play.state, fighter)):
        _add_modifiers(play, fighter, key, moment, other)
    return dice.text


def _add_modifiers(play: Play, fighter: Creature, key: str, moment: Moment, other: Creature | None) -> None:
    """Raise the die to its least, add his bonuses, and raise the total to its least."""
    for one, source in active(play.state, fighter, "min_d20", moment, other):
        if moment.natural < source.number(one.amount):
            moment.terms.append(Term(source.label, MODIFIER, source.number(one.amount) - moment.natural))
    for bonus in bonuses(play, fighter, key, moment, other):
        moment.terms.append(added(play, *bonus, fighter))
    for one, source in active(play.state, fighter, "min_total", moment, other):
        short = source.number(one.amount) - sum_of(moment.terms)
        moment.terms += term_if_any(source.label, MODIFIER, max(short, 0))


def judge_natural(moment: Moment) -> None:
    """Let the die alone decide an attack or a death save, if it does."""
    moment.decided = True if moment.natural >= moment.lowest_critical else False if moment.natural == 1 else None


def replace_natural(moment: Moment, natural: int, reason: str) -> None:
    """Another face counts in place of the one that was rolled."""
    moment.terms.append(Term(reason, MODIFIER, natural - moment.natural))
    moment.natural = natural
    if moment.tags & {"attack", "death"}:
        judge_natural(moment)


def reroll(play: Play, source: Source, moment: Moment) -> None:
    """Roll the d20 again, or the lower one of two."""
    face = added(play, source, "1d20", source.holder).value
    natural = max(face, moment.natural) if "advantage" in moment.tags else min(face, moment.higher_die)
    replace_natural(moment, natural, f"{source.label}, rolled again")


def close_roll(play: Play, name: str, fighter: Creature, moment: Moment, formula: str) -> int:
    """Record the total, once no trigger can change it."""
    terms = moment.terms
    adds = sum_of(terms[1:])
    for sign, why in dict.fromkeys(moment.edges) if moment.edges else ():
        terms = [*terms, Term(f"{'advantage' if sign > 0 else 'disadvantage'}: {why}", EDGE)]
    return play.table.total(name, fighter.name, terms, moment.against, formula, adds)


def save_terms(fighter: Creature, ability: str) -> list[Term]:
    if ability in fighter.saves:
        return [Term(f"{ABILITIES[ability]} save", SAVE, fighter.saves[ability])]
    proficiency = fighter.proficiency if ability in class_of(fighter).saves else 0
    return [Term(ABILITIES[ability], SAVE, fighter.modifier(ability)), *term_if_any("proficiency", SAVE, proficiency)]


def best_save(fighter: Creature, abilities: tuple[str, ...]) -> str:
    return max(abilities, key=lambda one: sum_of(save_terms(fighter, one)))


def save(
    play: Play, fighter: Creature, abilities: tuple[str, ...], dc: int, moment: Moment, other: Creature | None = None,
    name: str = "", rule: str = SAVE,
) -> bool:  # fmt: skip
    """A saving throw with the best of these abilities, or with none. `other` is whoever forces it."""
    ability = best_save(fighter, abilities) if abilities[1:] else "".join(abilities)
    moment.tags.update(("save", f"ability:{ability}"))
    if ability in fighter.saves or ability in class_of(fighter).saves:
        moment.tags.add("proficient")
    moment.against = [Term("DC", rule, dc)]
    moment.terms += save_terms(fighter, ability) if ability else []
    if ability == "dex" and play.options.cover and "no_cover" not in moment.tags:
        moment.terms.append(Term("cover", COVER, COVERS[play.options.cover]))
    tests = ("save", f"save.{ability}", *moment.tags & {"death", "concentration"})
    title = "death save" if not ability else f"{ABILITIES[ability]} save"
    passed = _test(play, fighter, name or fighter.name, rule, tests, title, moment, other)
    fire(play, "saved" if passed else "failed", fighter, other, moment)
    return passed


def check_term(fighter: Creature, skill: str) -> Term:
    """His bonus to a check with a skill, or with a bare ability."""
    if skill in fighter.skills:
        return Term(words(skill), CHECK, fighter.skills[skill])
    ability = SKILLS.get(skill, skill)
    return Term(ABILITIES[ability], CHECK, fighter.modifier(ability))


def check(play: Play, fighter: Creature, skill: str, dc: int | None, moment: Moment) -> bool:
    ability = SKILLS.get(skill, skill)
    moment.tags |= {"check", f"ability:{ability}", f"skill:{skill}", *["proficient"] * (skill in fighter.skills)}
    moment.against = [] if dc is None else [Term("DC", CHECK, dc)]
    moment.terms.insert(0, check_term(fighter, skill))
    tests = ("check", f"check.{ability}", f"check.{skill}")
    title = f"{ABILITIES.get(skill) or words(skill).title()} check"
    return _test(play, fighter, "check", CHECK, tests, title, moment, None)


def _test(
    play: Play, fighter: Creature, name: str, rule: str, tests: tuple[str, ...], title: str, moment: Moment,
    other: Creature | None,
) -> bool:  # fmt: skip
    """Roll a save or a check. `tests` are the words by which modifiers know it, the most general first."""
    cause = moment.source.record.name if moment.source else moment.cause
    formula = ""
    if doomed := active(play.state, fighter, "fail", moment, other, tests):
        moment.decided = False
        play.remark(rule, fighter, f"{fighter.name} is {doomed[0][1].label}, and rolls nothing.")
    else:
        note_edges(play, fighter, tests, moment, other)
        name = play.roll_name(name)
        formula = roll_d20(play, name, rule, fighter, tests[0], moment, other)
        if "death" in moment.tags:
            judge_natural(moment)
    if moment.against and not moment.passes():
        fire(play, "failing", fighter, other, moment, lambda: not moment.passes())
    elif moment.against:
        fire(play, "passing", fighter, other, moment, moment.passes)
    if formula:
        close_roll(play, name, fighter, moment, formula)
    passed, dc = moment.passes(), moment.against[0].value if moment.against else None
    play.table.emit(Tested(rule, fighter.name, title, passed if moment.against else None, dc, cause))
    end_on(play, fighter, tests[0], moment, other)
    return passed


def initiative(play: Play, fighter: Creature, rule: str, dice: Expression | None, surprised: bool) -> int:
    """Roll initiative, which is a Dexterity check."""
    moment = Moment({"initiative", "check", "ability:dex"}, terms=term_if_any("initiative", rule, fighter.init_bonus))
    moment.tags |= {"proficient"} if fighter.init_bonus != fighter.modifier("dex") else set()
    if dice is None:
        moment.edges += [(-1, "surprised")] * surprised
        note_edges(play, fighter, ("initiative", "check", "check.dex"), moment, None)
    name = play.roll_name(fighter.name)
    formula = roll_d20(play, name, rule, fighter, "initiative", moment, None, dice)
    return close_roll(play, name, fighter, moment, formula)
