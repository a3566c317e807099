"""The conditions, and what anyone can do."""

CONDITIONS = """
condition blinded
  gives advantage=attacked disadvantage=attack
condition charmed note="Attacking the charmer is refused."
condition deafened
  gives remind="fails checks that need hearing."
condition exhaustion
condition frightened
  gives disadvantage=attack,check
  gives remind="cannot move closer to the source, and has the disadvantage only while it is in sight."
condition grappled
  gives no=movement ends=giver_incapacitated
  gives disadvantage=attack if=!other_giver
condition incapacitated
  gives disadvantage=initiative
condition invisible
  gives advantage=attack,initiative disadvantage=attacked
  if=!has:revealed,!other_has:see_invisibility,!near|!other_has:blindsight,!near|!other_has:truesight
condition paralyzed includes=incapacitated
  gives no=movement fail=save.str,save.dex advantage=attacked
  gives critical if=near
condition petrified includes=incapacitated
  gives no=movement fail=save.str,save.dex advantage=attacked resist=all immune=poisoned
condition poisoned
  gives disadvantage=attack,check
condition prone
  gives disadvantage=attack
  gives advantage=attacked if=near
  gives disadvantage=attacked if=!near
condition restrained
  gives no=movement advantage=attacked disadvantage=attack,save.dex
condition stunned includes=incapacitated
  gives fail=save.str,save.dex advantage=attacked
condition unconscious includes=incapacitated,prone
  gives no=movement fail=save.str,save.dex advantage=attacked
  gives critical if=near
effect surprised
  gives disadvantage=initiative ends=initiative
effect burning
  on turn_start damage=1d4[fire]
effect hidden includes=invisible
  gives ends=attack,cast
"""

ACTIONS = """
action dodge to=self until=start
  gives disadvantage=attacked if=free_to_move,!has:blinded,!other_has:invisible
  gives advantage=save.dex if=free_to_move
  gives ends=incapacitated
action help until=start:self
  gives advantage=attacked ends=attacked if=!friend,other_friend,!other_giver
  gives advantage=attack,check ends=attack,check if=friend
action grapple cost=attack save=str,dex dc=8+str+pb needs=other_small_enough effect=grappled escape=8+str+pb
action shove cost=attack save=str,dex dc=8+str+pb needs=other_small_enough choices=prone,push
  then effect=prone if=chose:prone
  then remind="the target is pushed 5 feet." if=chose:push
action escape hook=escape
action stand cost=free to=self needs=has:prone,free_to_move cure=prone
action stabilize needs=other_dying hook=first_aid stabilize
action hide to=self hook=hide effect=hidden
action extinguish to=self cure=burning effect=prone
action dash to=self remind="movement is doubled for this turn."
action disengage to=self remind="movement provokes no opportunity attacks in this turn."
action ready to=self remind="the action is taken later, out of turn, with the reaction."
action potion_of_healing cost=bonus heal=2d4+2
action potion_of_greater_healing cost=bonus heal=4d4+4
action potion_of_superior_healing cost=bonus heal=8d4+8
action potion_of_supreme_healing cost=bonus heal=10d4+20
action potion cost=bonus heal=2d4+2 note="A potion of healing."
"""
