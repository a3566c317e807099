"""The spells of level 6."""

SPELLS = """
spell blade_barrier level=6 school=evocation classes=cleric concentration lasts=10m
  area=100 save=dex half damage=6d10[force]
  zone="it gives three-quarters cover and is difficult terrain; `use` it, once a turn each, on whoever enters or ends a turn in it."
  again cost=free area=100 save=dex half damage=6d10[force]
spell chain_lightning level=6 school=evocation classes=sorcerer,wizard targets=4+up save=dex half damage=10d8[lightning]
spell circle_of_death level=6 school=necromancy classes=sorcerer,warlock,wizard
  area=60 save=con half damage=(8+2*up)d8[necrotic]
spell conjure_fey level=6 school=conjuration classes=druid concentration lasts=10m spell_attack
  damage=(3+up)d12+mod[psychic] effect=frightened until=start:self
  again cost=bonus spell_attack damage=(3+up)d12+mod[psychic] effect=frightened until=start:self
spell contingency level=6 school=abjuration classes=wizard takes=10m lasts=10d
  to=self remind="a second spell is paid for now, and takes effect on the caster when its trigger comes."
spell create_undead level=6 school=necromancy classes=cleric,warlock,wizard takes=1m
  remind="add three ghouls with `monster`, or more and worse for a higher slot; a bonus action commands them."
spell disintegrate level=6 school=transmutation classes=sorcerer,wizard save=dex damage=(10+3*up)d6+40[force]
  then if=other_dying kill
spell eyebite level=6 school=necromancy classes=bard,sorcerer,warlock,wizard concentration lasts=1m
  choices=asleep,panicked,sickened save=wis
  then if=chose:asleep effect=asleep
  then if=chose:sickened effect=poisoned
  then if=chose:panicked effect=frightened map="it dashes away each turn, and is free once 60 feet off and out of sight."
  then after=resisted remind="this casting cannot be aimed at that creature again."
  again save=wis
  then if=chose:asleep effect=asleep
  then if=chose:sickened effect=poisoned
  then if=chose:panicked effect=frightened map="it dashes away each turn, and is free once 60 feet off and out of sight."
  then after=resisted remind="this casting cannot be aimed at that creature again."
spell find_the_path level=6 school=divination classes=bard,cleric,druid takes=1m concentration lasts=1d
  remind="the caster knows the shortest way to a place."
spell flesh_to_stone level=6 school=transmutation classes=druid,sorcerer,wizard concentration lasts=1m
  only=!other_is:construct save=con effect=restrained,flesh_to_stone
  then after=resisted effect=rooted until=start:self
  on turn_end if=!has:petrified hook=fails_three_saves effect=petrified,flesh_to_stone
  then remind="if the caster keeps it up for the whole minute, give `petrified` for good."
spell forbiddance level=6 school=abjuration classes=cleric takes=10m ritual lasts=1d
  to=self choices=radiant,necrotic
  zone="nobody teleports in; `use` it on the chosen kinds when they enter or end a turn there."
  again cost=free area=200 damage=5d10[CHOICE]
spell freezing_sphere level=6 school=evocation classes=sorcerer,wizard
  area=60 save=con half damage=(10+up)d6[cold]
  map="water freezes, and holds swimmers restrained until Athletics beats the spell DC."
spell globe_of_invulnerability level=6 school=abjuration classes=sorcerer,wizard concentration lasts=1m
  zone="a spell from outside whose level is below this slot's does nothing within 10 feet of the spot."
spell guards_and_wards level=6 school=abjuration classes=bard,wizard takes=1h lasts=24h
  remind="a building fills with fog, locks, webs and one more ward."
spell harm level=6 school=necromancy classes=cleric save=con half damage=14d6[necrotic] hook=lower_maximum
spell heal level=6 school=abjuration classes=cleric,druid heal=70+10*up
  cure=blinded,deafened,poisoned,befuddlement
spell heroes_feast level=6 school=conjuration classes=bard,cleric,druid takes=10m targets=12
  gives resist=poison immune=frightened,poisoned
  then max_hp=2d10 effect=heroes_feast lasts=1d
spell instant_summons level=6 school=conjuration classes=wizard takes=1m ritual
  remind="a marked thing can be called to the caster's hand."
spell irresistible_dance level=6 school=enchantment classes=bard,wizard concentration lasts=1m save=wis
  then if=!other_immune:charmed effect=charmed,irresistible_dance
  then after=resisted effect=rooted until=end
  gives disadvantage=attack,save.dex advantage=attacked map="dances on the spot, and may `use` this spell as an action to save again."
  again needs=has:irresistible_dance to=self save=wis stop=resisted
spell magic_jar level=6 school=necromancy classes=wizard takes=1m
  remind="the caster's soul leaves the body, and may take over a humanoid who fails a Charisma save."
spell mass_suggestion level=6 school=enchantment classes=bard,sorcerer,wizard lasts=24h
  targets=12 longer=7:10d,8:30d,9:366d only=!other_immune:charmed save=wis effect=charmed,mass_suggestion
  gives ends=hurt if=other_friend
  gives remind="follows the suggestion, and is free once it is carried out."
spell move_earth level=6 school=transmutation classes=druid,sorcerer,wizard concentration lasts=2h
  map="soil is slowly reshaped."
spell planar_ally level=6 school=conjuration classes=cleric takes=10m
  remind="a being from another plane comes, and may help for a price."
spell programmed_illusion level=6 school=illusion classes=bard,wizard
  remind="an illusion plays whenever something sets it off."
spell sunbeam level=6 school=evocation classes=cleric,druid,sorcerer,wizard concentration lasts=1m
  area=60 save=con half damage=6d8[radiant] effect=blinded until=start:self
  map="sunlight shines around the caster for 30 feet."
  again area=60 save=con half damage=6d8[radiant] effect=blinded until=start:self
spell transport_via_plants level=6 school=conjuration classes=druid lasts=1m
  map="two large plants are joined by a step."
spell true_seeing level=6 school=divination classes=bard,cleric,sorcerer,warlock,wizard lasts=1h
  effect=true_seeing includes=see_invisibility map="the target has truesight for 120 feet."
spell wall_of_ice level=6 school=evocation classes=wizard concentration lasts=10m
  area=100 save=dex half damage=(10+2*up)d6[cold]
  zone="30 damage against AC 12 breaks a panel; `use` it on whoever passes through a broken one."
  again cost=free area=10 save=con half damage=(5+up)d6[cold]
spell wall_of_thorns level=6 school=conjuration classes=druid concentration lasts=10m
  area=60 save=dex half damage=(7+up)d8[piercing]
  zone="it blocks sight and costs fourfold movement; `use` it, once a turn each, on whoever enters or ends a turn in it."
  again cost=free area=60 save=dex half damage=(7+up)d8[slashing]
spell wind_walk level=6 school=transmutation classes=druid takes=1m lasts=8h targets=11
  gives resist=bludgeoning,piercing,slashing immune=prone no=attacks,spells
  gives remind="flies 300 feet and can only dash; taking solid form is a minute of being stunned."
spell word_of_recall level=6 school=conjuration classes=cleric map="the caster and five more appear in a sanctuary."
"""
