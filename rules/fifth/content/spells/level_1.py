"""The spells of level 1."""

SPELLS = """
spell alarm level=1 school=abjuration classes=ranger,wizard takes=1m ritual lasts=8h
  remind="the caster is warned when someone enters the place."
spell animal_friendship level=1 school=enchantment classes=bard,druid,ranger lasts=24h
  targets=1+up only=other_is:beast,!other_immune:charmed save=wis effect=charmed,animal_friendship
  gives ends=hurt if=other_friend
spell bane level=1 school=enchantment classes=bard,cleric,warlock concentration lasts=1m targets=3+up save=cha
  gives attack=-1d4 save=-1d4
spell bless level=1 school=enchantment classes=cleric,paladin,life:3 concentration lasts=1m targets=3+up
  gives attack=+1d4 save=+1d4
spell burning_hands level=1 school=evocation classes=sorcerer,wizard,fiend:3 area=15 save=dex half damage=(3+up)d6[fire]
spell charm_person level=1 school=enchantment classes=bard,druid,sorcerer,warlock,wizard lasts=1h
  targets=1+up only=other_is:humanoid,!other_immune:charmed save=wis save_advantage=other_fighting
  effect=charmed,charm_person
  gives ends=hurt if=other_friend
spell chromatic_orb level=1 school=evocation classes=sorcerer,wizard,draconic:3
  choices=acid,cold,fire,lightning,poison,thunder spell_attack ranged damage=(3+up)d8[CHOICE]
  then to=self effect=chromatic_orb until=end:turn
    remind="if two of its d8s match, `use` it on someone new within 30 feet, as many times at most as the slot's level."
  again cost=free spell_attack ranged damage=(3+up)d8[CHOICE]
spell color_spray level=1 school=illusion classes=bard,sorcerer,wizard area=15 save=con effect=blinded until=end:self
spell command level=1 school=enchantment classes=bard,cleric,paladin,draconic:3,fiend:3
  targets=1+up choices=approach,drop,flee,grovel,halt save=wis until=end
  gives no=actions if=own_turn,!chose:approach
  gives map="the order is to CHOICE, and the turn goes to obeying it."
  on turn_start if=chose:grovel effect=prone
spell comprehend_languages level=1 school=divination classes=bard,sorcerer,warlock,wizard ritual lasts=1h
  to=self remind="the caster understands every language."
spell create_or_destroy_water level=1 school=transmutation classes=cleric,druid
  map="water appears or vanishes; in a 30-foot cube it can douse flames or clear fog."
spell cure_wounds level=1 school=abjuration classes=bard,cleric,druid,paladin,ranger,life:3 heal=(2*slot)d8+mod
spell detect_evil_and_good level=1 school=divination classes=cleric,paladin concentration lasts=10m
  map="the caster senses otherworldly creatures and undead up to 30 feet away."
spell detect_magic level=1 school=divination
  classes=bard,cleric,druid,paladin,ranger,sorcerer,warlock,wizard ritual concentration lasts=10m
  map="the caster senses magic up to 30 feet away."
spell detect_poison_and_disease level=1 school=divination classes=cleric,druid,paladin,ranger ritual concentration
  lasts=10m
  map="the caster senses poison and contagion up to 30 feet away."
spell disguise_self level=1 school=illusion classes=bard,sorcerer,wizard lasts=1h
  to=self remind="the caster looks like someone else; Investigation against the spell DC sees through it."
spell dissonant_whispers level=1 school=enchantment classes=bard save=wis half damage=(3+up)d6[psychic]
  then hook=spend_reaction map="the target runs its full speed away from the caster."
spell divine_favor level=1 school=transmutation classes=paladin cost=bonus lasts=1m to=self
  gives damage_bonus=1d4[radiant] if=attack,weapon
spell divine_smite level=1 school=evocation classes=paladin cost=bonus
  free=paladins_smite when=hitting if=weapon|unarmed,!ranged_weapon extra=(1+slot)d8[radiant]
  then extra=1d8[radiant] if=other_is:fiend|other_is:undead
spell ensnaring_strike level=1 school=conjuration classes=ranger cost=bonus concentration lasts=1m
  when=hit if=weapon save=str save_advantage=!other_size:medium effect=restrained,ensnaring_strike escape=dc
  on turn_start damage=(slot)d6[piercing]
spell entangle level=1 school=conjuration classes=druid,ranger concentration lasts=1m
  area=20 only=!other_giver save=str effect=restrained escape=dc zone="its 20-foot square is difficult terrain."
spell expeditious_retreat level=1 school=transmutation classes=sorcerer,warlock,wizard cost=bonus concentration
  lasts=10m
  to=self map="the caster dashes."
  again cost=bonus to=self map="the caster dashes."
spell faerie_fire level=1 school=evocation classes=bard,druid concentration lasts=1m area=20 save=dex includes=revealed
  gives advantage=attacked if=!other_has:blinded
spell false_life level=1 school=necromancy classes=sorcerer,wizard to=self temp=2d4+4+5*up
spell feather_fall level=1 school=transmutation classes=bard,sorcerer,wizard cost=reaction lasts=1m
  map="up to five who are falling drift down and land unhurt."
spell find_familiar level=1 school=conjuration classes=wizard takes=1h ritual
  remind="add the familiar with `monster`, as a beast of challenge 0 on the caster's side; it cannot attack."
spell floating_disk level=1 school=conjuration classes=wizard ritual lasts=1h
  remind="a disk follows the caster and carries 500 pounds."
spell fog_cloud level=1 school=conjuration classes=druid,ranger,sorcerer,wizard concentration lasts=1h
  zone="nobody sees into or through the fog, so say `adv` or `dis` where only one side can see."
spell goodberry level=1 school=conjuration classes=druid,ranger lasts=24h
  to=self remind="there are ten berries, which the table counts; `use` it for each that is eaten."
  again cost=bonus heal=1
spell grease level=1 school=conjuration classes=sorcerer,wizard lasts=1m
  area=10 save=dex effect=prone
  zone="its square is difficult terrain; `use` it on whoever steps in or ends a turn on it."
  then after=always to=self effect=grease lasts=1m
  again cost=free area=10 save=dex effect=prone
spell guiding_bolt level=1 school=evocation classes=cleric spell_attack ranged damage=(4+up)d6[radiant]
  until=end:self lasts=6s
  gives advantage=attacked ends=attacked
spell healing_word level=1 school=abjuration classes=bard,cleric,druid cost=bonus heal=(2*slot)d4+mod
spell hellish_rebuke level=1 school=evocation classes=warlock cost=reaction
  when=hurt if=other_alive,!other_giver,!has:blinded save=dex half damage=(2+up)d10[fire]
spell heroism level=1 school=enchantment classes=bard,paladin concentration lasts=1m targets=1+up cure=frightened
  gives immune=frightened
  on turn_start temp=mod
spell hex level=1 school=enchantment classes=warlock cost=bonus concentration lasts=1h aimed
  effect=hex longer=2:4h,3:8h,5:1d choices=unnamed,str,dex,con,int,wis,cha
  gives damage_taken=1d6[necrotic] if=other_giver
  gives disadvantage=check if=ability:CHOICE
  again cost=bonus aimed hook=check_mark effect=hex moves
spell hideous_laughter level=1 school=enchantment classes=bard,warlock,wizard concentration lasts=1m
  targets=1+up save=wis effect=prone,incapacitated,hideous_laughter repeat=end
  gives no=movement
  on hurt to=self save=wis save_advantage=alive stop=resisted
spell hunters_mark level=1 school=divination classes=ranger cost=bonus concentration lasts=1h aimed
  effect=hunters_mark free=favored_enemy longer=3:8h,5:1d
  note="Perception and Survival checks to find the quarry need `adv`."
  gives damage_taken=1d{6,20:10}[force] if=other_giver
  again cost=bonus aimed hook=check_mark effect=hunters_mark moves
spell ice_knife level=1 school=conjuration classes=druid,sorcerer,wizard aimed
  area=5 note="The knife flies at the first target, and bursts on all."
  then to=first spell_attack ranged damage=1d10[piercing]
  then after=always save=dex damage=(2+up)d6[cold]
spell identify level=1 school=divination classes=bard,wizard takes=1m ritual
  remind="the caster learns what magic a thing or creature bears."
spell illusory_script level=1 school=illusion classes=bard,warlock,wizard takes=1m ritual lasts=10d
  remind="only chosen readers see what the writing says."
spell inflict_wounds level=1 school=necromancy classes=cleric save=con half damage=(2+up)d10[necrotic]
spell jump level=1 school=transmutation classes=druid,ranger,sorcerer,wizard cost=bonus lasts=1m targets=1+up
  gives map="one leap of 30 feet in this turn costs 10 feet of movement."
spell longstrider level=1 school=transmutation classes=bard,druid,ranger,wizard lasts=1h targets=1+up
  gives map="10 feet more speed."
spell mage_armor level=1 school=abjuration classes=sorcerer,wizard lasts=8h
  note="It is for one without armour, and the sheet's ac= is taken to hold no shield."
  gives base_ac=13+dex
spell magic_missile level=1 school=evocation classes=sorcerer,wizard rays=3+up damage=1d4+1[force]
spell protection_from_evil_and_good level=1 school=abjuration
  classes=cleric,druid,paladin,warlock,wizard,devotion:3 concentration lasts=10m
  gives disadvantage=attacked if=other_is:aberration|other_is:celestial|other_is:elemental|other_is:fey|other_is:fiend|other_is:undead
  gives advantage=save if=against:charmed|against:frightened,other_is:aberration|other_is:celestial|other_is:elemental|other_is:fey|other_is:fiend|other_is:undead
  gives immune=charmed,frightened if=other_is:aberration|other_is:celestial|other_is:elemental|other_is:fey|other_is:fiend|other_is:undead
  on targeted if=!damaging,against:charmed|against:frightened|name:possession,other_is:aberration|other_is:celestial|other_is:elemental|other_is:fey|other_is:fiend|other_is:undead cancel
spell purify_food_and_drink level=1 school=transmutation classes=cleric,druid,paladin ritual
  remind="food and drink become safe."
spell ray_of_sickness level=1 school=necromancy classes=sorcerer,wizard spell_attack ranged
  damage=(2+up)d8[poison] effect=poisoned until=end:self
spell sanctuary level=1 school=abjuration classes=cleric cost=bonus lasts=1m
  gives ends=attack,dealt
  gives ends=cast if=!name:sanctuary
  on attacked save=wis cancel
  on targeted if=spell,damaging,!area save=wis cancel
spell searing_smite level=1 school=evocation classes=paladin cost=bonus lasts=1m
  when=hitting if=weapon|unarmed,!ranged_weapon extra=(slot)d6[fire]
  on turn_start damage=(slot)d6[fire]
  then save=con stop=resisted
spell shield level=1 school=abjuration classes=sorcerer,wizard cost=reaction
  when=being_hit,targeted if=attack|name:magic_missile to=self until=start lasts=6s
  then cancel if=name:magic_missile
  gives ac=+5
  on targeted if=name:magic_missile cancel
spell shield_of_faith level=1 school=abjuration classes=cleric,paladin,devotion:3 cost=bonus concentration lasts=10m
  gives ac=+2
spell silent_image level=1 school=illusion classes=bard,sorcerer,wizard concentration lasts=10m
  remind="a moving image without sound; Investigation against the spell DC sees through it."
spell sleep level=1 school=enchantment classes=bard,sorcerer,wizard concentration lasts=1m
  area=5 only=!other_immune:exhaustion,!other_is:elf save=wis effect=incapacitated,sleep
  then remind="elves and others who never sleep are not affected; `use NAME shake_awake` wakes one."
  gives ends=hurt
  on turn_end if=!has:unconscious save=wis stop=resisted
  then effect=unconscious,sleep
spell speak_with_animals level=1 school=divination classes=bard,druid,ranger,warlock ritual lasts=10m
  to=self remind="the caster can talk with beasts."
spell thunderwave level=1 school=evocation classes=bard,druid,sorcerer,wizard
  area=15 save=con half damage=(2+up)d8[thunder]
  then map="those who failed are thrown back 10 feet."
spell unseen_servant level=1 school=conjuration classes=bard,warlock,wizard ritual lasts=1h
  remind="an unseen helper with AC 10 and 1 hit point, who cannot attack."
"""
