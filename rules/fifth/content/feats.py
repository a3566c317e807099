"""The feats, fighting styles and epic boons, which a fighter has by `feature=`."""

FEATS = """
feature alert note="An init_bonus= of his own is taken to include it."
  passive initiative=pb if=!proficient
  on initiative remind="he may swap initiatives with a willing ally."
feature magic_initiate uses=1 note="List its spells in spells=. level=free spends it."
  passive pays if=known,!slot:2
  on cast if=with:magic_initiate
  remind="it is only for the one spell that he picked, but pays for any of level 1 that he knows. His usual casting ability is used."
feature savage_attacker
  passive twice once if=attack,weapon
feature grappler when=hit asked once if=unarmed,own_turn,other_alive,other_small_enough,!other_from:grappled
  save=str,dex dc=8+str+pb effect=grappled escape=8+str+pb
  passive advantage=attack if=other_from:grappled
  on used if=name:grapple remind="dragging one who is no larger does not slow him."
feature archery
  passive attack=+2 if=weapon,ranged_weapon
feature defense note="Counted in ac=."
feature great_weapon_fighting
  passive min_die=3 if=attack,weapon,two_handed,!ranged_weapon
feature two_weapon_fighting
  passive offhand_modifier
feature blessed_warrior note="List its cantrips in spells=."
feature druidic_warrior note="List its cantrips in spells=."
feature boon_of_combat_prowess when=missing uses=1 per=turn succeed
feature boon_of_dimensional_travel
  passive remind="after the Attack or the Magic action he may teleport 30 feet."
feature boon_of_fate when=failing,missing if=natural:1 uses=1 per=short add=2d4
  on failing,missing whose=ally if=natural:1 pool=boon_of_fate add=2d4
  on being_hit pool=boon_of_fate add=-2d4
  on being_hit whose=ally pool=boon_of_fate add=-2d4
  on passing whose=foe pool=boon_of_fate add=-2d4
  on initiative regain=boon_of_fate
feature boon_of_irresistible_offense note="The higher of Strength and Dexterity is taken to be the one that it raised."
  passive pierce=bludgeoning,piercing,slashing
  passive damage_bonus=max(str_score,dex_score) if=attack,natural:20
feature boon_of_spell_recall
  on cast if=slotted,!slot:5 to=self hook=spell_recall
feature boon_of_the_night_spirit cost=bonus to=self effect=boon_of_the_night_spirit,invisible
  remind="only in dim light or darkness, and any action or reaction of his ends it."
  gives ends=attack,cast
  on taking if=!type:psychic,!type:radiant remind="in dim light or darkness he resists this."
feature boon_of_truesight
  on attacking,attacked if=other_has:invisible remind="within 60 feet he sees the foe; cancel the edge with adv or dis."
"""
