"""The features of the barbarian, fighter, monk, paladin, ranger and rogue, with their subclasses."""

_SHARED = """
feature extra_attack classes=barbarian:5,fighter:5,monk:5,paladin:5,ranger:5
  passive attacks=2
  passive attacks={2,11:3,20:4} if=is:fighter
feature evasion classes=monk:7,rogue:7
  passive evasion if=ability:dex,able
feature unarmored_defense classes=barbarian,monk note="It is his AC unless ac= gives another."
feature channel_divinity classes=cleric:2,paladin:3 uses={2,6:3,18:4}
  passive uses={2,11:3} if=is:paladin
  on short_rest regain=channel_divinity
"""

_BARBARIAN = """
feature rage classes=barbarian cost=bonus to=self uses={2,3:3,6:4,12:5,17:6} lasts=10m cure=concentration
  note="It is taken to be kept up for its ten minutes, and he to wear no heavy armour."
  gives resist=bludgeoning,piercing,slashing advantage=check.str,save.str no=spells
  gives ends=incapacitated if=!level:15|has:unconscious
  gives damage_bonus={2,9:3,16:4} if=attack,ability:str
  on short_rest regain=rage
feature reckless_attack classes=barbarian:2 when=attacking named to=self until=start
  gives advantage=attack if=ability:str
  gives advantage=attacked
feature danger_sense classes=barbarian:2
  passive advantage=save.dex if=able
feature primal_knowledge classes=barbarian:3
  on failing if=has:rage,skill:acrobatics|skill:intimidation|skill:perception|skill:stealth|skill:survival
  remind="in a rage this may be a Strength check instead."
feature fast_movement classes=barbarian:5
  passive remind="10 feet more speed, unless in heavy armour." if=first_round
feature feral_instinct classes=barbarian:7
  passive advantage=initiative
feature instinctive_pounce classes=barbarian:7
  on used if=name:rage remind="he may move half his speed now."
feature brutal_strike classes=barbarian:9 when=attacking named once if=ability:str,own_turn hook=brutal_strike
  extra=({1,17:2})d10 note="react=brutal_strike,hamstring_blow on a reckless attack."
  passive no=advantage if=with:brutal_strike
  passive remind="react=brutal_strike trades a reckless attack's advantage for damage." if=first_round
feature forceful_blow classes=barbarian:9 when=hit asked if=with:brutal_strike one_of=blow:{1,17:2}
  remind="the target is pushed 15 feet, and he may follow for half his speed without provoking."
feature hamstring_blow classes=barbarian:9 when=hit asked if=with:brutal_strike one_of=blow:{1,17:2} until=start:self
  gives remind="speed is 15 feet less."
feature staggering_blow classes=barbarian:13 when=hit asked if=with:brutal_strike one_of=blow:{1,17:2}
  then effect=staggering_blow
  then effect=no_opportunity_attacks until=start:self
  gives disadvantage=save ends=save
feature sundering_blow classes=barbarian:13 when=hit asked if=with:brutal_strike one_of=blow:{1,17:2} until=start:self
  gives attacked=+5 ends=attacked if=!other_giver
effect no_opportunity_attacks
  on attacking if=!own_turn,melee remind="this cannot be one."
feature relentless_rage classes=barbarian:11 note="The effect of this name keeps the DC until a rest."
  on dropping if=has:rage to=self hook=relentless_rage survive=2*level
feature persistent_rage classes=barbarian:15 when=initiative uses=1 if=spent:rage regain=rage:6
feature indomitable_might classes=barbarian:18
  passive min_total=str_score if=ability:str,save|check
feature primal_champion classes=barbarian:20 note="Counted in str= and con=."
feature frenzy classes=berserker:3
  passive damage_bonus=({2,9:3,16:4})d6 once if=attack,ability:str,own_turn,has:rage,has:reckless_attack
feature mindless_rage classes=berserker:6
  passive immune=charmed,frightened if=has:rage
  on used if=name:rage to=self cure=charmed,frightened
feature retaliation classes=berserker:10 cost=reaction attacks=usual
  on hurt if=able,other_alive,near|!attack,can_react remind="if the foe is within 5 feet, `use` it to strike back."
feature intimidating_presence classes=berserker:14 cost=bonus uses=1 area=30 save=wis dc=8+str+pb effect=frightened
  lasts=1m repeat=end
feature restore_intimidating_presence classes=berserker:14 cost=free to=self pool=rage
  needs=spent:intimidating_presence regain=intimidating_presence
"""

