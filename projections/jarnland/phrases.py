"""The phrase book that the Jarnland story's two halves fill, and the words that they share."""

from fightlog.events.facts.jarnland import BLEEDINGS
from fightlog.projections.jarnland.state import State
from fightlog.projections.phrases import Phrases
from fightlog.projections.wording import counted, listed, words

PHRASES: Phrases[State] = Phrases()


def points(hard: int, blunt: int) -> str:
    """`2 hard and 1 blunt`"""
    return listed(f"{number} {kind}" for number, kind in ((hard, "hard"), (blunt, "blunt")) if number)


def bleedings(count: int, kind: str) -> str:
    return counted(count, f"{BLEEDINGS[kind]} bleeding")


def wound_of(state: State, who: str, number: int) -> str:
    """`Odo's wound 1 (belly)`"""
    return f"{who}'s wound {number} ({words(state.fighters[who].wounds[number - 1].part)})"
