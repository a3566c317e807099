"""The stat blocks: names, numbers and mechanics of the SRD 5.2.1. Written by tools/make_bestiary.py."""

BESTIARY = """
monster aboleth size=large type=aberration cr=10 xp=5900 proficiency=4 ac=17 hp=150 str=21 dex=9 save.dex=3 con=15 save.con=6 int=18 save.int=8 wis=15 save.wis=6 cha=18 hit_dice=20d10+40 skill.history=12 skill.perception=10 init_bonus=7
  trait legendary_actions uses=3 per=turn
  trait amphibious note="It has no part in a fight without a map."
  trait eldritch_restoration note="It has no part in a fight without a map."
  trait legendary_resistance uses=3 when=failing if=save succeed
  trait mucus_cloud
    passive remind="under water, those beside it as its turn ends save (Constitution DC 14) or cannot heal in air."
  trait probing_telepathy note="It has no part in a fight without a map."
  action multiattack attacks=tentacle*2,consume_memories|dominate_mind
  action tentacle hit=+9 damage=2d6+5[bludgeoning]
    then effect=grappled if=other_size:large escape=14
  action consume_memories only=other_from:charmed|other_from:grappled save=int dc=16 damage=3d6[psychic] half
  action dominate_mind uses=2 save=wis dc=16 effect=charmed remind="the target fights for it, and saves again each time he is hurt."
  action lash cost=legendary attacks=tentacle
  action psychic_drain cost=legendary attacks=consume_memories only=other_from:charmed|other_from:grappled
    then to=self heal=1d10
monster adult_black_dragon size=huge type=dragon cr=14 xp=11500 proficiency=5 ac=19 hp=195 str=23 dex=14 save.dex=7 con=21 int=14 wis=13 save.wis=6 cha=19 hit_dice=17d12+85 skill.stealth=7 skill.perception=11 init_bonus=12 feature=blindsight immune=acid spell_dc=17 spell_attack=9
  trait legendary_actions uses=3 per=turn
  trait amphibious note="It has no part in a fight without a map."
  trait legendary_resistance uses=3 when=failing if=save succeed
  action multiattack attacks=rend*2,rend|acid_arrow
  action rend hit=+11 damage=2d6+6[slashing]+1d8[acid]
  action acid_breath recharge=5 area=60 save=dex dc=18 damage=12d8[acid] half
  action acid_arrow cast=acid_arrow level=3
  action detect_magic cast=detect_magic
  action fear cast=fear
  action speak_with_dead uses=1 cast=speak_with_dead
  action vitriolic_sphere uses=1 cast=vitriolic_sphere
  action cloud_of_insects cost=legendary uses=1 per=turn save=dex dc=17 damage=4d10[poison] effect=cloud_of_insects until=end
    gives disadvantage=concentration
  action frightful_presence cost=legendary uses=1 per=turn cast=fear
  action pounce cost=legendary attacks=rend map="it may move half its speed first."
monster adult_blue_dragon size=huge type=dragon cr=16 xp=15000 proficiency=5 ac=19 hp=212 str=25 dex=10 save.dex=5 con=23 int=16 wis=15 save.wis=7 cha=20 hit_dice=17d12+102 skill.stealth=5 skill.perception=12 init_bonus=10 feature=blindsight immune=lightning spell_dc=18 spell_attack=10
  trait legendary_actions uses=3 per=turn
  trait legendary_resistance uses=3 when=failing if=save succeed
  action multiattack attacks=rend*2,rend|shatter
  action rend hit=+12 damage=2d8+7[slashing]+1d10[lightning]
  action lightning_breath recharge=5 area=90 save=dex dc=19 damage=11d10[lightning] half
  action detect_magic cast=detect_magic
  action invisibility cast=invisibility
  action mage_hand cast=mage_hand
  action shatter cast=shatter
  action scrying uses=1 cast=scrying
  action sending uses=1 cast=sending
  action cloaked_flight cost=legendary uses=1 per=turn cast=invisibility to=self map="it may fly half as far as usual."
  action sonic_boom cost=legendary uses=1 per=turn cast=shatter
  action tail_swipe cost=legendary attacks=rend
monster adult_brass_dragon size=huge type=dragon cr=13 xp=10000 proficiency=5 ac=18 hp=172 str=23 dex=10 save.dex=5 con=21 int=14 wis=13 save.wis=6 cha=17 hit_dice=15d12+75 skill.stealth=5 skill.history=7 skill.perception=11 skill.persuasion=8 init_bonus=10 feature=blindsight immune=fire spell_dc=16 spell_attack=8
  trait legendary_actions uses=3 per=turn
  trait legendary_resistance uses=3 when=failing if=save succeed
  action multiattack attacks=rend*2,rend|sleep_breath|scorching_ray
  action rend hit=+11 damage=2d10+6[slashing]+1d8[fire]
  action fire_breath recharge=5 area=60 save=dex dc=18 damage=10d8[fire] half
  action sleep_breath area=60 save=con dc=18 effect=incapacitated,sleep_breath
    on turn_end save=con dc=18 effect=asleep lasts=10m stop=any
  action detect_magic cast=detect_magic
  action minor_illusion cast=minor_illusion
  action scorching_ray cast=scorching_ray
  action shapechange cast=shapechange
  action speak_with_animals cast=speak_with_animals
  action detect_thoughts uses=1 cast=detect_thoughts
  action control_weather uses=1 cast=control_weather
  action blazing_light cost=legendary cast=scorching_ray
  action pounce cost=legendary attacks=rend map="it may move half its speed first."
  action scorching_sands cost=legendary uses=1 per=turn save=dex dc=16 damage=6d8[fire] effect=scorching_sands until=end
    gives map="it moves half as far."
monster adult_bronze_dragon size=huge type=dragon cr=15 xp=13000 proficiency=5 ac=18 hp=212 str=25 dex=10 save.dex=5 con=23 int=16 wis=15 save.wis=7 cha=20 hit_dice=17d12+102 skill.stealth=5 skill.insight=7 skill.perception=12 init_bonus=10 feature=blindsight immune=lightning spell_dc=17 spell_attack=10
  trait legendary_actions uses=3 per=turn
  trait amphibious note="It has no part in a fight without a map."
  trait legendary_resistance uses=3 when=failing if=save succeed
  action multiattack attacks=rend*2,rend|repulsion_breath|guiding_bolt
  action rend hit=+12 damage=2d8+7[slashing]+1d10[lightning]
  action lightning_breath recharge=5 area=90 save=dex dc=19 damage=10d10[lightning] half
  action repulsion_breath area=30 save=str dc=19 effect=prone
    then map="push the target 60 feet."
  action detect_magic cast=detect_magic
  action guiding_bolt cast=guiding_bolt level=2
  action shapechange cast=shapechange
  action speak_with_animals cast=speak_with_animals
  action thaumaturgy cast=thaumaturgy
  action detect_thoughts uses=1 cast=detect_thoughts
  action water_breathing uses=1 cast=water_breathing
  action guiding_light cost=legendary cast=guiding_bolt level=2
  action pounce cost=legendary attacks=rend map="it may move half its speed first."
  action thunderclap cost=legendary area=20 save=con dc=17 damage=3d6[thunder] effect=deafened until=end
monster adult_copper_dragon size=huge type=dragon cr=14 xp=11500 proficiency=5 ac=18 hp=184 str=23 dex=12 save.dex=6 con=21 int=18 wis=15 save.wis=7 cha=18 hit_dice=16d12+80 skill.stealth=6 skill.perception=12 skill.deception=9 init_bonus=11 feature=blindsight immune=acid spell_dc=17 spell_attack=9
  trait legendary_actions uses=3 per=turn
  trait legendary_resistance uses=3 when=failing if=save succeed
  action multiattack attacks=rend*2,rend|slowing_breath|mind_spike
  action rend hit=+11 damage=2d10+6[slashing]+1d8[acid]
  action acid_breath recharge=5 area=60 save=dex dc=18 damage=12d8[acid] half
  action slowing_breath area=60 save=con dc=18 effect=slowing_breath until=end
    gives no=reactions
    gives map="it moves half as far."
    gives remind="action or bonus, one only."
  action detect_magic cast=detect_magic
  action mind_spike cast=mind_spike level=4
  action minor_illusion cast=minor_illusion
  action shapechange cast=shapechange
  action greater_restoration uses=1 cast=greater_restoration
  action major_image uses=1 cast=major_image
  action giggling_magic cost=legendary uses=1 per=turn save=cha dc=17 damage=7d6[psychic] effect=giggling_magic until=end
    gives attack=-1d6 check=-1d6
  action mind_jolt cost=legendary uses=1 per=turn cast=mind_spike level=4
  action pounce cost=legendary attacks=rend map="it may move half its speed first."
monster adult_gold_dragon size=huge type=dragon cr=17 xp=18000 proficiency=6 ac=19 hp=243 str=27 dex=14 save.dex=8 con=25 int=16 wis=15 save.wis=8 cha=24 hit_dice=18d12+126 skill.stealth=8 skill.insight=8 skill.perception=14 skill.persuasion=13 init_bonus=14 feature=blindsight immune=fire spell_dc=21 spell_attack=13
  trait legendary_actions uses=3 per=turn
  trait amphibious note="It has no part in a fight without a map."
  trait legendary_resistance uses=3 when=failing if=save succeed
  action multiattack attacks=rend*2,rend|guiding_bolt|weakening_breath
  action rend hit=+14 damage=2d8+8[slashing]+1d8[fire]
  action fire_breath recharge=5 area=60 save=dex dc=21 damage=12d10[fire] half
  action detect_magic cast=detect_magic
  action guiding_bolt cast=guiding_bolt level=2
  action shapechange cast=shapechange
  action flame_strike uses=1 cast=flame_strike
  action zone_of_truth uses=1 cast=zone_of_truth
  action weakening_breath area=60 save=str dc=21 effect=weakening_breath repeat=end lasts=1m
    gives disadvantage=save.str,check.str damage_bonus=-1d6
    gives disadvantage=attack if=ability:str
  action banish cost=legendary uses=1 per=turn save=cha dc=21 damage=3d6[force] effect=incapacitated,out_of_reach until=start:self
  action guiding_light cost=legendary cast=guiding_bolt level=2
  action pounce cost=legendary attacks=rend map="it may move half its speed first."
monster adult_green_dragon size=huge type=dragon cr=15 xp=13000 proficiency=5 ac=19 hp=207 str=23 dex=12 save.dex=6 con=21 int=18 wis=15 save.wis=7 cha=18 hit_dice=18d12+90 skill.stealth=6 skill.perception=12 skill.deception=9 skill.persuasion=9 init_bonus=11 feature=blindsight immune=poison,poisoned spell_dc=17 spell_attack=9
  trait legendary_actions uses=3 per=turn
  trait amphibious note="It has no part in a fight without a map."
  trait legendary_resistance uses=3 when=failing if=save succeed
  action multiattack attacks=rend*2,rend|mind_spike
  action rend hit=+11 damage=2d8+6[slashing]+2d6[poison]
  action poison_breath recharge=5 area=60 save=con dc=18 damage=16d6[poison] half
  action detect_magic cast=detect_magic
  action mind_spike cast=mind_spike level=3
  action geas uses=1 cast=geas
  action mind_invasion cost=legendary cast=mind_spike level=3
  action noxious_miasma cost=legendary uses=1 per=turn area=20 save=con dc=17 damage=2d6[poison] effect=noxious_miasma until=end
    gives ac=-2
  action pounce cost=legendary attacks=rend map="it may move half its speed first."
monster adult_red_dragon size=huge type=dragon cr=17 xp=18000 proficiency=6 ac=19 hp=256 str=27 dex=10 save.dex=6 con=25 int=16 wis=13 save.wis=7 cha=23 hit_dice=19d12+133 skill.stealth=6 skill.perception=13 init_bonus=12 feature=blindsight immune=fire spell_dc=20 spell_attack=12
  trait legendary_actions uses=3 per=turn
  trait legendary_resistance uses=3 when=failing if=save succeed
  action multiattack attacks=rend*2,rend|scorching_ray
  action rend hit=+14 damage=1d10+8[slashing]+2d4[fire]
  action fire_breath recharge=5 area=60 save=dex dc=21 damage=17d6[fire] half
  action command cast=command level=2
  action detect_magic cast=detect_magic
  action scorching_ray cast=scorching_ray
  action fireball uses=1 cast=fireball
  action commanding_presence cost=legendary uses=1 per=turn cast=command level=2
  action fiery_rays cost=legendary uses=1 per=turn cast=scorching_ray
  action pounce cost=legendary attacks=rend map="it may move half its speed first."
monster adult_silver_dragon size=huge type=dragon cr=16 xp=15000 proficiency=5 ac=19 hp=216 str=27 dex=10 save.dex=5 con=25 int=16 wis=13 save.wis=6 cha=22 hit_dice=16d12+112 skill.stealth=5 skill.history=8 skill.perception=11 init_bonus=10 feature=blindsight immune=cold spell_dc=19 spell_attack=11
  trait legendary_actions uses=3 per=turn
  trait legendary_resistance uses=3 when=failing if=save succeed
  action multiattack attacks=rend*2,rend|paralyzing_breath|ice_knife
  action rend hit=+13 damage=2d8+8[slashing]+1d8[cold]
  action cold_breath recharge=5 area=60 save=con dc=20 damage=12d8[cold] half
  action paralyzing_breath area=60 save=con dc=20 effect=incapacitated,paralyzing_breath
    on turn_end save=con dc=20 effect=paralyzed repeat=end lasts=1m stop=any
  action detect_magic cast=detect_magic
  action hold_monster cast=hold_monster
  action ice_knife cast=ice_knife
  action shapechange cast=shapechange
  action ice_storm uses=1 cast=ice_storm level=5
  action zone_of_truth uses=1 cast=zone_of_truth
  action chill cost=legendary uses=1 per=turn cast=hold_monster
  action cold_gale cost=legendary uses=1 per=turn area=60 save=dex dc=19 damage=4d6[cold] half
    then map="push the target 30 feet."
  action pounce cost=legendary attacks=rend map="it may move half its speed first."
monster adult_white_dragon size=huge type=dragon cr=13 xp=10000 proficiency=5 ac=18 hp=200 str=22 dex=10 save.dex=5 con=22 int=8 wis=12 save.wis=6 cha=12 hit_dice=16d12+96 skill.stealth=5 skill.perception=11 init_bonus=10 feature=blindsight immune=cold spell_dc=14 spell_attack=6
  trait legendary_actions uses=3 per=turn
  trait ice_walk note="It has no part in a fight without a map."
  trait legendary_resistance uses=3 when=failing if=save succeed
  action multiattack attacks=rend*3
  action rend hit=+11 damage=2d6+6[slashing]+1d8[cold]
  action cold_breath recharge=5 area=60 save=con dc=19 damage=12d8[cold] half
  action freezing_burst cost=legendary uses=1 per=turn area=30 save=con dc=14 damage=2d6[cold] effect=freezing_burst until=end
    gives no=movement
  action frightful_presence cost=legendary uses=1 per=turn cast=fear
  action pounce cost=legendary attacks=rend map="it may move half its speed first."
monster air_elemental size=large type=elemental cr=5 xp=1800 proficiency=3 ac=15 hp=90 str=14 dex=20 con=14 int=6 wis=10 cha=6 hit_dice=12d10+24 init_bonus=5 resist=bludgeoning,lightning,piercing,slashing immune=poison,thunder,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious
  trait air_form note="It has no part in a fight without a map."
  action multiattack attacks=thunderous_slam*2
  action thunderous_slam hit=+8 damage=2d8+5[thunder]
  action whirlwind recharge=4 only=other_size:medium save=str dc=13 damage=4d10+2[thunder] effect=prone half
    then map="push the target 20 feet."
monster allosaurus size=large type=beast cr=2 xp=450 proficiency=2 ac=13 hp=51 str=19 dex=13 con=17 int=2 wis=12 cha=5 hit_dice=6d10+18 skill.perception=5 init_bonus=1
  action bite hit=+6 damage=2d10+4[piercing]
  action claws hit=+6 damage=1d8+4[slashing]
    then remind="after a charge that fells the target, it also bites."
    then effect=prone if=other_size:large,charge
monster ancient_black_dragon size=gargantuan type=dragon cr=21 xp=33000 proficiency=7 ac=22 hp=367 str=27 dex=14 save.dex=9 con=25 int=16 wis=15 save.wis=9 cha=22 hit_dice=21d20+147 skill.stealth=9 skill.perception=16 init_bonus=16 feature=blindsight immune=acid spell_dc=21 spell_attack=13
  trait legendary_actions uses=3 per=turn
  trait amphibious note="It has no part in a fight without a map."
  trait legendary_resistance uses=4 when=failing if=save succeed
  action multiattack attacks=rend*2,rend|acid_arrow
  action rend hit=+15 damage=2d8+8[slashing]+2d8[acid]
  action acid_breath recharge=5 area=90 save=dex dc=22 damage=15d8[acid] half
  action acid_arrow cast=acid_arrow level=4
  action detect_magic cast=detect_magic
  action fear cast=fear
  action create_undead uses=1 cast=create_undead
  action speak_with_dead uses=1 cast=speak_with_dead
  action vitriolic_sphere uses=1 cast=vitriolic_sphere level=5
  action cloud_of_insects cost=legendary uses=1 per=turn save=dex dc=21 damage=6d10[poison] effect=cloud_of_insects until=end
    gives disadvantage=concentration
  action frightful_presence cost=legendary uses=1 per=turn cast=fear
  action pounce cost=legendary attacks=rend map="it may move half its speed first."
monster ancient_blue_dragon size=gargantuan type=dragon cr=23 xp=50000 proficiency=7 ac=22 hp=481 str=29 dex=10 save.dex=7 con=27 int=18 wis=17 save.wis=10 cha=25 hit_dice=26d20+208 skill.stealth=7 skill.perception=17 init_bonus=14 feature=blindsight immune=lightning spell_dc=22 spell_attack=14
  trait legendary_actions uses=3 per=turn
  trait legendary_resistance uses=4 when=failing if=save succeed
  action multiattack attacks=rend*2,rend|shatter
  action rend hit=+16 damage=2d8+9[slashing]+2d10[lightning]
  action lightning_breath recharge=5 area=120 save=dex dc=23 damage=16d10[lightning] half
  action detect_magic cast=detect_magic
  action invisibility cast=invisibility
  action mage_hand cast=mage_hand
  action shatter cast=shatter level=3
  action scrying uses=1 cast=scrying
  action sending uses=1 cast=sending
  action cloaked_flight cost=legendary uses=1 per=turn cast=invisibility to=self map="it may fly half as far as usual."
  action sonic_boom cost=legendary uses=1 per=turn cast=shatter level=3
  action tail_swipe cost=legendary attacks=rend
monster ancient_brass_dragon size=gargantuan type=dragon cr=20 xp=25000 proficiency=6 ac=20 hp=332 str=27 dex=10 save.dex=6 con=25 int=16 wis=15 save.wis=8 cha=22 hit_dice=19d20+133 skill.stealth=6 skill.history=9 skill.perception=14 skill.persuasion=12 init_bonus=12 feature=blindsight immune=fire spell_dc=20 spell_attack=12
  trait legendary_actions uses=3 per=turn
  trait legendary_resistance uses=4 when=failing if=save succeed
  action multiattack attacks=rend*2,rend|sleep_breath|scorching_ray
  action rend hit=+14 damage=2d10+8[slashing]+2d6[fire]
  action fire_breath recharge=5 area=90 save=dex dc=21 damage=13d8[fire] half
  action sleep_breath area=90 save=con dc=21 effect=incapacitated,sleep_breath
    on turn_end save=con dc=21 effect=asleep lasts=10m stop=any
  action detect_magic cast=detect_magic
  action minor_illusion cast=minor_illusion
  action scorching_ray cast=scorching_ray level=3
  action shapechange cast=shapechange
  action speak_with_animals cast=speak_with_animals
  action control_weather uses=1 cast=control_weather
  action detect_thoughts uses=1 cast=detect_thoughts
  action blazing_light cost=legendary cast=scorching_ray level=3
  action pounce cost=legendary attacks=rend map="it may move half its speed first."
  action scorching_sands cost=legendary uses=1 per=turn save=dex dc=20 damage=8d8[fire] effect=scorching_sands until=end
    gives map="it moves half as far."
monster ancient_bronze_dragon size=gargantuan type=dragon cr=22 xp=41000 proficiency=7 ac=22 hp=444 str=29 dex=10 save.dex=7 con=27 int=18 wis=17 save.wis=10 cha=25 hit_dice=24d20+192 skill.stealth=7 skill.insight=10 skill.perception=17 init_bonus=14 feature=blindsight immune=lightning spell_dc=22 spell_attack=14
  trait legendary_actions uses=3 per=turn
  trait amphibious note="It has no part in a fight without a map."
  trait legendary_resistance uses=4 when=failing if=save succeed
  action multiattack attacks=rend*2,rend|repulsion_breath|guiding_bolt
  action rend hit=+16 damage=2d8+9[slashing]+2d8[lightning]
  action lightning_breath recharge=5 area=120 save=dex dc=23 damage=15d10[lightning] half
  action repulsion_breath area=30 save=str dc=23 effect=prone
    then map="push the target 60 feet."
  action detect_magic cast=detect_magic
  action guiding_bolt cast=guiding_bolt level=2
  action shapechange cast=shapechange
  action speak_with_animals cast=speak_with_animals
  action thaumaturgy cast=thaumaturgy
  action detect_thoughts uses=1 cast=detect_thoughts
  action control_water uses=1 cast=control_water
  action scrying uses=1 cast=scrying
  action water_breathing uses=1 cast=water_breathing
  action guiding_light cost=legendary cast=guiding_bolt level=2
  action pounce cost=legendary attacks=rend map="it may move half its speed first."
  action thunderclap cost=legendary area=20 save=con dc=22 damage=3d8[thunder] effect=deafened until=end
monster ancient_copper_dragon size=gargantuan type=dragon cr=21 xp=33000 proficiency=7 ac=21 hp=367 str=27 dex=12 save.dex=8 con=25 int=20 wis=17 save.wis=10 cha=22 hit_dice=21d20+147 skill.stealth=8 skill.perception=17 skill.deception=13 init_bonus=15 feature=blindsight immune=acid spell_dc=21 spell_attack=13
  trait legendary_actions uses=3 per=turn
  trait legendary_resistance uses=4 when=failing if=save succeed
  action multiattack attacks=rend*2,rend|slowing_breath|mind_spike
  action rend hit=+15 damage=2d10+8[slashing]+2d8[acid]
  action acid_breath recharge=5 area=90 save=dex dc=22 damage=14d8[acid] half
  action slowing_breath area=90 save=con dc=22 effect=slowing_breath until=end
    gives no=reactions
    gives map="it moves half as far."
    gives remind="action or bonus, one only."
  action detect_magic cast=detect_magic
  action mind_spike cast=mind_spike level=5
  action minor_illusion cast=minor_illusion
  action shapechange cast=shapechange
  action greater_restoration uses=1 cast=greater_restoration
  action major_image uses=1 cast=major_image
  action project_image uses=1 cast=project_image
  action giggling_magic cost=legendary uses=1 per=turn save=cha dc=21 damage=9d6[psychic] effect=giggling_magic until=end
    gives attack=-1d8 check=-1d8
  action mind_jolt cost=legendary uses=1 per=turn cast=mind_spike level=5
  action pounce cost=legendary attacks=rend map="it may move half its speed first."
monster ancient_gold_dragon size=gargantuan type=dragon cr=24 xp=62000 proficiency=7 ac=22 hp=546 str=30 dex=14 save.dex=9 con=29 int=18 wis=17 save.wis=10 cha=28 hit_dice=28d20+252 skill.stealth=9 skill.insight=10 skill.perception=17 skill.persuasion=16 init_bonus=16 feature=blindsight immune=fire spell_dc=24 spell_attack=16
  trait legendary_actions uses=3 per=turn
  trait amphibious note="It has no part in a fight without a map."
  trait legendary_resistance uses=4 when=failing if=save succeed
  action multiattack attacks=rend*2,rend|guiding_bolt|weakening_breath
  action rend hit=+17 damage=2d8+10[slashing]+2d8[fire]
  action fire_breath recharge=5 area=90 save=dex dc=24 damage=13d10[fire] half
  action detect_magic cast=detect_magic
  action guiding_bolt cast=guiding_bolt level=4
  action shapechange cast=shapechange
  action flame_strike uses=1 cast=flame_strike level=6
  action word_of_recall uses=1 cast=word_of_recall
  action zone_of_truth uses=1 cast=zone_of_truth
  action weakening_breath area=90 save=str dc=24 effect=weakening_breath repeat=end lasts=1m
    gives disadvantage=save.str,check.str damage_bonus=-1d10
    gives disadvantage=attack if=ability:str
  action banish cost=legendary uses=1 per=turn save=cha dc=24 damage=7d6[force] effect=incapacitated,out_of_reach until=start:self
  action guiding_light cost=legendary cast=guiding_bolt level=4
  action pounce cost=legendary attacks=rend map="it may move half its speed first."
monster ancient_green_dragon size=gargantuan type=dragon cr=22 xp=41000 proficiency=7 ac=21 hp=402 str=27 dex=12 save.dex=8 con=25 int=20 wis=17 save.wis=10 cha=22 hit_dice=23d20+161 skill.stealth=8 skill.perception=17 skill.deception=13 skill.persuasion=13 init_bonus=15 feature=blindsight immune=poison,poisoned spell_dc=21 spell_attack=13
  trait legendary_actions uses=3 per=turn
  trait amphibious note="It has no part in a fight without a map."
  trait legendary_resistance uses=4 when=failing if=save succeed
  action multiattack attacks=rend*2,rend|mind_spike
  action rend hit=+15 damage=2d8+8[slashing]+3d6[poison]
  action poison_breath recharge=5 area=90 save=con dc=22 damage=22d6[poison] half
  action detect_magic cast=detect_magic
  action mind_spike cast=mind_spike level=5
  action geas uses=1 cast=geas
  action modify_memory uses=1 cast=modify_memory
  action mind_invasion cost=legendary cast=mind_spike level=5
  action noxious_miasma cost=legendary uses=1 per=turn area=30 save=con dc=21 damage=5d6[poison] effect=noxious_miasma until=end
    gives ac=-2
  action pounce cost=legendary attacks=rend map="it may move half its speed first."
monster ancient_red_dragon size=gargantuan type=dragon cr=24 xp=62000 proficiency=7 ac=22 hp=507 str=30 dex=10 save.dex=7 con=29 int=18 wis=15 save.wis=9 cha=27 hit_dice=26d20+234 skill.stealth=7 skill.perception=16 init_bonus=14 feature=blindsight immune=fire spell_dc=23 spell_attack=15
  trait legendary_actions uses=3 per=turn
  trait legendary_resistance uses=4 when=failing if=save succeed
  action multiattack attacks=rend*2,rend|scorching_ray
  action rend hit=+17 damage=2d8+10[slashing]+3d6[fire]
  action fire_breath recharge=5 area=90 save=dex dc=24 damage=26d6[fire] half
  action command cast=command level=2
  action detect_magic cast=detect_magic
  action scorching_ray cast=scorching_ray level=3
  action fireball uses=1 cast=fireball level=6
  action scrying uses=1 cast=scrying
  action commanding_presence cost=legendary uses=1 per=turn cast=command level=2
  action fiery_rays cost=legendary uses=1 per=turn cast=scorching_ray level=3
  action pounce cost=legendary attacks=rend map="it may move half its speed first."
monster ancient_silver_dragon size=gargantuan type=dragon cr=23 xp=50000 proficiency=7 ac=22 hp=468 str=30 dex=10 save.dex=7 con=29 int=18 wis=15 save.wis=9 cha=26 hit_dice=24d20+216 skill.stealth=7 skill.history=11 skill.perception=16 init_bonus=14 feature=blindsight immune=cold spell_dc=23 spell_attack=15
  trait legendary_actions uses=3 per=turn
  trait legendary_resistance uses=4 when=failing if=save succeed
  action multiattack attacks=rend*2,rend|paralyzing_breath|ice_knife
  action rend hit=+17 damage=2d8+10[slashing]+2d8[cold]
  action cold_breath recharge=5 area=90 save=con dc=24 damage=15d8[cold] half
  action paralyzing_breath area=90 save=con dc=24 effect=incapacitated,paralyzing_breath
    on turn_end save=con dc=24 effect=paralyzed repeat=end lasts=1m stop=any
  action detect_magic cast=detect_magic
  action hold_monster cast=hold_monster
  action ice_knife cast=ice_knife level=2
  action shapechange cast=shapechange
  action control_weather uses=1 cast=control_weather
  action ice_storm uses=1 cast=ice_storm level=7
  action teleport uses=1 cast=teleport
  action zone_of_truth uses=1 cast=zone_of_truth
  action chill cost=legendary uses=1 per=turn cast=hold_monster
  action cold_gale cost=legendary uses=1 per=turn area=60 save=dex dc=23 damage=4d6[cold] half
    then map="push the target 30 feet."
  action pounce cost=legendary attacks=rend map="it may move half its speed first."
monster ancient_white_dragon size=gargantuan type=dragon cr=20 xp=25000 proficiency=6 ac=20 hp=333 str=26 dex=10 save.dex=6 con=26 int=10 wis=13 save.wis=7 cha=18 hit_dice=18d20+144 skill.stealth=6 skill.perception=13 init_bonus=12 feature=blindsight immune=cold spell_dc=18 spell_attack=10
  trait legendary_actions uses=3 per=turn
  trait ice_walk note="It has no part in a fight without a map."
  trait legendary_resistance uses=4 when=failing if=save succeed
  action multiattack attacks=rend*3
  action rend hit=+14 damage=2d8+8[slashing]+2d6[cold]
  action cold_breath recharge=5 area=90 save=con dc=22 damage=14d8[cold] half
  action freezing_burst cost=legendary uses=1 per=turn area=30 save=con dc=20 damage=4d6[cold] effect=freezing_burst until=end
    gives no=movement
  action frightful_presence cost=legendary uses=1 per=turn cast=fear
  action pounce cost=legendary attacks=rend map="it may move half its speed first."
monster animated_armor size=medium type=construct cr=1 xp=200 proficiency=2 ac=18 hp=33 str=14 dex=11 con=13 int=1 wis=3 cha=1 hit_dice=6d8+6 init_bonus=2 feature=blindsight immune=poison,psychic,charmed,deafened,exhaustion,frightened,paralyzed,petrified,poisoned
  action multiattack attacks=slam*2
  action slam hit=+4 damage=1d6+2[bludgeoning]
monster animated_flying_sword size=small type=construct cr=1/4 xp=50 proficiency=2 ac=17 hp=14 str=12 dex=15 save.dex=4 con=11 int=1 wis=5 cha=1 hit_dice=4d6 init_bonus=4 feature=blindsight immune=poison,psychic,charmed,deafened,exhaustion,frightened,paralyzed,petrified,poisoned
  action slash hit=+4 damage=1d8+2[slashing]
monster animated_rug_of_smothering size=large type=construct cr=2 xp=450 proficiency=2 ac=12 hp=27 str=17 dex=14 con=10 int=1 wis=3 cha=1 hit_dice=5d10 init_bonus=4 feature=blindsight immune=poison,psychic,charmed,deafened,exhaustion,frightened,paralyzed,petrified,poisoned
  action smother hit=+5 damage=2d6+3[bludgeoning]
    then remind="instead of the damage it may wrap a target up to Medium (escape DC 13): blinded, restrained, 2d6+3 bludgeoning a turn, and half of its damage."
monster ankheg size=large type=monstrosity cr=2 xp=450 proficiency=2 ac=14 hp=45 str=17 dex=11 con=14 int=1 wis=13 cha=6 hit_dice=6d10+12 init_bonus=0
  trait tunneler note="It has no part in a fight without a map."
  action bite hit=+5 damage=2d6+3[slashing]+1d6[acid]
    then effect=grappled if=other_size:large escape=13
    passive advantage=attack if=name:bite,other_from:grappled
  action acid_spray recharge=6 area=30 save=dex dc=12 damage=4d6[acid] half
monster ankylosaurus size=huge type=beast cr=3 xp=700 proficiency=2 ac=15 hp=68 str=19 save.str=6 dex=11 con=15 int=2 wis=12 cha=5 hit_dice=8d12+16 init_bonus=0
  action multiattack attacks=tail*2
  action tail hit=+6 damage=1d10+4[bludgeoning]
    then effect=prone if=other_size:huge
monster ape size=medium type=beast cr=1/2 xp=100 proficiency=2 ac=12 hp=19 str=16 dex=14 con=14 int=6 wis=12 cha=7 hit_dice=3d8+6 skill.athletics=5 skill.perception=3 init_bonus=2
  action multiattack attacks=fist*2
  action fist hit=+5 damage=1d4+3[bludgeoning]
  action rock recharge=6 hit=+5 ranged damage=2d6+3[bludgeoning]
monster archelon size=huge type=beast cr=4 xp=1100 proficiency=2 ac=17 hp=90 str=18 dex=16 con=13 int=4 wis=14 cha=6 hit_dice=12d12+12 skill.stealth=5 init_bonus=3
  trait amphibious note="It has no part in a fight without a map."
  action multiattack attacks=bite*2
  action bite hit=+6 damage=3d6+4[piercing]
monster archmage size=medium type=humanoid cr=12 xp=8000 proficiency=4 ac=17 hp=170 str=10 dex=14 con=12 int=20 save.int=9 wis=15 save.wis=6 cha=16 hit_dice=31d8+31 skill.arcana=13 skill.history=9 skill.perception=6 init_bonus=7 immune=psychic,charmed spell_dc=17 spell_attack=9
  trait magic_resistance
    passive advantage=save if=magical
  action multiattack attacks=arcane_burst*4
  action arcane_burst hit=+9 tags=thrown damage=4d10+5[force]
  action detect_magic cast=detect_magic
  action detect_thoughts cast=detect_thoughts
  action disguise_self cast=disguise_self
  action invisibility cast=invisibility
  action light cast=light
  action mage_armor cast=mage_armor
  action mage_hand cast=mage_hand
  action prestidigitation cast=prestidigitation
  action fly uses=2 cast=fly
  action lightning_bolt uses=2 cast=lightning_bolt level=7
  action cone_of_cold uses=1 cast=cone_of_cold level=9
  action mind_blank uses=1 cast=mind_blank note="Cast beforehand, and counted in its immunities."
  action scrying uses=1 cast=scrying
  action teleport uses=1 cast=teleport
  action misty_step cost=bonus uses=3 cast=misty_step
  trait protective_magic uses=3
  action counterspell cost=reaction pool=protective_magic cast=counterspell when=casting whose=foe
  action shield cost=reaction pool=protective_magic cast=shield when=being_hit,targeted if=attack|name:magic_missile to=self
    then cancel if=name:magic_missile
monster assassin size=medium type=humanoid cr=8 xp=3900 proficiency=3 ac=16 hp=97 str=11 dex=18 save.dex=7 con=14 int=16 save.int=6 wis=11 cha=10 hit_dice=15d8+30 skill.acrobatics=7 skill.stealth=10 skill.perception=6 init_bonus=10 resist=poison
  trait evasion
    passive evasion if=ability:dex,able
  action multiattack attacks=shortsword|light_crossbow*3
  action shortsword hit=+7 damage=1d6+4[piercing]+5d6[poison] effect=poisoned until=start:self
  action light_crossbow hit=+7 ranged damage=1d8+4[piercing]+6d6[poison]
  action cunning_action cost=bonus remind="it dashes, disengages or hides."
monster awakened_shrub size=small type=plant cr=0 xp=10 proficiency=2 ac=9 hp=10 str=3 dex=8 con=11 int=10 wis=10 cha=6 hit_dice=3d6 init_bonus=-1 resist=piercing vulnerable=fire
  action rake hit=+1 damage=1[slashing]
monster awakened_tree size=huge type=plant cr=2 xp=450 proficiency=2 ac=13 hp=59 str=19 dex=6 con=15 int=10 wis=10 cha=7 hit_dice=7d12+14 init_bonus=-2 resist=bludgeoning,piercing vulnerable=fire
  action slam hit=+6 damage=3d6+4[bludgeoning]
monster axe_beak size=large type=monstrosity cr=1/4 xp=50 proficiency=2 ac=11 hp=19 str=14 dex=12 con=12 int=2 wis=10 cha=5 hit_dice=3d10+3 init_bonus=1
  action beak hit=+4 damage=1d8+2[slashing]
monster azer_sentinel size=medium type=elemental cr=2 xp=450 proficiency=2 ac=17 hp=39 str=17 dex=12 con=15 save.con=4 int=12 wis=13 cha=10 hit_dice=6d8+12 init_bonus=1 immune=fire,poison,poisoned
  trait fire_aura cost=free area=5 damage=1d10[fire]
    on turn_end remind="`use` it on those within 5 feet."
  trait illumination note="It has no part in a fight without a map."
  action burning_hammer hit=+5 damage=1d10+3[bludgeoning]+1d6[fire]
monster baboon size=small type=beast cr=0 xp=10 proficiency=2 ac=12 hp=3 str=8 dex=14 con=11 int=4 wis=12 cha=6 hit_dice=1d6 init_bonus=2
  trait pack_tactics
    passive advantage=attack if=ally
  action bite hit=+1 damage=1d4-1[piercing]
monster badger size=tiny type=beast cr=0 xp=10 proficiency=2 ac=11 hp=5 str=10 dex=11 con=16 int=2 wis=12 cha=5 hit_dice=1d4+3 skill.perception=3 init_bonus=0 resist=poison
  action bite hit=+2 damage=1[piercing]
monster balor size=huge type=fiend cr=19 xp=22000 proficiency=6 ac=19 hp=287 str=26 dex=15 con=22 save.con=12 int=20 wis=16 save.wis=9 cha=22 hit_dice=23d12+138 skill.perception=9 init_bonus=14 feature=truesight resist=cold,lightning immune=fire,poison,charmed,frightened,poisoned
  trait death_throes
    on dies to=self remind="`damage NAMES 9d6[fire]+9d6[force] save=dex dc=20 half` for those within 30 feet."
  trait fire_aura cost=free area=5 damage=3d8[fire]
    on turn_end remind="`use` it on those within 5 feet."
  trait legendary_resistance uses=3 when=failing if=save succeed
  trait magic_resistance
    passive advantage=save if=magical
  action multiattack attacks=flame_whip,lightning_blade
  action flame_whip hit=+14 damage=3d6+8[force]+5d6[fire]
    then map="pull the target 25 feet." if=other_size:huge
    then effect=prone if=other_size:huge
  action lightning_blade hit=+14 damage=3d8+8[force]+4d10[lightning] effect=lightning_blade until=start:self
    gives no=reactions
  action teleport cost=bonus map="it teleports."
monster bandit size=medium type=humanoid cr=1/8 xp=25 proficiency=2 ac=12 hp=11 str=11 dex=12 con=12 int=10 wis=10 cha=10 hit_dice=2d8+2 init_bonus=1
  action scimitar hit=+3 damage=1d6+1[slashing]
  action light_crossbow hit=+3 ranged damage=1d8+1[piercing]
monster bandit_captain size=medium type=humanoid cr=2 xp=450 proficiency=2 ac=15 hp=52 str=15 save.str=4 dex=16 save.dex=5 con=14 int=14 wis=11 save.wis=2 cha=14 hit_dice=8d8+16 skill.athletics=4 skill.deception=4 init_bonus=3
  action multiattack attacks=scimitar|pistol*2
  action scimitar hit=+5 damage=1d6+3[slashing]
  action pistol hit=+5 ranged damage=1d10+3[piercing]
  action parry cost=reaction when=being_hit if=melee ac=+2
monster barbed_devil size=medium type=fiend cr=5 xp=1800 proficiency=3 ac=15 hp=110 str=16 save.str=6 dex=17 con=18 save.con=7 int=12 wis=14 save.wis=5 cha=14 save.cha=5 hit_dice=13d8+52 skill.insight=5 skill.perception=8 skill.deception=5 init_bonus=3 resist=cold immune=fire,poison,poisoned
  trait barbed_hide
    passive remind="1d10 piercing to anyone who holds it or whom it holds."
  trait diabolical_restoration note="It has no part in a fight without a map."
  trait magic_resistance
    passive advantage=save if=magical
  action multiattack attacks=claws,tail
  action multiattack_2 attacks=hurl_flame*2
  action claws hit=+6 damage=2d6+3[piercing]
    then effect=grappled if=other_size:large escape=13
  action tail hit=+6 damage=2d10+3[slashing]
  action hurl_flame hit=+5 ranged damage=5d6[fire]
monster basilisk size=medium type=monstrosity cr=3 xp=700 proficiency=2 ac=15 hp=52 str=16 dex=8 con=15 int=2 wis=8 cha=7 hit_dice=8d8+16 init_bonus=-1
  action bite hit=+5 damage=2d6+3[piercing]+2d6[poison]
  action petrifying_gaze cost=bonus recharge=4 area=30 save=con dc=12 effect=restrained,petrifying_gaze note="A mirror turns it on its owner."
    on turn_end save=con dc=12 effect=petrified stop=any
monster bat size=tiny type=beast cr=0 xp=10 proficiency=2 ac=12 hp=1 str=2 dex=15 con=8 int=2 wis=12 cha=4 hit_dice=1d4-1 init_bonus=2 feature=blindsight
  action bite hit=+4 damage=1[piercing]
monster bearded_devil size=medium type=fiend cr=3 xp=700 proficiency=2 ac=13 hp=58 str=16 save.str=5 dex=15 con=15 save.con=4 int=9 wis=11 cha=14 save.cha=4 hit_dice=9d8+18 init_bonus=2 resist=cold immune=fire,poison,frightened,poisoned
  trait magic_resistance
    passive advantage=save if=magical
  action multiattack attacks=beard,infernal_glaive
  action beard hit=+5 damage=1d8+3[piercing] effect=poisoned,beard until=start:self
    gives no=healing
  action infernal_glaive hit=+5 damage=1d10+3[slashing]
    then remind="a target without a wound saves (Constitution DC 12) or loses 1d10 a turn for a minute, until a spell heals him or Medicine DC 12 succeeds."
monster behir size=huge type=monstrosity cr=11 xp=7200 proficiency=4 ac=17 hp=168 str=23 dex=16 con=18 int=7 wis=14 cha=12 hit_dice=16d12+64 skill.stealth=7 skill.perception=6 init_bonus=3 immune=lightning
  action multiattack attacks=bite,constrict
  action bite hit=+10 damage=2d12+6[piercing]+2d10[lightning]
  action constrict only=other_size:large save=str dc=18 damage=5d8+6[bludgeoning] effect=grappled,restrained escape=16
  action lightning_breath recharge=5 area=90 save=dex dc=16 damage=12d10[lightning] half
  action swallow cost=bonus only=other_size:large,other_from:grappled save=dex dc=18 remind="30 damage from inside in one turn makes it save (Constitution DC 14) or spit him out prone; its death frees him."
    then cure=grappled
    then effect=swallow,blinded,restrained
    gives map="nothing outside can reach it."
    on giver_turn_start damage=6d6[acid]
monster berserker size=medium type=humanoid cr=2 xp=450 proficiency=2 ac=13 hp=67 str=16 dex=12 con=17 int=9 wis=11 cha=9 hit_dice=9d8+27 init_bonus=1
  trait bloodied_frenzy
    passive advantage=attack,save if=bloodied
  action greataxe hit=+5 damage=1d12+3[slashing]
monster black_bear size=medium type=beast cr=1/2 xp=100 proficiency=2 ac=11 hp=19 str=15 dex=12 con=14 int=2 wis=12 cha=7 hit_dice=3d8+6 skill.perception=5 init_bonus=1
  action multiattack attacks=rend*2
  action rend hit=+4 damage=1d6+2[slashing]
monster black_dragon_wyrmling size=medium type=dragon cr=2 xp=450 proficiency=2 ac=17 hp=33 str=15 dex=14 save.dex=4 con=13 int=10 wis=11 save.wis=2 cha=13 hit_dice=6d8+6 skill.stealth=4 skill.perception=4 init_bonus=4 feature=blindsight immune=acid
  trait amphibious note="It has no part in a fight without a map."
  action multiattack attacks=rend*2
  action rend hit=+4 damage=1d6+2[slashing]+1d4[acid]
  action acid_breath recharge=5 area=15 save=dex dc=11 damage=5d8[acid] half
monster black_pudding size=large type=ooze cr=4 xp=1100 proficiency=2 ac=7 hp=68 str=16 dex=5 con=16 int=1 wis=6 cha=1 hit_dice=8d10+24 init_bonus=-3 feature=blindsight immune=acid,cold,lightning,slashing,charmed,deafened,exhaustion,frightened,grappled,prone,restrained
  trait amorphous note="It has no part in a fight without a map."
  trait corrosive_form
    on hurt if=weapon to=self remind="mundane ammunition is lost, and a mundane weapon gets a lasting -1; at -5 it is ruined."
    on was_hit if=melee,near damage=1d8[acid]
  trait spider_climb note="It has no part in a fight without a map."
  action dissolving_pseudopod hit=+5 damage=4d6+3[acid]
    then remind="mundane armor loses 1 AC for good, and is ruined at 10."
  action split cost=reaction remind="if Medium or larger with 10 hit points, lightning, slashing or being bloodied parts it into two smaller ones that share them."
monster blink_dog size=medium type=fey cr=1/4 xp=50 proficiency=2 ac=13 hp=22 str=12 dex=17 con=12 int=10 wis=13 cha=11 hit_dice=4d8+4 skill.stealth=5 skill.perception=5 init_bonus=3
  action bite hit=+5 damage=1d4+3[piercing]
  action teleport cost=bonus recharge=4 map="it teleports."
monster blood_hawk size=small type=beast cr=1/8 xp=25 proficiency=2 ac=12 hp=7 str=6 dex=14 con=10 int=3 wis=14 cha=5 hit_dice=2d6 skill.perception=6 init_bonus=2
  trait pack_tactics
    passive advantage=attack if=ally
  action beak hit=+4 damage=1d4+2[piercing] instead=1d8+2[piercing] instead_if=other_bloodied
monster blue_dragon_wyrmling size=medium type=dragon cr=3 xp=700 proficiency=2 ac=17 hp=65 str=17 dex=10 save.dex=2 con=15 int=12 wis=11 save.wis=2 cha=15 hit_dice=10d8+20 skill.stealth=2 skill.perception=4 init_bonus=2 feature=blindsight immune=lightning
  action multiattack attacks=rend*2
  action rend hit=+5 damage=1d10+3[slashing]+1d6[lightning]
  action lightning_breath recharge=5 area=30 save=dex dc=12 damage=6d6[lightning] half
monster boar size=medium type=beast cr=1/4 xp=50 proficiency=2 ac=11 hp=13 str=13 dex=11 con=14 int=2 wis=9 cha=5 hit_dice=2d8+4 init_bonus=0
  trait bloodied_fury
    passive advantage=attack if=bloodied
  action gore hit=+3 damage=1d6+1[piercing] plus=1d6[piercing] plus_if=other_size:medium,charge
    then effect=prone if=other_size:medium,charge
monster bone_devil size=large type=fiend cr=9 xp=5000 proficiency=4 ac=16 hp=161 str=18 save.str=8 dex=16 con=18 int=13 save.int=5 wis=14 save.wis=6 cha=16 save.cha=7 hit_dice=17d10+68 skill.insight=6 skill.deception=7 init_bonus=7 resist=cold immune=fire,poison,poisoned
  trait diabolical_restoration note="It has no part in a fight without a map."
  trait magic_resistance
    passive advantage=save if=magical
  action multiattack attacks=claw*2,infernal_sting
  action claw hit=+8 damage=2d8+4[slashing]
  action infernal_sting hit=+8 damage=2d10+4[piercing]+4d8[poison] effect=poisoned,infernal_sting until=start:self
    gives no=healing
monster brass_dragon_wyrmling size=medium type=dragon cr=1 xp=200 proficiency=2 ac=15 hp=22 str=15 dex=10 save.dex=2 con=13 int=10 wis=11 save.wis=2 cha=13 hit_dice=4d8+4 skill.stealth=2 skill.perception=4 init_bonus=2 feature=blindsight immune=fire
  action rend hit=+4 damage=1d10+2[slashing]
  action fire_breath recharge=5 area=20 save=dex dc=11 damage=4d6[fire] half
  action sleep_breath area=15 save=con dc=11 effect=incapacitated,sleep_breath
    on turn_end save=con dc=11 effect=asleep lasts=1m stop=any
monster bronze_dragon_wyrmling size=medium type=dragon cr=2 xp=450 proficiency=2 ac=15 hp=39 str=17 dex=10 save.dex=2 con=15 int=12 wis=11 save.wis=2 cha=15 hit_dice=6d8+12 skill.stealth=2 skill.perception=4 init_bonus=2 feature=blindsight immune=lightning
  trait amphibious note="It has no part in a fight without a map."
  action multiattack attacks=rend*2
  action rend hit=+5 damage=1d10+3[slashing]
  action lightning_breath recharge=5 area=40 save=dex dc=12 damage=3d10[lightning] half
  action repulsion_breath area=30 save=str dc=12 effect=prone
    then map="push the target 30 feet."
monster brown_bear size=large type=beast cr=1 xp=200 proficiency=2 ac=11 hp=22 str=17 dex=12 con=15 int=2 wis=13 cha=7 hit_dice=3d10+6 skill.perception=3 init_bonus=1
  action multiattack attacks=bite,claw
  action bite hit=+5 damage=1d8+3[piercing]
  action claw hit=+5 damage=1d4+3[slashing]
    then effect=prone if=other_size:large
monster bugbear_stalker size=medium type=fey cr=3 xp=700 proficiency=2 ac=15 hp=65 str=17 dex=14 con=14 save.con=4 int=11 wis=12 save.wis=3 cha=11 hit_dice=10d8+20 skill.stealth=6 skill.survival=3 init_bonus=2
  trait abduct note="It has no part in a fight without a map."
  action multiattack attacks=javelin|morningstar*2
  action javelin hit=+5 tags=thrown damage=3d6+3[piercing]
  action morningstar hit=+5 damage=2d8+3[piercing]
    passive advantage=attack if=name:morningstar,other_from:grappled
  action quick_grapple cost=bonus only=other_size:medium save=dex dc=13 effect=grappled escape=13
monster bugbear_warrior size=medium type=fey cr=1 xp=200 proficiency=2 ac=14 hp=33 str=15 dex=14 con=13 int=8 wis=11 cha=9 hit_dice=6d8+6 skill.stealth=6 skill.survival=2 init_bonus=2
  trait abduct note="It has no part in a fight without a map."
  action grab hit=+4 damage=2d6+2[bludgeoning]
    then effect=grappled if=other_size:medium escape=12
  action light_hammer hit=+4 tags=thrown damage=3d4+2[bludgeoning]
    passive advantage=attack if=name:light_hammer,other_from:grappled
monster bulette size=large type=monstrosity cr=5 xp=1800 proficiency=3 ac=17 hp=94 str=19 dex=11 con=21 int=2 wis=10 cha=5 hit_dice=9d10+45 skill.perception=6 init_bonus=0
  action multiattack attacks=bite*2
  action bite hit=+7 damage=2d12+4[piercing]
  action deadly_leap area=5 save=dex dc=15 damage=3d12[bludgeoning] effect=prone half map="it jumps 15 feet onto its targets."
    then map="push the target 5 feet." after=resisted
  action leap cost=bonus map="it jumps 30 feet."
monster camel size=large type=beast cr=1/8 xp=25 proficiency=2 ac=10 hp=17 str=15 dex=8 con=17 save.con=5 int=2 wis=11 cha=5 hit_dice=2d10+6 init_bonus=-1
  action bite hit=+4 damage=1d4+2[bludgeoning]
monster cat size=tiny type=beast cr=0 xp=10 proficiency=2 ac=12 hp=2 str=3 dex=15 save.dex=4 con=10 int=3 wis=12 cha=7 hit_dice=1d4 skill.stealth=4 skill.perception=3 init_bonus=2
  trait jumper note="It has no part in a fight without a map."
  action scratch hit=+4 damage=1[slashing]
monster centaur_trooper size=large type=fey cr=2 xp=450 proficiency=2 ac=16 hp=45 str=18 dex=14 con=14 int=9 wis=13 cha=11 hit_dice=6d10+12 skill.athletics=6 skill.perception=3 init_bonus=2
  action multiattack attacks=pike|longbow*2
  action pike hit=+6 damage=1d10+4[piercing]
  action longbow hit=+4 ranged damage=1d8+2[piercing]
  action trampling_charge cost=bonus recharge=5 save=str dc=14 damage=1d6+4[bludgeoning] effect=prone area=5 map="it runs through Medium or smaller targets, and gives no opening."
monster chain_devil size=medium type=fiend cr=8 xp=3900 proficiency=3 ac=15 hp=85 str=18 dex=15 con=18 save.con=7 int=11 wis=12 save.wis=4 cha=14 hit_dice=10d8+40 init_bonus=5 resist=bludgeoning,cold,piercing,slashing immune=fire,poison,poisoned
  trait diabolical_restoration note="It has no part in a fight without a map."
  trait magic_resistance
    passive advantage=save if=magical
  action multiattack attacks=chain*2,conjure_infernal_chain
  action chain hit=+7 damage=2d6+4[slashing]
    then effect=grappled,restrained if=other_size:large escape=14
  action conjure_infernal_chain save=dex dc=15 damage=2d4+4[fire] effect=restrained until=end:self map="drag a Large or smaller target 30 feet nearer."
  action unnerving_gaze cost=reaction save=wis dc=15 effect=frightened only=!other_from:immune_to_unnerving_gaze remind="for one who starts his turn in sight within 30 feet; `clear` it as that turn ends. Whoever saves is safe for a day."
    then after=resisted effect=immune_to_unnerving_gaze lasts=1d
monster chimera size=large type=monstrosity cr=6 xp=2300 proficiency=3 ac=14 hp=114 str=19 dex=11 con=19 int=3 wis=14 cha=10 hit_dice=12d10+48 skill.perception=8 init_bonus=0
  action multiattack attacks=ram,bite,claw|fire_breath
  action bite hit=+7 damage=2d6+4[piercing] instead=4d6+4[piercing] instead_if=advantage
  action claw hit=+7 damage=1d6+4[slashing]
  action ram hit=+7 damage=1d12+4[bludgeoning]
    then effect=prone if=other_size:medium
  action fire_breath recharge=5 area=15 save=dex dc=15 damage=7d8[fire] half
monster chuul size=large type=aberration cr=4 xp=1100 proficiency=2 ac=16 hp=76 str=19 dex=10 con=16 int=5 wis=11 cha=5 hit_dice=9d10+27 skill.perception=4 init_bonus=0 immune=poison,poisoned
  trait amphibious note="It has no part in a fight without a map."
  trait sense_magic note="It has no part in a fight without a map."
  action multiattack attacks=pincer*2,paralyzing_tentacles
  action pincer hit=+6 damage=1d10+4[bludgeoning]
    then effect=grappled if=other_size:large escape=14
  action paralyzing_tentacles only=other_from:grappled,!other_immune:poisoned save=con dc=13 effect=poisoned,paralyzed repeat=end lasts=1m
monster clay_golem size=large type=construct cr=9 xp=5000 proficiency=4 ac=14 hp=123 str=20 dex=9 con=18 int=3 wis=8 cha=1 hit_dice=13d10+52 init_bonus=3 resist=bludgeoning,piercing,slashing immune=acid,poison,psychic,charmed,exhaustion,frightened,paralyzed,petrified,poisoned
  trait acid_absorption
    on taking if=type:acid to=self remind="`heal` it by the acid damage that was rolled."
  trait berserk
    passive remind="if bloodied, a 6 on 1d6 turns it on whoever is nearest until it is bloodied no more."
  trait immutable_form
    on targeted if=name:polymorph|name:true_polymorph cancel
  trait magic_resistance
    passive advantage=save if=magical
  action multiattack attacks=slam*2 note="The third slam is for a turn in which it has used hasten."
  action multiattack_2 attacks=slam*3
  action slam hit=+9 damage=1d10+5[bludgeoning]+1d12[acid]
    then remind="lower the target's maximum by the acid damage."
  action hasten cost=bonus recharge=5 map="it dashes and disengages."
monster cloaker size=large type=aberration cr=8 xp=3900 proficiency=3 ac=14 hp=91 str=17 dex=15 con=12 int=13 wis=14 cha=7 hit_dice=14d10+14 skill.stealth=5 init_bonus=5 immune=frightened spell_dc=13 spell_attack=5
  trait light_sensitivity
    passive remind="in bright light, add `dis` to its attacks and checks."
  action multiattack attacks=attach,tail*2
  action attach hit=+6 damage=3d6+3[piercing]
    then remind="it clings to a Large or smaller target, who is blinded and takes half of its damage; Athletics DC 14 frees him."
  action tail hit=+6 damage=1d10+3[slashing]
  action moan cost=bonus area=60 save=wis dc=13 effect=frightened until=end:self only=!other_from:immune_to_moan
    then after=resisted effect=immune_to_moan lasts=1d
  action phantasms cost=bonus uses=1 per=short cast=mirror_image map="bright light ends it."
monster cloud_giant size=huge type=giant cr=9 xp=5000 proficiency=4 ac=14 hp=200 str=27 dex=10 con=22 save.con=10 int=12 wis=16 save.wis=7 cha=16 hit_dice=16d12+96 skill.insight=7 skill.perception=11 init_bonus=4 spell_dc=15 spell_attack=7
  action multiattack attacks=thunderous_mace|thundercloud,thunderous_mace|thundercloud|fog_cloud
  action thunderous_mace hit=+12 damage=3d8+8[bludgeoning]+2d6[thunder]
  action thundercloud hit=+12 ranged damage=3d6+8[thunder] effect=incapacitated until=end
  action detect_magic cast=detect_magic
  action fog_cloud cast=fog_cloud
  action light cast=light
  action control_weather uses=1 cast=control_weather
  action gaseous_form uses=1 cast=gaseous_form
  action telekinesis uses=1 cast=telekinesis
  action misty_step cost=bonus cast=misty_step
monster cockatrice size=small type=monstrosity cr=1/2 xp=100 proficiency=2 ac=11 hp=22 str=6 dex=12 con=12 int=2 wis=13 cha=5 hit_dice=5d6+5 init_bonus=1 immune=petrified
  action petrifying_bite hit=+3 damage=1d4+1[piercing]
    then save=con dc=11 effect=restrained,petrifying_bite
    on turn_end save=con dc=11 effect=petrified lasts=24h stop=any
monster commoner size=medium type=humanoid cr=0 xp=10 proficiency=2 ac=10 hp=4 str=10 dex=10 con=10 int=10 wis=10 cha=10 hit_dice=1d8 init_bonus=0
  trait training note="It has no part in a fight without a map."
  action club hit=+2 damage=1d4[bludgeoning]
monster constrictor_snake size=large type=beast cr=1/4 xp=50 proficiency=2 ac=13 hp=13 str=15 dex=14 con=12 int=1 wis=10 cha=3 hit_dice=2d10+2 skill.stealth=4 skill.perception=2 init_bonus=2 feature=blindsight
  action bite hit=+4 damage=1d8+2[piercing]
  action constrict only=other_size:medium save=str dc=12 damage=3d4[bludgeoning] effect=grappled escape=12
monster copper_dragon_wyrmling size=medium type=dragon cr=1 xp=200 proficiency=2 ac=16 hp=22 str=15 dex=12 save.dex=3 con=13 int=14 wis=11 save.wis=2 cha=13 hit_dice=4d8+4 skill.stealth=3 skill.perception=4 init_bonus=3 feature=blindsight immune=acid
  action rend hit=+4 damage=1d10+2[slashing]
  action acid_breath recharge=5 area=20 save=dex dc=11 damage=4d8[acid] half
  action slowing_breath area=15 save=con dc=11 effect=slowing_breath until=end
    gives no=reactions
    gives map="it moves half as far."
    gives remind="action or bonus, one only."
monster couatl size=medium type=celestial cr=4 xp=1100 proficiency=2 ac=19 hp=60 str=16 dex=20 con=17 save.con=5 int=18 wis=20 save.wis=7 cha=18 hit_dice=8d8+24 init_bonus=5 feature=truesight resist=bludgeoning,piercing,slashing immune=psychic,radiant spell_dc=15 spell_attack=7
  trait shielded_mind note="It has no part in a fight without a map."
  action bite hit=+7 damage=1d12+5[piercing] effect=poisoned until=end:self
  action constrict only=other_size:medium save=str dc=15 damage=1d6+5[bludgeoning] effect=grappled,restrained escape=13
  action detect_evil_and_good cast=detect_evil_and_good
  action detect_magic cast=detect_magic
  action detect_thoughts cast=detect_thoughts
  action shapechange cast=shapechange
  action create_food_and_water uses=1 cast=create_food_and_water
  action dream uses=1 cast=dream
  action greater_restoration uses=1 cast=greater_restoration
  action scrying uses=1 cast=scrying
  action sleep uses=1 cast=sleep
  trait divine_aid uses=2
  action bless cost=bonus pool=divine_aid cast=bless
  action lesser_restoration cost=bonus pool=divine_aid cast=lesser_restoration
  action sanctuary cost=bonus pool=divine_aid cast=sanctuary
monster crab size=tiny type=beast cr=0 xp=10 proficiency=2 ac=11 hp=3 str=6 dex=11 con=12 int=1 wis=8 cha=2 hit_dice=1d4+1 skill.stealth=2 init_bonus=0 feature=blindsight
  trait amphibious note="It has no part in a fight without a map."
  action claw hit=+2 damage=1[bludgeoning]
monster crocodile size=large type=beast cr=1/2 xp=100 proficiency=2 ac=12 hp=13 str=15 dex=10 con=13 save.con=3 int=2 wis=10 cha=5 hit_dice=2d10+2 skill.stealth=2 init_bonus=0
  trait hold_breath note="It has no part in a fight without a map."
  action bite hit=+4 damage=1d8+2[piercing]
    then effect=grappled,restrained if=other_size:medium escape=12
monster cultist size=medium type=humanoid cr=1/8 xp=25 proficiency=2 ac=12 hp=9 str=11 dex=12 con=10 int=10 wis=11 save.wis=2 cha=10 hit_dice=2d8 skill.religion=2 skill.deception=2 init_bonus=1
  action ritual_sickle hit=+3 damage=1d4+1[slashing]+1[necrotic]
monster cultist_fanatic size=medium type=humanoid cr=2 xp=450 proficiency=2 ac=13 hp=44 str=11 dex=14 con=12 int=10 wis=14 save.wis=4 cha=13 hit_dice=8d8+8 skill.religion=2 skill.deception=3 skill.persuasion=3 init_bonus=2 spell_dc=12 spell_attack=4
  action pact_blade hit=+4 damage=1d8+2[slashing]+2d6[necrotic]
  action light cast=light
  action thaumaturgy cast=thaumaturgy
  action command uses=2 cast=command
  action hold_person uses=1 cast=hold_person
  action spiritual_weapon cost=bonus uses=2 cast=spiritual_weapon
monster darkmantle size=small type=aberration cr=1/2 xp=100 proficiency=2 ac=11 hp=22 str=16 dex=12 con=13 int=2 wis=10 cha=5 hit_dice=5d6+5 skill.stealth=3 init_bonus=3 feature=blindsight
  action crush hit=+5 damage=1d6+3[bludgeoning]
    then remind="it clings, and then has `adv`; a target up to Medium hit with advantage is blinded and has no air. Athletics DC 13 frees him."
  action darkness_aura uses=1 remind="while it concentrates, nobody sees within 15 feet of it."
monster death_dog size=medium type=monstrosity cr=1 xp=200 proficiency=2 ac=12 hp=39 str=15 dex=14 con=14 int=3 wis=13 cha=6 hit_dice=6d8+12 skill.stealth=4 skill.perception=5 init_bonus=2 immune=blinded,charmed,deafened,frightened,stunned,unconscious
  action multiattack attacks=bite*2
  action bite hit=+4 damage=1d4+2[piercing]
    then remind="the poison bars a lost maximum from returning; a daily save ends it, or lowers the maximum by 1d10."
    then save=con dc=12 effect=poisoned only=!other_immune:poisoned
monster deer size=medium type=beast cr=0 xp=10 proficiency=2 ac=13 hp=4 str=11 dex=16 con=11 int=2 wis=14 cha=5 hit_dice=1d8 skill.perception=4 init_bonus=3
  trait agile
    passive map="it moves away without opportunity attacks."
  action ram hit=+2 damage=1d4[bludgeoning]
monster deva size=medium type=celestial cr=10 xp=5900 proficiency=4 ac=17 hp=229 str=18 dex=18 con=18 int=17 wis=20 save.wis=9 cha=20 save.cha=9 hit_dice=27d8+108 skill.insight=9 skill.perception=9 init_bonus=4 resist=radiant immune=charmed,exhaustion,frightened spell_dc=17 spell_attack=9
  trait exalted_restoration note="It has no part in a fight without a map."
  trait magic_resistance
    passive advantage=save if=magical
  action multiattack attacks=holy_mace*2
  action holy_mace hit=+8 damage=1d6+4[bludgeoning]+4d8[radiant]
  action detect_evil_and_good cast=detect_evil_and_good
  action shapechange cast=shapechange
  action commune uses=1 cast=commune
  action raise_dead uses=1 cast=raise_dead
  trait divine_aid uses=2
  action cure_wounds cost=bonus pool=divine_aid cast=cure_wounds
  action lesser_restoration cost=bonus pool=divine_aid cast=lesser_restoration
  action remove_curse cost=bonus pool=divine_aid cast=remove_curse
monster dire_wolf size=large type=beast cr=1 xp=200 proficiency=2 ac=14 hp=22 str=17 dex=15 con=15 int=3 wis=12 cha=7 hit_dice=3d10+6 skill.stealth=4 skill.perception=5 init_bonus=2
  trait pack_tactics
    passive advantage=attack if=ally
  action bite hit=+5 damage=1d10+3[piercing]
    then effect=prone if=other_size:large
monster djinni size=large type=elemental cr=11 xp=7200 proficiency=4 ac=17 hp=218 str=21 dex=15 save.dex=6 con=22 int=15 wis=16 save.wis=7 cha=20 hit_dice=19d10+114 init_bonus=2 immune=lightning,thunder spell_dc=17 spell_attack=9
  trait elemental_restoration note="It has no part in a fight without a map."
  trait magic_resistance
    passive advantage=save if=magical
  trait wishes note="It has no part in a fight without a map."
  action multiattack attacks=storm_blade|storm_bolt*3
  action storm_blade hit=+9 damage=2d6+5[slashing]+2d6[lightning]
  action storm_bolt hit=+9 ranged damage=3d8[thunder]
    then effect=prone if=other_size:large
  action create_whirlwind save=str dc=17 remind="it concentrates on a whirlwind; whoever fails in it is restrained, takes 6d6 thunder as his turns start, and saves again as they end."
  action detect_evil_and_good cast=detect_evil_and_good
  action detect_magic cast=detect_magic
  action create_food_and_water uses=2 cast=create_food_and_water
  action tongues uses=2 cast=tongues
  action wind_walk uses=2 cast=wind_walk
  action creation uses=1 cast=creation
  action gaseous_form uses=1 cast=gaseous_form
  action invisibility uses=1 cast=invisibility
  action major_image uses=1 cast=major_image
  action plane_shift uses=1 cast=plane_shift
monster doppelganger size=medium type=monstrosity cr=3 xp=700 proficiency=2 ac=14 hp=52 str=11 dex=18 con=14 int=11 wis=12 cha=14 hit_dice=8d8+16 skill.insight=3 skill.deception=6 init_bonus=4 immune=charmed spell_dc=12 spell_attack=4
  action multiattack attacks=slam*2,unsettling_visage
  action slam hit=+6 damage=2d6+4[bludgeoning]
    then remind="in the first round, add `adv`."
  action read_thoughts cast=detect_thoughts
  action unsettling_visage recharge=6 only=!other_has:blinded area=15 save=wis dc=12 effect=frightened repeat=end lasts=1m
  action shape_shift cost=bonus map="it changes its shape, which changes only its size and how it moves."
monster draft_horse size=large type=beast cr=1/4 xp=50 proficiency=2 ac=10 hp=15 str=18 dex=10 con=15 int=2 wis=11 cha=7 hit_dice=2d10+4 init_bonus=0
  action hooves hit=+6 damage=1d4+4[bludgeoning]
monster dragon_turtle size=gargantuan type=dragon cr=17 xp=18000 proficiency=6 ac=20 hp=356 str=25 dex=10 con=20 save.con=11 int=10 wis=12 save.wis=7 cha=12 hit_dice=23d20+115 init_bonus=6 resist=fire
  trait amphibious note="It has no part in a fight without a map."
  action multiattack attacks=bite*2,bite|tail
  action bite hit=+13 damage=3d10+7[piercing]+2d6[fire]
  action tail hit=+13 damage=2d10+7[bludgeoning]
    then effect=prone if=other_size:huge
  action steam_breath recharge=5 area=60 save=con dc=19 damage=16d6[fire] half
monster dretch size=small type=fiend cr=1/4 xp=50 proficiency=2 ac=11 hp=18 str=12 dex=11 con=12 int=5 wis=8 cha=3 hit_dice=4d6+4 init_bonus=0 resist=cold,fire,lightning immune=poison,poisoned
  action rend hit=+3 damage=1d6+1[slashing]
  action fetid_cloud uses=1 area=10 save=con dc=11 effect=poisoned,fetid_cloud until=end only=!other_immune:poisoned
    gives remind="action or bonus, one only."
    gives no=reactions
monster drider size=large type=monstrosity cr=6 xp=2300 proficiency=3 ac=19 hp=123 str=16 dex=19 con=18 int=13 wis=16 cha=12 hit_dice=13d10+52 skill.stealth=10 skill.perception=6 init_bonus=4 spell_dc=14 spell_attack=6
  trait spider_climb note="It has no part in a fight without a map."
  trait sunlight_sensitivity
    passive remind="in sunlight, add `dis` to its attacks and checks."
  trait web_walker note="It has no part in a fight without a map."
  action multiattack attacks=foreleg|poison_burst*3
  action foreleg hit=+7 damage=2d8+4[piercing]
  action poison_burst hit=+6 ranged damage=3d6+3[poison]
  trait magic_of_the_spider_queen recharge=5
  action darkness cost=bonus pool=magic_of_the_spider_queen cast=darkness
  action faerie_fire cost=bonus pool=magic_of_the_spider_queen cast=faerie_fire
  action web cost=bonus pool=magic_of_the_spider_queen cast=web
monster druid size=medium type=humanoid cr=2 xp=450 proficiency=2 ac=13 hp=44 str=10 dex=12 con=13 int=12 wis=16 cha=11 hit_dice=8d8+8 skill.nature=3 skill.medicine=5 skill.perception=5 init_bonus=1 spell_dc=13 spell_attack=5
  action multiattack attacks=vine_staff|verdant_wisp*2
  action vine_staff hit=+5 damage=1d8+3[bludgeoning]+1d4[poison]
  action verdant_wisp hit=+5 ranged damage=3d6[radiant]
  action druidcraft cast=druidcraft
  action speak_with_animals cast=speak_with_animals
  action entangle uses=2 cast=entangle
  action thunderwave uses=2 cast=thunderwave
  action animal_messenger uses=1 cast=animal_messenger
  action longstrider uses=1 cast=longstrider
  action moonbeam uses=1 cast=moonbeam
monster dryad size=medium type=fey cr=1 xp=200 proficiency=2 ac=16 hp=22 str=10 dex=12 con=11 int=14 wis=15 cha=18 hit_dice=5d8 skill.stealth=5 skill.perception=4 init_bonus=1 spell_dc=14 spell_attack=6
  trait magic_resistance
    passive advantage=save if=magical
  trait speak_with_beasts_and_plants note="It has no part in a fight without a map."
  action multiattack attacks=vine_lash|thorn_burst,charm_monster
  action vine_lash hit=+6 damage=1d8+4[slashing]
  action thorn_burst hit=+6 ranged damage=1d6+4[piercing]
  action animal_friendship cast=animal_friendship
  action charm_monster cast=charm_monster
  action druidcraft cast=druidcraft
  action entangle uses=1 cast=entangle
  action pass_without_trace uses=1 cast=pass_without_trace
  action tree_stride cost=bonus map="it steps from one big tree to another within 60 feet."
monster dust_mephit size=small type=elemental cr=1/2 xp=100 proficiency=2 ac=12 hp=17 str=5 dex=14 con=10 int=9 wis=11 cha=10 hit_dice=5d6 skill.stealth=4 skill.perception=2 init_bonus=2 immune=poison,exhaustion,poisoned vulnerable=fire spell_dc=10 spell_attack=2
  trait death_burst
    on dies to=self remind="`damage NAMES 2d4[bludgeoning] save=dex dc=10 half` for those within 5 feet."
  action claw hit=+4 damage=1d4+2[slashing]
  action blinding_breath recharge=6 area=15 save=dex dc=10 effect=blinded until=end:self
  action sleep uses=1 cast=sleep
monster eagle size=small type=beast cr=0 xp=10 proficiency=2 ac=12 hp=4 str=6 dex=15 con=12 int=2 wis=14 cha=7 hit_dice=1d6+1 skill.perception=6 init_bonus=2
  action talons hit=+4 damage=1d4+2[slashing]
monster earth_elemental size=large type=elemental cr=5 xp=1800 proficiency=3 ac=17 hp=147 str=20 dex=8 con=20 int=5 wis=10 cha=5 hit_dice=14d10+70 init_bonus=-1 immune=poison,exhaustion,paralyzed,petrified,poisoned,unconscious vulnerable=thunder
  trait earth_glide note="It has no part in a fight without a map."
  trait siege_monster note="It has no part in a fight without a map."
  action multiattack attacks=slam|rock_launch*2
  action slam hit=+8 damage=2d8+5[bludgeoning]
  action rock_launch hit=+8 ranged damage=1d6+5[bludgeoning]
    then effect=prone if=other_size:large
monster efreeti size=large type=elemental cr=11 xp=7200 proficiency=4 ac=17 hp=212 str=22 dex=12 con=24 int=16 wis=15 save.wis=6 cha=19 save.cha=8 hit_dice=17d10+119 init_bonus=1 immune=fire spell_dc=16 spell_attack=8
  trait elemental_restoration note="It has no part in a fight without a map."
  trait magic_resistance
    passive advantage=save if=magical
  trait wishes note="It has no part in a fight without a map."
  action multiattack attacks=heated_blade|hurl_flame*3
  action heated_blade hit=+10 damage=2d6+6[slashing]+2d12[fire]
  action hurl_flame hit=+8 ranged damage=7d6[fire]
  action detect_magic cast=detect_magic
  action elementalism cast=elementalism
  action gaseous_form uses=1 cast=gaseous_form
  action invisibility uses=1 cast=invisibility
  action major_image uses=1 cast=major_image
  action plane_shift uses=1 cast=plane_shift
  action tongues uses=1 cast=tongues
  action wall_of_fire uses=1 cast=wall_of_fire level=7
monster elephant size=huge type=beast cr=4 xp=1100 proficiency=2 ac=12 hp=76 str=22 dex=9 con=17 int=3 wis=11 cha=6 hit_dice=8d12+24 init_bonus=-1
  action multiattack attacks=gore*2
  action gore hit=+8 damage=2d8+6[piercing]
    then effect=prone if=other_size:huge,charge
  action trample cost=bonus only=other_has:prone save=dex dc=16 damage=2d10+6[bludgeoning] half
monster elk size=large type=beast cr=1/4 xp=50 proficiency=2 ac=10 hp=11 str=16 dex=10 con=11 int=2 wis=10 cha=6 hit_dice=2d10 skill.perception=2 init_bonus=0
  action ram hit=+5 damage=1d6+3[bludgeoning] plus=1d6[bludgeoning] plus_if=other_size:large,charge
    then effect=prone if=other_size:large,charge
monster erinyes size=medium type=fiend cr=12 xp=8400 proficiency=4 ac=18 hp=178 str=18 dex=16 save.dex=7 con=18 save.con=8 int=14 wis=14 cha=18 save.cha=8 hit_dice=21d8+84 skill.perception=6 skill.persuasion=8 init_bonus=7 feature=truesight resist=cold immune=fire,poison,poisoned
  trait diabolical_restoration note="It has no part in a fight without a map."
  trait magic_resistance
    passive advantage=save if=magical
  trait magic_rope note="Cutting it: AC 20, 90 hit points."
  action multiattack attacks=withering_sword*3,entangling_rope
  action withering_sword hit=+8 damage=2d8+4[slashing]+2d10[necrotic]
  action entangling_rope save=str dc=16 damage=4d6[force] effect=restrained remind="it lasts until the rope (AC 20, 90 hit points) is cut, let go or thrown again."
  action parry cost=reaction when=being_hit if=melee ac=+4
monster ettercap size=medium type=monstrosity cr=2 xp=450 proficiency=2 ac=13 hp=44 str=14 dex=15 con=13 int=7 wis=12 cha=8 hit_dice=8d8+8 skill.stealth=4 skill.perception=3 skill.survival=3 init_bonus=2
  trait spider_climb note="It has no part in a fight without a map."
  trait web_walker note="It has no part in a fight without a map."
  action multiattack attacks=bite,claw
  action bite hit=+4 damage=1d6+2[piercing]+1d4[poison] effect=poisoned until=start:self
  action claw hit=+4 damage=2d4+2[slashing]
  action web_strand recharge=5 only=other_size:large save=dex dc=12 effect=restrained,web_strand
    gives remind="`clear` it when the web is cut: AC 10, 5 hit points, and fire counts double."
  action reel cost=bonus map="it drags in whom it has caught."
monster ettin size=large type=giant cr=4 xp=1100 proficiency=2 ac=12 hp=85 str=21 dex=8 con=17 int=6 wis=10 cha=8 hit_dice=10d10+30 skill.perception=4 init_bonus=-1 immune=blinded,charmed,deafened,frightened,stunned,unconscious
  action multiattack attacks=battleaxe,morningstar
  action battleaxe hit=+7 damage=2d8+5[slashing]
    then effect=prone if=other_size:large
  action morningstar hit=+7 damage=2d8+5[piercing] effect=morningstar until=end
    gives disadvantage=attack ends=attack
monster fire_elemental size=large type=elemental cr=5 xp=1800 proficiency=3 ac=13 hp=93 str=10 dex=17 con=16 int=6 wis=10 cha=7 hit_dice=11d10+33 init_bonus=3 resist=bludgeoning,piercing,slashing immune=fire,poison,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious
  trait fire_aura cost=free area=10 damage=1d10[fire]
    then effect=burning
    on turn_end remind="`use` it on those within 10 feet."
  trait fire_form
    passive remind="whoever it first passes through in a turn takes 1d10 fire."
  trait illumination note="It has no part in a fight without a map."
  trait water_susceptibility
    passive map="a gallon of water, or 5 feet of wading, is 1d6 cold to it."
  action multiattack attacks=burn*2
  action burn hit=+6 damage=2d6+3[fire] effect=burning
monster fire_giant size=huge type=giant cr=9 xp=5000 proficiency=4 ac=18 hp=162 str=25 dex=9 save.dex=3 con=23 save.con=10 int=10 wis=14 cha=13 save.cha=5 hit_dice=13d12+78 skill.athletics=11 skill.perception=6 init_bonus=3 immune=fire
  action multiattack attacks=flame_sword|hammer_throw*2
  action flame_sword hit=+11 damage=4d6+7[slashing]+3d6[fire]
  action hammer_throw hit=+11 ranged damage=3d10+7[bludgeoning]+1d8[fire] effect=hammer_throw until=end
    then map="push the target 15 feet."
    gives disadvantage=attack ends=attack
monster flesh_golem size=medium type=construct cr=5 xp=1800 proficiency=3 ac=9 hp=127 str=19 dex=9 con=18 int=6 wis=10 cha=5 hit_dice=15d8+60 init_bonus=-1 immune=lightning,poison,charmed,exhaustion,frightened,paralyzed,petrified,poisoned
  trait aversion_to_fire
    on hurt if=type:fire to=self effect=scalded until=end
  trait berserk
    passive remind="if bloodied, a 6 on 1d6 turns it on whoever is nearest until it is bloodied no more."
  trait immutable_form
    on targeted if=name:polymorph|name:true_polymorph cancel
  trait lightning_absorption
    on taking if=type:lightning to=self remind="`heal` it by the lightning damage that was rolled."
  trait magic_resistance
    passive advantage=save if=magical
  action multiattack attacks=slam*2
  action slam hit=+7 damage=2d8+4[bludgeoning]+1d8[lightning]
monster flying_snake size=tiny type=monstrosity cr=1/8 xp=25 proficiency=2 ac=14 hp=5 str=4 dex=15 con=11 int=2 wis=12 cha=5 hit_dice=2d4 init_bonus=2 feature=blindsight
  trait flyby
    passive map="it flies away without opportunity attacks."
  action bite hit=+4 damage=1[piercing]+2d4[poison]
monster frog size=tiny type=beast cr=0 xp=10 proficiency=2 ac=11 hp=1 str=1 dex=13 con=8 int=1 wis=8 cha=3 hit_dice=1d4-1 skill.stealth=3 skill.perception=1 init_bonus=1
  trait amphibious note="It has no part in a fight without a map."
  trait standing_leap note="It has no part in a fight without a map."
  action bite hit=+3 damage=1[piercing]
monster frost_giant size=huge type=giant cr=8 xp=3900 proficiency=3 ac=15 hp=149 str=23 dex=9 con=21 save.con=8 int=9 wis=10 save.wis=3 cha=12 save.cha=4 hit_dice=13d12+65 skill.athletics=9 skill.perception=3 init_bonus=2 immune=cold
  action multiattack attacks=frost_axe|great_bow*2
  action frost_axe hit=+9 damage=2d12+6[slashing]+2d8[cold]
  action great_bow hit=+9 ranged damage=2d10+6[piercing]+2d6[cold] effect=great_bow until=end
    gives map="it is 10 feet slower."
  action war_cry cost=bonus recharge=5 temp=2d10+5 until=start:self
    gives advantage=attack
monster gargoyle size=medium type=elemental cr=2 xp=450 proficiency=2 ac=15 hp=67 str=15 dex=11 con=16 int=6 wis=11 cha=7 hit_dice=9d8+27 skill.stealth=4 init_bonus=2 immune=poison,exhaustion,petrified,poisoned
  trait flyby
    passive map="it flies away without opportunity attacks."
  action multiattack attacks=claw*2
  action claw hit=+4 damage=2d4+2[slashing]
monster gelatinous_cube size=large type=ooze cr=2 xp=450 proficiency=2 ac=6 hp=63 str=14 dex=3 con=20 int=1 wis=6 cha=1 hit_dice=6d10+30 init_bonus=-4 feature=blindsight immune=acid,blinded,charmed,deafened,exhaustion,frightened,prone
  trait ooze_cube
    passive remind="whoever walks into it saves against engulf with `dis`; pulling someone out takes Athletics DC 12 and costs 3d6 acid."
  trait transparent note="Until it moves, seeing it takes Perception DC 15."
  action pseudopod hit=+4 damage=3d6+2[acid]
  action engulf area=5 save=dex dc=12 damage=3d6[acid] half remind="who fails is inside: restrained, without air or speech, 3d6 acid as its turns start, escape DC 12. Who saves steps aside."
monster ghast size=medium type=undead cr=2 xp=450 proficiency=2 ac=13 hp=36 str=16 dex=17 con=10 int=11 wis=10 save.wis=2 cha=8 hit_dice=8d8 init_bonus=3 resist=necrotic immune=poison,charmed,exhaustion,poisoned
  trait stench cost=free area=5 save=con dc=10 effect=poisoned until=start only=!other_from:immune_to_stench
    then after=resisted effect=immune_to_stench lasts=1d
    passive remind="`use` it on whoever starts a turn within 5 feet."
  action bite hit=+5 damage=1d8+3[piercing]+2d8[necrotic]
  action claw hit=+5 damage=2d6+3[slashing]
    then save=con dc=10 if=!other_is:undead effect=paralyzed until=end
monster ghost size=medium type=undead cr=4 xp=1100 proficiency=2 ac=11 hp=45 str=7 dex=13 con=10 int=10 wis=12 cha=17 hit_dice=10d8 init_bonus=1 resist=acid,bludgeoning,cold,fire,lightning,piercing,slashing,thunder immune=necrotic,poison,charmed,exhaustion,frightened,grappled,paralyzed,petrified,poisoned,prone,restrained spell_dc=13 spell_attack=5
  trait ethereal_sight note="It has no part in a fight without a map."
  trait incorporeal_movement
    passive map="it passes through things, and takes 1d10 force if it stops in an object."
  action multiattack attacks=withering_touch*2
  action withering_touch hit=+5 damage=3d10+3[necrotic]
  action etherealness cast=etherealness map="it can still be seen."
  action horrific_visage only=!other_is:undead,!other_has:blinded,!other_from:immune_to_horrific_visage area=60 save=wis dc=13 damage=2d6+3[psychic] effect=frightened until=start:self
    then after=resisted effect=immune_to_horrific_visage lasts=1d
  action possession recharge=6 only=other_is:humanoid,!other_from:immune_to_possession save=cha dc=13 remind="on a failure it takes over the target's body, until that falls or it leaves; afterwards, or on a success, he is safe for a day."
    then after=resisted effect=immune_to_possession lasts=1d
monster ghoul size=medium type=undead cr=1 xp=200 proficiency=2 ac=12 hp=22 str=13 dex=15 con=10 int=7 wis=10 cha=6 hit_dice=5d8 init_bonus=2 immune=poison,charmed,exhaustion,poisoned
  action multiattack attacks=bite*2
  action bite hit=+4 damage=1d6+2[piercing]+1d6[necrotic]
  action claw hit=+4 damage=1d4+2[slashing]
    then remind="an elf needs no save against this."
    then save=con dc=10 if=!other_is:undead effect=paralyzed until=end
monster giant_ape size=huge type=beast cr=7 xp=2900 proficiency=3 ac=12 hp=168 str=23 dex=14 con=18 int=5 wis=12 cha=7 hit_dice=16d12+64 skill.athletics=9 skill.perception=4 skill.survival=4 init_bonus=5
  action multiattack attacks=fist*2
  action fist hit=+9 damage=3d10+6[bludgeoning]
  action boulder_toss recharge=6 area=5 save=dex dc=17 damage=7d6[bludgeoning] half
    then effect=prone if=other_size:large
  action leap cost=bonus map="it jumps 30 feet."
monster giant_badger size=medium type=beast cr=1/4 xp=50 proficiency=2 ac=13 hp=15 str=13 dex=10 con=17 int=2 wis=12 cha=5 hit_dice=2d8+6 skill.perception=3 init_bonus=0 resist=poison
  action bite hit=+3 damage=2d4+1[piercing]
monster giant_bat size=large type=beast cr=1/4 xp=50 proficiency=2 ac=13 hp=22 str=15 dex=16 con=11 int=2 wis=12 cha=6 hit_dice=4d10 init_bonus=3 feature=blindsight
  action bite hit=+5 damage=1d6+3[piercing]
monster giant_boar size=large type=beast cr=2 xp=450 proficiency=2 ac=13 hp=42 str=17 save.str=5 dex=10 con=16 int=2 wis=7 cha=5 hit_dice=5d10+15 init_bonus=0
  trait bloodied_fury
    passive advantage=attack if=bloodied,melee
  action gore hit=+5 damage=2d6+3[piercing] plus=2d6[piercing] plus_if=other_size:large,charge
    then effect=prone if=other_size:large,charge
monster giant_centipede size=small type=beast cr=1/4 xp=50 proficiency=2 ac=14 hp=9 str=5 dex=14 con=12 int=1 wis=7 cha=3 hit_dice=2d6+2 init_bonus=2 feature=blindsight
  action bite hit=+4 damage=1d4+2[piercing] effect=poisoned until=start:self
monster giant_constrictor_snake size=huge type=beast cr=2 xp=450 proficiency=2 ac=12 hp=60 str=19 dex=14 con=12 int=1 wis=10 cha=3 hit_dice=8d12+8 skill.perception=2 init_bonus=2 feature=blindsight
  action multiattack attacks=bite,constrict
  action bite hit=+6 damage=2d6+4[piercing]
  action constrict only=other_size:large save=str dc=14 damage=2d8+4[bludgeoning] effect=grappled escape=14
monster giant_crab size=medium type=beast cr=1/8 xp=25 proficiency=2 ac=15 hp=13 str=13 dex=13 con=11 int=1 wis=9 cha=3 hit_dice=3d8 skill.stealth=3 init_bonus=1 feature=blindsight
  trait amphibious note="It has no part in a fight without a map."
  action claw hit=+3 damage=1d6+1[bludgeoning]
    then effect=grappled if=other_size:medium escape=11
monster giant_crocodile size=huge type=beast cr=5 xp=1800 proficiency=3 ac=14 hp=85 str=21 dex=9 con=17 int=2 wis=10 cha=7 hit_dice=9d12+27 skill.stealth=5 init_bonus=-1
  trait hold_breath note="It has no part in a fight without a map."
  action multiattack attacks=bite,tail
  action bite hit=+8 damage=3d10+5[piercing] note="Its tail cannot reach whom it holds."
    then effect=grappled,restrained if=other_size:large escape=15
  action tail hit=+8 damage=3d8+5[bludgeoning]
    then effect=prone if=other_size:large
monster giant_eagle size=large type=celestial cr=1 xp=200 proficiency=2 ac=13 hp=26 str=16 dex=17 con=13 int=8 wis=14 cha=10 hit_dice=4d10+4 skill.perception=6 init_bonus=3 resist=necrotic,radiant
  action multiattack attacks=rend*2
  action rend hit=+5 damage=1d4+3[slashing]+1d6[radiant]
monster giant_elk size=huge type=celestial cr=2 xp=450 proficiency=2 ac=14 hp=42 str=19 save.str=6 dex=18 save.dex=6 con=14 int=7 wis=14 cha=10 hit_dice=5d12+10 skill.perception=4 init_bonus=6 resist=necrotic,radiant
  action ram hit=+6 damage=2d6+4[bludgeoning]+2d4[radiant] plus=2d4[bludgeoning] plus_if=other_size:huge,charge
    then effect=prone if=other_size:huge,charge
monster giant_fire_beetle size=small type=beast cr=0 xp=10 proficiency=2 ac=13 hp=4 str=8 dex=10 con=12 int=1 wis=7 cha=3 hit_dice=1d6+1 init_bonus=0 feature=blindsight resist=fire
  trait illumination note="It has no part in a fight without a map."
  action bite hit=+1 damage=1[fire]
monster giant_frog size=medium type=beast cr=1/4 xp=50 proficiency=2 ac=11 hp=18 str=12 dex=13 con=11 int=2 wis=10 cha=3 hit_dice=4d8 skill.stealth=4 skill.perception=2 init_bonus=1
  trait amphibious note="It has no part in a fight without a map."
  trait standing_leap note="It has no part in a fight without a map."
  action bite hit=+3 damage=1d6+2[piercing]
    then effect=grappled if=other_size:medium escape=11
  action swallow remind="a Small or smaller captive is inside, blinded and restrained; as its next turn ends he takes 2d4 acid and is spat out."
monster giant_goat size=large type=beast cr=1/2 xp=100 proficiency=2 ac=11 hp=19 str=17 save.str=5 dex=13 con=12 int=3 wis=12 cha=6 hit_dice=3d10+3 skill.perception=3 init_bonus=1
  action ram hit=+5 damage=1d6+3[bludgeoning] plus=2d4[bludgeoning] plus_if=other_size:large,charge
    then effect=prone if=other_size:large,charge
monster giant_hyena size=large type=beast cr=1 xp=200 proficiency=2 ac=12 hp=45 str=16 dex=14 con=14 int=2 wis=12 cha=7 hit_dice=6d10+12 skill.perception=3 init_bonus=2
  action bite hit=+5 damage=2d6+3[piercing]
  action rampage cost=bonus uses=1 remind="after hurting someone who was bloodied, it moves half as far as usual and attacks once more."
monster giant_lizard size=large type=beast cr=1/4 xp=50 proficiency=2 ac=12 hp=19 str=15 dex=12 save.dex=3 con=13 int=2 wis=10 cha=5 hit_dice=3d10+3 init_bonus=1
  trait spider_climb note="It has no part in a fight without a map."
  action bite hit=+4 damage=1d8+2[piercing]
monster giant_octopus size=large type=beast cr=1 xp=200 proficiency=2 ac=11 hp=45 str=17 dex=13 con=13 int=5 wis=10 cha=4 hit_dice=7d10+7 skill.stealth=5 skill.perception=4 init_bonus=1
  trait water_breathing note="It has no part in a fight without a map."
  action tentacles hit=+5 damage=2d6+3[bludgeoning]
    then effect=grappled,restrained if=other_size:medium escape=13
  action ink_cloud cost=reaction uses=1 remind="under water, it hides in ink and swims off."
monster giant_owl size=large type=celestial cr=1/4 xp=50 proficiency=2 ac=12 hp=19 str=13 dex=15 con=12 int=10 wis=14 save.wis=4 cha=10 hit_dice=3d10+3 skill.stealth=6 skill.perception=6 init_bonus=2 resist=necrotic,radiant spell_dc=12 spell_attack=4
  trait flyby
    passive map="it flies away without opportunity attacks."
  action talons hit=+4 damage=1d10+2[slashing]
  action detect_evil_and_good cast=detect_evil_and_good
  action detect_magic cast=detect_magic
  action clairvoyance uses=1 cast=clairvoyance
monster giant_rat size=small type=beast cr=1/8 xp=25 proficiency=2 ac=13 hp=7 str=7 dex=16 save.dex=5 con=11 int=2 wis=10 cha=4 hit_dice=2d6 skill.perception=2 init_bonus=3
  trait pack_tactics
    passive advantage=attack if=ally
  action bite hit=+5 damage=1d4+3[piercing]
monster giant_scorpion size=large type=beast cr=3 xp=700 proficiency=2 ac=15 hp=52 str=16 dex=13 con=15 int=1 wis=9 cha=3 hit_dice=7d10+14 init_bonus=1 feature=blindsight
  action multiattack attacks=claw*2,sting
  action claw hit=+5 damage=1d6+3[bludgeoning]
    then effect=grappled if=other_size:large escape=13
  action sting hit=+5 damage=1d8+3[piercing]+2d10[poison]
monster giant_seahorse size=large type=beast cr=1/2 xp=100 proficiency=2 ac=14 hp=16 str=15 dex=12 con=11 int=2 wis=12 cha=5 hit_dice=3d10 init_bonus=1
  trait water_breathing note="It has no part in a fight without a map."
  action ram hit=+4 damage=2d6+2[bludgeoning] instead=2d8+2[bludgeoning] instead_if=charge
  action bubble_dash cost=bonus map="it swims off, and gives no opening."
monster giant_shark size=huge type=beast cr=5 xp=1800 proficiency=3 ac=13 hp=92 str=23 dex=11 con=21 int=1 wis=10 cha=5 hit_dice=8d12+40 skill.perception=3 init_bonus=3 feature=blindsight
  trait water_breathing note="It has no part in a fight without a map."
  action multiattack attacks=bite*2
  action bite hit=+9 damage=3d10+6[piercing]
    passive advantage=attack if=name:bite,!other_unhurt
monster giant_spider size=large type=beast cr=1 xp=200 proficiency=2 ac=14 hp=26 str=14 dex=16 con=12 int=2 wis=11 cha=4 hit_dice=4d10+4 skill.stealth=7 skill.perception=4 init_bonus=3
  trait spider_climb note="It has no part in a fight without a map."
  trait web_walker note="It has no part in a fight without a map."
  action bite hit=+5 damage=1d8+3[piercing]+2d6[poison]
  action web recharge=5 save=dex dc=13 effect=restrained,web
    gives remind="`clear` it when the web is cut: AC 10, 5 hit points, and fire counts double."
monster giant_toad size=large type=beast cr=1 xp=200 proficiency=2 ac=11 hp=39 str=15 dex=13 con=13 int=2 wis=10 cha=3 hit_dice=6d10+6 init_bonus=1
  trait amphibious note="It has no part in a fight without a map."
  trait standing_leap note="It has no part in a fight without a map."
  action bite hit=+4 damage=1d6+2[piercing]+2d4[poison]
    then effect=grappled if=other_size:medium escape=12
  action swallow remind="a Medium or smaller captive is inside, blinded and restrained, and takes 3d6 acid as its turns end; it cannot bite."
monster giant_venomous_snake size=medium type=beast cr=1/4 xp=50 proficiency=2 ac=14 hp=11 str=10 dex=18 con=13 int=2 wis=10 cha=3 hit_dice=2d8+2 skill.perception=2 init_bonus=4 feature=blindsight
  action bite hit=+6 damage=1d4+4[piercing]+1d8[poison]
monster giant_vulture size=large type=monstrosity cr=1 xp=200 proficiency=2 ac=10 hp=25 str=15 dex=10 con=16 int=6 wis=12 cha=7 hit_dice=3d10+9 skill.perception=3 init_bonus=0 resist=necrotic
  trait pack_tactics
    passive advantage=attack if=ally
  action gouge hit=+4 damage=2d6+2[piercing] effect=poisoned until=end
monster giant_wasp size=medium type=beast cr=1/2 xp=100 proficiency=2 ac=13 hp=22 str=10 dex=14 con=10 int=1 wis=10 cha=3 hit_dice=5d8 init_bonus=2
  trait flyby
    passive map="it flies away without opportunity attacks."
  action sting hit=+4 damage=1d6+2[piercing]+2d4[poison]
monster giant_weasel size=medium type=beast cr=1/8 xp=25 proficiency=2 ac=13 hp=9 str=11 dex=17 con=10 int=4 wis=12 cha=5 hit_dice=2d8 skill.acrobatics=5 skill.stealth=5 skill.perception=3 init_bonus=3
  action bite hit=+5 damage=1d4+3[piercing]
monster giant_wolf_spider size=medium type=beast cr=1/4 xp=50 proficiency=2 ac=13 hp=11 str=12 dex=16 con=13 int=3 wis=12 cha=4 hit_dice=2d8+2 skill.stealth=7 skill.perception=3 init_bonus=3 feature=blindsight
  trait spider_climb note="It has no part in a fight without a map."
  action bite hit=+5 damage=1d4+3[piercing]+2d4[poison]
monster gibbering_mouther size=medium type=aberration cr=2 xp=450 proficiency=2 ac=9 hp=52 str=10 dex=8 con=16 int=3 wis=10 cha=6 hit_dice=7d8+21 init_bonus=-1 immune=prone
  trait aberrant_ground
    passive map="going is difficult within 10 feet."
  trait gibbering cost=free area=20 save=wis dc=10
    passive remind="`use` it on whoever starts a turn within 20 feet."
    passive remind="whoever fails rolls 1d8: up to 4 idles, up to 6 wanders, else strikes anyone near."
  action bite hit=+2 damage=2d6[piercing]
    then effect=prone if=other_size:medium
  trait deadly_bite
    on felled if=name:bite kill
  action blinding_spittle recharge=5 area=10 save=dex dc=10 damage=2d6[radiant] effect=blinded until=end:self
monster glabrezu size=large type=fiend cr=9 xp=5000 proficiency=4 ac=17 hp=189 str=20 save.str=9 dex=15 con=21 save.con=9 int=19 wis=17 save.wis=7 cha=16 save.cha=7 hit_dice=18d10+90 skill.perception=7 skill.deception=7 init_bonus=6 feature=truesight resist=cold,fire,lightning immune=poison,poisoned spell_dc=16 spell_attack=8
  trait demonic_restoration note="It has no part in a fight without a map."
  trait magic_resistance
    passive advantage=save if=magical
  action multiattack attacks=pincer*2,pummel|darkness|detect_magic|dispel_magic|confusion|fly|power_word_stun
  action pincer hit=+9 damage=2d10+5[slashing]
    then effect=grappled if=other_size:medium escape=15
  action pummel only=other_from:grappled save=dex dc=17 damage=3d6+5[bludgeoning] half
  action darkness cast=darkness
  action detect_magic cast=detect_magic
  action dispel_magic cast=dispel_magic
  action confusion uses=1 cast=confusion
  action fly uses=1 cast=fly
  action power_word_stun uses=1 cast=power_word_stun
monster gladiator size=medium type=humanoid cr=5 xp=1800 proficiency=3 ac=16 hp=112 str=18 save.str=7 dex=15 save.dex=5 con=16 save.con=6 int=10 wis=12 save.wis=4 cha=15 hit_dice=15d8+45 skill.athletics=10 skill.performance=5 init_bonus=5
  action multiattack attacks=spear*2,spear|shield_bash
  action spear hit=+7 tags=thrown damage=2d6+4[piercing]
  action shield_bash save=str dc=15 damage=2d4+4[bludgeoning]
    then effect=prone if=other_size:medium
  action parry cost=reaction when=being_hit if=melee ac=+3
monster gnoll_warrior size=medium type=fiend cr=1/2 xp=100 proficiency=2 ac=15 hp=27 str=14 dex=12 con=11 int=6 wis=10 cha=7 hit_dice=6d8 init_bonus=1
  action rend hit=+4 damage=1d6+2[piercing]
  action bone_bow hit=+3 ranged damage=1d10+1[piercing]
  action rampage cost=bonus uses=1 remind="after hurting someone who was bloodied, it moves half as far as usual and attacks once more."
monster goat size=medium type=beast cr=0 xp=10 proficiency=2 ac=10 hp=4 str=11 save.str=2 dex=10 con=11 int=2 wis=10 cha=5 hit_dice=1d8 skill.perception=2 init_bonus=0
  action ram hit=+2 damage=1[bludgeoning] instead=1d4[bludgeoning] instead_if=charge
monster goblin_boss size=small type=fey cr=1 xp=200 proficiency=2 ac=17 hp=21 str=10 dex=15 con=10 int=10 wis=8 cha=10 hit_dice=6d6 skill.stealth=6 init_bonus=2
  action multiattack attacks=scimitar|shortbow*2
  action scimitar hit=+4 damage=1d6+2[slashing] plus=1d4[slashing] plus_if=advantage
  action shortbow hit=+4 ranged damage=1d6+2[piercing] plus=1d4[piercing] plus_if=advantage
  action nimble_escape cost=bonus remind="it disengages or hides."
  action redirect_attack cost=reaction remind="it swaps with an ally of its size or Medium beside it, who is attacked instead."
monster goblin_minion size=small type=fey cr=1/8 xp=25 proficiency=2 ac=12 hp=7 str=8 dex=15 con=10 int=10 wis=8 cha=8 hit_dice=2d6 skill.stealth=6 init_bonus=2
  action dagger hit=+4 tags=thrown damage=1d4+2[piercing]
  action nimble_escape cost=bonus remind="it disengages or hides."
monster goblin_warrior size=small type=fey cr=1/4 xp=50 proficiency=2 ac=15 hp=10 str=8 dex=15 con=10 int=10 wis=8 cha=8 hit_dice=3d6 skill.stealth=6 init_bonus=2
  action scimitar hit=+4 damage=1d6+2[slashing] plus=1d4[slashing] plus_if=advantage
  action shortbow hit=+4 ranged damage=1d6+2[piercing] plus=1d4[piercing] plus_if=advantage
  action nimble_escape cost=bonus remind="it disengages or hides."
monster gold_dragon_wyrmling size=medium type=dragon cr=3 xp=700 proficiency=2 ac=17 hp=60 str=19 dex=14 save.dex=4 con=17 int=14 wis=11 save.wis=2 cha=16 hit_dice=8d8+24 skill.stealth=4 skill.perception=4 init_bonus=4 feature=blindsight immune=fire
  trait amphibious note="It has no part in a fight without a map."
  action multiattack attacks=rend*2
  action rend hit=+6 damage=1d10+4[slashing]
  action fire_breath recharge=5 area=15 save=dex dc=13 damage=4d10[fire] half
  action weakening_breath area=15 save=str dc=13 effect=weakening_breath repeat=end lasts=1m
    gives disadvantage=save.str,check.str damage_bonus=-1d4
    gives disadvantage=attack if=ability:str
monster gorgon size=large type=construct cr=5 xp=1800 proficiency=3 ac=19 hp=114 str=20 dex=11 con=18 int=2 wis=12 cha=7 hit_dice=12d10+48 skill.perception=7 init_bonus=0 immune=exhaustion,petrified
  action gore hit=+8 damage=2d12+5[piercing]
    then effect=prone if=other_size:large,charge
  action petrifying_breath recharge=5 area=30 save=con dc=15 effect=restrained,petrifying_breath
    on turn_end save=con dc=15 effect=petrified stop=any
  action trample cost=bonus only=other_has:prone save=dex dc=16 damage=2d10+5[bludgeoning] half
monster gray_ooze size=medium type=ooze cr=1/2 xp=100 proficiency=2 ac=9 hp=22 str=12 dex=6 con=16 int=1 wis=6 cha=2 hit_dice=3d8+9 skill.stealth=2 init_bonus=-2 feature=blindsight resist=acid,cold,fire immune=blinded,charmed,deafened,exhaustion,frightened,grappled,prone,restrained
  trait amorphous note="It has no part in a fight without a map."
  trait corrosive_form
    on hurt if=weapon to=self remind="mundane ammunition is lost, and a mundane weapon gets a lasting -1; at -5 it is ruined."
  action pseudopod hit=+3 damage=2d8+1[acid]
    then remind="mundane armor loses 1 AC for good, and is ruined at 10."
monster green_dragon_wyrmling size=medium type=dragon cr=2 xp=450 proficiency=2 ac=17 hp=38 str=15 dex=12 save.dex=3 con=13 int=14 wis=11 save.wis=2 cha=13 hit_dice=7d8+7 skill.stealth=3 skill.perception=4 init_bonus=3 feature=blindsight immune=poison,poisoned
  trait amphibious note="It has no part in a fight without a map."
  action multiattack attacks=rend*2
  action rend hit=+4 damage=1d10+2[slashing]+1d6[poison]
  action poison_breath recharge=5 area=15 save=con dc=11 damage=6d6[poison] half
monster green_hag size=medium type=fey cr=3 xp=700 proficiency=2 ac=17 hp=82 str=18 dex=12 con=16 int=13 wis=14 cha=14 hit_dice=11d8+33 skill.stealth=3 skill.arcana=5 skill.perception=4 skill.deception=4 init_bonus=1 spell_dc=12 spell_attack=4
  trait amphibious note="It has no part in a fight without a map."
  trait coven_magic note="With two more hags, a few spells of no use in a fight."
  trait mimicry note="It has no part in a fight without a map."
  action multiattack attacks=claw*2
  action claw hit=+6 damage=1d8+4[slashing]+1d6[poison]
  action dancing_lights cast=dancing_lights
  action disguise_self cast=disguise_self
  action invisibility cast=invisibility to=self
  action minor_illusion cast=minor_illusion
  action ray_of_sickness cast=ray_of_sickness level=3
monster grick size=medium type=aberration cr=2 xp=450 proficiency=2 ac=14 hp=54 str=14 dex=14 con=11 int=3 wis=14 cha=5 hit_dice=12d8 skill.stealth=4 init_bonus=2
  action multiattack attacks=beak,tentacles
  action beak hit=+4 damage=2d6+2[piercing]
  action tentacles hit=+4 damage=1d10+2[slashing]
    then effect=grappled if=other_size:medium escape=12
monster griffon size=large type=monstrosity cr=2 xp=450 proficiency=2 ac=12 hp=59 str=18 dex=15 con=16 int=2 wis=13 cha=8 hit_dice=7d10+21 skill.perception=5 init_bonus=2
  action multiattack attacks=rend*2
  action rend hit=+6 damage=1d8+4[piercing]
    then effect=grappled if=other_size:medium escape=14
monster grimlock size=medium type=aberration cr=1/4 xp=50 proficiency=2 ac=11 hp=11 str=16 dex=12 con=12 int=9 wis=8 cha=6 hit_dice=2d8+2 skill.athletics=5 skill.stealth=5 skill.perception=3 init_bonus=1 feature=blindsight
  action bone_cudgel hit=+5 damage=1d6+3[bludgeoning]+1d4[psychic]
monster guard size=medium type=humanoid cr=1/8 xp=25 proficiency=2 ac=16 hp=11 str=13 dex=12 con=12 int=10 wis=11 cha=10 hit_dice=2d8+2 skill.perception=2 init_bonus=1
  action spear hit=+3 tags=thrown damage=1d6+1[piercing]
monster guard_captain size=medium type=humanoid cr=4 xp=1100 proficiency=2 ac=18 hp=75 str=18 dex=14 con=16 int=12 wis=14 cha=13 hit_dice=10d8+30 skill.athletics=6 skill.perception=4 init_bonus=4
  action multiattack attacks=javelin|longsword*2
  action javelin hit=+6 tags=thrown damage=3d6+4[piercing]
  action longsword hit=+6 damage=2d10+4[slashing]
monster guardian_naga size=large type=celestial cr=10 xp=5900 proficiency=4 ac=18 hp=136 str=19 dex=18 save.dex=8 con=16 save.con=7 int=16 save.int=7 wis=19 save.wis=8 cha=18 save.cha=8 hit_dice=16d10+48 skill.arcana=11 skill.history=11 skill.religion=11 init_bonus=4 immune=poison,charmed,paralyzed,poisoned,restrained spell_dc=16 spell_attack=8
  trait celestial_restoration note="It has no part in a fight without a map."
  action multiattack attacks=bite|poisonous_spittle*2
  action bite hit=+8 damage=2d12+4[piercing]+4d10[poison]
  action poisonous_spittle save=con dc=16 damage=7d8[poison] effect=blinded until=start:self half
  action thaumaturgy cast=thaumaturgy
  action clairvoyance uses=1 cast=clairvoyance
  action cure_wounds uses=1 cast=cure_wounds level=6
  action flame_strike uses=1 cast=flame_strike level=6
  action geas uses=1 cast=geas
  action true_seeing uses=1 cast=true_seeing
monster half_dragon size=medium type=dragon cr=5 xp=1800 proficiency=3 ac=18 hp=105 str=19 dex=14 save.dex=5 con=16 int=10 wis=15 save.wis=5 cha=14 hit_dice=14d8+42 skill.athletics=7 skill.stealth=5 skill.perception=5 init_bonus=5 feature=blindsight
  trait defences
    passive remind="it resists its element: `set NAME resist=TYPE`."
  trait draconic_origin note="Its element is one of acid, cold, fire, lightning and poison."
  action multiattack attacks=claw*2
  action claw hit=+7 damage=1d4+4[slashing]+2d6
    then remind="the 2d6 are counted as slashing, but are of its element."
  action dragons_breath recharge=5 area=30 save=dex dc=14 damage=8d6 half remind="the damage is of its element; resistance to that is not applied."
  action leap cost=bonus map="it jumps 30 feet."
monster harpy size=medium type=monstrosity cr=1 xp=200 proficiency=2 ac=11 hp=38 str=12 dex=13 con=12 int=7 wis=10 cha=13 hit_dice=7d8+7 init_bonus=1
  action claw hit=+3 damage=2d4+1[slashing]
  action luring_song only=other_is:humanoid|other_is:giant,!other_from:immune_to_luring_song area=300 save=wis dc=11 effect=charmed remind="while it concentrates, the charmed are incapacitated and walk to it; they save again as their turns end and when others hurt them."
    then after=resisted effect=immune_to_luring_song lasts=1d
monster hawk size=tiny type=beast cr=0 xp=10 proficiency=2 ac=13 hp=1 str=5 dex=16 con=8 int=2 wis=14 cha=6 hit_dice=1d4-1 skill.perception=6 init_bonus=3
  action talons hit=+5 damage=1[slashing]
monster hell_hound size=medium type=fiend cr=3 xp=700 proficiency=2 ac=15 hp=58 str=17 dex=12 con=14 int=6 wis=13 cha=6 hit_dice=9d8+18 skill.perception=5 init_bonus=1 immune=fire
  trait pack_tactics
    passive advantage=attack if=ally
  action multiattack attacks=bite*2
  action bite hit=+5 damage=1d8+3[piercing]+1d6[fire]
  action fire_breath recharge=5 area=15 save=dex dc=12 damage=5d6[fire] half
monster hezrou size=large type=fiend cr=8 xp=3900 proficiency=3 ac=18 hp=157 str=19 save.str=7 dex=17 con=20 save.con=8 int=5 wis=12 save.wis=4 cha=13 hit_dice=15d10+75 init_bonus=6 resist=cold,fire,lightning immune=poison,poisoned
  trait demonic_restoration note="It has no part in a fight without a map."
  trait magic_resistance
    passive advantage=save if=magical
  trait stench cost=free area=10 save=con dc=16 effect=poisoned until=start
    passive remind="`use` it on whoever starts a turn within 10 feet."
  action multiattack attacks=rend*3
  action rend hit=+7 damage=1d4+4[slashing]+2d8[poison]
  action leap cost=bonus map="it jumps 30 feet."
monster hill_giant size=huge type=giant cr=5 xp=1800 proficiency=3 ac=13 hp=105 str=21 dex=8 con=19 int=5 wis=9 cha=6 hit_dice=10d12+40 skill.perception=2 init_bonus=2
  action multiattack attacks=tree_club|trash_lob*2
  action tree_club hit=+8 damage=3d8+5[bludgeoning]
    then effect=prone if=other_size:large
  action trash_lob hit=+8 ranged damage=2d10+5[bludgeoning] effect=poisoned until=end
monster hippogriff size=large type=monstrosity cr=1 xp=200 proficiency=2 ac=11 hp=26 str=17 dex=13 con=13 int=2 wis=12 cha=8 hit_dice=4d10+4 skill.perception=5 init_bonus=1
  trait flyby
    passive map="it flies away without opportunity attacks."
  action multiattack attacks=rend*2
  action rend hit=+5 damage=1d8+3[slashing]
monster hippopotamus size=large type=beast cr=4 xp=1100 proficiency=2 ac=14 hp=82 str=21 save.str=7 dex=7 con=15 int=2 wis=12 cha=4 hit_dice=11d10+22 skill.perception=3 init_bonus=-2
  trait hold_breath note="It has no part in a fight without a map."
  action multiattack attacks=bite*2
  action bite hit=+7 damage=2d10+5[piercing]
monster hobgoblin_captain size=medium type=fey cr=3 xp=700 proficiency=2 ac=17 hp=58 str=15 dex=14 con=14 int=12 wis=10 cha=13 hit_dice=9d8+18 init_bonus=4
  trait aura_of_authority
    passive advantage=attack,save if=able
    passive remind="allies within 10 feet attack and save with `adv`."
  action multiattack attacks=greatsword|longbow*2
  action greatsword hit=+4 damage=2d6+2[slashing]+1d6[poison]
  action longbow hit=+4 ranged damage=1d8+2[piercing]+2d4[poison]
monster hobgoblin_warrior size=medium type=fey cr=1/2 xp=100 proficiency=2 ac=18 hp=11 str=13 dex=12 con=12 int=10 wis=10 cha=9 hit_dice=2d8+2 init_bonus=3
  trait pack_tactics
    passive advantage=attack if=ally
  action longsword hit=+3 damage=2d10+1[slashing]
  action longbow hit=+3 ranged damage=1d8+1[piercing]+3d4[poison]
monster homunculus size=tiny type=construct cr=0 xp=10 proficiency=2 ac=13 hp=4 str=4 dex=15 con=14 int=10 wis=10 save.wis=2 cha=7 save.cha=0 hit_dice=1d4+2 init_bonus=2 immune=poison,charmed,poisoned
  trait telepathic_bond note="It has no part in a fight without a map."
  action bite hit=+4 damage=1[piercing]
    then remind="failing by 5 makes it a minute, asleep until hurt."
    then save=con dc=12 effect=poisoned until=end:self
monster horned_devil size=large type=fiend cr=11 xp=7200 proficiency=4 ac=18 hp=199 str=22 save.str=10 dex=17 save.dex=7 con=21 int=12 wis=16 save.wis=7 cha=18 save.cha=8 hit_dice=19d10+95 init_bonus=7 resist=cold immune=fire,poison,poisoned
  trait diabolical_restoration note="It has no part in a fight without a map."
  trait magic_resistance
    passive advantage=save if=magical
  action multiattack attacks=searing_fork|hurl_flame*2,searing_fork|hurl_flame|infernal_tail
  action searing_fork hit=+10 damage=2d8+6[piercing]+2d8[fire]
  action hurl_flame hit=+8 ranged damage=5d8+4[fire]
  action infernal_tail save=dex dc=17 damage=1d8+6[necrotic] remind="on a failure the target loses 3d6 a turn for a minute, until a spell heals him or Medicine DC 17 succeeds."
monster hunter_shark size=large type=beast cr=2 xp=450 proficiency=2 ac=12 hp=45 str=18 dex=14 con=15 int=1 wis=10 cha=4 hit_dice=6d10+12 skill.perception=2 init_bonus=2 feature=blindsight
  trait water_breathing note="It has no part in a fight without a map."
  action bite hit=+6 damage=3d6+4[piercing]
    passive advantage=attack if=name:bite,!other_unhurt
monster hydra size=huge type=monstrosity cr=8 xp=3900 proficiency=3 ac=15 hp=184 str=20 dex=12 con=20 int=2 wis=10 cha=7 hit_dice=16d12+80 skill.perception=6 init_bonus=4 immune=blinded,charmed,deafened,frightened,stunned,unconscious
  trait hold_breath note="It has no part in a fight without a map."
  trait multiple_heads
    passive remind="25 damage in a turn kills one of its five heads; without fire, two regrow as its turn ends and it heals 20."
  trait reactive_heads
    passive remind="each further head has an opportunity attack."
  action multiattack attacks=bite*5 remind="that is for five heads; it has one bite for each."
  action bite hit=+8 damage=1d10+5[piercing]
monster hyena size=medium type=beast cr=0 xp=10 proficiency=2 ac=11 hp=5 str=11 dex=13 con=12 int=2 wis=12 cha=5 hit_dice=1d8+1 skill.perception=3 init_bonus=1
  trait pack_tactics
    passive advantage=attack if=ally
  action bite hit=+2 damage=1d6[piercing]
monster ice_devil size=large type=fiend cr=14 xp=11500 proficiency=5 ac=18 hp=228 str=21 dex=14 save.dex=7 con=18 save.con=9 int=18 wis=15 save.wis=7 cha=18 save.cha=9 hit_dice=24d10+96 skill.insight=7 skill.perception=7 skill.persuasion=9 init_bonus=7 feature=blindsight immune=cold,fire,poison,poisoned spell_dc=17 spell_attack=9
  trait diabolical_restoration note="It has no part in a fight without a map."
  trait magic_resistance
    passive advantage=save if=magical
  action multiattack attacks=ice_spear*2,ice_spear|tail
  action ice_spear hit=+10 tags=thrown damage=2d8+5[piercing]+3d6[cold] effect=ice_spear until=end
    gives no=reactions remind="it has no bonus action."
    gives map="it is 10 feet slower."
    gives remind="it moves or acts, one only."
  action tail hit=+10 damage=3d6+5[bludgeoning]+4d8[cold]
  action ice_wall recharge=6 cast=wall_of_ice level=8
monster ice_mephit size=small type=elemental cr=1/2 xp=100 proficiency=2 ac=11 hp=21 str=7 dex=13 con=10 int=9 wis=11 cha=12 hit_dice=6d6 skill.stealth=3 skill.perception=2 init_bonus=1 immune=cold,poison,exhaustion,poisoned vulnerable=fire spell_dc=11 spell_attack=3
  trait death_burst
    on dies to=self remind="`damage NAMES 2d4[cold] save=con dc=10 half` for those within 5 feet."
  action claw hit=+3 damage=1d4+1[slashing]+1d4[cold]
  action fog_cloud uses=1 cast=fog_cloud
  action frost_breath recharge=6 area=15 save=con dc=10 damage=3d4[cold] half
monster imp size=tiny type=fiend cr=1 xp=200 proficiency=2 ac=13 hp=21 str=6 dex=17 con=13 int=11 wis=12 cha=14 hit_dice=6d4+6 skill.stealth=5 skill.insight=3 skill.deception=4 init_bonus=3 resist=cold immune=fire,poison,poisoned spell_dc=12 spell_attack=4
  trait magic_resistance
    passive advantage=save if=magical
  action sting hit=+5 damage=1d6+3[piercing]+2d6[poison]
  action invisibility cast=invisibility to=self
  action shape_shift map="it changes its shape, which changes only its size and how it moves."
monster incubus size=medium type=fiend cr=4 xp=1100 proficiency=2 ac=15 hp=66 str=8 dex=17 con=13 int=15 wis=12 cha=20 hit_dice=12d8+12 skill.stealth=7 skill.insight=5 skill.perception=5 skill.deception=9 skill.persuasion=9 init_bonus=3 resist=cold,fire,poison,psychic spell_dc=15 spell_attack=7
  trait succubus_form note="It has no part in a fight without a map."
  action multiattack attacks=restless_touch*2
  action restless_touch hit=+7 damage=3d6+5[psychic] effect=cursed lasts=24h
    then remind="while it lives, for a day at most, short rests do the target no good."
  action disguise_self cast=disguise_self
  action etherealness cast=etherealness
  action dream uses=1 cast=dream
  action hypnotic_pattern uses=1 cast=hypnotic_pattern
  action nightmare cost=bonus recharge=6 save=wis dc=15 remind="a target with 20 hit points or less sleeps for an hour (`effect NAME asleep`); any other takes 4d8 psychic."
monster invisible_stalker size=large type=elemental cr=6 xp=2300 proficiency=3 ac=14 hp=97 str=16 dex=19 con=14 int=10 wis=15 cha=11 hit_dice=13d10+26 skill.stealth=10 skill.perception=8 init_bonus=7 resist=bludgeoning,piercing,slashing immune=poison,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious
  trait air_form note="It has no part in a fight without a map."
  trait invisibility
    passive advantage=attack,initiative disadvantage=attacked if=!other_has:see_invisibility,!other_has:truesight,!other_has:blindsight
  action multiattack attacks=wind_swipe*2,wind_swipe|vortex
  action wind_swipe hit=+7 damage=2d6+4[force]
  action vortex only=other_size:large save=con dc=14 damage=1d8+3[thunder] effect=grappled,vortex escape=13
    gives remind="it cannot speak a spell."
    on giver_turn_start damage=2d6[thunder]
monster iron_golem size=large type=construct cr=16 xp=15000 proficiency=5 ac=20 hp=252 str=24 dex=9 con=20 int=3 wis=11 cha=1 hit_dice=24d10+120 init_bonus=9 immune=fire,poison,psychic,charmed,exhaustion,frightened,paralyzed,petrified,poisoned
  trait fire_absorption
    on taking if=type:fire to=self remind="`heal` it by the fire damage that was rolled."
  trait immutable_form
    on targeted if=name:polymorph|name:true_polymorph cancel
  trait magic_resistance
    passive advantage=save if=magical
  action multiattack attacks=bladed_arm|fiery_bolt*2
  action bladed_arm hit=+12 damage=3d8+7[slashing]+3d6[fire]
  action fiery_bolt hit=+10 ranged damage=8d8[fire]
  action poison_breath recharge=6 area=60 save=con dc=18 damage=10d10[poison] half
monster jackal size=small type=beast cr=0 xp=10 proficiency=2 ac=12 hp=3 str=8 dex=15 con=11 int=3 wis=12 cha=6 hit_dice=1d6 skill.stealth=4 skill.perception=5 init_bonus=2
  action bite hit=+1 damage=1d4-1[piercing]
monster killer_whale size=huge type=beast cr=3 xp=700 proficiency=2 ac=12 hp=90 str=19 dex=14 con=13 int=3 wis=12 cha=7 hit_dice=12d12+12 skill.stealth=4 skill.perception=3 init_bonus=2 feature=blindsight
  trait hold_breath note="It has no part in a fight without a map."
  action bite hit=+6 damage=5d6+4[piercing]
monster knight size=medium type=humanoid cr=3 xp=700 proficiency=2 ac=18 hp=52 str=16 dex=11 con=14 save.con=4 int=11 wis=11 save.wis=2 cha=15 hit_dice=8d8+16 init_bonus=0 immune=frightened
  action multiattack attacks=greatsword|heavy_crossbow*2
  action greatsword hit=+5 damage=2d6+3[slashing]+1d8[radiant]
  action heavy_crossbow hit=+2 ranged damage=2d10[piercing]+1d8[radiant]
  action parry cost=reaction when=being_hit if=melee ac=+2
monster kobold_warrior size=small type=dragon cr=1/8 xp=25 proficiency=2 ac=14 hp=7 str=7 dex=15 con=9 int=8 wis=7 cha=8 hit_dice=3d6-3 init_bonus=2
  trait pack_tactics
    passive advantage=attack if=ally
  trait sunlight_sensitivity
    passive remind="in sunlight, add `dis` to its attacks and checks."
  action dagger hit=+4 tags=thrown damage=1d4+2[piercing]
monster kraken size=gargantuan type=monstrosity cr=23 xp=50000 proficiency=7 ac=18 hp=481 str=30 save.str=17 dex=11 save.dex=7 con=26 save.con=15 int=22 wis=18 save.wis=11 cha=20 hit_dice=26d20+208 skill.history=13 skill.perception=11 init_bonus=14 feature=truesight immune=cold,lightning,frightened,grappled,paralyzed,restrained
  trait legendary_actions uses=3 per=turn
  trait amphibious note="It has no part in a fight without a map."
  trait legendary_resistance uses=4 when=failing if=save succeed
  trait siege_monster note="It has no part in a fight without a map."
  action multiattack attacks=tentacle*2,fling|lightning_strike|swallow
  action tentacle hit=+17 damage=4d6+10[bludgeoning] effect=grappled,restrained escape=20
  action fling area=5 save=dex dc=25 damage=4d8[bludgeoning] effect=prone half map="a captive up to Large flies 60 feet; name him and those whom he lands on."
  action lightning_strike save=dex dc=23 damage=6d10[lightning] half
  action swallow only=other_from:grappled save=dex dc=25 damage=3d8+10[piercing] remind="50 damage from inside in one turn makes it save (Constitution DC 25) or spit all out prone; its death frees them."
    then cure=grappled if=other_size:large
    then effect=swallow,restrained if=other_size:large
    gives map="nothing outside can reach it."
    on turn_start damage=7d6[acid]
  action storm_bolt cost=legendary attacks=lightning_strike
  action toxic_ink cost=legendary uses=1 per=turn area=15 save=con dc=23 effect=blinded,poisoned until=end:self map="only under water; it may then move."
monster lamia size=large type=fiend cr=4 xp=1100 proficiency=2 ac=13 hp=97 str=16 dex=13 con=15 int=14 wis=15 cha=16 hit_dice=13d10+26 skill.stealth=5 skill.insight=4 skill.deception=7 init_bonus=1 spell_dc=13 spell_attack=5
  action multiattack attacks=claw,claw|corrupting_touch
  action claw hit=+5 damage=1d8+3[slashing]+2d6[psychic]
  action corrupting_touch save=wis dc=13 damage=3d8[psychic] effect=cursed,charmed,poisoned lasts=1h
  action disguise_self cast=disguise_self
  action minor_illusion cast=minor_illusion
  action geas uses=1 cast=geas
  action major_image uses=1 cast=major_image
  action scrying uses=1 cast=scrying
  action leap cost=bonus map="it jumps 30 feet."
monster lemure size=medium type=fiend cr=0 xp=10 proficiency=2 ac=9 hp=9 str=10 dex=5 con=11 int=1 wis=11 cha=3 hit_dice=2d8 init_bonus=-3 resist=cold immune=fire,poison,charmed,frightened,poisoned
  trait hellish_restoration note="It has no part in a fight without a map."
  action vile_slime hit=+2 damage=1d4[poison]
monster lich size=medium type=undead cr=21 xp=33000 proficiency=7 ac=20 hp=315 str=11 dex=16 save.dex=10 con=16 save.con=10 int=21 save.int=12 wis=14 save.wis=9 cha=16 hit_dice=42d8+126 skill.arcana=19 skill.history=12 skill.insight=9 skill.perception=9 init_bonus=17 feature=truesight resist=cold,lightning immune=necrotic,poison,charmed,exhaustion,frightened,paralyzed,poisoned spell_dc=20 spell_attack=12
  trait legendary_actions uses=3 per=turn
  trait legendary_resistance uses=4 when=failing if=save succeed
  trait spirit_jar note="It has no part in a fight without a map."
  action multiattack attacks=eldritch_burst|paralyzing_touch*3
  action eldritch_burst hit=+12 tags=thrown damage=4d12+5[force]
  action paralyzing_touch hit=+12 damage=3d6+5[cold] effect=paralyzed until=start:self
  action detect_magic cast=detect_magic
  action detect_thoughts cast=detect_thoughts
  action dispel_magic cast=dispel_magic
  action fireball cast=fireball level=5
  action invisibility cast=invisibility
  action lightning_bolt cast=lightning_bolt level=5
  action mage_hand cast=mage_hand
  action prestidigitation cast=prestidigitation
  action animate_dead uses=2 cast=animate_dead
  action dimension_door uses=2 cast=dimension_door
  action plane_shift uses=2 cast=plane_shift
  action chain_lightning uses=1 cast=chain_lightning
  action finger_of_death uses=1 cast=finger_of_death
  action power_word_kill uses=1 cast=power_word_kill
  action scrying uses=1 cast=scrying
  action counterspell cost=reaction cast=counterspell when=casting whose=foe
  action shield cost=reaction cast=shield when=being_hit,targeted if=attack|name:magic_missile to=self
    then cancel if=name:magic_missile
  action deathly_teleport cost=legendary area=10 damage=2d10[necrotic] map="it reappears up to 60 feet off."
  action disrupt_life cost=legendary uses=1 per=turn only=!other_is:undead area=20 save=con dc=20 damage=9d6[necrotic] half
  action frightening_gaze cost=legendary uses=1 per=turn cast=fear
monster lion size=large type=beast cr=1 xp=200 proficiency=2 ac=12 hp=22 str=17 dex=15 con=11 int=3 wis=12 cha=8 hit_dice=4d10 skill.stealth=4 skill.perception=3 init_bonus=2
  trait pack_tactics
    passive advantage=attack if=ally
  trait running_leap note="It has no part in a fight without a map."
  action multiattack attacks=rend,rend|roar
  action rend hit=+5 damage=1d8+3[slashing]
  action roar save=wis dc=11 effect=frightened until=start:self
monster lizard size=tiny type=beast cr=0 xp=10 proficiency=2 ac=10 hp=2 str=2 dex=11 con=10 int=1 wis=8 cha=3 hit_dice=1d4 init_bonus=0
  trait spider_climb note="It has no part in a fight without a map."
  action bite hit=+2 damage=1[piercing]
monster mage size=medium type=humanoid cr=6 xp=2300 proficiency=3 ac=15 hp=81 str=9 dex=14 con=11 int=17 save.int=6 wis=12 save.wis=4 cha=11 hit_dice=18d8 skill.arcana=6 skill.history=6 skill.perception=4 init_bonus=2 spell_dc=14 spell_attack=6
  action multiattack attacks=arcane_burst*3
  action arcane_burst hit=+6 tags=thrown damage=3d8+3[force]
  action detect_magic cast=detect_magic
  action light cast=light
  action mage_armor cast=mage_armor
  action mage_hand cast=mage_hand
  action prestidigitation cast=prestidigitation
  action fireball uses=2 cast=fireball level=4
  action invisibility uses=2 cast=invisibility
  action cone_of_cold uses=1 cast=cone_of_cold
  action fly uses=1 cast=fly
  action misty_step cost=bonus uses=3 cast=misty_step
  trait protective_magic uses=3
  action counterspell cost=reaction pool=protective_magic cast=counterspell when=casting whose=foe
  action shield cost=reaction pool=protective_magic cast=shield when=being_hit,targeted if=attack|name:magic_missile to=self
    then cancel if=name:magic_missile
monster magma_mephit size=small type=elemental cr=1/2 xp=100 proficiency=2 ac=11 hp=18 str=8 dex=12 con=12 int=7 wis=10 cha=10 hit_dice=4d6+4 skill.stealth=3 init_bonus=1 immune=fire,poison,exhaustion,poisoned vulnerable=cold
  trait death_burst
    on dies to=self remind="`damage NAMES 2d6[fire] save=dex dc=11 half` for those within 5 feet."
  action claw hit=+3 damage=1d4+1[slashing]+1d6[fire]
  action fire_breath recharge=6 area=15 save=dex dc=11 damage=2d6[fire] half
monster magmin size=small type=elemental cr=1/2 xp=100 proficiency=2 ac=14 hp=13 str=7 dex=15 con=12 int=8 wis=11 cha=10 hit_dice=3d6+3 init_bonus=2 immune=fire
  trait death_burst
    on dies to=self remind="`damage NAMES 2d6[fire] save=dex dc=11 half` for those within 10 feet."
  action touch hit=+4 damage=2d4+2[fire] effect=burning
  action ignited_illumination cost=bonus map="it lights up or goes dark."
monster mammoth size=huge type=beast cr=6 xp=2300 proficiency=3 ac=13 hp=126 str=24 save.str=10 dex=9 con=21 save.con=8 int=3 wis=11 cha=6 hit_dice=11d12+55 init_bonus=2
  action multiattack attacks=gore*2
  action gore hit=+10 damage=2d10+7[piercing]
    then effect=prone if=other_size:huge,charge
  action trample cost=bonus only=other_has:prone save=dex dc=18 damage=4d10+7[bludgeoning] half
monster manticore size=large type=monstrosity cr=3 xp=700 proficiency=2 ac=14 hp=68 str=17 dex=16 con=17 int=7 wis=12 cha=8 hit_dice=8d10+24 init_bonus=3
  action multiattack attacks=rend|tail_spike*3
  action rend hit=+5 damage=1d8+3[slashing]
  action tail_spike hit=+5 ranged damage=1d8+3[piercing]
monster marilith size=large type=fiend cr=16 xp=15000 proficiency=5 ac=16 hp=220 str=18 save.str=9 dex=20 con=20 save.con=10 int=18 wis=16 save.wis=8 cha=20 save.cha=10 hit_dice=21d10+105 skill.perception=8 init_bonus=10 feature=truesight resist=cold,fire,lightning immune=poison,poisoned
  trait demonic_restoration note="It has no part in a fight without a map."
  trait magic_resistance
    passive advantage=save if=magical
  trait reactive
    passive remind="it has a reaction in everyone's turn; allow the further ones with a ruling."
  action multiattack attacks=pact_blade*6,constrict
  action pact_blade hit=+10 damage=1d10+5[slashing]+2d6[necrotic]
  action constrict only=other_size:medium save=str dc=17 damage=2d10+4[bludgeoning] effect=grappled,restrained escape=14
  action teleport cost=bonus recharge=5 map="it teleports."
  action parry cost=reaction when=being_hit if=melee ac=+5
monster mastiff size=medium type=beast cr=1/8 xp=25 proficiency=2 ac=12 hp=5 str=13 dex=14 con=12 int=3 wis=12 save.wis=3 cha=7 hit_dice=1d8+1 skill.perception=5 init_bonus=2
  action bite hit=+3 damage=1d6+1[piercing]
    then effect=prone if=other_size:medium
monster medusa size=medium type=monstrosity cr=6 xp=2300 proficiency=3 ac=15 hp=127 str=10 dex=17 con=16 int=12 wis=13 save.wis=4 cha=15 hit_dice=17d8+51 skill.stealth=6 skill.perception=4 skill.deception=5 init_bonus=6
  action multiattack attacks=claw*2,snake_hair
  action multiattack_2 attacks=poison_ray*3
  action claw hit=+6 damage=2d6+3[slashing]
  action snake_hair hit=+6 damage=1d4+3[piercing]+4d6[poison]
  action poison_ray hit=+5 ranged damage=2d8+2[poison]
  action petrifying_gaze recharge=5 area=30 save=con dc=13 effect=restrained,petrifying_gaze note="A mirror turns it on its owner."
    on turn_end save=con dc=13 effect=petrified stop=any
monster merfolk_skirmisher size=medium type=elemental cr=1/8 xp=25 proficiency=2 ac=11 hp=11 str=10 dex=13 con=12 int=11 wis=14 cha=12 hit_dice=2d8+2 init_bonus=1
  trait amphibious note="It has no part in a fight without a map."
  action ocean_spear hit=+2 tags=thrown damage=1d6[piercing]+1d4[cold] effect=ocean_spear until=end
    gives map="it is 10 feet slower."
monster merrow size=large type=monstrosity cr=2 xp=450 proficiency=2 ac=13 hp=45 str=18 dex=15 con=15 int=8 wis=10 cha=9 hit_dice=6d10+12 init_bonus=2
  trait amphibious note="It has no part in a fight without a map."
  action multiattack attacks=bite|claw|harpoon*2
  action bite hit=+6 damage=1d4+4[piercing] effect=poisoned until=end:self
  action claw hit=+6 damage=2d4+4[slashing]
  action harpoon hit=+6 tags=thrown damage=2d6+4[piercing]
    then map="pull the target 15 feet." if=other_size:large
monster mimic size=medium type=monstrosity cr=2 xp=450 proficiency=2 ac=12 hp=58 str=17 dex=12 con=15 int=5 wis=13 cha=8 hit_dice=9d8+18 skill.stealth=5 init_bonus=3 immune=acid,prone
  trait adhesive note="Only as object."
    passive remind="as an object, it grapples what touches it: escape DC 13, with `dis`."
  action bite hit=+5 damage=1d8+3[piercing]+1d8[acid] instead=2d8+3[piercing]+1d8[acid] instead_if=other_from:grappled
    passive advantage=attack if=name:bite,other_from:grappled
  action pseudopod hit=+5 damage=1d8+3[bludgeoning]+1d8[acid]
    then remind="escaping is with `dis`."
    then effect=grappled if=other_size:large escape=13
  action shape_shift cost=bonus map="it changes its shape, which changes only its size and how it moves."
monster minotaur_of_baphomet size=large type=monstrosity cr=3 xp=700 proficiency=2 ac=14 hp=85 str=18 dex=11 con=16 int=6 wis=16 cha=9 hit_dice=10d10+30 skill.perception=7 skill.survival=7 init_bonus=0
  action abyssal_glaive hit=+6 damage=1d12+4[slashing]+3d6[necrotic]
  action gore recharge=5 hit=+6 damage=4d6+4[piercing] plus=3d6[piercing] plus_if=other_size:large,charge
    then effect=prone if=other_size:large,charge
monster minotaur_skeleton size=large type=undead cr=2 xp=450 proficiency=2 ac=12 hp=45 str=18 dex=11 con=15 int=6 wis=8 cha=5 hit_dice=6d10+12 init_bonus=0 immune=poison,exhaustion,poisoned vulnerable=bludgeoning
  action gore hit=+6 damage=2d6+4[piercing] plus=2d8[piercing] plus_if=other_size:large,charge
    then effect=prone if=other_size:large,charge
  action slam hit=+6 damage=2d10+4[bludgeoning]
monster mule size=medium type=beast cr=1/8 xp=25 proficiency=2 ac=10 hp=11 str=14 save.str=4 dex=10 con=13 int=2 wis=10 cha=5 hit_dice=2d8+2 init_bonus=0
  trait beast_of_burden note="It has no part in a fight without a map."
  action hooves hit=+4 damage=1d4+2[bludgeoning]
monster mummy size=medium type=undead cr=3 xp=700 proficiency=2 ac=11 hp=58 str=16 dex=8 con=15 int=6 wis=12 save.wis=3 cha=12 hit_dice=9d8+18 init_bonus=-1 immune=necrotic,poison,charmed,exhaustion,frightened,paralyzed,poisoned vulnerable=fire
  action multiattack attacks=rotting_fist*2,dreadful_glare
  action rotting_fist hit=+5 damage=1d10+3[bludgeoning]+3d6[necrotic] effect=cursed,rotting_fist
    gives no=healing
    on long_rest remind="a lost maximum stays lost."
    on long_rest remind="each day takes 3d6 off the maximum."
  trait deadly_rotting_fist
    on felled if=name:rotting_fist kill
  action dreadful_glare save=wis dc=11 effect=frightened until=end:self only=!other_from:immune_to_dreadful_glare
    then after=resisted effect=immune_to_dreadful_glare lasts=1d
monster mummy_lord size=medium type=undead cr=15 xp=13000 proficiency=5 ac=17 hp=187 str=18 dex=10 con=17 int=11 save.int=5 wis=19 save.wis=9 cha=16 hit_dice=25d8+75 skill.history=5 skill.religion=5 skill.perception=9 init_bonus=10 feature=truesight immune=necrotic,poison,charmed,exhaustion,frightened,paralyzed,poisoned vulnerable=fire spell_dc=17 spell_attack=9
  trait legendary_actions uses=3 per=turn
  trait legendary_resistance uses=3 when=failing if=save succeed
  trait magic_resistance
    passive advantage=save if=magical
  trait undead_restoration note="It has no part in a fight without a map."
  action multiattack attacks=rotting_fist|channel_negative_energy,dreadful_glare
  action rotting_fist hit=+9 damage=2d10+4[bludgeoning]+3d6[necrotic] effect=cursed,rotting_fist
    gives no=healing
    on short_rest,long_rest remind="the cursed get no good of resting (long)."
    on long_rest remind="each day takes 3d6 off the maximum."
  trait deadly_rotting_fist
    on felled if=name:rotting_fist kill
  action channel_negative_energy hit=+9 ranged damage=6d6+4[necrotic]
  action dreadful_glare save=wis dc=17 damage=6d6+4[psychic] effect=paralyzed until=end:self
  action dispel_magic cast=dispel_magic
  action thaumaturgy cast=thaumaturgy
  action animate_dead uses=1 cast=animate_dead
  action harm uses=1 cast=harm
  action insect_plague uses=1 cast=insect_plague level=7
  action whirlwind_of_sand cost=reaction when=being_hit ac=+2 remind="it teleports 60 feet, and may blind those beside it there through its next turn."
  action dread_command cost=legendary uses=1 per=turn cast=command level=2
  action glare cost=legendary uses=1 per=turn attacks=dreadful_glare
  action necrotic_strike cost=legendary attacks=rotting_fist|channel_negative_energy
monster nalfeshnee size=large type=fiend cr=13 xp=10000 proficiency=5 ac=18 hp=184 str=21 dex=10 con=22 save.con=11 int=19 save.int=9 wis=12 save.wis=6 cha=15 save.cha=7 hit_dice=16d10+96 init_bonus=5 feature=truesight resist=cold,fire,lightning immune=poison,frightened,poisoned
  trait demonic_restoration note="It has no part in a fight without a map."
  trait magic_resistance
    passive advantage=save if=magical
  action multiattack attacks=rend*3
  action rend hit=+10 damage=2d10+5[slashing]+2d10[force]
  action teleport map="it teleports."
  action horror_nimbus cost=bonus recharge=5 area=15 save=wis dc=15 damage=8d6[psychic] effect=frightened lasts=1m only=!other_from:immune_to_horror_nimbus remind="the fear ends early with damage, or out of its sight; whoever saves is safe from it for a day."
    then after=resisted effect=immune_to_horror_nimbus lasts=1d
  action pursuit cost=reaction map="it teleports to within 10 feet of someone who has just moved."
monster night_hag size=medium type=fiend cr=5 xp=1800 proficiency=3 ac=17 hp=112 str=18 dex=15 con=16 int=16 wis=14 cha=16 hit_dice=15d8+45 skill.stealth=5 skill.insight=5 skill.perception=5 skill.deception=6 init_bonus=5 resist=cold,fire immune=charmed spell_dc=14 spell_attack=6
  trait coven_magic note="With two more hags, a few spells of no use in a fight."
  trait magic_resistance
    passive advantage=save if=magical
  trait soul_bag note="It has no part in a fight without a map."
  action multiattack attacks=claw*2
  action claw hit=+7 damage=2d8+4[slashing]
  action nightmare_haunting uses=1 remind="from the ether it sends a dream, whose damage also lowers the sleeper's maximum."
  action detect_magic cast=detect_magic
  action etherealness cast=etherealness
  action magic_missile cast=magic_missile level=4
  action phantasmal_killer uses=2 cast=phantasmal_killer
  action plane_shift uses=2 cast=plane_shift to=self
  action shape_shift cost=bonus map="it changes its shape, which changes only its size and how it moves."
monster nightmare size=large type=fiend cr=3 xp=700 proficiency=2 ac=13 hp=68 str=18 dex=15 con=16 int=10 wis=13 cha=15 hit_dice=8d10+24 init_bonus=2 immune=fire
  trait confer_fire_resistance
    passive remind="its rider may resist fire."
  trait illumination note="It has no part in a fight without a map."
  action hooves hit=+6 damage=2d8+4[bludgeoning]+3d6[fire]
  action ethereal_stride map="it takes up to three companions into or out of the ether."
monster noble size=medium type=humanoid cr=1/8 xp=25 proficiency=2 ac=15 hp=9 str=11 dex=12 con=11 int=12 wis=14 cha=16 hit_dice=2d8 skill.insight=4 skill.deception=5 skill.persuasion=5 init_bonus=1
  action rapier hit=+3 damage=1d8+1[piercing]
  action parry cost=reaction when=being_hit if=melee ac=+2
monster ochre_jelly size=large type=ooze cr=2 xp=450 proficiency=2 ac=8 hp=52 str=15 dex=6 con=14 int=2 wis=6 cha=1 hit_dice=7d10+14 init_bonus=-2 feature=blindsight resist=acid immune=lightning,slashing,charmed,deafened,exhaustion,frightened,grappled,prone,restrained
  trait amorphous note="It has no part in a fight without a map."
  trait spider_climb note="It has no part in a fight without a map."
  action pseudopod hit=+4 damage=3d6+2[acid]
  action split cost=reaction remind="if Medium or larger with 10 hit points, lightning, slashing or being bloodied parts it into two smaller ones that share them."
monster octopus size=small type=beast cr=0 xp=10 proficiency=2 ac=12 hp=3 str=4 dex=15 con=11 int=3 wis=10 cha=4 hit_dice=1d6 skill.stealth=6 skill.perception=2 init_bonus=2
  trait compression note="It has no part in a fight without a map."
  trait water_breathing note="It has no part in a fight without a map."
  action tentacles hit=+4 damage=1[bludgeoning]
  action ink_cloud cost=reaction uses=1 remind="under water, it hides in ink and swims off."
monster ogre size=large type=giant cr=2 xp=450 proficiency=2 ac=11 hp=68 str=19 dex=8 con=16 int=5 wis=7 cha=7 hit_dice=8d10+24 init_bonus=-1
  action greatclub hit=+6 damage=2d8+4[bludgeoning]
  action javelin hit=+6 tags=thrown damage=2d6+4[piercing]
monster ogre_zombie size=large type=undead cr=2 xp=450 proficiency=2 ac=8 hp=85 str=19 dex=6 con=18 int=3 wis=6 save.wis=0 cha=5 hit_dice=9d10+36 init_bonus=-2 immune=poison,exhaustion,poisoned
  trait undead_fortitude
    on dropping if=!type:radiant,!critical to=self save=con dc=5+dealt
    then after=resisted to=self survive=1
  action slam hit=+6 damage=2d8+4[bludgeoning]
monster oni size=large type=fiend cr=7 xp=2900 proficiency=3 ac=17 hp=119 str=19 dex=11 save.dex=3 con=16 save.con=6 int=14 wis=12 save.wis=4 cha=15 save.cha=5 hit_dice=14d10+42 skill.arcana=5 skill.perception=4 skill.deception=8 init_bonus=0 resist=cold spell_dc=13 spell_attack=5
  trait regeneration
    on turn_start heal=10 if=!has:burnt
  action multiattack attacks=claw|nightmare_ray,claw|nightmare_ray|charm_person|darkness|gaseous_form|sleep|invisibility
  action claw hit=+7 damage=1d12+4[slashing]+2d8[necrotic]
  action nightmare_ray hit=+5 ranged damage=2d6+2[psychic] effect=frightened until=start:self
  action shape_shift map="it changes its shape, which changes only its size and how it moves."
  action charm_person uses=1 cast=charm_person level=2
  action darkness uses=1 cast=darkness
  action gaseous_form uses=1 cast=gaseous_form
  action sleep uses=1 cast=sleep
  action invisibility cost=bonus cast=invisibility to=self
monster otyugh size=large type=aberration cr=5 xp=1800 proficiency=3 ac=14 hp=104 str=16 dex=11 con=19 save.con=7 int=6 wis=13 cha=6 hit_dice=11d10+44 init_bonus=0
  action multiattack attacks=bite,tentacle*2
  action bite hit=+6 damage=2d8+3[piercing] effect=poisoned
    then remind="after each long rest a save (Constitution DC 15) ends the poison, or the maximum falls by 1d10."
  action tentacle hit=+6 damage=2d8+3[piercing]
    then effect=grappled if=other_size:medium escape=13
  action tentacle_slam only=other_from:grappled area=5 save=con dc=14 damage=3d8+3[bludgeoning] effect=stunned until=start:self half
monster owl size=tiny type=beast cr=0 xp=10 proficiency=2 ac=11 hp=1 str=3 dex=13 con=8 int=2 wis=12 cha=7 hit_dice=1d4-1 skill.stealth=5 skill.perception=5 init_bonus=1
  trait flyby
    passive map="it flies away without opportunity attacks."
  action talons hit=+3 damage=1[slashing]
monster owlbear size=large type=monstrosity cr=3 xp=700 proficiency=2 ac=13 hp=59 str=20 dex=12 con=17 int=3 wis=12 cha=7 hit_dice=7d10+21 skill.perception=5 init_bonus=1
  action multiattack attacks=rend*2
  action rend hit=+7 damage=2d8+5[slashing]
monster panther size=medium type=beast cr=1/4 xp=50 proficiency=2 ac=13 hp=13 str=14 dex=16 con=10 int=3 wis=14 cha=7 hit_dice=3d8 skill.stealth=7 skill.perception=4 init_bonus=3
  action rend hit=+5 damage=1d6+3[slashing]
  action nimble_escape cost=bonus remind="it disengages or hides."
monster pegasus size=large type=celestial cr=2 xp=450 proficiency=2 ac=12 hp=59 str=18 dex=15 save.dex=4 con=16 save.con=5 int=10 wis=15 save.wis=4 cha=13 save.cha=3 hit_dice=7d10+21 skill.perception=6 init_bonus=2
  action hooves hit=+6 damage=1d6+4[bludgeoning]+2d4[radiant]
monster phase_spider size=large type=monstrosity cr=3 xp=700 proficiency=2 ac=14 hp=45 str=15 dex=16 con=12 int=6 wis=10 cha=6 hit_dice=7d10+7 skill.stealth=7 init_bonus=3
  trait ethereal_sight note="It has no part in a fight without a map."
  trait spider_climb note="It has no part in a fight without a map."
  trait web_walker note="It has no part in a fight without a map."
  action multiattack attacks=bite*2
  action bite hit=+5 damage=1d10+3[piercing]+2d8[poison]
    then remind="whoever this drops is stable, but poisoned and paralyzed for an hour."
  action ethereal_jaunt cost=bonus map="it steps into or out of the ether."
monster piranha size=tiny type=beast cr=0 xp=10 proficiency=2 ac=13 hp=1 str=2 dex=16 con=9 int=1 wis=7 cha=2 hit_dice=1d4-1 init_bonus=3
  trait water_breathing note="It has no part in a fight without a map."
  action bite hit=+5 damage=1[piercing]
    passive advantage=attack if=name:bite,!other_unhurt
monster pirate size=medium type=humanoid cr=1 xp=200 proficiency=2 ac=14 hp=33 str=10 dex=16 save.dex=5 con=12 int=8 wis=12 cha=14 save.cha=4 hit_dice=6d8+6 init_bonus=5
  action multiattack attacks=dagger,dagger|enthralling_panache
  action dagger hit=+5 tags=thrown damage=1d4+3[piercing]
  action enthralling_panache save=wis dc=12 effect=charmed until=start:self
monster pirate_captain size=medium type=humanoid cr=6 xp=2300 proficiency=3 ac=17 hp=84 str=10 save.str=3 dex=18 save.dex=7 con=14 int=10 wis=14 save.wis=5 cha=17 save.cha=6 hit_dice=13d8+26 skill.acrobatics=7 skill.perception=5 init_bonus=7
  action multiattack attacks=rapier|pistol*3
  action rapier hit=+7 damage=2d8+4[piercing]
    then to=self effect=rapier until=end:turn
    gives advantage=attack ends=attack
  action pistol hit=+7 ranged damage=2d10+4[piercing]
  action captains_charm cost=bonus save=wis dc=14 effect=charmed until=start:self
  action riposte cost=reaction when=being_hit if=melee ac=+3 remind="if that turns the blow, it strikes back with its rapier."
monster pit_fiend size=large type=fiend cr=20 xp=25000 proficiency=6 ac=21 hp=337 str=26 dex=14 save.dex=8 con=24 int=22 wis=18 save.wis=10 cha=24 hit_dice=27d10+189 skill.perception=10 skill.persuasion=19 init_bonus=14 feature=truesight resist=cold immune=fire,poison,poisoned
  trait diabolical_restoration note="It has no part in a fight without a map."
  trait fear_aura cost=free area=20 save=wis dc=21 effect=frightened until=start only=!other_from:immune_to_fear_aura
    then after=resisted effect=immune_to_fear_aura lasts=1d
    passive remind="`use` it on whoever starts a turn within 20 feet."
  trait legendary_resistance uses=4 when=failing if=save succeed
  trait magic_resistance
    passive advantage=save if=magical
  action multiattack attacks=bite,devilish_claw*2,fiery_mace
  action bite hit=+14 damage=3d6+8[piercing]
    then save=con dc=21 effect=poisoned,bite only=!other_immune:poisoned repeat=end lasts=1m
    gives no=healing
    on turn_start damage=6d6[poison]
  action devilish_claw hit=+14 damage=4d8+8[necrotic]
  action fiery_mace hit=+14 damage=4d6+8[force]+6d6[fire]
  action hellfire_spellcasting recharge=4 cast=fireball level=5 remind="a second spell follows, with a ruling: this again, hold monster at level 7, or wall of fire."
monster planetar size=large type=celestial cr=16 xp=15000 proficiency=5 ac=19 hp=262 str=24 save.str=12 dex=20 con=24 save.con=12 int=19 wis=22 save.wis=11 cha=25 save.cha=12 hit_dice=21d10+147 skill.perception=11 init_bonus=10 feature=truesight resist=radiant immune=charmed,exhaustion,frightened spell_dc=20 spell_attack=12
  trait divine_awareness note="It has no part in a fight without a map."
  trait exalted_restoration note="It has no part in a fight without a map."
  trait magic_resistance
    passive advantage=save if=magical
  action multiattack attacks=radiant_sword*3
  action multiattack_2 attacks=holy_burst*2
  action radiant_sword hit=+12 damage=2d6+7[slashing]+4d8[radiant]
  action holy_burst area=20 save=dex dc=20 damage=7d6[radiant] half
  action detect_evil_and_good cast=detect_evil_and_good
  action commune uses=1 cast=commune
  action control_weather uses=1 cast=control_weather
  action dispel_evil_and_good uses=1 cast=dispel_evil_and_good
  action raise_dead uses=1 cast=raise_dead
  trait divine_aid uses=2
  action cure_wounds cost=bonus pool=divine_aid cast=cure_wounds
  action invisibility cost=bonus pool=divine_aid cast=invisibility
  action lesser_restoration cost=bonus pool=divine_aid cast=lesser_restoration
  action remove_curse cost=bonus pool=divine_aid cast=remove_curse
monster plesiosaurus size=large type=beast cr=2 xp=450 proficiency=2 ac=13 hp=68 str=18 dex=15 con=16 int=2 wis=12 cha=5 hit_dice=8d10+24 skill.stealth=4 skill.perception=3 init_bonus=2
  trait hold_breath note="It has no part in a fight without a map."
  action bite hit=+6 damage=2d6+4[piercing]
monster polar_bear size=large type=beast cr=2 xp=450 proficiency=2 ac=12 hp=42 str=20 dex=14 con=16 int=2 wis=13 cha=7 hit_dice=5d10+15 skill.stealth=4 skill.perception=5 init_bonus=2 resist=cold
  action multiattack attacks=rend*2
  action rend hit=+7 damage=1d8+5[slashing]
monster pony size=medium type=beast cr=1/8 xp=25 proficiency=2 ac=10 hp=11 str=15 save.str=4 dex=10 con=13 int=2 wis=11 cha=7 hit_dice=2d8+2 init_bonus=0
  action hooves hit=+4 damage=1d4+2[bludgeoning]
monster priest size=medium type=humanoid cr=2 xp=450 proficiency=2 ac=13 hp=38 str=16 dex=10 con=12 int=13 wis=16 cha=13 hit_dice=7d8+7 skill.religion=5 skill.medicine=7 skill.perception=5 init_bonus=0 spell_dc=13 spell_attack=5
  action multiattack attacks=mace|radiant_flame*2
  action mace hit=+5 damage=1d6+3[bludgeoning]+2d4[radiant]
  action radiant_flame hit=+5 ranged damage=2d10[radiant]
  action light cast=light
  action thaumaturgy cast=thaumaturgy
  action spirit_guardians uses=1 cast=spirit_guardians
  trait divine_aid uses=3
  action bless cost=bonus pool=divine_aid cast=bless
  action dispel_magic cost=bonus pool=divine_aid cast=dispel_magic
  action healing_word cost=bonus pool=divine_aid cast=healing_word
  action lesser_restoration cost=bonus pool=divine_aid cast=lesser_restoration
monster priest_acolyte size=medium type=humanoid cr=1/4 xp=50 proficiency=2 ac=13 hp=11 str=14 dex=10 con=12 int=10 wis=14 cha=11 hit_dice=2d8+2 skill.religion=2 skill.medicine=4 init_bonus=0 spell_dc=12 spell_attack=4
  action mace hit=+4 damage=1d6+2[bludgeoning]+1d4[radiant]
  action radiant_flame hit=+4 ranged damage=2d6[radiant]
  action light cast=light
  action thaumaturgy cast=thaumaturgy
  trait divine_aid uses=1
  action bless cost=bonus pool=divine_aid cast=bless
  action healing_word cost=bonus pool=divine_aid cast=healing_word
  action sanctuary cost=bonus pool=divine_aid cast=sanctuary
monster pseudodragon size=tiny type=dragon cr=1/4 xp=50 proficiency=2 ac=14 hp=10 str=6 dex=15 con=13 int=10 wis=12 cha=10 hit_dice=3d4+3 skill.stealth=4 skill.perception=5 init_bonus=2 feature=blindsight
  trait magic_resistance
    passive advantage=save if=magical
  action multiattack attacks=bite*2
  action bite hit=+4 damage=1d4+2[piercing]
  action sting save=con dc=12 damage=2d4[poison] effect=poisoned lasts=1h remind="who fails by 5 also sleeps, until hurt or shaken."
monster pteranodon size=medium type=beast cr=1/4 xp=50 proficiency=2 ac=13 hp=13 str=12 dex=15 con=10 int=2 wis=9 cha=5 hit_dice=3d8 skill.perception=1 init_bonus=2
  trait flyby
    passive map="it flies away without opportunity attacks."
  action bite hit=+4 damage=1d8+2[piercing]
monster purple_worm size=gargantuan type=monstrosity cr=15 xp=13000 proficiency=5 ac=18 hp=247 str=28 dex=7 con=22 save.con=11 int=1 wis=8 save.wis=4 cha=4 hit_dice=15d20+90 init_bonus=3 feature=blindsight
  trait tunneler note="It has no part in a fight without a map."
  action multiattack attacks=bite,tail_stinger
  action bite hit=+14 damage=3d8+9[piercing]
    then effect=grappled,restrained if=other_size:large escape=19
  action tail_stinger hit=+14 damage=2d6+9[piercing]+10d6[poison]
  action swallow cost=bonus only=other_size:large,other_from:grappled save=str dc=19 remind="30 damage from inside in one turn makes it save (Constitution DC 21) or spit all out prone; its death frees them."
    then cure=grappled
    then effect=swallow,blinded,restrained
    gives map="nothing outside can reach it."
    on giver_turn_start damage=5d6[acid]
monster quasit size=tiny type=fiend cr=1 xp=200 proficiency=2 ac=13 hp=25 str=5 dex=17 con=10 int=7 wis=10 cha=10 hit_dice=10d4 skill.stealth=5 init_bonus=3 resist=cold,fire,lightning immune=poison,poisoned spell_dc=10 spell_attack=2
  trait magic_resistance
    passive advantage=save if=magical
  action rend hit=+5 damage=1d4+3[slashing] effect=poisoned until=start:self
  action invisibility cast=invisibility to=self
  action scare uses=1 save=wis dc=10 effect=frightened repeat=end lasts=1m
  action shape_shift map="it changes its shape, which changes only its size and how it moves."
monster rakshasa size=medium type=fiend cr=13 xp=10000 proficiency=5 ac=17 hp=221 str=14 dex=17 con=18 int=13 wis=16 cha=20 hit_dice=26d8+104 skill.insight=8 skill.perception=8 skill.deception=10 init_bonus=8 feature=truesight immune=charmed,frightened spell_dc=18 spell_attack=10
  trait defences
    passive vulnerable=piercing if=weapon,other_has:bless
  trait greater_magic_resistance
    on failing if=save,magical succeed
    on attacked if=spell cancel
  trait fiendish_restoration note="It has no part in a fight without a map."
  action multiattack attacks=cursed_touch*3
  action cursed_touch hit=+10 damage=2d6+5[slashing]+3d12[necrotic] effect=cursed,cursed_touch
    on short_rest,long_rest remind="the cursed get no good of resting (short or long)."
  action baleful_command recharge=5 area=30 save=wis dc=18 damage=8d6[psychic] effect=frightened,incapacitated until=start:self
  action detect_magic cast=detect_magic
  action detect_thoughts cast=detect_thoughts
  action disguise_self cast=disguise_self
  action mage_hand cast=mage_hand
  action minor_illusion cast=minor_illusion
  action fly uses=1 cast=fly
  action invisibility uses=1 cast=invisibility
  action major_image uses=1 cast=major_image
  action plane_shift uses=1 cast=plane_shift
monster rat size=tiny type=beast cr=0 xp=10 proficiency=2 ac=10 hp=1 str=2 dex=11 con=9 int=2 wis=10 cha=4 hit_dice=1d4-1 skill.perception=2 init_bonus=0
  trait agile
    passive map="it moves away without opportunity attacks."
  action bite hit=+2 damage=1[piercing]
monster raven size=tiny type=beast cr=0 xp=10 proficiency=2 ac=12 hp=2 str=2 dex=14 con=10 int=5 wis=13 cha=6 hit_dice=1d4 skill.perception=3 init_bonus=2
  trait mimicry note="It has no part in a fight without a map."
  action beak hit=+4 damage=1[piercing]
monster red_dragon_wyrmling size=medium type=dragon cr=4 xp=1100 proficiency=2 ac=17 hp=75 str=19 dex=10 save.dex=2 con=17 int=12 wis=11 save.wis=2 cha=15 hit_dice=10d8+30 skill.stealth=2 skill.perception=4 init_bonus=2 feature=blindsight immune=fire
  action multiattack attacks=rend*2
  action rend hit=+6 damage=1d10+4[slashing]+1d6[fire]
  action fire_breath recharge=5 area=15 save=dex dc=13 damage=7d6[fire] half
monster reef_shark size=medium type=beast cr=1/2 xp=100 proficiency=2 ac=12 hp=22 str=14 dex=15 con=13 int=1 wis=10 cha=4 hit_dice=4d8+4 skill.perception=2 init_bonus=2 feature=blindsight
  trait pack_tactics
    passive advantage=attack if=ally
  trait water_breathing note="It has no part in a fight without a map."
  action bite hit=+4 damage=2d4+2[piercing]
monster remorhaz size=huge type=monstrosity cr=11 xp=7200 proficiency=4 ac=17 hp=195 str=24 dex=13 con=21 int=4 wis=10 cha=5 hit_dice=17d12+85 init_bonus=5 immune=cold,fire
  trait heat_aura cost=free area=5 damage=3d10[fire]
    on turn_end remind="`use` it on those within 5 feet."
  action bite hit=+11 damage=2d10+7[piercing]+4d6[fire]
    then effect=grappled,restrained if=other_size:large escape=17
  action swallow cost=bonus only=other_size:large,other_from:grappled save=str dc=19 remind="30 damage from inside in one turn makes it save (Constitution DC 15) or spit all out prone; its death frees them."
    then cure=grappled
    then effect=swallow,blinded,restrained
    gives map="nothing outside can reach it."
    on giver_turn_start damage=3d6[acid]+3d6[fire]
monster rhinoceros size=large type=beast cr=2 xp=450 proficiency=2 ac=13 hp=45 str=21 dex=8 con=15 int=2 wis=12 cha=6 hit_dice=6d10+12 init_bonus=-1
  action gore hit=+7 damage=2d8+5[piercing] plus=2d8[piercing] plus_if=other_size:large,charge
    then effect=prone if=other_size:large,charge
monster riding_horse size=large type=beast cr=1/4 xp=50 proficiency=2 ac=11 hp=13 str=16 dex=13 con=12 int=2 wis=11 cha=7 hit_dice=2d10+2 init_bonus=1
  action hooves hit=+5 damage=1d8+3[bludgeoning]
monster roc size=gargantuan type=monstrosity cr=11 xp=7200 proficiency=4 ac=15 hp=248 str=28 dex=10 save.dex=4 con=20 int=3 wis=10 save.wis=4 cha=9 hit_dice=16d20+80 skill.perception=8 init_bonus=8
  action multiattack attacks=beak,beak|talons
  action beak hit=+13 damage=3d12+9[piercing]
  action talons hit=+13 damage=4d6+9[slashing]
    then effect=grappled,restrained if=other_size:huge escape=19
  action swoop cost=bonus recharge=5 map="it flies off with its captive, and drops him."
monster roper size=large type=aberration cr=5 xp=1800 proficiency=3 ac=20 hp=93 str=18 dex=8 con=17 int=7 wis=16 cha=6 hit_dice=11d10+33 skill.stealth=5 skill.perception=6 init_bonus=5
  trait spider_climb note="It has no part in a fight without a map."
  action multiattack attacks=tentacle*2,reel,bite*2
  action bite hit=+7 damage=3d8+4[piercing]
  action tentacle hit=+7 effect=grappled,poisoned escape=14
    then remind="cutting the tentacle (AC 20, 10 hit points) frees the target."
  action reel map="it drags in whom it has caught."
monster rust_monster size=medium type=monstrosity cr=1/2 xp=100 proficiency=2 ac=14 hp=33 str=13 dex=12 con=13 int=2 wis=13 cha=6 hit_dice=6d8+6 init_bonus=1
  trait iron_scent note="It has no part in a fight without a map."
  action multiattack attacks=bite,antennae*2
  action bite hit=+3 damage=1d8+1[piercing]
  action antennae save=dex dc=11 remind="on a failure, a mundane metal armor or weapon gets a lasting -1; it is ruined at AC 10 or at -5."
  action destroy_metal map="a foot of unattended mundane metal crumbles."
  action reflexive_antennae cost=reaction when=was_hit attacks=antennae
monster saber_toothed_tiger size=large type=beast cr=2 xp=450 proficiency=2 ac=13 hp=52 str=18 save.str=6 dex=17 save.dex=5 con=15 int=3 wis=12 cha=8 hit_dice=7d10+14 skill.stealth=7 skill.perception=5 init_bonus=3
  trait running_leap note="It has no part in a fight without a map."
  action multiattack attacks=rend*2
  action rend hit=+6 damage=2d6+4[slashing]
  action nimble_escape cost=bonus remind="it disengages or hides."
monster sahuagin_warrior size=medium type=fiend cr=1/2 xp=100 proficiency=2 ac=12 hp=22 str=13 dex=11 con=12 int=12 wis=13 cha=9 hit_dice=4d8+4 skill.perception=5 init_bonus=0 resist=acid,cold
  trait blood_frenzy
    passive advantage=attack if=!other_unhurt
  trait limited_amphibiousness note="It has no part in a fight without a map."
  trait shark_telepathy note="It has no part in a fight without a map."
  action multiattack attacks=claw*2
  action claw hit=+3 damage=1d6+1[slashing]
  action aquatic_charge cost=bonus map="it swims at a foe."
monster salamander size=large type=elemental cr=5 xp=1800 proficiency=3 ac=15 hp=90 str=18 dex=14 con=15 int=11 wis=10 cha=12 hit_dice=12d10+24 init_bonus=2 immune=fire vulnerable=cold
  trait fire_aura cost=free area=5 damage=2d6[fire]
    on turn_end remind="`use` it on those within 5 feet."
  action multiattack attacks=flame_spear,flame_spear|constrict
  action flame_spear hit=+7 tags=thrown damage=2d8+4[piercing]+2d6[fire]
  action constrict only=other_size:large save=str dc=15 damage=2d6+4[bludgeoning]+2d6[fire] effect=grappled,restrained escape=14
monster satyr size=medium type=fey cr=1/2 xp=100 proficiency=2 ac=13 hp=31 str=12 dex=16 con=11 int=12 wis=10 cha=14 hit_dice=7d8 skill.stealth=5 skill.perception=2 skill.performance=6 init_bonus=3
  trait magic_resistance
    passive advantage=save if=magical
  action hooves hit=+5 damage=1d4+3[bludgeoning]
    then map="push the target 10 feet." if=other_size:medium
  action mockery save=wis dc=12 damage=1d6+2[psychic]
monster scorpion size=tiny type=beast cr=0 xp=10 proficiency=2 ac=11 hp=1 str=2 dex=11 con=8 int=1 wis=8 cha=2 hit_dice=1d4-1 init_bonus=0 feature=blindsight
  action sting hit=+2 damage=1[piercing]+1d6[poison]
monster scout size=medium type=humanoid cr=1/2 xp=100 proficiency=2 ac=13 hp=16 str=11 dex=14 con=12 int=11 wis=13 cha=11 hit_dice=3d8+3 skill.stealth=6 skill.nature=4 skill.perception=5 skill.survival=5 init_bonus=2
  action multiattack attacks=shortsword|longbow*2
  action shortsword hit=+4 damage=1d6+2[piercing]
  action longbow hit=+4 ranged damage=1d8+2[piercing]
monster sea_hag size=medium type=fey cr=2 xp=450 proficiency=2 ac=14 hp=52 str=16 dex=13 con=16 int=12 wis=12 cha=13 hit_dice=7d8+21 init_bonus=1 spell_dc=13 spell_attack=5
  trait amphibious note="It has no part in a fight without a map."
  trait coven_magic note="With two more hags, a few spells of no use in a fight."
  trait vile_appearance cost=free only=other_is:beast|other_is:humanoid,!other_from:immune_to_vile_appearance area=30 save=wis dc=11 effect=frightened until=start
    then after=resisted effect=immune_to_vile_appearance lasts=1d
    passive remind="`use` it on whoever starts a turn within 30 feet."
  action claw hit=+5 damage=2d6+3[slashing]
  action death_glare recharge=5 only=other_has:frightened save=wis dc=11 damage=3d8[psychic] instead=20 instead_if=other_hp:20 remind="a target with 20 hit points or less falls to 0, whatever protects him."
  action illusory_appearance cast=disguise_self note="It lasts a day."
monster seahorse size=tiny type=beast cr=0 xp=0 proficiency=2 ac=12 hp=1 str=1 dex=12 con=8 int=1 wis=10 cha=2 hit_dice=1d4-1 skill.stealth=5 skill.perception=2 init_bonus=1
  trait water_breathing note="It has no part in a fight without a map."
  action bubble_dash map="it swims off, and gives no opening."
monster shadow size=medium type=undead cr=1/2 xp=100 proficiency=2 ac=12 hp=27 str=6 dex=14 con=13 int=6 wis=10 cha=8 hit_dice=5d8+5 skill.stealth=6 init_bonus=2 resist=acid,cold,fire,lightning,thunder immune=necrotic,poison,exhaustion,frightened,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious vulnerable=radiant
  trait amorphous note="It has no part in a fight without a map."
  trait sunlight_weakness
    passive remind="in sunlight, add `dis` to its attacks and checks."
  action draining_swipe hit=+4 damage=1d6+2[necrotic]
    then remind="lower the target's Strength by 1d4; at 0 he dies."
  action shadow_stealth cost=bonus remind="out of bright light, it hides."
monster shambling_mound size=large type=plant cr=5 xp=1800 proficiency=3 ac=15 hp=110 str=18 dex=8 con=16 int=5 wis=10 cha=5 hit_dice=13d10+39 skill.stealth=3 init_bonus=-1 feature=blindsight resist=cold,fire immune=lightning,deafened,exhaustion
  trait lightning_absorption
    on taking if=type:lightning to=self remind="`heal` it by the lightning damage that was rolled."
  action multiattack attacks=charged_tendril*2,charged_tendril|engulf
  action charged_tendril hit=+7 damage=1d6+4[bludgeoning]+2d4[lightning]
    then map="pull the target 5 feet." if=other_size:medium
  action engulf only=other_size:medium save=str dc=15 effect=grappled,blinded,restrained,engulf escape=14 note="It holds one at a time."
    on turn_start damage=3d6[lightning]
monster shield_guardian size=large type=construct cr=7 xp=2900 proficiency=3 ac=17 hp=142 str=18 dex=8 con=18 int=7 wis=10 cha=3 hit_dice=15d10+60 init_bonus=-1 feature=blindsight immune=poison,charmed,exhaustion,frightened,paralyzed,petrified,poisoned
  trait bound
    passive remind="within 60 feet, it takes the larger half of the damage to whoever wears its amulet."
  trait regeneration
    on turn_start heal=10 if=!has:burnt
  trait spell_storing
    passive remind="it may hold one spell up to level 4."
  action multiattack attacks=fist*2
  action fist hit=+7 damage=2d6+4[bludgeoning]+2d6[force]
  action protection cost=reaction remind="the wearer of its amulet, if beside it, has +5 AC until its next turn."
monster shrieker_fungus size=medium type=plant cr=0 xp=0 proficiency=2 ac=5 hp=13 str=1 dex=1 con=10 int=1 wis=3 cha=1 hit_dice=3d8 init_bonus=-5 feature=blindsight immune=blinded,charmed,deafened,frightened
  action shriek cost=reaction map="it screams for a minute, and is heard 300 feet off."
monster silver_dragon_wyrmling size=medium type=dragon cr=2 xp=450 proficiency=2 ac=17 hp=45 str=19 dex=10 save.dex=2 con=17 int=12 wis=11 save.wis=2 cha=15 hit_dice=6d8+18 skill.stealth=2 skill.perception=4 init_bonus=2 feature=blindsight immune=cold
  action multiattack attacks=rend*2
  action rend hit=+6 damage=1d10+4[piercing]
  action cold_breath recharge=5 area=15 save=con dc=13 damage=4d8[cold] half
  action paralyzing_breath area=15 save=con dc=13 effect=incapacitated,paralyzing_breath
    on turn_end save=con dc=13 effect=paralyzed repeat=end lasts=1m stop=any
monster skeleton size=medium type=undead cr=1/4 xp=50 proficiency=2 ac=14 hp=13 str=10 dex=16 con=15 int=6 wis=8 cha=5 hit_dice=2d8+4 init_bonus=3 immune=poison,exhaustion,poisoned vulnerable=bludgeoning
  action shortsword hit=+5 damage=1d6+3[piercing]
  action shortbow hit=+5 ranged damage=1d6+3[piercing]
monster solar size=large type=celestial cr=21 xp=33000 proficiency=7 ac=21 hp=297 str=26 dex=22 con=26 int=25 wis=25 cha=30 hit_dice=22d10+176 skill.perception=14 init_bonus=20 feature=truesight immune=poison,radiant,charmed,exhaustion,frightened,poisoned spell_dc=25 spell_attack=17
  trait legendary_actions uses=3 per=turn
  trait divine_awareness note="It has no part in a fight without a map."
  trait exalted_restoration note="It has no part in a fight without a map."
  trait legendary_resistance uses=4 when=failing if=save succeed
  trait magic_resistance
    passive advantage=save if=magical
  action multiattack attacks=flying_sword,flying_sword|slaying_bow
  action flying_sword hit=+15 tags=thrown damage=4d6+8[slashing]+8d8[radiant]
  action slaying_bow save=dex dc=21 damage=4d8+6[piercing]+8d8[radiant] remind="a target who fails and had 100 hit points or less dies instead."
  action detect_evil_and_good cast=detect_evil_and_good
  action commune uses=1 cast=commune
  action control_weather uses=1 cast=control_weather
  action dispel_evil_and_good uses=1 cast=dispel_evil_and_good
  action resurrection uses=1 cast=resurrection
  trait divine_aid uses=3
  action cure_wounds cost=bonus pool=divine_aid cast=cure_wounds level=2
  action lesser_restoration cost=bonus pool=divine_aid cast=lesser_restoration
  action remove_curse cost=bonus pool=divine_aid cast=remove_curse
  action blinding_gaze cost=legendary uses=1 per=turn save=con dc=25 effect=blinded lasts=1m
  action radiant_teleport cost=legendary area=10 save=dex dc=25 damage=2d10[radiant] half map="first it teleports 60 feet."
monster specter size=medium type=undead cr=1 xp=200 proficiency=2 ac=12 hp=22 str=1 dex=14 con=11 int=10 wis=10 cha=11 hit_dice=5d8 init_bonus=2 resist=acid,bludgeoning,cold,fire,lightning,piercing,slashing,thunder immune=necrotic,poison,charmed,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious
  trait incorporeal_movement
    passive map="it passes through things, and takes 1d10 force if it stops in an object."
  trait sunlight_sensitivity
    passive remind="in sunlight, add `dis` to its attacks and checks."
  action life_drain hit=+4 damage=2d6[necrotic]
    then max_hp=-dealt
monster sphinx_of_lore size=large type=celestial cr=11 xp=7200 proficiency=4 ac=17 hp=170 str=18 dex=15 con=16 int=18 wis=18 cha=18 hit_dice=20d10+60 skill.arcana=12 skill.history=12 skill.religion=12 skill.perception=8 init_bonus=10 feature=truesight resist=necrotic,radiant immune=psychic,charmed,frightened spell_dc=16 spell_attack=8
  trait legendary_actions uses=3 per=turn
  trait inscrutable note="It has no part in a fight without a map."
  trait legendary_resistance uses=3 when=failing if=save succeed
  action multiattack attacks=claw*3
  action claw hit=+8 damage=3d6+4[slashing]
  action mind_rending_roar recharge=5 area=300 save=wis dc=16 damage=10d6[psychic] effect=incapacitated until=start:self
  action detect_magic cast=detect_magic
  action identify cast=identify
  action mage_hand cast=mage_hand
  action minor_illusion cast=minor_illusion
  action prestidigitation cast=prestidigitation
  action dispel_magic uses=1 cast=dispel_magic
  action legend_lore uses=1 cast=legend_lore
  action locate_object uses=1 cast=locate_object
  action plane_shift uses=1 cast=plane_shift
  action remove_curse uses=1 cast=remove_curse
  action tongues uses=1 cast=tongues
  action arcane_prowl cost=legendary attacks=claw map="it may teleport 30 feet first."
  action weight_of_years cost=legendary uses=1 per=turn save=con dc=16 effect=exhaustion
monster sphinx_of_valor size=large type=celestial cr=17 xp=18000 proficiency=6 ac=17 hp=199 str=22 dex=10 save.dex=6 con=20 save.con=11 int=16 save.int=9 wis=23 save.wis=12 cha=18 hit_dice=19d10+95 skill.arcana=9 skill.religion=15 skill.perception=12 init_bonus=12 feature=truesight resist=necrotic,radiant immune=psychic,charmed,frightened spell_dc=20 spell_attack=12
  trait legendary_actions uses=3 per=turn
  trait inscrutable note="It has no part in a fight without a map."
  trait legendary_resistance uses=3 when=failing if=save succeed
  action multiattack attacks=claw*2,roar
  action claw hit=+12 damage=4d6+6[slashing]
  action roar uses=3 remind="use first_roar, second_roar and third_roar in that order, each once a day."
  action first_roar area=500 save=wis dc=20 effect=frightened lasts=1m
  action second_roar area=500 save=wis dc=20 effect=paralyzed repeat=end lasts=1m
  action third_roar area=500 save=con dc=20 damage=8d10[thunder] effect=prone half
  action detect_evil_and_good cast=detect_evil_and_good
  action thaumaturgy cast=thaumaturgy
  action detect_magic uses=1 cast=detect_magic
  action dispel_magic uses=1 cast=dispel_magic
  action greater_restoration uses=1 cast=greater_restoration
  action heroes_feast uses=1 cast=heroes_feast
  action zone_of_truth uses=1 cast=zone_of_truth
  action arcane_prowl cost=legendary attacks=claw map="it may teleport 30 feet first."
  action weight_of_years cost=legendary uses=1 per=turn save=con dc=16 effect=exhaustion
monster sphinx_of_wonder size=tiny type=celestial cr=1 xp=200 proficiency=2 ac=13 hp=24 str=6 dex=17 con=13 int=15 wis=12 cha=11 hit_dice=7d4+7 skill.stealth=5 skill.arcana=4 skill.religion=4 init_bonus=3 resist=necrotic,psychic,radiant
  trait magic_resistance
    passive advantage=save if=magical
  action rend hit=+5 damage=1d4+3[slashing]+2d6[radiant]
  action burst_of_ingenuity cost=reaction uses=2 when=failing add=+2 remind="another's roll within 30 feet can get bonus=2 instead."
monster spider size=tiny type=beast cr=0 xp=10 proficiency=2 ac=12 hp=1 str=2 dex=14 con=8 int=1 wis=10 cha=2 hit_dice=1d4-1 skill.stealth=4 init_bonus=2
  trait spider_climb note="It has no part in a fight without a map."
  trait web_walker note="It has no part in a fight without a map."
  action bite hit=+4 damage=1[piercing]+1d4[poison]
monster spirit_naga size=large type=fiend cr=8 xp=3900 proficiency=3 ac=17 hp=135 str=18 dex=17 save.dex=6 con=14 save.con=5 int=16 wis=15 save.wis=5 cha=16 save.cha=6 hit_dice=18d10+36 init_bonus=3 immune=poison,charmed,poisoned spell_dc=14 spell_attack=6
  trait fiendish_restoration note="It has no part in a fight without a map."
  action multiattack attacks=bite|necrotic_ray*3
  action bite hit=+7 damage=1d6+4[piercing]+4d6[poison]
  action necrotic_ray hit=+6 ranged damage=6d6[necrotic]
  action detect_magic cast=detect_magic
  action mage_hand cast=mage_hand
  action minor_illusion cast=minor_illusion
  action water_breathing cast=water_breathing
  action detect_thoughts uses=2 cast=detect_thoughts
  action dimension_door uses=2 cast=dimension_door
  action hold_person uses=2 cast=hold_person level=3
  action lightning_bolt uses=2 cast=lightning_bolt level=4
monster sprite size=tiny type=fey cr=1/4 xp=50 proficiency=2 ac=15 hp=10 str=3 dex=18 con=10 int=14 wis=13 cha=11 hit_dice=4d4 skill.stealth=8 skill.perception=3 init_bonus=4 spell_dc=10 spell_attack=2
  action needle_sword hit=+6 damage=1d4+4[piercing]
  action enchanting_bow hit=+6 ranged damage=1[piercing] effect=charmed until=start:self
  action heart_sight save=cha dc=10 remind="a failure shows feelings and alignment; celestials, fiends and undead get no save."
  action invisibility cast=invisibility to=self
monster spy size=medium type=humanoid cr=1 xp=200 proficiency=2 ac=12 hp=27 str=10 dex=15 con=10 int=12 wis=14 cha=16 hit_dice=6d8 skill.sleight_of_hand=4 skill.stealth=6 skill.investigation=5 skill.insight=4 skill.perception=6 skill.deception=5 init_bonus=4
  action shortsword hit=+4 damage=1d6+2[piercing]+2d6[poison]
  action hand_crossbow hit=+4 ranged damage=1d6+2[piercing]+2d6[poison]
  action cunning_action cost=bonus remind="it dashes, disengages or hides."
monster steam_mephit size=small type=elemental cr=1/4 xp=50 proficiency=2 ac=10 hp=17 str=5 dex=11 con=10 int=11 wis=10 cha=12 hit_dice=5d6 skill.stealth=2 init_bonus=0 immune=fire,poison,exhaustion,poisoned
  trait blurred_form
    passive disadvantage=attacked if=able
  trait death_burst
    on dies to=self remind="`damage NAMES 2d4[fire] save=dex dc=10 half` for those within 5 feet."
  action claw hit=+2 damage=1d4[slashing]+1d4[fire]
  action steam_breath recharge=6 area=15 save=con dc=10 damage=2d4[fire] effect=steam_breath until=end:self half
    gives map="it is 10 feet slower."
monster stirge size=tiny type=monstrosity cr=1/8 xp=25 proficiency=2 ac=13 hp=5 str=4 dex=16 con=11 int=2 wis=8 cha=6 hit_dice=2d4 init_bonus=3
  action proboscis hit=+5 damage=1d6+3[piercing]
    then remind="it clings, and instead of attacking drains 2d4 necrotic as its turns start, until an action pulls it off."
monster stone_giant size=huge type=giant cr=7 xp=2900 proficiency=3 ac=17 hp=126 str=23 dex=15 save.dex=5 con=20 save.con=8 int=10 wis=12 save.wis=4 cha=9 hit_dice=11d12+55 skill.athletics=12 skill.stealth=5 skill.perception=4 init_bonus=5
  action multiattack attacks=stone_club|boulder*2
  action stone_club hit=+9 damage=3d10+6[bludgeoning]
  action boulder hit=+9 ranged damage=2d8+6[bludgeoning]
    then effect=prone if=other_size:large
  action deflect_missile cost=reaction recharge=5 save=dex dc=17 damage=1d10+6[force] remind="take 1d10+6 off a missile's damage; only if nothing is left may it make this throw."
monster stone_golem size=large type=construct cr=10 xp=5900 proficiency=4 ac=18 hp=220 str=22 dex=9 con=20 int=3 wis=11 cha=1 hit_dice=21d10+105 init_bonus=3 immune=poison,psychic,charmed,exhaustion,frightened,paralyzed,petrified,poisoned spell_dc=17 spell_attack=9
  trait immutable_form
    on targeted if=name:polymorph|name:true_polymorph cancel
  trait magic_resistance
    passive advantage=save if=magical
  action multiattack attacks=slam|force_bolt*2
  action slam hit=+10 damage=2d8+6[bludgeoning]+2d8[force]
  action force_bolt hit=+9 ranged damage=4d10[force]
  action slow cost=bonus recharge=5 cast=slow
monster storm_giant size=huge type=giant cr=13 xp=10000 proficiency=5 ac=16 hp=230 str=29 save.str=14 dex=14 con=20 save.con=10 int=16 wis=20 save.wis=10 cha=18 save.cha=9 hit_dice=20d12+100 skill.athletics=14 skill.arcana=8 skill.history=8 skill.perception=10 init_bonus=7 feature=truesight resist=cold immune=lightning,thunder spell_dc=18 spell_attack=10
  trait amphibious note="It has no part in a fight without a map."
  action multiattack attacks=storm_sword|thunderbolt*2
  action storm_sword hit=+14 damage=4d6+9[slashing]+3d8[lightning]
  action thunderbolt hit=+14 ranged damage=2d12+9[lightning] effect=blinded,deafened until=start:self
  action lightning_storm recharge=5 area=10 save=dex dc=18 damage=10d10[lightning] half
  action detect_magic cast=detect_magic
  action light cast=light
  action control_weather uses=1 cast=control_weather
monster succubus size=medium type=fiend cr=4 xp=1100 proficiency=2 ac=15 hp=71 str=8 dex=17 con=13 int=15 wis=12 cha=20 hit_dice=13d8+13 skill.stealth=7 skill.insight=5 skill.perception=5 skill.deception=9 skill.persuasion=9 init_bonus=3 resist=cold,fire,poison,psychic spell_dc=15 spell_attack=7
  trait incubus_form note="It has no part in a fight without a map."
  action multiattack attacks=fiendish_touch,charm|draining_kiss
  action fiendish_touch hit=+7 damage=2d10+5[psychic]
  action charm cast=dominate_person level=8
  action draining_kiss only=other_from:charmed save=con dc=15 damage=3d8[psychic] half
    then max_hp=-dealt after=any
  action shape_shift cost=bonus map="it changes its shape, which changes only its size and how it moves."
monster swarm_of_bats size=large type=beast cr=1/4 xp=50 proficiency=2 ac=12 hp=11 str=5 dex=15 con=10 int=2 wis=12 cha=4 hit_dice=2d10 init_bonus=2 feature=blindsight resist=bludgeoning,piercing,slashing immune=charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned
  trait swarm
    passive no=healing,temp_hp
  action bites hit=+4 damage=2d4[piercing] instead=1d4[piercing] instead_if=bloodied
monster swarm_of_crawling_claws size=medium type=undead cr=3 xp=700 proficiency=2 ac=12 hp=49 str=14 dex=14 con=11 int=5 wis=10 cha=4 hit_dice=11d8 init_bonus=2 feature=blindsight resist=bludgeoning,piercing,slashing immune=necrotic,poison,charmed,exhaustion,frightened,grappled,incapacitated,paralyzed,petrified,poisoned,prone,restrained,stunned
  trait swarm
    passive no=healing,temp_hp
  action swarm_of_grasping_hands hit=+4 damage=4d8+2[necrotic] instead=2d8+2[necrotic] instead_if=bloodied
    then effect=prone if=other_size:medium
monster swarm_of_insects size=medium type=beast cr=1/2 xp=100 proficiency=2 ac=11 hp=19 str=3 dex=13 con=14 int=1 wis=7 cha=1 hit_dice=3d8+6 init_bonus=1 feature=blindsight resist=bludgeoning,piercing,slashing immune=charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned
  trait spider_climb note="It has no part in a fight without a map."
  trait swarm
    passive no=healing,temp_hp
  action bites hit=+3 damage=2d4+1[poison] instead=1d4+1[poison] instead_if=bloodied
monster swarm_of_piranhas size=medium type=beast cr=1 xp=200 proficiency=2 ac=13 hp=28 str=13 dex=16 con=9 int=1 wis=7 cha=2 hit_dice=8d8-8 init_bonus=3 resist=bludgeoning,piercing,slashing immune=charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned
  trait swarm
    passive no=healing,temp_hp
  trait water_breathing note="It has no part in a fight without a map."
  action bites hit=+5 damage=2d4+3[piercing] instead=1d4+3[piercing] instead_if=bloodied
    passive advantage=attack if=name:bites,!other_unhurt
monster swarm_of_rats size=medium type=beast cr=1/4 xp=50 proficiency=2 ac=10 hp=14 str=9 dex=11 save.dex=2 con=9 int=2 wis=10 cha=3 hit_dice=4d8-4 init_bonus=0 resist=bludgeoning,piercing,slashing immune=charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned
  trait swarm
    passive no=healing,temp_hp
  action bites hit=+2 damage=2d4[piercing] instead=1d4[piercing] instead_if=bloodied
monster swarm_of_ravens size=medium type=beast cr=1/4 xp=50 proficiency=2 ac=12 hp=11 str=6 dex=14 con=12 int=5 wis=12 cha=6 hit_dice=2d8+2 skill.perception=5 init_bonus=2 resist=bludgeoning,piercing,slashing immune=charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned
  trait swarm
    passive no=healing,temp_hp
  action beaks hit=+4 damage=1d6+2[piercing] instead=1d4[piercing] instead_if=bloodied
  action cacophony recharge=6 save=wis dc=10 effect=deafened,cacophony until=start:self
    gives disadvantage=attack,check
monster swarm_of_venomous_snakes size=medium type=beast cr=2 xp=450 proficiency=2 ac=14 hp=36 str=8 dex=18 con=11 int=1 wis=10 cha=3 hit_dice=8d8 init_bonus=4 feature=blindsight resist=bludgeoning,piercing,slashing immune=charmed,frightened,grappled,paralyzed,petrified,prone,restrained,stunned
  trait swarm
    passive no=healing,temp_hp
  action bites hit=+6 damage=1d8+4[piercing]+3d6[poison] instead=1d4+4[piercing]+3d6[poison] instead_if=bloodied
monster tarrasque size=gargantuan type=monstrosity cr=30 xp=155000 proficiency=9 ac=25 hp=697 str=30 dex=11 save.dex=9 con=30 int=3 save.int=5 wis=11 save.wis=9 cha=11 save.cha=9 hit_dice=34d20+340 skill.perception=9 init_bonus=18 feature=blindsight resist=bludgeoning,piercing,slashing immune=fire,poison,charmed,deafened,frightened,paralyzed,poisoned
  trait legendary_actions uses=3 per=turn
  trait legendary_resistance uses=6 when=failing if=save succeed
  trait magic_resistance
    passive advantage=save if=magical
  trait reflective_carapace
    on attacked if=spell,ranged cancel remind="a 6 on 1d6 sends the spell back."
    on targeted if=name:magic_missile cancel remind="a 6 on 1d6 sends the spell back."
  trait siege_monster note="It has no part in a fight without a map."
  action multiattack attacks=bite,claw|tail*3
  action bite hit=+19 damage=4d12+10[piercing] effect=grappled,restrained,bite escape=20
    gives remind="teleporting fails."
  action claw hit=+19 damage=4d8+10[slashing]
  action tail hit=+19 damage=3d8+10[bludgeoning]
    then effect=prone if=other_size:huge
  action thunderous_bellow recharge=5 area=150 save=con dc=27 damage=12d12[thunder] effect=deafened,frightened until=end half
  action swallow cost=bonus only=other_size:large,other_from:grappled save=str dc=27 remind="60 damage from inside in one turn makes it save (Constitution DC 20) or spit all out prone; its death frees them."
    then cure=grappled
    then effect=swallow,blinded,restrained
    gives remind="teleporting fails."
    gives map="nothing outside can reach it."
    on giver_turn_start damage=16d6[acid]
  action onslaught cost=legendary attacks=claw|tail map="it may move half its speed first."
  action world_shaking_movement cost=legendary uses=1 per=turn remind="it moves; all within 60 feet then lose concentration, and the Medium or smaller fall prone."
monster tiger size=large type=beast cr=1 xp=200 proficiency=2 ac=13 hp=30 str=17 dex=16 con=14 int=3 wis=12 cha=8 hit_dice=4d10+8 skill.stealth=7 skill.perception=3 init_bonus=3
  action rend hit=+5 damage=2d6+3[slashing]
    then effect=prone if=other_size:large
  action nimble_escape cost=bonus remind="it disengages or hides."
monster tough size=medium type=humanoid cr=1/2 xp=100 proficiency=2 ac=12 hp=32 str=15 dex=12 con=14 int=10 wis=10 cha=11 hit_dice=5d8+10 init_bonus=1
  trait pack_tactics
    passive advantage=attack if=ally
  action mace hit=+4 damage=1d6+2[bludgeoning]
  action heavy_crossbow hit=+3 ranged damage=1d10+1[piercing]
monster tough_boss size=medium type=humanoid cr=4 xp=1100 proficiency=2 ac=16 hp=82 str=17 save.str=5 dex=14 con=16 save.con=5 int=11 wis=10 cha=11 save.cha=2 hit_dice=11d8+33 init_bonus=2
  trait pack_tactics
    passive advantage=attack if=ally
  action multiattack attacks=warhammer|heavy_crossbow*2
  action warhammer hit=+5 damage=2d8+3[bludgeoning]
    then map="push the target 10 feet." if=other_size:large
  action heavy_crossbow hit=+4 ranged damage=2d10+2[piercing]
monster treant size=huge type=plant cr=9 xp=5000 proficiency=4 ac=16 hp=138 str=23 dex=8 con=21 int=12 wis=16 cha=12 hit_dice=12d12+60 init_bonus=3 resist=bludgeoning,piercing vulnerable=fire
  trait siege_monster note="It has no part in a fight without a map."
  action multiattack attacks=slam*2
  action slam hit=+10 damage=3d6+6[bludgeoning]
  action hail_of_bark hit=+10 ranged damage=4d10+6[piercing]
  action animate_trees uses=1 remind="two trees join as treants with Intelligence and Charisma 1, and act after it."
monster triceratops size=huge type=beast cr=5 xp=1800 proficiency=3 ac=14 hp=114 str=22 dex=9 con=17 int=2 wis=11 cha=5 hit_dice=12d12+36 init_bonus=-1
  action multiattack attacks=gore*2
  action gore hit=+9 damage=2d12+6[piercing] plus=2d8[piercing] plus_if=other_size:huge,charge
    then effect=prone if=other_size:huge,charge
monster troll size=large type=giant cr=5 xp=1800 proficiency=3 ac=15 hp=94 str=18 dex=13 con=20 int=7 wis=9 cha=7 hit_dice=9d10+45 skill.perception=5 init_bonus=1
  trait loathsome_limbs uses=4
    on hurt if=type:slashing,bloodied to=self remind="15 slashing in one turn cuts off a `monster troll_limb`, and gives it a level of exhaustion until it heals."
  trait regeneration
    on turn_start heal=15 if=!has:burnt
    on hurt if=type:acid|type:fire to=self effect=burnt until=end
    passive lingers
  action multiattack attacks=rend*3
  action rend hit=+7 damage=2d6+4[slashing]
  action charge cost=bonus map="it rushes at a foe."
monster troll_limb size=small type=giant cr=1/2 xp=100 proficiency=2 ac=13 hp=14 str=18 dex=12 con=10 int=1 wis=9 cha=1 hit_dice=4d6 init_bonus=1
  trait regeneration
    on turn_start heal=5 if=!has:burnt
    on hurt if=type:acid|type:fire to=self effect=burnt until=end
    passive lingers
  trait troll_spawn note="It has no part in a fight without a map."
  action rend hit=+6 damage=2d4+4[slashing]
monster tyrannosaurus_rex size=huge type=beast cr=8 xp=3900 proficiency=3 ac=13 hp=136 str=25 save.str=10 dex=10 con=19 int=2 wis=12 save.wis=4 cha=9 hit_dice=13d12+52 skill.perception=4 init_bonus=3
  action multiattack attacks=bite,tail
  action bite hit=+10 damage=4d12+7[piercing] note="Its tail cannot reach whom it holds."
    then effect=grappled,restrained if=other_size:large escape=17
  action tail hit=+10 damage=4d8+7[bludgeoning]
    then effect=prone if=other_size:huge
monster unicorn size=large type=celestial cr=5 xp=1800 proficiency=3 ac=12 hp=97 str=18 dex=14 con=15 int=11 wis=17 cha=16 hit_dice=13d10+26 init_bonus=8 immune=poison,charmed,paralyzed,poisoned spell_dc=14 spell_attack=6
  trait legendary_actions uses=3 per=turn
  trait legendary_resistance uses=3 when=failing if=save succeed
  trait magic_resistance
    passive advantage=save if=magical
  action multiattack attacks=hooves,radiant_horn
  action hooves hit=+7 damage=2d6+4[bludgeoning]
  action radiant_horn hit=+7 damage=1d10+4[radiant]
  action detect_evil_and_good cast=detect_evil_and_good
  action druidcraft cast=druidcraft
  action calm_emotions uses=1 cast=calm_emotions
  action dispel_evil_and_good uses=1 cast=dispel_evil_and_good
  action entangle uses=1 cast=entangle
  action pass_without_trace uses=1 cast=pass_without_trace
  action word_of_recall uses=1 cast=word_of_recall
  trait unicorns_blessing uses=3
  action cure_wounds cost=bonus pool=unicorns_blessing cast=cure_wounds
  action lesser_restoration cost=bonus pool=unicorns_blessing cast=lesser_restoration
  action charging_horn cost=legendary attacks=radiant_horn map="it may move half its speed first."
  action shimmering_shield cost=legendary uses=1 per=turn temp=3d6 until=end:self
    gives ac=+2
monster vampire size=medium type=undead cr=13 xp=10000 proficiency=5 ac=16 hp=195 str=18 dex=18 save.dex=9 con=18 save.con=9 int=17 wis=15 save.wis=7 cha=18 save.cha=9 hit_dice=23d8+92 skill.stealth=9 skill.perception=7 init_bonus=14 resist=necrotic spell_dc=17 spell_attack=9
  trait legendary_actions uses=3 per=turn
  trait legendary_resistance uses=3 when=failing if=save succeed
  trait misty_escape
    on dropping to=self remind="away from its grave, sunlight and running water, it flees as mist instead of dying."
  trait spider_climb note="It has no part in a fight without a map."
  trait vampire_weakness note="It has no part in a fight without a map."
  trait forbiddance note="It has no part in a fight without a map."
  trait running_water
    passive map="ending a turn in a stream costs it 20 acid."
  trait stake_to_the_heart
    on hurt if=type:piercing,has:incapacitated to=self remind="a stake destroys a spawn, and paralyzes a vampire in its grave."
  trait sunlight
    passive map="in the sun it takes 20 radiant now, and attacks and checks with `dis`."
  action multiattack note="Only as vampire." attacks=grave_strike*2,bite
  action grave_strike note="Only as vampire." hit=+9 damage=1d8+4[bludgeoning]+2d6[necrotic]
    then effect=grappled if=other_size:large escape=14
  action bite note="Only as bat or vampire." only=other_has:grappled|other_has:incapacitated|other_has:restrained save=con dc=17 damage=1d4+4[piercing]+3d8[necrotic] remind="the necrotic damage also lowers the target's maximum, and heals the biter."
  action charm cost=bonus recharge=5 cast=charm_person remind="it lasts a day; the target lets it bite, and the bite does not end it."
  action shape_shift cost=bonus remind="as a bat it only bites; as mist it cannot act, resists all damage, and has `adv` on bodily saves."
  action beguile cost=legendary uses=1 per=turn cast=command
  action deathless_strike cost=legendary attacks=grave_strike map="it may move half its speed first."
monster vampire_familiar size=medium type=humanoid cr=3 xp=700 proficiency=2 ac=15 hp=65 str=17 dex=16 save.dex=5 con=15 int=10 wis=10 save.wis=2 cha=14 hit_dice=10d8+20 skill.stealth=7 skill.perception=4 skill.persuasion=4 init_bonus=5 resist=necrotic immune=charmed
  trait defences note="Its master can charm it."
  trait vampiric_connection note="It has no part in a fight without a map."
  action multiattack attacks=umbral_dagger*2
  action umbral_dagger hit=+5 tags=thrown damage=1d4+3[piercing]+3d4[necrotic]
    then remind="whoever this drops is stable, but poisoned and paralyzed for an hour."
  action deathless_agility cost=bonus map="it dashes or disengages."
monster vampire_spawn size=medium type=undead cr=5 xp=1800 proficiency=3 ac=16 hp=90 str=16 dex=16 save.dex=6 con=16 int=11 wis=10 save.wis=3 cha=12 hit_dice=12d8+36 skill.stealth=6 skill.perception=3 init_bonus=3 resist=necrotic
  trait spider_climb note="It has no part in a fight without a map."
  trait vampire_weakness note="It has no part in a fight without a map."
  trait forbiddance note="It has no part in a fight without a map."
  trait running_water
    passive map="ending a turn in a stream costs it 20 acid."
  trait stake_to_the_heart
    on hurt if=type:piercing,has:incapacitated to=self remind="a stake destroys a spawn, and paralyzes a vampire in its grave."
  trait sunlight
    passive map="in the sun it takes 20 radiant now, and attacks and checks with `dis`."
  action multiattack attacks=claw*2,bite
  action claw hit=+6 damage=2d4+3[slashing]
    then effect=grappled if=other_size:medium escape=13
  action bite only=other_has:grappled|other_has:incapacitated|other_has:restrained save=con dc=14 damage=1d4+3[piercing]+3d6[necrotic] remind="the necrotic damage also lowers the target's maximum, and heals the biter."
  action deathless_agility cost=bonus map="it dashes or disengages."
monster venomous_snake size=tiny type=beast cr=1/8 xp=25 proficiency=2 ac=12 hp=5 str=2 dex=15 con=11 int=1 wis=10 cha=3 hit_dice=2d4 init_bonus=2 feature=blindsight
  action bite hit=+4 damage=1d4+2[piercing]+1d6[poison]
monster violet_fungus size=medium type=plant cr=1/4 xp=50 proficiency=2 ac=5 hp=18 str=3 dex=1 con=10 int=1 wis=3 cha=1 hit_dice=4d8 init_bonus=-5 feature=blindsight immune=blinded,charmed,deafened,frightened
  action multiattack attacks=rotting_touch*2
  action rotting_touch hit=+2 damage=1d8[necrotic]
monster vrock size=large type=fiend cr=6 xp=2300 proficiency=3 ac=15 hp=152 str=17 dex=15 save.dex=5 con=18 int=8 wis=13 save.wis=4 cha=8 save.cha=2 hit_dice=16d10+64 init_bonus=2 resist=cold,fire,lightning immune=poison,poisoned
  trait demonic_restoration note="It has no part in a fight without a map."
  trait magic_resistance
    passive advantage=save if=magical
  action multiattack attacks=shred*2
  action shred hit=+6 damage=2d6+3[piercing]+3d6[poison]
  action spores recharge=6 area=20 save=con dc=15 effect=poisoned,spores repeat=end only=!other_immune:poisoned
    gives remind="holy water ends it."
    on turn_start damage=1d10[poison]
  action stunning_screech uses=1 area=20 save=con dc=15 damage=3d6[thunder] effect=stunned until=end:self remind="demons need no save."
monster vulture size=medium type=beast cr=0 xp=10 proficiency=2 ac=10 hp=5 str=7 dex=10 con=13 int=2 wis=12 cha=4 hit_dice=1d8+1 skill.perception=3 init_bonus=0
  trait pack_tactics
    passive advantage=attack if=ally
  action beak hit=+2 damage=1d4[piercing]
monster warhorse size=large type=beast cr=1/2 xp=100 proficiency=2 ac=11 hp=19 str=18 dex=12 con=13 int=2 wis=12 save.wis=3 cha=7 hit_dice=3d10+3 init_bonus=1
  action hooves hit=+6 damage=2d4+4[bludgeoning] plus=2d4[bludgeoning] plus_if=other_size:large,charge
    then effect=prone if=other_size:large,charge
monster warhorse_skeleton size=large type=undead cr=1/2 xp=100 proficiency=2 ac=13 hp=22 str=18 dex=12 con=15 int=2 wis=8 cha=5 hit_dice=3d10+6 init_bonus=1 immune=poison,exhaustion,poisoned vulnerable=bludgeoning
  action hooves hit=+6 damage=1d6+4[bludgeoning]
    then effect=prone if=other_size:large,charge
monster warrior_infantry size=medium type=humanoid cr=1/8 xp=25 proficiency=2 ac=13 hp=9 str=13 dex=11 con=11 int=8 wis=11 cha=8 hit_dice=2d8 init_bonus=0
  trait pack_tactics
    passive advantage=attack if=ally
  action spear hit=+3 tags=thrown damage=1d6+1[piercing]
monster warrior_veteran size=medium type=humanoid cr=3 xp=700 proficiency=2 ac=17 hp=65 str=16 dex=13 con=14 int=10 wis=11 cha=10 hit_dice=10d8+20 skill.athletics=5 skill.perception=2 init_bonus=3
  action multiattack attacks=greatsword|heavy_crossbow*2
  action greatsword hit=+5 damage=2d6+3[slashing]
  action heavy_crossbow hit=+3 ranged damage=2d10+1[piercing]
  action parry cost=reaction when=being_hit if=melee ac=+2
monster water_elemental size=large type=elemental cr=5 xp=1800 proficiency=3 ac=14 hp=114 str=18 dex=14 con=18 int=5 wis=10 cha=8 hit_dice=12d10+48 init_bonus=2 resist=acid,fire immune=poison,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious
  trait freeze
    on hurt if=type:cold to=self map="it is 20 feet slower in its next turn."
  trait water_form note="It has no part in a fight without a map."
  action multiattack attacks=slam*2
  action slam hit=+7 damage=2d8+4[bludgeoning]
    then effect=prone if=other_size:medium
  action whelm recharge=4 area=5 save=str dc=15 damage=4d8+4[bludgeoning] half remind="it holds one Large or two smaller targets; a helper frees one with Athletics DC 14."
    then effect=grappled,restrained,whelm if=other_size:large escape=14
    gives remind="it has no air."
    on giver_turn_start damage=2d8[bludgeoning]
monster weasel size=tiny type=beast cr=0 xp=10 proficiency=2 ac=13 hp=1 str=3 dex=16 con=8 int=2 wis=12 cha=3 hit_dice=1d4-1 skill.acrobatics=5 skill.stealth=5 skill.perception=3 init_bonus=3
  action bite hit=+5 damage=1[piercing]
monster werebear size=medium type=monstrosity cr=5 xp=1800 proficiency=3 ac=15 hp=135 str=19 dex=10 con=17 int=11 wis=12 cha=12 hit_dice=18d8+54 skill.perception=7 init_bonus=3
  action multiattack attacks=handaxe|rend,handaxe|rend|bite
  action bite note="Only as bear or hybrid." hit=+7 damage=2d12+4[piercing]
    then save=con dc=14 if=other_is:humanoid effect=cursed,bite only=!other_from:immune_to_bite
    then after=resisted effect=immune_to_bite lasts=1d
    on dropped to=self remind="the curse makes him a werebear of the game master, with 10 hit points."
  action handaxe note="Only as humanoid or hybrid." hit=+7 tags=thrown damage=3d6+4[slashing]
  action rend note="Only as bear or hybrid." hit=+7 damage=2d8+4[slashing]
  action shape_shift cost=bonus map="it changes its shape, which changes only its size and how it moves."
monster wereboar size=medium type=monstrosity cr=4 xp=1100 proficiency=2 ac=15 hp=97 str=17 dex=10 con=15 int=10 wis=11 cha=8 hit_dice=15d8+30 skill.perception=2 init_bonus=2
  action multiattack attacks=javelin|tusk,javelin|tusk|gore
  action gore note="Only as boar or hybrid." hit=+5 damage=2d8+3[piercing]
    then save=con dc=12 if=other_is:humanoid effect=cursed,gore only=!other_from:immune_to_gore
    then after=resisted effect=immune_to_gore lasts=1d
    on dropped to=self remind="the curse makes him a wereboar of the game master, with 10 hit points."
  action javelin note="Only as humanoid or hybrid." hit=+5 tags=thrown damage=3d6+3[piercing]
  action tusk note="Only as boar or hybrid." hit=+5 damage=2d6+3[piercing] plus=2d6[piercing] plus_if=other_size:medium,charge
    then effect=prone if=other_size:medium,charge
  action shape_shift cost=bonus map="it changes its shape, which changes only its size and how it moves."
monster wererat size=medium type=monstrosity cr=2 xp=450 proficiency=2 ac=13 hp=60 str=10 dex=16 con=12 int=11 wis=10 cha=8 hit_dice=11d8+11 skill.stealth=5 skill.perception=4 init_bonus=3
  action multiattack attacks=scratch|hand_crossbow,scratch|hand_crossbow|bite
  action bite note="Only as rat or hybrid." hit=+5 damage=2d4+3[piercing]
    then save=con dc=11 if=other_is:humanoid effect=cursed,bite only=!other_from:immune_to_bite
    then after=resisted effect=immune_to_bite lasts=1d
    on dropped to=self remind="the curse makes him a wererat of the game master, with 10 hit points."
  action scratch hit=+5 damage=1d6+3[slashing]
  action hand_crossbow note="Only as humanoid or hybrid." hit=+5 ranged damage=1d6+3[piercing]
  action shape_shift cost=bonus map="it changes its shape, which changes only its size and how it moves."
monster weretiger size=medium type=monstrosity cr=4 xp=1100 proficiency=2 ac=12 hp=120 str=17 dex=15 con=16 int=10 wis=13 cha=11 hit_dice=16d8+48 skill.stealth=4 skill.perception=5 init_bonus=2
  action multiattack attacks=scratch|longbow,scratch|longbow|bite
  action bite note="Only as tiger or hybrid." hit=+5 damage=2d8+3[piercing]
    then save=con dc=13 if=other_is:humanoid effect=cursed,bite only=!other_from:immune_to_bite
    then after=resisted effect=immune_to_bite lasts=1d
    on dropped to=self remind="the curse makes him a weretiger of the game master, with 10 hit points."
  action scratch hit=+5 damage=2d6+3[slashing]
  action longbow note="Only as humanoid or hybrid." hit=+4 ranged damage=2d8+2[piercing]
  action prowl cost=bonus note="Only as tiger or hybrid." remind="it slips away with no opening, and may hide."
  action shape_shift cost=bonus map="it changes its shape, which changes only its size and how it moves."
monster werewolf size=medium type=monstrosity cr=3 xp=700 proficiency=2 ac=15 hp=71 str=16 dex=14 con=14 int=10 wis=11 cha=10 hit_dice=11d8+22 skill.stealth=4 skill.perception=4 init_bonus=4
  trait pack_tactics
    passive advantage=attack if=ally
  action multiattack attacks=scratch|longbow,scratch|longbow|bite
  action bite note="Only as wolf or hybrid." hit=+5 damage=2d8+3[piercing]
    then save=con dc=12 if=other_is:humanoid effect=cursed,bite only=!other_from:immune_to_bite
    then after=resisted effect=immune_to_bite lasts=1d
    on dropped to=self remind="the curse makes him a werewolf of the game master, with 10 hit points."
  action scratch hit=+5 damage=2d6+3[slashing]
  action longbow note="Only as humanoid or hybrid." hit=+4 ranged damage=2d8+2[piercing]
  action shape_shift cost=bonus map="it changes its shape, which changes only its size and how it moves."
monster white_dragon_wyrmling size=medium type=dragon cr=2 xp=450 proficiency=2 ac=16 hp=32 str=14 dex=10 save.dex=2 con=14 int=5 wis=10 save.wis=2 cha=11 hit_dice=5d8+10 skill.stealth=2 skill.perception=4 init_bonus=2 feature=blindsight immune=cold
  trait ice_walk note="It has no part in a fight without a map."
  action multiattack attacks=rend*2
  action rend hit=+4 damage=1d8+2[slashing]+1d4[cold]
  action cold_breath recharge=5 area=15 save=con dc=12 damage=5d8[cold] half
monster wight size=medium type=undead cr=3 xp=700 proficiency=2 ac=14 hp=82 str=15 dex=14 con=16 int=10 wis=13 cha=15 hit_dice=11d8+33 skill.stealth=4 skill.perception=3 init_bonus=4 resist=necrotic immune=poison,exhaustion,poisoned
  trait sunlight_sensitivity
    passive remind="in sunlight, add `dis` to its attacks and checks."
  action multiattack attacks=necrotic_sword|necrotic_bow,necrotic_sword|necrotic_bow|life_drain
  action necrotic_sword hit=+4 damage=1d8+2[slashing]+1d8[necrotic]
  action necrotic_bow hit=+4 ranged damage=1d8+2[piercing]+1d8[necrotic]
  action life_drain save=con dc=13 damage=1d8+2[necrotic]
    then max_hp=-dealt
monster will_o_wisp size=tiny type=undead cr=2 xp=450 proficiency=2 ac=19 hp=27 str=1 dex=28 con=10 int=13 wis=14 cha=11 hit_dice=11d4 init_bonus=9 resist=acid,bludgeoning,cold,fire,necrotic,piercing,slashing immune=lightning,poison,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious
  trait ephemeral note="It has no part in a fight without a map."
  trait illumination note="It has no part in a fight without a map."
  trait incorporeal_movement
    passive map="it passes through things, and takes 1d10 force if it stops in an object."
  action shock hit=+4 damage=2d8+2[lightning]
  action consume_life cost=bonus only=other_dying save=con dc=10 kill
    then to=self heal=3d6
  action vanish cost=bonus to=self effect=invisible,vanish concentration remind="consume life ends it too."
    gives ends=attack
monster winter_wolf size=large type=monstrosity cr=3 xp=700 proficiency=2 ac=13 hp=75 str=18 dex=13 con=14 int=7 wis=12 cha=8 hit_dice=10d10+20 skill.stealth=5 skill.perception=5 init_bonus=1 immune=cold
  trait pack_tactics
    passive advantage=attack if=ally
  action bite hit=+6 damage=2d6+4[piercing]
    then effect=prone if=other_size:large
  action cold_breath recharge=5 area=15 save=con dc=12 damage=4d8[cold] half
monster wolf size=medium type=beast cr=1/4 xp=50 proficiency=2 ac=12 hp=11 str=14 dex=15 con=12 int=3 wis=12 cha=6 hit_dice=2d8+2 skill.stealth=4 skill.perception=5 init_bonus=2
  trait pack_tactics
    passive advantage=attack if=ally
  action bite hit=+4 damage=1d6+2[piercing]
    then effect=prone if=other_size:medium
monster worg size=large type=fey cr=1/2 xp=100 proficiency=2 ac=13 hp=26 str=16 dex=13 con=13 int=7 wis=11 cha=8 hit_dice=4d10+4 skill.perception=4 init_bonus=1
  action bite hit=+5 damage=1d8+3[piercing] effect=bite until=start:self
    gives advantage=attacked ends=attacked
monster wraith size=medium type=undead cr=5 xp=1800 proficiency=3 ac=13 hp=67 str=6 dex=16 con=16 int=12 wis=14 cha=15 hit_dice=9d8+27 init_bonus=3 resist=acid,bludgeoning,cold,fire,piercing,slashing immune=necrotic,poison,charmed,exhaustion,grappled,paralyzed,petrified,poisoned,prone,restrained,unconscious
  trait incorporeal_movement
    passive map="it passes through things, and takes 1d10 force if it stops in an object."
  trait sunlight_sensitivity
    passive remind="in sunlight, add `dis` to its attacks and checks."
  action life_drain hit=+6 damage=4d8+3[necrotic]
    then max_hp=-dealt
  action create_specter remind="a humanoid who died within the last minute joins it: `monster specter`."
monster wyvern size=large type=dragon cr=6 xp=2300 proficiency=3 ac=14 hp=127 str=19 dex=10 con=16 int=5 wis=12 cha=6 hit_dice=15d10+45 skill.perception=4 init_bonus=0
  action multiattack attacks=bite,sting
  action bite hit=+7 damage=2d8+4[piercing]
  action sting hit=+7 damage=2d6+4[piercing]+7d6[poison] effect=poisoned until=start:self
monster xorn size=medium type=elemental cr=5 xp=1800 proficiency=3 ac=19 hp=84 str=17 dex=10 con=22 int=11 wis=10 cha=11 hit_dice=8d8+48 skill.stealth=6 skill.perception=6 init_bonus=0 immune=poison,paralyzed,petrified,poisoned
  trait earth_glide note="It has no part in a fight without a map."
  trait treasure_sense note="It has no part in a fight without a map."
  action multiattack attacks=bite,claw*3
  action bite hit=+6 damage=4d6+3[piercing]
  action claw hit=+6 damage=1d10+3[slashing]
  action charge cost=bonus map="it rushes at a foe."
monster young_black_dragon size=large type=dragon cr=7 xp=2900 proficiency=3 ac=18 hp=127 str=19 dex=14 save.dex=5 con=17 int=12 wis=11 save.wis=3 cha=15 hit_dice=15d10+45 skill.stealth=5 skill.perception=6 init_bonus=5 feature=blindsight immune=acid
  trait amphibious note="It has no part in a fight without a map."
  action multiattack attacks=rend*3
  action rend hit=+7 damage=2d4+4[slashing]+1d6[acid]
  action acid_breath recharge=5 area=30 save=dex dc=14 damage=14d6[acid] half
monster young_blue_dragon size=large type=dragon cr=9 xp=5000 proficiency=4 ac=18 hp=152 str=21 dex=10 save.dex=4 con=19 int=14 wis=13 save.wis=5 cha=17 hit_dice=16d10+64 skill.stealth=4 skill.perception=9 init_bonus=4 feature=blindsight immune=lightning
  action multiattack attacks=rend*3
  action rend hit=+9 damage=2d6+5[slashing]+1d10[lightning]
  action lightning_breath recharge=5 area=60 save=dex dc=16 damage=10d10[lightning] half
monster young_brass_dragon size=large type=dragon cr=6 xp=2300 proficiency=3 ac=17 hp=110 str=19 dex=10 save.dex=3 con=17 int=12 wis=11 save.wis=3 cha=15 hit_dice=13d10+39 skill.stealth=3 skill.perception=6 skill.persuasion=5 init_bonus=3 feature=blindsight immune=fire
  action multiattack attacks=rend*3
  action multiattack_2 attacks=rend,sleep_breath
  action rend hit=+7 damage=2d10+4[slashing]
  action fire_breath recharge=5 area=40 save=dex dc=14 damage=11d6[fire] half
  action sleep_breath area=30 save=con dc=14 effect=incapacitated,sleep_breath
    on turn_end save=con dc=14 effect=asleep lasts=1m stop=any
monster young_bronze_dragon size=large type=dragon cr=8 xp=3900 proficiency=3 ac=17 hp=142 str=21 dex=10 save.dex=3 con=19 int=14 wis=13 save.wis=4 cha=17 hit_dice=15d10+60 skill.stealth=3 skill.insight=4 skill.perception=7 init_bonus=3 feature=blindsight immune=lightning
  trait amphibious note="It has no part in a fight without a map."
  action multiattack attacks=rend*2,rend|repulsion_breath
  action rend hit=+8 damage=2d10+5[slashing]
  action lightning_breath recharge=5 area=60 save=dex dc=15 damage=9d10[lightning] half
  action repulsion_breath area=30 save=str dc=15 effect=prone
    then map="push the target 40 feet."
monster young_copper_dragon size=large type=dragon cr=7 xp=2900 proficiency=3 ac=17 hp=119 str=19 dex=12 save.dex=4 con=17 int=16 wis=13 save.wis=4 cha=15 hit_dice=14d10+42 skill.stealth=4 skill.perception=7 skill.deception=5 init_bonus=4 feature=blindsight immune=acid
  action multiattack attacks=rend*2,rend|slowing_breath
  action rend hit=+7 damage=2d10+4[slashing]
  action acid_breath recharge=5 area=40 save=dex dc=14 damage=9d8[acid] half
  action slowing_breath area=30 save=con dc=14 effect=slowing_breath until=end
    gives no=reactions
    gives map="it moves half as far."
    gives remind="action or bonus, one only."
monster young_gold_dragon size=large type=dragon cr=10 xp=5900 proficiency=4 ac=18 hp=178 str=23 dex=14 save.dex=6 con=21 int=16 wis=13 save.wis=5 cha=20 hit_dice=17d10+85 skill.stealth=6 skill.insight=5 skill.perception=9 skill.persuasion=9 init_bonus=6 feature=blindsight immune=fire
  trait amphibious note="It has no part in a fight without a map."
  action multiattack attacks=rend*2,rend|weakening_breath
  action rend hit=+10 damage=2d10+6[slashing]
  action fire_breath recharge=5 area=30 save=dex dc=17 damage=10d10[fire] half
  action weakening_breath area=30 save=str dc=17 effect=weakening_breath repeat=end lasts=1m
    gives disadvantage=save.str,check.str damage_bonus=-1d6
    gives disadvantage=attack if=ability:str
monster young_green_dragon size=large type=dragon cr=8 xp=3900 proficiency=3 ac=18 hp=136 str=19 dex=12 save.dex=4 con=17 int=16 wis=13 save.wis=4 cha=15 hit_dice=16d10+48 skill.stealth=4 skill.perception=7 skill.deception=5 init_bonus=4 feature=blindsight immune=poison,poisoned
  trait amphibious note="It has no part in a fight without a map."
  action multiattack attacks=rend*3
  action rend hit=+7 damage=2d6+4[slashing]+2d6[poison]
  action poison_breath recharge=5 area=30 save=con dc=14 damage=12d6[poison] half
monster young_red_dragon size=large type=dragon cr=10 xp=5900 proficiency=4 ac=18 hp=178 str=23 dex=10 save.dex=4 con=21 int=14 wis=11 save.wis=4 cha=19 hit_dice=17d10+85 skill.stealth=4 skill.perception=8 init_bonus=4 feature=blindsight immune=fire
  action multiattack attacks=rend*3
  action rend hit=+10 damage=2d6+6[slashing]+1d6[fire]
  action fire_breath recharge=5 area=30 save=dex dc=17 damage=16d6[fire] half
monster young_silver_dragon size=large type=dragon cr=9 xp=5000 proficiency=4 ac=18 hp=168 str=23 dex=10 save.dex=4 con=21 int=14 wis=11 save.wis=4 cha=19 hit_dice=16d10+80 skill.stealth=4 skill.history=6 skill.perception=8 init_bonus=4 feature=blindsight immune=cold
  action multiattack attacks=rend*2,rend|paralyzing_breath
  action rend hit=+10 damage=2d8+6[slashing]
  action cold_breath recharge=5 area=30 save=con dc=17 damage=11d8[cold] half
  action paralyzing_breath area=30 save=con dc=17 effect=incapacitated,paralyzing_breath
    on turn_end save=con dc=17 effect=paralyzed repeat=end lasts=1m stop=any
monster young_white_dragon size=large type=dragon cr=6 xp=2300 proficiency=3 ac=17 hp=123 str=18 dex=10 save.dex=3 con=18 int=6 wis=11 save.wis=3 cha=12 hit_dice=13d10+52 skill.stealth=3 skill.perception=6 init_bonus=3 feature=blindsight immune=cold
  trait ice_walk note="It has no part in a fight without a map."
  action multiattack attacks=rend*3
  action rend hit=+7 damage=2d4+4[slashing]+1d4[cold]
  action cold_breath recharge=5 area=30 save=con dc=15 damage=9d8[cold] half
monster zombie size=medium type=undead cr=1/4 xp=50 proficiency=2 ac=8 hp=15 str=13 dex=6 con=16 int=3 wis=6 save.wis=0 cha=5 hit_dice=2d8+6 init_bonus=-2 immune=poison,exhaustion,poisoned
  trait undead_fortitude
    on dropping if=!type:radiant,!critical to=self save=con dc=5+dealt
    then after=resisted to=self survive=1
  action slam hit=+3 damage=1d8+1[bludgeoning]
"""