_FIGHTER = """
feature second_wind classes=fighter cost=bonus to=self uses={2,4:3,10:4} heal=1d10+level
  on short_rest regain=second_wind
feature action_surge classes=fighter:2 cost=free to=self uses={1,17:2} per=short once grant=action
  remind="the further action cannot be the Magic action."
feature tactical_mind classes=fighter:2 when=failing if=check,natural:1 pool=second_wind add=1d10
  then hook=refund_if_failed
feature tactical_shift classes=fighter:5
  on used if=name:second_wind remind="he may move half his speed without provoking."
feature indomitable classes=fighter:9 when=failing if=save,natural:1 uses={1,13:2,17:3} reroll add=level
feature tactical_master classes=fighter:9 when=attacking named if=weapon choices=sap,push,slow hook=swap_mastery
  note="react=tactical_master@push."
feature studied_attacks classes=fighter:13
  on missed effect=studied_attacks until=end:self
  gives advantage=attacked ends=attacked if=other_giver
feature improved_critical classes=champion:3
  passive crit=19 if=attack,weapon|unarmed
feature remarkable_athlete classes=champion:3
  passive advantage=initiative,check.athletics
  on hit if=critical remind="he may move half his speed without provoking."
feature heroic_warrior classes=champion:10
  on turn_start if=!has:heroic_inspiration to=self effect=heroic_inspiration
effect heroic_inspiration note="A failed d20 test is offered. For another die, `correct` the roll and `clear` this."
  on failing,missing asked if=natural:1 reroll stop=any
  gives remind="it may also be spent to roll any other die again." if=first_round
feature superior_critical classes=champion:15
  passive crit=18 if=attack,weapon|unarmed
feature survivor classes=champion:18
  passive advantage=death
  passive crit=18 if=death
  on turn_start if=bloodied,!dying to=self heal=5+con
"""

