"""Phrases for wounds, bleeding and recovery."""

from fightlog.events.facts import jarnland as facts
from fightlog.projections.jarnland.phrases import PHRASES, bleedings, points, wound_of
from fightlog.projections.jarnland.state import State
from fightlog.projections.phrases import CountedPhrase, Days, Phrase
from fightlog.projections.wording import counted, duration, listed, words


@PHRASES.on(facts.Absorbed)
def _absorbed(state: State, fact: facts.Absorbed) -> Phrase:
    gap = "It finds a gap. " if fact.rule in ("attack.weak_point", "attack.hook_straps") else ""
    if fact.armour is None:
        return gap.strip()
    return f"{gap}The {words(fact.armour)} absorbs {'it all' if fact.net <= 0 else fact.absorbs}."


@PHRASES.on(facts.Fell)
def _fell(state: State, fact: facts.Fell) -> Phrase:
    return f"{fact.who} falls {fact.metres:g} m."


@PHRASES.on(facts.Wounded)
def _wounded(state: State, fact: facts.Wounded) -> Phrase:
    by = f" from {fact.by}" if fact.by and fact.rule == "damage.direct" else ""
    return f"{fact.who} takes {points(fact.hard, fact.blunt)} in the {words(fact.part)}{by}."


@PHRASES.on(facts.WoundResized)
def _resized(state: State, fact: facts.WoundResized) -> Phrase:
    wound, now = wound_of(state, fact.who, fact.number), points(fact.hard, fact.blunt)
    if fact.rule == "table.set":
        return f"The referee sets {wound} to {now or 'nothing'}."
    if not now:
        return CountedPhrase((fact.who, fact.number), 1, lambda _: f"{wound} has healed.")
    return CountedPhrase((fact.who, fact.number), 1, lambda healed: f"{wound} heals {healed}, to {now}.")


@PHRASES.on(facts.PartImpaired)
def _impaired(state: State, fact: facts.PartImpaired) -> Phrase:
    if fact.impairment == "ruined" and fact.part in ("head", "chest", "belly"):
        return None  # his death says it
    return f"{fact.who}'s {words(fact.part)} is {words(fact.impairment or 'no longer hard hit')}."


@PHRASES.on(facts.KnockedOut)
def _knocked_out(state: State, fact: facts.KnockedOut) -> Phrase:
    return f"It will last {duration(fact.slumber.seconds)}."


@PHRASES.on(facts.GroggyChanged)
def _groggy(state: State, fact: facts.GroggyChanged) -> Phrase:
    return f"{fact.who} is {'groggy' if fact.groggy else 'no longer groggy'}."


@PHRASES.on(facts.BleedingStarted)
def _bleeding(state: State, fact: facts.BleedingStarted) -> Phrase:
    return f"{fact.who} gets {bleedings(fact.count, fact.kind)}."


@PHRASES.on(facts.BleedingStopped)
def _stopped(state: State, fact: facts.BleedingStopped) -> Phrase:
    if fact.rule == "table.set":
        return f"The referee sets {fact.who}'s {fact.kind} to {fact.left}."
    return f"The bleeding stops, with {state.fighters[fact.who].blood} blood left."


@PHRASES.on(facts.BloodLost)
def _blood_lost(state: State, fact: facts.BloodLost) -> Phrase:
    cause = " to the fever" if fact.kind == "fever" else ""
    return CountedPhrase(
        (fact.who, cause),
        fact.amount,
        lambda lost: f"{fact.who} loses {lost} blood{cause} ({fact.blood} left).",
        "routine",
    )


@PHRASES.on(facts.BloodRegained)
def _blood_regained(state: State, fact: facts.BloodRegained) -> Phrase:
    gain = fact.blood - state.fighters[fact.who].blood
    return CountedPhrase(
        fact.who, gain, lambda gained: f"{fact.who} regains {gained} blood (now {fact.blood}).", "routine"
    )


@PHRASES.on(facts.Tended)
def _tended(state: State, fact: facts.Tended) -> Phrase:
    if fact.deed == "staunch":
        what = f"{fact.who}'s {facts.BLEEDINGS[fact.subject]} bleeding"
        return f"{fact.by} {'staunches' if fact.success else 'fails to staunch'} {what}."
    if fact.deed == "diagnose":
        return f"{fact.by} examines {fact.who} and finds {'internal bleeding' if fact.success else 'nothing'}."
    if fact.deed == "treat":
        wound = wound_of(state, fact.who, int(fact.subject))
        if fact.success:
            return f"{fact.by} treats {wound}."
        return CountedPhrase(
            (fact.who, fact.subject), 1, lambda tries: f"{fact.by} fails to treat {wound}{_times(tries)}.", "chore"
        )
    if fact.deed == "care":
        return CountedPhrase(fact.who, 1, lambda days: f"{fact.by} nurses {fact.who}{_times(days)}.", "chore")
    return f"{fact.by} wakes {fact.who}."


