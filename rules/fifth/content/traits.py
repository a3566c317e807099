"""The traits that many monsters share."""

_SEES = """note="Blur and mirror image do not fool it, and nor does being invisible within 5 feet."
  on attacking,attacked if=!near,other_has:invisible,!other_has:revealed
  map="within its range it sees the invisible; cancel the edge with adv or dis."
""".rstrip()

TRAITS = """
trait legendary_actions uses=3 per=turn
trait legendary_resistance uses=3 when=failing if=save succeed
trait magic_resistance
  passive advantage=save if=magical
trait pack_tactics
  passive advantage=attack if=ally
trait blindsight SEES
trait truesight SEES
effect burnt note="It does not regenerate in its next turn."
""".replace("SEES", _SEES)