_MONK = """
feature martial_arts classes=monk cost=bonus attacks=unarmed_strike
  note="`use` is the strike for a bonus action. He is taken to have no armour or shield."
  passive weapon_die=1dMONK_DIE weapon_modifier=dex if=unarmed|simple|light,!ranged_weapon
  passive dc=max(0,dex-str) if=name:grapple|name:shove|name:grappler
feature focus_points classes=monk:2 uses=level per=short
feature flurry_of_blows classes=monk:2 cost=bonus pool=focus_points rays={2,10:3} attacks=unarmed_strike
feature patient_defense classes=monk:2 cost=bonus to=self pool=focus_points effect=dodge until=start
  remind="he also disengages."
  then to=self temp=2dMONK_DIE if=level:10
feature step_of_the_wind classes=monk:2 cost=bonus to=self pool=focus_points
  remind="he dashes and disengages, and jumps twice as far."
  then remind="he may take a willing creature along, if it is Large or smaller." if=level:10
feature bonus_dash classes=monk:2 cost=bonus to=self remind="movement is doubled for this turn."
  note="Step of the Wind without a focus point."
feature bonus_disengage classes=monk:2 cost=bonus to=self remind="movement provokes nothing in this turn."
  note="Patient Defense without a focus point."
feature unarmored_movement classes=monk:2
  passive remind="10 feet more speed, and 5 more from each of levels 6, 10, 14 and 18." if=first_round
feature uncanny_metabolism classes=monk:2 when=initiative uses=1 if=spent:focus_points|!unhurt heal=1dMONK_DIE+level
  regain=focus_points:level
feature deflect_attacks classes=monk:3 cost=reaction when=taking reduce=1d10+dex+level
  if=attack,type:bludgeoning|type:piercing|type:slashing|level:13
  then hook=offer_redirect
feature redirect_attack classes=monk:3 cost=free pool=focus_points save=dex dc=8+wis+pb damage=2dMONK_DIE+dex[CHOICE]
  choices=bludgeoning,piercing,slashing,acid,cold,fire,force,lightning,necrotic,poison,psychic,radiant,thunder
  needs=did:deflect_attacks once note="For when Deflect Attacks has left no damage."
feature slow_fall classes=monk:4 cost=reaction when=taking named if=!attack,!spell reduce=5*level
feature stunning_strike classes=monk:5 when=hit once pool=focus_points save=con dc=8+wis+pb effect=stunned
  until=start:self if=unarmed|simple|light,!ranged_weapon,other_alive
  then after=resisted effect=stunning_strike until=start:self
  gives advantage=attacked ends=attacked
  gives remind="speed is halved."
feature empowered_strikes classes=monk:6 when=hitting named if=unarmed retype=force
feature acrobatic_movement classes=monk:9
  passive remind="he can run up walls and over liquids." if=first_round
feature self_restoration classes=monk:10 note="Of several, the first of charmed, frightened and poisoned ends."
  on turn_end if=has:charmed|has:frightened|has:poisoned
  then cure=poisoned if=!has:charmed,!has:frightened
  then cure=frightened if=!has:charmed
  then cure=charmed
feature disciplined_survivor classes=monk:14 when=failing if=save,natural:1 pool=focus_points reroll
  passive save=pb if=!proficient
feature perfect_focus classes=monk:15
  on initiative regain=focus_points:4 up_to
feature superior_defense classes=monk:18 cost=free to=self pool=focus_points spend=3 lasts=1m
  gives ends=incapacitated
  gives resist=acid,bludgeoning,cold,fire,lightning,necrotic,piercing,poison,psychic,radiant,slashing,thunder
feature body_and_mind classes=monk:20 note="Counted in dex= and wis=."
feature open_hand_technique classes=open_hand:3 note="react=addle, react=open_hand_push or react=open_hand_topple."
feature addle classes=open_hand:3 when=hit asked if=with:flurry_of_blows,other_alive one_of=technique
  effect=no_opportunity_attacks until=start
feature open_hand_push classes=open_hand:3 when=hit asked if=with:flurry_of_blows,other_alive one_of=technique
  save=str dc=8+wis+pb
  then remind="the target is pushed up to 15 feet."
feature open_hand_topple classes=open_hand:3 when=hit asked if=with:flurry_of_blows,other_alive,!other_has:prone
  one_of=technique save=dex dc=8+wis+pb effect=prone
feature wholeness_of_body classes=open_hand:6 cost=bonus to=self uses=max(1,wis) heal=1dMONK_DIE+wis
feature fleet_step classes=open_hand:11
  passive remind="Step of the Wind may follow any other bonus action." if=first_round
feature quivering_palm classes=open_hand:17 cost=attack needs=other_from:quivering_palm save=con dc=8+wis+pb half
  damage=10d12[force] note="react=quivering_palm on a hit begins it, and `use` ends it."
  then after=any cure=quivering_palm
  on hit if=unarmed,other_alive pool=focus_points spend=4 effect=quivering_palm moves
""".replace("MONK_DIE", "{6,5:8,11:10,17:12}")

