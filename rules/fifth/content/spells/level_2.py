"""The spells of level 2."""

SPELLS = """
spell acid_arrow level=2 school=evocation classes=wizard spell_attack ranged half damage=(4+up)d4[acid]
  on turn_end damage=(2+up)d4[acid] stop=any
spell aid level=2 school=abjuration classes=bard,cleric,druid,paladin,ranger,life:3,devotion:5 lasts=8h
  targets=3 max_hp=5*(slot-1)
spell alter_self level=2 school=transmutation classes=sorcerer,wizard,draconic:3 concentration lasts=1h
  to=self effect=alter_self choices=looks,gills,slashing,piercing,bludgeoning
  gives weapon_modifier=mod weapon_die=1d6 no=own_modifier if=unarmed,!chose:looks,!chose:gills
  gives damage_type=slashing if=unarmed,chose:slashing
  gives damage_type=piercing if=unarmed,chose:piercing
  gives map="swims at full speed, and breathes water." if=chose:gills
  again to=self effect=alter_self
spell animal_messenger level=2 school=enchantment classes=bard,druid,ranger ritual lasts=24h
  remind="a tiny beast of challenge 0 carries a message, unless it passes a Charisma save."
spell arcane_lock level=2 school=abjuration classes=wizard remind="a door or lid is locked against all but magic."
spell arcanists_magic_aura level=2 school=illusion classes=wizard lasts=24h
  remind="magic takes the target for something that it is not."
spell augury level=2 school=divination classes=cleric,druid,wizard takes=1m ritual
  remind="the game master gives an omen about the next half hour."
spell barkskin level=2 school=transmutation classes=druid,ranger cost=bonus lasts=1h
  gives min_ac=17
spell blindness_deafness level=2 school=transmutation classes=bard,cleric,sorcerer,wizard lasts=1m
  targets=1+up choices=blinded,deafened save=con effect=CHOICE repeat=end
spell blur level=2 school=illusion classes=sorcerer,wizard concentration lasts=1m to=self
  gives disadvantage=attacked if=!other_has:blindsight,!other_has:truesight,!other_has:true_seeing
spell calm_emotions level=2 school=enchantment classes=bard,cleric concentration lasts=1m
  area=20 only=other_is:humanoid save=cha choices=fearless,indifferent
  then if=chose:fearless,other_has:charmed|other_has:frightened remind="the charm or fear is held off while it lasts; `clear` it until then."
  gives immune=charmed,frightened if=chose:fearless
  gives ends=hurt remind="is no longer hostile, until it sees an ally hurt." if=chose:indifferent
spell continual_flame level=2 school=evocation classes=cleric,druid,wizard
  map="a cold flame shines, brightly for 20 feet and dimly for 20 more."
spell darkness level=2 school=evocation classes=sorcerer,warlock,wizard concentration lasts=10m
  zone="darkvision does not pierce its 15-foot sphere, so say `adv` or `dis` where only one side can see."
spell darkvision level=2 school=transmutation classes=druid,ranger,sorcerer,wizard lasts=8h
  map="the target sees 150 feet in the dark."
spell detect_thoughts level=2 school=divination classes=bard,sorcerer,wizard concentration lasts=1m
  remind="the caster reads surface thoughts; going deeper allows a Wisdom save."
spell dragons_breath level=2 school=transmutation classes=sorcerer,wizard,draconic:3 cost=bonus concentration lasts=1m
  choices=fire,acid,cold,lightning,poison effect=dragons_breath
  again needs=has:dragons_breath area=15 save=dex half damage=(3+up)d6[CHOICE]
spell enhance_ability level=2 school=transmutation classes=bard,cleric,druid,ranger,sorcerer,wizard concentration
  lasts=1h
  targets=1+up choices=str,dex,int,wis,cha
  gives advantage=check.CHOICE
spell enlarge_reduce level=2 school=transmutation classes=bard,druid,sorcerer,wizard concentration lasts=1m
  choices=enlarge,reduce save=con save_if=!other_friend
  then remind="the size changes by one step, which `set` can record; a reduced weapon still deals at least 1."
  gives advantage=check.str,save.str if=chose:enlarge
  gives damage_bonus=1d4 if=chose:enlarge,attack,!spell
  gives disadvantage=check.str,save.str if=chose:reduce
  gives damage_bonus=-1d4 if=chose:reduce,attack,!spell
spell enthrall level=2 school=enchantment classes=bard,warlock concentration lasts=1m
  area=60 only=!other_fighting save=wis
  gives check=-10 if=skill:perception
spell find_steed level=2 school=conjuration classes=paladin
  free=faithful_steed
  remind="add the steed with `fighter`: AC 10 plus the slot's level, 5 hit points and 10 for each level, and a slam for 1d8 plus the level."
spell find_traps level=2 school=divination classes=cleric,druid,ranger
  remind="the caster learns whether a trap is in sight."
spell flame_blade level=2 school=evocation classes=druid,sorcerer cost=bonus concentration lasts=10m hook=use_at_once
  again spell_attack damage=(3+up)d6+mod[fire]
spell flaming_sphere level=2 school=conjuration classes=druid,sorcerer,wizard concentration lasts=1m
  note="Those named in the casting save at once." area=5 save=dex half damage=(2+up)d6[fire]
  zone="`use` it on whoever ends a turn next to it, or is rammed with it as a bonus action."
  again cost=free area=5 save=dex half damage=(2+up)d6[fire]
spell gentle_repose level=2 school=necromancy classes=cleric,paladin,wizard ritual lasts=10d
  remind="a corpse neither rots nor rises, and these days do not count against raising it."
spell gust_of_wind level=2 school=evocation classes=druid,ranger,sorcerer,wizard concentration lasts=1m
  area=60 save=str zone="moving against the wind costs double; `use` it on whoever ends a turn in its line."
  then map="those who failed are blown 15 feet along the line."
  again cost=free area=60 save=str
  then map="those who failed are blown 15 feet along the line."
spell heat_metal level=2 school=transmutation classes=bard,druid concentration lasts=1m
  choices=worn,held damage=(2+up)d8[fire]
  then save=con
  then after=any if=chose:worn effect=scalded until=start:self
  then after=resisted if=chose:held effect=scalded until=start:self
  then if=chose:held map="the target drops the thing."
  again cost=bonus damage=(2+up)d8[fire]
  then save=con
  then after=any if=chose:worn effect=scalded until=start:self
  then after=resisted if=chose:held effect=scalded until=start:self
  then if=chose:held map="the target drops the thing."
spell hold_person level=2 school=enchantment classes=bard,cleric,druid,sorcerer,warlock,wizard concentration lasts=1m
  targets=1+up only=other_is:humanoid save=wis effect=paralyzed repeat=end
spell invisibility level=2 school=illusion classes=bard,sorcerer,warlock,wizard concentration lasts=1h
  targets=1+up effect=invisible,invisibility
  gives ends=attack,dealt
  gives ends=cast if=!name:invisibility
spell knock level=2 school=transmutation classes=bard,sorcerer,wizard
  remind="one lock opens, with a bang that carries 300 feet."
spell lesser_restoration level=2 school=abjuration classes=bard,cleric,druid,paladin,ranger,life:3 cost=bonus
  choices=any,paralyzed,poisoned,blinded,deafened hook=cure_one
spell levitate level=2 school=transmutation classes=sorcerer,wizard concentration lasts=10m
  save=con save_if=!other_friend
  gives map="hangs in the air, and moves only by pushing off from things."
spell locate_animals_or_plants level=2 school=divination classes=bard,druid,ranger ritual
  remind="the caster learns where the nearest of a kind is."
spell locate_object level=2 school=divination classes=bard,cleric,druid,paladin,ranger,wizard concentration lasts=10m
  remind="the caster senses the way to a thing up to 1,000 feet off."
spell magic_mouth level=2 school=illusion classes=bard,wizard takes=1m ritual
  remind="an object speaks a message when something sets it off."
spell magic_weapon level=2 school=transmutation classes=paladin,ranger,sorcerer,wizard cost=bonus lasts=1h
  remind="it is on one weapon, but is added to all of the bearer's; take it off the others."
  gives attack=min(3,1+floor(slot/3)) damage_bonus=min(3,1+floor(slot/3)) if=attack,weapon
spell mind_spike level=2 school=divination classes=sorcerer,warlock,wizard concentration lasts=1h
  save=wis half damage=(3+up)d8[psychic]
  gives map="the caster knows where it is."
  on attacked if=other_giver,has:invisible remind="being invisible is of no use against the caster; cancel it with `adv`."
  on attacking if=other_giver,has:invisible remind="being invisible is of no use against the caster; cancel it with `dis`."
spell mirror_image level=2 school=illusion classes=bard,sorcerer,warlock,wizard lasts=1m to=self
  on being_hit to=self if=!other_has:blinded,!other_has:blindsight,!other_has:truesight,!other_has:true_seeing hook=duplicate_is_hit cancel
spell misty_step level=2 school=conjuration classes=sorcerer,warlock,wizard cost=bonus
  to=self map="the caster appears at a spot in sight, up to 30 feet away."
spell moonbeam level=2 school=evocation classes=druid concentration lasts=1m
  area=5 save=con half damage=(2+up)d10[radiant]
  zone="`use` it, once a turn each, on whoever enters the beam, is swept by it or ends a turn in it; moving it is an action."
  then remind="a shapeshifter who failed takes its true form."
  again cost=free area=5 save=con half damage=(2+up)d10[radiant]
  then remind="a shapeshifter who failed takes its true form."
spell pass_without_trace level=2 school=abjuration classes=druid,ranger concentration lasts=1h
  area=30 effect=pass_without_trace
  then after=always to=self effect=pass_without_trace
  gives check=+10 if=skill:stealth
spell phantasmal_force level=2 school=illusion classes=bard,sorcerer,wizard concentration lasts=1m
  save=int effect=phantasmal_force
  gives remind="believes in the phantasm, until an action and Investigation against the spell DC dispel it."
  again cost=free needs=other_from:phantasmal_force damage=2d8[psychic]
spell prayer_of_healing level=2 school=abjuration classes=cleric,paladin takes=10m
  targets=5 heal=(slot)d8
  remind="each also has a short rest, which `rest` gives; it works on nobody twice between long rests."
spell protection_from_poison level=2 school=abjuration classes=cleric,druid,paladin,ranger lasts=1h cure=poisoned
  gives resist=poison
  gives advantage=save if=against:poisoned
spell ray_of_enfeeblement level=2 school=necromancy classes=warlock,wizard concentration lasts=1m
  save=con effect=ray_of_enfeeblement repeat=end note="A monster's melee attack is taken to use Strength."
  then after=resisted effect=shaken until=start:self
  gives disadvantage=check.str,save.str damage_bonus=-1d8
  gives disadvantage=attack if=ability:str|melee,ability:str|!weapon,ability:str|!unarmed,!spell
spell rope_trick level=2 school=transmutation classes=wizard lasts=1h
  remind="up to eight can climb into a hiding place that no attack reaches."
spell scorching_ray level=2 school=evocation classes=sorcerer,wizard,fiend:3
  rays=3+up spell_attack ranged damage=2d6[fire]
spell see_invisibility level=2 school=divination classes=bard,sorcerer,wizard lasts=1h to=self effect=see_invisibility
spell shatter level=2 school=evocation classes=bard,sorcerer,wizard
  area=10 save=con save_disadvantage=other_is:construct half damage=(3+up)d8[thunder]
spell shining_smite level=2 school=transmutation classes=paladin cost=bonus concentration lasts=1m
  when=hitting if=weapon|unarmed,!ranged_weapon extra=(slot)d6[radiant] includes=revealed
  gives advantage=attacked
spell silence level=2 school=illusion classes=bard,cleric,ranger ritual concentration lasts=10m
  area=20 effect=deafened,silence
  zone="no spell can be spoken in its sphere; `use` it on whoever enters, and `clear` it from whoever leaves."
  gives immune=thunder
  on casting remind="a spell that must be spoken cannot be cast here."
  again cost=free area=20 effect=deafened,silence
spell spider_climb level=2 school=transmutation classes=sorcerer,warlock,wizard concentration lasts=1h targets=1+up
  gives map="walks on walls and ceilings at full speed."
spell spike_growth level=2 school=transmutation classes=druid,ranger concentration lasts=10m
  area=20 zone="its ground is difficult; `use` it on whoever moves there, with amount= the steps of 5 feet."
  again cost=free area=20 damage=(2*amount)d4[piercing]
spell spiritual_weapon level=2 school=evocation classes=cleric cost=bonus concentration lasts=1m spell_attack
  damage=(1+up)d8+mod[force]
  again cost=bonus spell_attack damage=(1+up)d8+mod[force]
spell suggestion level=2 school=enchantment classes=bard,sorcerer,warlock,wizard,fiend:3 concentration lasts=8h
  only=!other_immune:charmed save=wis effect=charmed,suggestion
  gives ends=hurt if=other_friend
  gives remind="follows the suggestion, and is free once it is carried out."
spell warding_bond level=2 school=abjuration classes=cleric,paladin lasts=1h
  only=!other_giver moves map="it ends if the two are ever over 60 feet apart."
  gives ac=+1 save=+1 resist=all
  gives ends=giver_incapacitated if=giver_hp:0
  on hurt to=giver damage=dealt
spell web level=2 school=conjuration classes=sorcerer,wizard concentration lasts=1h
  note="Those named in the casting save at once." area=20 save=dex effect=restrained escape=dc
  zone="its cube is difficult terrain; `use` it on whoever enters or starts a turn there. Burning webs deal 2d4 fire."
  again cost=free area=20 save=dex effect=restrained escape=dc
spell zone_of_truth level=2 school=enchantment classes=bard,cleric,paladin,devotion:5 lasts=10m
  remind="whoever fails a Charisma save in the zone cannot lie there."
"""
