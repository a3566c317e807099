"""The spells of level 7."""

SPELLS = """
spell arcane_sword level=7 school=evocation classes=bard,wizard concentration lasts=1m spell_attack
  damage=4d12+mod[force]
  again cost=bonus spell_attack damage=4d12+mod[force]
spell conjure_celestial level=7 school=conjuration classes=cleric concentration lasts=10m
  area=10 note="It heals those of the caster's side, and burns the others."
  zone="`use` it, once a turn each, on whoever the light reaches or who ends a turn in it."
  then if=other_friend heal=(4+up)d12+mod
  then if=!other_friend save=dex half damage=(6+up)d12[radiant]
  again cost=free area=10
  then if=other_friend heal=(4+up)d12+mod
  then if=!other_friend save=dex half damage=(6+up)d12[radiant]
spell delayed_blast_fireball level=7 school=evocation classes=sorcerer,wizard concentration lasts=1m
  area=20 save=dex half damage=(12+up)d6[fire] note="With targets named, it goes off at once."
  zone="when it ends, `use` it on those within 20 feet, with amount= one more than the turns of the caster's that have ended since."
  remind="it also goes off if concentration breaks; deal that with `damage`."
  then after=any to=self cure=concentration
  again cost=free area=20 save=dex half damage=(12+up+amount-1)d6[fire] stop=any
spell divine_word level=7 school=evocation classes=cleric cost=bonus area=30 save=cha
  then if=other_is:celestial|other_is:elemental|other_is:fey|other_is:fiend map="an otherworldly creature that failed is sent home, and may `leave`."
  then if=other_hp:20 kill
  then if=other_hp:30,!other_hp:20 effect=blinded,deafened,stunned lasts=1h
  then if=other_hp:40,!other_hp:30 effect=blinded,deafened lasts=10m
  then if=other_hp:50,!other_hp:40 effect=deafened lasts=1m
spell etherealness level=7 school=conjuration classes=bard,cleric,sorcerer,warlock,wizard lasts=8h
  targets=max(1,3*up) effect=out_of_reach
spell finger_of_death level=7 school=necromancy classes=sorcerer,warlock,wizard save=con half damage=7d8+30[necrotic]
  then after=any if=other_is:humanoid,!other_alive remind="the slain rises as the caster's zombie in a round; add it with `monster`."
spell fire_storm level=7 school=evocation classes=cleric,druid,sorcerer area=100 save=dex half damage=7d10[fire]
spell forcecage level=7 school=evocation classes=bard,warlock,wizard concentration lasts=1h
  zone="those inside cannot walk out, and teleport out only with a Charisma save."
spell magnificent_mansion level=7 school=conjuration classes=bard,wizard takes=1m lasts=24h
  remind="a door opens to a house outside the world."
spell mirage_arcane level=7 school=illusion classes=bard,druid,wizard takes=10m lasts=10d
  map="the land seems, and is, other land, difficult or not."
spell plane_shift level=7 school=conjuration classes=cleric,druid,sorcerer,warlock,wizard
  map="the caster and eight more go to another plane."
spell prismatic_spray level=7 school=evocation classes=bard,sorcerer,wizard aimed area=60 tags=save,damaging
  hook=prismatic_rays
spell project_image level=7 school=illusion classes=bard,wizard concentration lasts=1d
  remind="the caster sees and speaks through a far double, which any damage dispels."
spell regenerate level=7 school=transmutation classes=bard,cleric,druid takes=1m lasts=1h heal=4d8+15
  on turn_start heal=1
spell resurrection level=7 school=necromancy classes=bard,cleric takes=1h
  only=!other_alive,!other_is:undead revive effect=ordeal
  remind="for one who is a year dead, the caster has no spells and `dis` on every d20 until a long rest."
  then hook=heal_fully
spell reverse_gravity level=7 school=transmutation classes=druid,sorcerer,wizard concentration lasts=1m
  area=50 save=dex zone="all in the cylinder fall upward 100 feet, and back down when it ends."
  then map="those who failed hold on to nothing, and fall upward."
spell sequester level=7 school=transmutation classes=wizard effect=invisible,unconscious,sequester
  gives ends=hurt
spell simulacrum level=7 school=illusion classes=wizard takes=12h
  remind="add the double with `fighter`: a construct with half the hit points, who never rests."
spell symbol level=7 school=abjuration classes=bard,cleric,druid,wizard takes=1m
  to=self choices=death,discord,fear,pain,sleep,stunning effect=symbol
  remind="once it is set off it works for 10 minutes: `use` it, once a turn each, on whoever is within 60 feet."
  again cost=free aimed area=60
  then if=chose:death save=con half damage=10d10[necrotic]
  then after=always if=chose:discord save=wis effect=quarrelling lasts=1m
  then after=always if=chose:fear save=wis effect=frightened lasts=1m
  then after=always if=chose:pain save=con effect=incapacitated lasts=1m
  then after=always if=chose:sleep save=wis effect=asleep lasts=10m
  then after=always if=chose:stunning save=wis effect=stunned lasts=1m
spell teleport level=7 school=conjuration classes=bard,sorcerer,wizard
  remind="the caster and eight more go far away; the game master rolls for where they land, and a mishap deals 3d10 force."
"""