_PALADIN = """
feature lay_on_hands classes=paladin cost=bonus uses=5*level spend=amount heal=amount note="amount= says how many."
feature lay_on_hands_poison classes=paladin cost=bonus pool=lay_on_hands spend=5 needs=other_has:poisoned cure=poisoned
feature paladins_smite classes=paladin:2 uses=1 prepares=divine_smite note="smite=free spends it."
feature divine_sense classes=paladin:3 cost=bonus to=self pool=channel_divinity
  remind="for ten minutes he knows where celestials, fiends and undead are, within 60 feet."
feature faithful_steed classes=paladin:5 uses=1 prepares=find_steed note="level=free spends it."
feature aura_of_protection classes=paladin:6 cost=free area=10
  note="It always covers him. `use` names allies in it, anew after he was incapacitated, and `clear` those who leave."
  then effect=aura_of_protection if=!level:10,!is:devotion|!level:7
  then effect=aura_of_protection,aura_of_devotion if=!level:10,is:devotion,level:7
  then effect=aura_of_protection,aura_of_courage if=level:10,!is:devotion
  then effect=aura_of_protection,aura_of_courage,aura_of_devotion if=level:10,is:devotion
  then if=level:10,other_has:frightened remind="being frightened does nothing to an ally while he is in the aura."
  then if=is:devotion,level:7,other_has:charmed remind="being charmed does nothing to an ally while he is in the aura."
  passive save=max(1,cha) if=able
  gives save=max(1,cha) ends=giver_incapacitated
  on failing whose=ally if=save,natural:1,able to=subject only=!other_has:aura_of_protection,!margin:6
  remind="it covers allies within 10 feet, or 30 from level 18, once `use` has named them."
feature abjure_foes classes=paladin:9 pool=channel_divinity targets=max(1,cha) save=wis effect=abjure_foes,frightened
  lasts=1m
  gives ends=hurt remind="only one of a move, an action and a bonus action."
feature aura_of_courage classes=paladin:10 cost=free area=10 note="Aura of Protection brings it to allies."
  passive immune=frightened if=able
  gives immune=frightened ends=giver_incapacitated
feature radiant_strikes classes=paladin:11
  passive damage_bonus=1d8[radiant] if=attack,weapon|unarmed,!ranged_weapon
feature restoring_touch classes=paladin:14 cost=free pool=lay_on_hands spend=5 needs=other_has:CHOICE cure=CHOICE
  choices=blinded,charmed,deafened,frightened,paralyzed,stunned
feature sacred_weapon classes=devotion:3 cost=free to=self pool=channel_divinity lasts=10m
  note="It holds for any melee weapon of his. react=sacred_weapon makes a hit radiant."
  gives attack=max(1,cha) if=weapon,!ranged_weapon
  on hitting bearer named if=weapon,!ranged_weapon retype=radiant
feature aura_of_devotion classes=devotion:7 cost=free area=10 note="Aura of Protection brings it to allies."
  passive immune=charmed if=able
  gives immune=charmed ends=giver_incapacitated
feature smite_of_protection classes=devotion:15
  on cast if=name:divine_smite to=self effect=smite_of_protection until=start
  remind="allies in the aura have cover=half until his next turn. He has it already, and cover= would add to it."
  gives ac=+2
  gives save=+2 if=ability:dex
feature holy_nimbus classes=devotion:20 cost=bonus to=self uses=1 lasts=10m
  gives advantage=save if=other_is:fiend|other_is:undead
  gives remind="`use` it on each foe who starts a turn in the aura, which is sunlit."
  again cost=free area=30 damage=cha+pb[radiant]
feature restore_holy_nimbus classes=devotion:20 cost=free to=self slot=5 needs=spent:holy_nimbus regain=holy_nimbus
"""

_RANGER = """
feature favored_enemy classes=ranger uses={2,5:3,9:4,13:5,17:6} prepares=hunters_mark note="level=free spends it."
feature roving classes=ranger:6
  passive remind="10 feet more speed unless in heavy armour, and he climbs and swims as fast." if=first_round
feature tireless classes=ranger:10 to=self uses=max(1,wis) temp=1d8+wis
  on short_rest cure=exhaustion
feature relentless_hunter classes=ranger:13
  passive steady if=keeps:hunters_mark
feature natures_veil classes=ranger:14 cost=bonus to=self uses=max(1,wis) effect=invisible until=end
feature precise_hunter classes=ranger:17
  passive advantage=attack if=other_from:hunters_mark
feature feral_senses classes=ranger:18
  on attacking,attacked if=other_has:invisible|has:blinded
  remind="within 30 feet he needs no sight; cancel the edge with adv or dis."
feature foe_slayer classes=ranger:20 note="Counted in Hunter's Mark."
feature hunters_lore classes=hunter:3
  on cast if=name:hunters_mark remind="he learns the target's immunities, resistances and vulnerabilities."
feature hunters_prey classes=hunter:3
  on hit if=weapon,!has:colossus_slayer,!has:horde_breaker once
  remind="add colossus_slayer or horde_breaker to his feature=."
feature colossus_slayer
  passive damage_bonus=1d8 once if=attack,weapon,!other_unhurt
feature horde_breaker cost=free named once attacks=usual
  on hit,missed if=weapon,own_turn,!did:horde_breaker,!with:horde_breaker
  remind="`use` it on another foe within 5 feet of that one."
feature defensive_tactics classes=hunter:7
  on was_hit if=!has:escape_the_horde,!has:multiattack_defense once
  remind="add escape_the_horde or multiattack_defense to his feature=."
feature escape_the_horde
  on attacked if=melee,!other_own_turn remind="an opportunity attack on him needs the flag dis."
feature multiattack_defense
  on was_hit effect=multiattack_defense until=end:turn
  gives disadvantage=attack if=other_giver
feature superior_hunters_prey classes=hunter:11 cost=free named once needs=keeps:hunters_mark
  damage=1d{6,20:10}[force]
  on dealt if=other_from:hunters_mark,!did:superior_hunters_prey
  remind="`use` it on another creature within 30 feet of the marked one."
feature superior_hunters_defense classes=hunter:15 cost=reaction when=taking hook=resist_for_the_turn
"""

