"""The traits that many monsters share."""

TRAITS = """
trait legendary_actions uses=3 per=turn
trait legendary_resistance uses=3 when=failing if=save succeed
trait magic_resistance
  passive advantage=save if=magical
trait pack_tactics
  passive advantage=attack if=ally
trait blindsight note="Blur and mirror image do not fool it, nor does being invisible within 5 feet."
  on attacking,attacked if=!near,other_has:invisible,!other_has:revealed
  map="within its range it sees the invisible; cancel the edge with adv or dis."
trait truesight note="Blur and mirror image do not fool it, nor does being invisible within 5 feet."
  on attacking,attacked if=!near,other_has:invisible,!other_has:revealed
  map="within its range it sees the invisible; cancel the edge with adv or dis."
effect burnt note="It does not regenerate in its next turn."
"""