@PHRASES.on(facts.WoundDressed)
def _dressed(state: State, fact: facts.WoundDressed) -> Phrase:
    old, new = state.fighters[fact.who].wounds[fact.number - 1].dressing, fact.dressing
    if fact.rule == "table.set":
        return f"The referee marks {wound_of(state, fact.who, fact.number)} {'' if new.treated else 'un'}treated."
    herbs = listed(["Eliell's leaf"] * (new.leaf > old.leaf) + ["vangress"] * (new.vangress > old.vangress))
    wound = wound_of(state, fact.who, fact.number)
    if new.mends != old.mends:
        return f"{herbs and f'{wound} is dressed with {herbs}. '}The work is masterly: a point will heal in a day."

    def dressed(count: int) -> str:
        several = f"{count} of {fact.who}'s wounds are"
        return f"{f'{wound} is' if count == 1 else several} dressed with {herbs}."

    return CountedPhrase((fact.who, herbs), 1, dressed) if herbs else None


@PHRASES.on(facts.ComplicationRisked)
def _risked(state: State, fact: facts.ComplicationRisked) -> Phrase:
    wound = wound_of(state, fact.who, fact.number)
    if not fact.chance:
        return f"{wound} is in no danger of a complication."
    if fact.kind is None:
        return CountedPhrase(
            (fact.who, fact.number), 1, lambda days: f"{wound} escapes a complication{_times(days)}.", "omitted"
        )
    if fact.kind == 1:  # a new infection tells itself
        return f"{wound} festers." if state.fighters[fact.who].wounds[fact.number - 1].infection else None

    def complications(count: int) -> str:
        what = f"a complication of kind {fact.kind}" if count == 1 else counted(count, "complication")
        return f"{wound} gets {what}, for the referee to name."

    return CountedPhrase((fact.who, fact.number, "complication"), 1, complications)


@PHRASES.on(facts.InfectionResisted)
def _resisted(state: State, fact: facts.InfectionResisted) -> Phrase:
    wound = wound_of(state, fact.who, fact.number)
    if fact.margin >= 0:
        fought = f"{fact.who} fights back the infection in wound {fact.number}"
        return CountedPhrase((fact.who, fact.number, "fought"), 1, lambda days: f"{fought}{_times(days)}.", "omitted")
    return CountedPhrase(
        (fact.who, fact.number), 1, lambda days: f"The infection in {wound} holds{_times(days)}.", "chore"
    )


@PHRASES.on(facts.InfectionChanged)
def _infection(state: State, fact: facts.InfectionChanged) -> Phrase:
    wound = wound_of(state, fact.who, fact.number)
    if fact.infection and fact.rule == "heal.resist":
        return f"The infection in {wound} eases, to difficulty {fact.infection}."
    return f"{wound} is infected, at difficulty {fact.infection}." if fact.infection else f"{wound} is clean."


@PHRASES.on(facts.FeverBegan)
def _fever(state: State, fact: facts.FeverBegan) -> Phrase:
    return f"{fact.who} runs a fever."


@PHRASES.on(facts.FeverEnded)
def _fever_ended(state: State, fact: facts.FeverEnded) -> Phrase:
    return f"{fact.who}'s fever breaks."


@PHRASES.on(facts.CareChanged)
def _care(state: State, fact: facts.CareChanged) -> Phrase:
    if fact.rule != "heal.care":
        return None
    return CountedPhrase(fact.who, 1, lambda _: f"That takes {fact.care} off the next roll's difficulty.", "omitted")


@PHRASES.on(facts.Convalesced)
def _convalesced(state: State, fact: facts.Convalesced) -> Phrase:
    care = f", in {fact.by}'s care" if fact.by else ""
    patients = f"{listed([fact.who, *fact.others])} convalesce{'' if fact.others else 's'}"
    return f"{patients} for {'up to ' if fact.until_trouble else ''}{duration(fact.seconds)}{care}."


@PHRASES.on(facts.Untended)
def _untended(state: State, fact: facts.Untended) -> Phrase:
    return f"{fact.who} is wounded but not named: the time passes for {fact.who} too, without treatment or rolls."


@PHRASES.on(facts.DaysBegan)
def _days(state: State, fact: facts.DaysBegan) -> Phrase:
    return Days(fact.first, fact.last)


@PHRASES.on(facts.ConvalescenceStopped)
def _stopped_early(state: State, fact: facts.ConvalescenceStopped) -> Phrase:
    return f"It stops here for the table to decide, with {duration(fact.seconds_left)} to go."


def _times(count: int) -> str:
    return f" {count} times" if count > 1 else ""