_ROGUE = """
feature sneak_attack classes=rogue
  passive damage_bonus=(ceil(level/2))d6 once if=SNEAKS,!with:sneak_attack
feature cunning_action classes=rogue:2 cost=bonus to=self choices=dash,disengage,hide
  then hook=hide effect=hidden if=chose:hide
  then remind="movement is doubled for this turn." if=chose:dash
  then remind="movement provokes nothing in this turn." if=chose:disengage
feature steady_aim classes=rogue:3 cost=bonus to=self until=end:turn remind="he cannot move at all in this turn."
  gives advantage=attack ends=attack
feature cunning_strike classes=rogue:5 note="react=poison, react=trip or react=withdraw, with a Sneak Attack."
feature poison classes=rogue:5 STRIKE forgo=1 note="He is taken to have a poisoner's kit."
  on hit if=with:poison,other_alive save=con dc=8+dex+pb effect=poisoned lasts=1m repeat=end
feature trip classes=rogue:5 STRIKE forgo=1
  on hit if=with:trip,other_alive,other_size:large save=dex dc=8+dex+pb effect=prone
feature withdraw classes=rogue:5 STRIKE forgo=1
  on hit if=with:withdraw remind="he may move half his speed without provoking."
feature daze classes=rogue:14 STRIKE forgo=2
  on hit if=with:daze,other_alive save=con dc=8+dex+pb effect=daze until=end
  gives remind="only one of a move, an action and a bonus action."
feature knock_out classes=rogue:14 STRIKE forgo=6
  on hit if=with:knock_out,other_alive save=con dc=8+dex+pb effect=knock_out,unconscious lasts=1m repeat=end
  gives ends=hurt
feature obscure classes=rogue:14 STRIKE forgo=3
  on hit if=with:obscure,other_alive save=dex dc=8+dex+pb effect=blinded until=end
feature uncanny_dodge classes=rogue:5 cost=reaction when=taking if=attack,!has:blinded,!other_has:invisible halve
feature reliable_talent classes=rogue:7 note="His proficiencies are the skills that his sheet gives."
  passive min_d20=10 if=check,proficient,!initiative
feature slippery_mind classes=rogue:15
  passive save=pb if=ability:wis|ability:cha,!proficient
feature elusive classes=rogue:18
  passive no=advantage_against if=able
feature stroke_of_luck classes=rogue:20 when=failing,missing if=natural:1 uses=1 per=short hook=turn_into_20
feature fast_hands classes=thief:3 cost=bonus to=self
  remind="he uses an object or a magic item, or makes a Sleight of Hand `check`."
feature second_story_work classes=thief:3
  passive remind="he climbs at his speed, and jumps by Dexterity." if=first_round
feature stealth_attack classes=thief:9 STRIKE forgo=1
  on hit if=with:stealth_attack
  remind="if he was hidden and ends the turn behind three-quarters cover or more, give him `hidden` again."
feature use_magic_device classes=thief:13
  passive remind="he can read any spell scroll, and keeps an item's charges on a 6 of 1d6." if=first_round
feature thiefs_reflexes classes=thief:17
  passive remind="he has a second turn in this round, at 10 below his initiative." if=first_round
""".replace("STRIKE", "when=hitting asked if=SNEAKS,!did:sneak_attack one_of=strike:{1,11:2} hook=forgo_dice").replace(
    "SNEAKS", "attack,weapon,finesse|ranged_weapon,advantage|ally,!disadvantage"
)

FEATURES = (_SHARED, _BARBARIAN, _FIGHTER, _MONK, _PALADIN, _RANGER, _ROGUE)
