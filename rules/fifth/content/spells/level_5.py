"""The spells of level 5."""

SPELLS = """
spell animate_objects level=5 school=transmutation classes=bard,sorcerer,wizard concentration lasts=1m
  remind="add each with `fighter`: AC 15, and 10, 20 or 40 hit points by size; a bonus action commands them."
spell antilife_shell level=5 school=abjuration classes=druid concentration lasts=1h
  zone="only constructs and undead can come or reach within 10 feet of the caster."
spell arcane_hand level=5 school=evocation classes=sorcerer,wizard concentration lasts=1m aimed
  choices=fist,push,grasp,crush,cover note="The hand has AC 20 and the caster's maximum of hit points."
  then if=chose:fist spell_attack damage=(5+2*up)d8[force]
  then after=always if=chose:crush,other_from:grappled damage=(4+2*up)d6+mod[bludgeoning]
  then after=always if=chose:grasp,other_size:huge save=dex effect=grappled escape=dc
  then after=always if=chose:cover map="the caster has cover=half behind the hand, whose space is difficult for foes."
  then after=always if=chose:push,other_size:huge save=str
  then map="the target is pushed 5 feet, and 5 more for each point of the spellcasting modifier."
  again cost=bonus aimed
  then if=chose:fist spell_attack damage=(5+2*up)d8[force]
  then after=always if=chose:crush,other_from:grappled damage=(4+2*up)d6+mod[bludgeoning]
  then after=always if=chose:grasp,other_size:huge save=dex effect=grappled escape=dc
  then after=always if=chose:cover map="the caster has cover=half behind the hand, whose space is difficult for foes."
  then after=always if=chose:push,other_size:huge save=str
  then map="the target is pushed 5 feet, and 5 more for each point of the spellcasting modifier."
spell awaken level=5 school=transmutation classes=bard,druid takes=8h
  remind="a beast or plant gains a mind, and is charmed for 30 days."
spell cloudkill level=5 school=conjuration classes=sorcerer,wizard concentration lasts=10m
  area=20 save=con half damage=(5+up)d8[poison]
  zone="the blinding fog drifts 10 feet from the caster each round; `use` it, once a turn each, on whoever it reaches or who ends a turn in it."
  again cost=free area=20 save=con half damage=(5+up)d8[poison]
spell commune level=5 school=divination classes=cleric,devotion:17 takes=1m ritual lasts=1m
  to=self remind="the game master answers three questions with yes or no."
spell commune_with_nature level=5 school=divination classes=druid,ranger takes=1m ritual
  remind="the caster learns three facts about the land around."
spell cone_of_cold level=5 school=evocation classes=druid,sorcerer,wizard area=60 save=con half damage=(8+up)d8[cold]
spell conjure_elemental level=5 school=conjuration classes=druid,wizard concentration lasts=10m
  choices=fire,lightning,thunder,cold save=dex damage=(8+up)d8[CHOICE] effect=restrained,conjure_elemental
  zone="while the spirit holds nobody, `use` it on whoever enters its space or starts a turn next to it."
  on turn_start save=dex damage=(4+up)d8[CHOICE] stop=resisted
  again cost=free save=dex damage=(8+up)d8[CHOICE] effect=restrained,conjure_elemental
spell contact_other_plane level=5 school=divination classes=warlock,wizard takes=1m ritual
  free=contact_patron to=self save=int dc=15 damage=6d6[psychic] effect=incapacitated lasts=8h
  then after=resisted remind="the game master answers five questions, with a word each."
spell contagion level=5 school=necromancy classes=cleric,druid lasts=7d
  choices=con,str,dex,int,wis,cha save=con damage=11d8[necrotic] effect=poisoned,contagion
  then remind="a cure for the poison works only if the target passes a Constitution save."
  gives disadvantage=save.CHOICE if=has:poisoned
  on turn_end if=has:poisoned hook=fails_three_saves
spell creation level=5 school=illusion classes=sorcerer,wizard takes=1m
  remind="a thing of plant or mineral stuff exists for a while."
spell dispel_evil_and_good level=5 school=abjuration classes=cleric,paladin concentration lasts=1m
  to=self choices=dismiss,free
  gives disadvantage=attacked if=other_is:celestial|other_is:elemental|other_is:fey|other_is:fiend|other_is:undead
  again aimed
  then if=chose:free remind="`clear` any charm, fear or possession that such a creature laid on the target."
  then if=chose:dismiss,other_is:celestial|other_is:elemental|other_is:fey|other_is:fiend|other_is:undead save=cha
  then map="it is sent home, and may `leave`."
  then after=always to=self cure=concentration
spell dominate_person level=5 school=enchantment classes=bard,sorcerer,wizard concentration lasts=1m
  longer=6:10m,7:1h,8:8h only=other_is:humanoid,!other_immune:charmed save=wis save_advantage=other_fighting
  effect=charmed,dominate_person
  gives map="does what the caster orders."
  on hurt to=self save=wis stop=resisted
spell dream level=5 school=illusion classes=bard,warlock,wizard takes=1m lasts=8h
  remind="a messenger enters a sleeper's dream; as a nightmare it spoils the rest and deals 3d6 psychic, unless a Wisdom save passes."
spell flame_strike level=5 school=evocation classes=cleric,devotion:17
  area=10 save=dex half damage=(5+up)d6[fire]+(5+up)d6[radiant]
spell geas level=5 school=enchantment classes=bard,cleric,druid,paladin,wizard,fiend:9 takes=1m lasts=30d
  longer=7:365d,9: only=!other_immune:charmed save=wis effect=charmed
  then remind="acting against the order deals 5d10 psychic, once a day."
spell greater_restoration level=5 school=abjuration classes=bard,cleric,druid,paladin,ranger,life:9
  choices=any,petrified,charmed,exhaustion,maximum,bestow_curse,hex,befuddlement,contact_other_plane,cursed
  hook=cure_one
  note="A lowered ability score is restored with `set`."
spell hallow level=5 school=abjuration classes=cleric takes=24h
  remind="the chosen kinds cannot enter the place, which has one more effect that `effect` can give."
spell hold_monster level=5 school=enchantment classes=bard,sorcerer,warlock,wizard concentration lasts=1m
  targets=1+up save=wis effect=paralyzed repeat=end
spell insect_plague level=5 school=conjuration classes=cleric,druid,sorcerer,fiend:9 concentration lasts=10m
  area=20 save=con half damage=(4+up)d10[piercing]
  zone="its sphere is difficult terrain; `use` it, once a turn each, on whoever enters or ends a turn there."
  again cost=free area=20 save=con half damage=(4+up)d10[piercing]
spell legend_lore level=5 school=divination classes=bard,cleric,wizard,draconic:9 takes=10m
  remind="the game master tells what is known of something famous."
spell mass_cure_wounds level=5 school=abjuration classes=bard,cleric,druid,life:9 targets=6 heal=(5+up)d8+mod
spell mislead level=5 school=illusion classes=bard,warlock,wizard concentration lasts=1h
  to=self effect=invisible,mislead zone="an action moves the caster's double."
  gives ends=attack,dealt
  gives ends=cast if=!name:mislead
spell modify_memory level=5 school=enchantment classes=bard,wizard concentration lasts=1m
  only=!other_immune:charmed save=wis save_advantage=other_fighting effect=charmed,incapacitated,modify_memory
  gives ends=hurt
  on targeted if=spell to=self stop=any
  on attacked if=spell to=self stop=any
spell passwall level=5 school=transmutation classes=wizard lasts=1h map="a passage up to 20 feet deep opens in a wall."
spell planar_binding level=5 school=abjuration classes=bard,cleric,druid,warlock,wizard takes=1h lasts=24h
  longer=6:10d,7:30d,8:180d,9:366d only=other_is:celestial|other_is:elemental|other_is:fey|other_is:fiend save=cha
  gives remind="must serve the caster."
spell raise_dead level=5 school=necromancy classes=bard,cleric,paladin takes=1h
  only=!other_alive,!other_is:undead revive effect=ordeal remind="it works only up to 10 days after the death."
spell reincarnate level=5 school=necromancy classes=druid takes=1h
  only=!other_alive,other_is:humanoid revive
  remind="it works up to 10 days after the death, and the new body is of a random species."
  then hook=heal_fully
spell scrying level=5 school=divination classes=bard,cleric,druid,warlock,wizard takes=10m concentration lasts=10m
  remind="the caster watches someone far off who fails a Wisdom save."
spell seeming level=5 school=illusion classes=bard,sorcerer,wizard lasts=8h
  remind="many are disguised; the unwilling have a Charisma save."
spell summon_dragon level=5 school=conjuration classes=wizard,draconic:9 concentration lasts=1h
  free=dragon_companion to=self choices=fire,acid,cold,lightning,poison
  remind="add it with `fighter`: AC 14 plus the slot's level, 50 hit points and 10 for each higher slot, a rend for every two levels, and a breath of 2d6."
  gives resist=CHOICE
spell telekinesis level=5 school=transmutation classes=sorcerer,wizard concentration lasts=10m
  only=other_size:huge save=str effect=restrained,telekinesis until=end:self moves
  then map="the caster moves the target up to 30 feet."
  on effect_ends map="whoever was lifted falls."
  again only=other_size:huge save=str effect=restrained,telekinesis until=end:self moves
  then map="the caster moves the target up to 30 feet."
spell telepathic_bond level=5 school=divination classes=bard,wizard ritual lasts=1h
  remind="up to eight speak mind to mind."
spell teleportation_circle level=5 school=conjuration classes=bard,sorcerer,warlock,wizard takes=1m
  map="a portal to a known circle stands open for a round."
spell tree_stride level=5 school=conjuration classes=druid,ranger concentration lasts=1m to=self
  gives map="may step from a tree into another of its kind, up to 500 feet away."
spell wall_of_force level=5 school=evocation classes=wizard concentration lasts=10m
  zone="nothing passes the wall, and only disintegrate breaks it."
spell wall_of_stone level=5 school=evocation classes=druid,sorcerer,wizard concentration lasts=10m
  zone="180 damage against AC 15 breaks a panel; whoever it would shut in may slip out with a Dexterity save and a reaction."
"""
