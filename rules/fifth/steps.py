"""A step: one clause of a record that does something, with the meaning of each of its keys."""

from functools import cached_property

from msgspec import Struct, field

from fightlog.rules.fifth.keys import Test


class Step(Struct, frozen=True, kw_only=True, dict=True):
    """One thing that is done to each target. A text that is not a name is an amount, such as `2d6+mod`."""

    # An attack roll with `hit`, or a `spell_attack`; and then, or else, a save. `half` is the damage on a
    # miss or a successful save. With both rolls, the save is only against what is not damage.
    hit: str = ""
    spell_attack: bool = False
    ranged: bool = False
    tags: tuple[str, ...] = ()
    save: tuple[str, ...] = ()  # the target uses his best
    save_if: Test = ()  # where this does not hold, he gets no save
    save_advantage: Test = ()
    save_disadvantage: Test = ()
    dc: str = ""  # the spell save DC unless given
    half: bool = False
    magical: bool = False
    # What it does when it lands.
    damage: str = ""
    plus: str = ""
    plus_if: Test = ()
    instead: str = ""
    instead_if: Test = ()
    heal: str = ""
    temp: str = ""
    max_hp: str = ""  # a gain lasts as long as the effect, and a loss until a long rest
    cure: tuple[str, ...] = ()
    kill: bool = False
    stabilize: bool = False
    revive: bool = False
    effect: tuple[str, ...] = ()
    until: str = ""
    turns: int = 1
    lasts: int = 0
    longer: tuple[tuple[int, int], ...] = ()  # how long it lasts instead, from each of these slots up
    moves: bool = False  # the effect leaves whoever had it from him before
    repeat: tuple[str, ...] = ()
    escape: str = ""
    attacks: tuple[tuple[str, ...], ...] = ()  # `usual` is his usual attack
    cast: str = ""  # without a slot, at `level`
    grant: str = ""
    regain: tuple[str, str] | None = None
    up_to: bool = False  # he regains uses until he has that many
    hook: str = ""
    remind: str = ""  # `map=` is a reminder of what only a map could apply, and does not lower the record's status
    zone: str = ""  # such a reminder that comes again as the caster's and each foe's turn starts, while the spell lasts
    note: str = ""  # for the reference alone
    # Whom it is done to. `only` passes over targets, and `after` says for which results of the step before.
    # `after=always` is for all who were named, or for the user if nobody was.
    to: str = "target"
    targets: str = ""  # one unless there is an `area` (in feet) or `rays`
    area: int = 0
    rays: str = ""
    aimed: bool = False  # at foes, although the step itself rolls nothing
    only: Test = ()
    after: str = "landed"
    # What it costs. Uses come from the record's own, or from those of the record `pool`.
    cost: str = ""
    needs: Test = ()  # or else the line is refused
    level: int = 0
    concentration: bool = False
    unheld: int = 0  # from this slot up it needs no concentration
    takes: int = 0  # seconds to cast, if that is longer than a turn
    ritual: bool = False
    uses: str = ""
    per: str = "long"
    recharge: int = 0
    pool: str = ""
    spend: str = ""
    slot: str = ""  # a feature spends a slot of this level
    forgo: int = 0  # dice of Sneak Attack
    free: str = ""  # the record whose uses pay for this spell in place of a slot
    # When it happens. What costs something or is `asked` is a choice, and what is `named` is never asked for.
    when: tuple[str, ...] = ()
    whose: str = "own"
    if_: Test = field(default=(), name="if")
    once: bool = False  # in a turn
    one_of: tuple[str, str] | None = None  # a group of choices, and how many of them one moment allows
    bearer: bool = False  # a feature's `on` clause is for whoever has its effect, and not for its owner
    asked: bool = False
    named: bool = False
    stop: str = ""  # for which result it ends the effect that it comes from
    # How it changes the roll or the damage that it interrupts.
    edge: str = ""
    add: str = ""
    ac: str = ""
    reroll: bool = False
    succeed: bool = False
    extra: str = ""
    retype: str = ""
    halve: bool = False
    reduce: str = ""
    survive: str = ""
    cancel: bool = False
    # About the record as a whole.
    classes: tuple[tuple[str, int], ...] = ()  # the classes and subclasses that have it, and from which level
    prepares: tuple[tuple[str, int], ...] = ()  # spells that its owner has, and from which level
    school: str = ""
    choices: tuple[str, ...] = ()
    includes: tuple[str, ...] = ()
    mastery: str = ""
    versatile: str = ""

    @cached_property
    def is_attack(self) -> bool:
        return self.spell_attack or bool(self.hit)

    @property
    def has_darts(self) -> bool:
        """Whether it deals its damage several times, without an attack roll."""
        return bool(self.rays and self.damage) and not self.is_attack

    def duration(self, slot: int) -> int:
        """In seconds, or 0 if it has no end."""
        seconds = self.lasts
        for least, longer in self.longer:
            seconds = longer if slot >= least else seconds
        return seconds

    @cached_property
    def is_aimed(self) -> bool:
        """Whether it is done to foes."""
        return self.to == "target" and any(
            (self.is_attack, self.save, self.damage, self.extra, self.attacks, self.aimed)
        )

    @cached_property
    def interrupts(self) -> bool:
        """Whether it means nothing without a roll or some damage that is under way."""
        changes = self.edge, self.add, self.ac, self.reroll, self.succeed, self.extra, self.halve, self.reduce
        return any(changes) or self.cancel or bool(self.retype)

    @cached_property
    def is_limited(self) -> bool:
        """Whether it may take a slot or a use."""
        return self.cost == "legendary" or any((self.level, self.slot, self.uses, self.recharge, self.pool, self.spend))

    @cached_property
    def restores(self) -> bool:
        """Whether it gives the target something back: hit points, life, an action or a use."""
        return any((self.heal, self.temp, self.revive, self.stabilize, self.cure, self.grant, self.regain))

    @cached_property
    def afflicts(self) -> bool:
        """Whether it gives the target an effect, changes his maximum or kills him."""
        return bool(self.effect or self.max_hp or self.kill)

    @cached_property
    def target_test(self) -> Test:
        """What must hold for it to be done to a target. A trigger's `if` has been tested when it was set off."""
        return self.only if self.when else (*self.only, *self.if_)

    @cached_property
    def own_tags(self) -> frozenset[str]:
        """What is true of all that it does, whatever its record."""
        return frozenset([*self.tags, *(f"against:{name}" for name in self.effect), *["magical"] * self.magical])

    @cached_property
    def save_tags(self) -> frozenset[str]:
        """What is true besides, while a target tries to resist it."""
        said = {"half": self.half, "area": self.area, "damaging": self.damage, "save": self.save}
        return frozenset(tag for tag in said if said[tag])


Ability = tuple[Step, ...]  # the first step says what it costs
