"""All that a fighter could do on a line of his own, each with what it is worth against the others in this fight."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from fightlog.events.errors import BadInput
from fightlog.projections.fifth.state import Creature
from fightlog.rules.fifth.attacks import mastery_with
from fightlog.rules.fifth.costs import LEGENDARY, cost_of, prices
from fightlog.rules.fifth.keys import Test
from fightlog.rules.fifth.library import find
from fightlog.rules.fifth.names import CONDITIONS
from fightlog.rules.fifth.play import Source
from fightlog.rules.fifth.records import Record
from fightlog.rules.fifth.repertoire import repertoire_of
from fightlog.rules.fifth.steps import Ability, Step
from fightlog.rules.fifth.tactics.estimates import ROUNDS, Estimator, Worth
from fightlog.rules.kit.rulebook import Words

_SLOT_PRICE, _USE_PRICE = 2.5, 1.0  # in hit points, for each level of a slot and for a limited use

ByKind = dict[str, Creature]


class Move(Struct, kw_only=True, eq=False):
    """A line without its fighters: `verb NAME *named TARGETS *keys`."""

    record: Record
    verb: str
    named: Words
    keys: Words = ()
    cost: str  # action, bonus and so on
    prices: dict[str, int]  # what it takes from the slots and uses that he has left
    price: float  # the hit points that he would give to keep those
    hostile: bool
    aimed: bool  # its line names targets
    reach: int  # how many targets it has, or 0 for an area
    rays: bool  # a target may be named several times
    tests: Test  # what must hold for a target
    concentration: bool
    bolsters: bool  # it gives temporary hit points
    gives: frozenset[str]  # effects, which make it pointless for a target who has one already
    cures: frozenset[str]
    worths: dict[str, Worth]  # by the kind of target
    # These follow from the rest. `most` is what it gains at best for one target, apart from healing.
    takes_slot: bool = False
    heals: bool = False
    most: float = 0
    most_own: float = 0

    def __post_init__(self) -> None:
        worths = self.worths.values()
        self.takes_slot = any(field.startswith("slot.") for field in self.prices)
        self.heals = not self.hostile and any(one.healing for one in worths)
        self.most = max((one.damage + max(-one.boon, 0) if self.hostile else one.boon for one in worths), default=0)
        self.most_own = max((one.own for one in worths), default=0)

    def gain(self, kind: str) -> float:
        """Its whole worth for one target, however few hit points he has or lacks."""
        worth = self.worths[kind]
        return worth.own + (worth.damage - worth.boon if self.hostile else worth.healing + worth.boon)

    @property
    def is_of_use(self) -> bool:
        return bool(self.cures) or any(self.gain(kind) > 0 for kind in self.worths)


def price_of(due: dict[str, int], step: Step) -> float:
    """What slots and uses are worth, in hit points. What comes back in the fight is free."""
    if step.recharge or step.per == "turn":
        return 0
    return sum(
        _SLOT_PRICE * int(field.removeprefix("slot.")) if field.startswith("slot.") else _USE_PRICE
        for field in due
        if field != LEGENDARY
    )


def _is_his_to_time(head: Step) -> bool:
    """Whether he may use it when he likes.

    A reaction waits for its occasion. So does what takes no time, unless it is an aura, or a boon with a price.
    """
    if head.cost == "free":
        return not head.named and bool(head.area or ((head.uses or head.pool or head.recharge) and not head.is_aimed))
    return not head.named and head.cost != "reaction"


class Moves:
    """Makes one fighter's moves. `friends` and `foes` have one fighter of each kind, by that kind."""

    def __init__(self, estimator: Estimator, actor: Creature, kind: str, friends: ByKind, foes: ByKind) -> None:
        self._estimator = estimator
        self._state = estimator.state
        self._actor = actor
        self._kind = kind
        self._friends = friends
        self._foes = foes

    def every(self) -> Iterator[Move]:
        state, actor = self._state, self._actor
        repertoire = repertoire_of(state, actor)
        attacks = [record for record in repertoire.attacks if self._is_attack_line(record)]
        for record in attacks:
            keys = () if record is repertoire.attacks[0] else (f"with={record.name}",)
            yield from self._move(Source(record, actor, actor), record.ability, "attack", (), keys)
        yield from self._offhand([record for record in attacks if "light" in record.head.tags])
        for record in repertoire.features:
            if record.name == "multiattack":
                yield from self._multiattacks(record, {one.name for one in attacks})
            elif record.is_usable and record not in attacks and _is_his_to_time(record.head):
                yield from self._with_choices(record, "use", 0, False, ())
        for spell in filter(None, (find(state, name) for name in repertoire.spells)):
            if (
                not (spell.head.when or spell.head.takes)
                and spell.head.cost != "reaction"
                and spell.status != "reminder"
            ):
                yield from self._castings(spell)

    def again(self, name: str, slot: int, choice: str) -> Move | None:
        """What he can do again while this spell or effect of his lasts."""
        record = find(self._state, name, self._actor)
        if record is None or not record.again:
            return None
        source = Source(record.chosen(choice), self._actor, self._actor, slot=slot, choice=choice)
        move = next(self._move(source, source.record.again, "use", (name,), ()), None)
        return replace(move, cost="action") if move and move.cost == "attack" else move

    def _is_attack_line(self, record: Record) -> bool:
        head = record.head
        return cost_of(Source(record, self._actor, self._actor), head) == "attack" and not (head.rays or head.choices)

    def _offhand(self, light: list[Record]) -> Iterator[Move]:
        """With two light weapons on his sheet, the second makes one more attack."""
        for record in light[1:2]:
            actor = self._actor
            nicks = mastery_with(actor, record) == "nick"
            keys = ("offhand", f"with={record.name}")
            for move in self._move(Source(record, actor, actor), record.ability, "attack", (), keys):
                halved = {kind: Worth(worth.damage / 2) for kind, worth in move.worths.items()}
                yield replace(move, cost="free" if nicks else "bonus", worths=halved)

    def _multiattacks(self, record: Record, attacks: set[str]) -> Iterator[Move]:
        """As one line, once for each part that is no plain attack. Plain attacks are better made one by one."""
        parts = record.head.attacks
        others = dict.fromkeys(name for names in parts for name in names if name not in attacks)
        for name in others or ([""] if record.ability[1:] else []):
            chosen = tuple((name,) if name in names else names[:1] for names in parts)
            keys = (f"with={name}",) if any(name in names[1:] for names in parts) else ()
            ability = (replace(record.head, attacks=chosen), *record.ability[1:])
            yield from self._move(Source(record, self._actor, self._actor), ability, "multiattack", (), keys)

    def _castings(self, spell: Record) -> Iterator[Move]:
        head, full = spell.head, self._actor.full
        if head.free and full.get(f"uses.{head.free}"):
            yield from self._with_choices(spell, "cast", head.level, True, ("level=free",))
        for slot in [slot for slot in range(head.level, 10) if full.get(f"slot.{slot}")] if head.level else [0]:
            yield from self._with_choices(spell, "cast", slot, False, (f"level={slot}",) * (slot > head.level))

    def _with_choices(self, record: Record, verb: str, slot: int, free: bool, keys: Words) -> Iterator[Move]:
        for place, choice in enumerate(record.head.choices or ("",)):
            source = Source(record.chosen(choice), self._actor, self._actor, None, slot, choice, free)
            said = (*keys, f"choice={choice}") if place else keys
            pooled = source.record.head.spend == "amount"
            for amount in self._amounts(source) if pooled else (1,):
                spent = (*said, f"amount={amount}") if pooled else said
                yield from self._move(
                    replace(source, amount=amount), source.record.ability, verb, (record.name,), spent
                )

    def _amounts(self, source: Source) -> set[int]:
        """From a pool that he spends as he likes: a fifth, or half."""
        full = self._actor.full.get(f"uses.{source.record.head.pool or source.record.name}", 0)
        return {max(full // 5, 1), max(full // 2, 1)}

    def _move(self, source: Source, ability: Ability, verb: str, named: Words, keys: Words) -> Iterator[Move]:
        """The move for an ability, or none where its dice cannot be averaged."""
        head = ability[0]
        spell = find(self._state, head.cast) if head.cast else None
        aiming = replace(source, record=spell, slot=max(head.level, spell.head.level)) if spell else source
        steps = (*spell.ability, *ability[1:]) if spell else ability
        aim, due = steps[0], prices(source, head)
        with suppress(BadInput):
            worths = self._worths(source, ability, self._foes) if aim.to == "target" else {}
            # A spell that foes cannot resist is for the willing.
            hostile = aiming.record.kind != "spell" and any(one.damage > one.boon for one in worths.values())
            hostile |= bool(worths and aim.is_aimed)
            if not hostile:
                worths = (
                    self._worths(source, ability, self._friends) if aim.to == "target" else self._own(source, steps)
                )
            times = aiming.number(aim.rays) if aim.rays else len(aim.attacks)
            later = self._later(aiming) if ability is not source.record.again else 0
            for worth in worths.values():
                worth.own += later
                if aim.attacks and not aim.rays:
                    worth.damage, worth.boon = worth.damage / times, worth.boon / times
            yield Move(
                record=aiming.record if spell and spell.again else source.record,
                verb=verb,
                named=named,
                keys=keys,
                cost=cost_of(source, head),
                prices=due,
                price=price_of(due, head),
                hostile=hostile,
                aimed=aim.to == "target"
                and bool(hostile or aim.cure or any(one.boon or one.healing for one in worths.values())),
                reach=times or (aiming.number(aim.targets) if aim.targets and not aim.area else 0 if aim.area else 1),
                rays=bool(times),
                tests=(*head.needs, *aim.only, *aim.if_),
                concentration=aim.concentration,
                bolsters=bool(aim.temp),
                gives=frozenset(name for step in steps for name in step.effect),
                cures=frozenset(
                    name for name in aim.cure if name in CONDITIONS and name != "prone" and aim.to == "target"
                ),
                worths=worths,
            )

    def _worths(self, source: Source, ability: Ability, targets: ByKind) -> dict[str, Worth]:
        return {kind: self._estimator.worth(source, ability, one) for kind, one in targets.items()}

    def _own(self, source: Source, steps: Ability) -> dict[str, Worth]:
        """Weighs what he does to himself with him as its target, so that healing counts only as far as he is hurt."""
        return self._worths(source, tuple(replace(step, to="target") for step in steps), {self._kind: self._actor})

    def _later(self, source: Source) -> float:
        """What it is worth to be able to use it again in later turns."""
        again = source.record.again
        if not again or not self._foes:
            return 0
        damage = max(worth.damage for worth in self._worths(source, again, self._foes).values())
        damage *= min(len(self._foes), 2) if again[0].area else 1
        instead = self._estimator.threat(self._actor) / 2 if cost_of(source, again[0]) in ("action", "attack") else 0
        return max(damage - instead, 0) * (ROUNDS - 1)
