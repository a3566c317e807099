"""The features of the bard, cleric, druid, sorcerer, warlock and wizard, with their subclasses."""

_BARD = """
feature bardic_inspiration classes=bard cost=bonus uses=max(1,cha) needs=!other_giver lasts=1h
  on failing,missing bearer asked if=natural:1 add=1dBARD_DIE stop=any
feature jack_of_all_trades classes=bard:2 note="His proficiencies are the skills that his sheet gives."
  passive check=pb/2 if=!proficient,!skill:str,!skill:dex,!skill:con,!skill:int,!skill:wis,!skill:cha
feature font_of_inspiration classes=bard:5 cost=free to=self slot=amount needs=spent:bardic_inspiration
  regain=bardic_inspiration note="`use` spends a slot, of the level that amount= gives."
  on short_rest regain=bardic_inspiration:max(1,cha)
feature countercharm classes=bard:7 when=failing COUNTERCHARM
  on failing whose=ally COUNTERCHARM
feature magical_secrets classes=bard:10 note="List such spells in spells=."
feature superior_inspiration classes=bard:18
  on initiative regain=bardic_inspiration:2 up_to
feature words_of_creation classes=bard:20 prepares=power_word_heal,power_word_kill
  on cast if=name:power_word_heal|name:power_word_kill remind="it may reach a second target within 10 feet of the first."
feature cutting_words classes=lore:3 when=being_hit CUTS add=-1dBARD_DIE
  on being_hit whose=ally CUTS add=-1dBARD_DIE
  on passing whose=foe if=check CUTS add=-1dBARD_DIE
feature cutting_words_damage classes=lore:3 when=taking if=other_alive,!other_friend CUTS reduce=1dBARD_DIE
  then remind="as much comes off for the others whom that roll hurts." if=save
  on taking whose=ally if=other_alive,!other_friend CUTS reduce=1dBARD_DIE
  then remind="as much comes off for the others whom that roll hurts." if=save
feature magical_discoveries classes=lore:6 note="List such spells in spells=."
feature peerless_skill classes=lore:14 when=failing,missing if=check|attack pool=bardic_inspiration add=1dBARD_DIE
  then hook=refund_if_failed
"""

_CLERIC = """
feature thaumaturge
  passive check=max(1,wis) if=skill:arcana|skill:religion
feature divine_spark classes=cleric:2 pool=channel_divinity choices=radiant,necrotic needs=!other_giver
  note="It heals one of his own side, and hurts any other."
  then heal=({1,7:2,13:3,18:4})d8+wis if=other_friend
  then save=con half magical damage=({1,7:2,13:3,18:4})d8+wis[CHOICE] if=!other_friend
feature turn_undead classes=cleric:2 pool=channel_divinity area=30 only=other_is:undead save=wis magical
  then damage=(max(1,wis))d8[radiant] if=level:5
  then effect=turn_undead,frightened,incapacitated lasts=1m
  gives ends=hurt,giver_incapacitated remind="it flees as far as it can."
feature sear_undead classes=cleric:5 note="Counted in Turn Undead."
feature blessed_strikes classes=cleric:7
  on dealt if=weapon|cantrip,!has:divine_strike,!has:potent_spellcasting once
  remind="add divine_strike or potent_spellcasting to his feature=."
feature divine_strike when=hitting named once if=weapon,own_turn choices=radiant,necrotic extra=({1,14:2})d8[CHOICE]
  note="It is radiant, unless the line says react=divine_strike@necrotic."
  passive damage_bonus=({1,14:2})d8[radiant] once if=attack,weapon,own_turn,!with:divine_strike
feature potent_spellcasting
  passive damage_bonus=wis if=cantrip
  on dealt if=cantrip,is:cleric,level:14
  remind="he may give one creature twice his Wisdom modifier in temporary hit points: `heal NAME N temp`."
feature divine_intervention classes=cleric:10 uses=1 note="`cast` with level=free spends it."
  passive pays if=list:cleric,!slot:6
feature greater_divine_intervention classes=cleric:20 pool=divine_intervention
  remind="he casts Wish, and has no Divine Intervention for 2d4 long rests."
feature disciple_of_life classes=life:3
  passive heal_bonus=2+slot if=slotted
feature preserve_life classes=life:3 pool=channel_divinity area=30 hook=preserve_life
  note="Each target in order gets all that he can take."
feature blessed_healer classes=life:6
  on cast if=slotted,heals_other to=self heal=2+slot
feature supreme_healing classes=life:17
  passive highest if=healing,spell|name:divine_spark
"""

_DRUID = """
feature magician
  passive check=max(1,wis) if=skill:arcana|skill:nature
feature wild_shape classes=druid:2 cost=bonus to=self uses={2,6:3,17:4} temp=level
  remind="`set` the beast's ac, str, dex and con, and give its attacks with `action`. `clear` ends the form."
  then effect=wild_shape lasts=1h if=!level:4
  then effect=wild_shape lasts=2h if=level:4
  gives ends=incapacitated
  gives no=spells if=!level:18
  on effect_ends bearer remind="`set` his own ac, str, dex and con again."
  on short_rest regain=wild_shape
feature wild_companion classes=druid:2 to=self pool=wild_shape
  remind="a fey familiar comes until the next long rest; add it with `monster`."
feature wild_resurgence classes=druid:5 cost=free to=self once slot=amount needs=!left:wild_shape regain=wild_shape
  note="It spends a slot, of the level that amount= gives."
feature wild_resurgence_slot classes=druid:5 cost=free to=self uses=1 needs=left:wild_shape
  hook=first_slot_for_a_shape
feature elemental_fury classes=druid:7
  on dealt if=weapon|cantrip,!has:primal_strike,!has:potent_spellcasting once
  remind="add primal_strike or potent_spellcasting to his feature=."
feature primal_strike when=hitting named once if=weapon,own_turn choices=cold,fire,lightning,thunder
  extra=({1,15:2})d8[CHOICE] note="It is cold, unless the line says react=primal_strike@fire or the like."
  passive damage_bonus=({1,15:2})d8[cold] once if=attack,weapon,own_turn,!with:primal_strike
feature beast_spells classes=druid:18 note="Counted in Wild Shape."
feature archdruid classes=druid:20
  on initiative regain=wild_shape up_to
feature nature_magician classes=druid:20 cost=free to=self uses=1 needs=left:wild_shape hook=slot_for_shapes
  note="amount= uses of Wild Shape become one slot of twice that level."
feature circle_of_the_land_spells classes=land:3
  passive if=first_round,!has:arid_land,!has:polar_land,!has:temperate_land,!has:tropical_land
  remind="add arid_land, polar_land, temperate_land or tropical_land to his feature=."
feature arid_land prepares=blur:3,burning_hands:3,fire_bolt:3,fireball:5,blight:7,wall_of_stone:9
feature polar_land prepares=fog_cloud:3,hold_person:3,ray_of_frost:3,sleet_storm:5,ice_storm:7,cone_of_cold:9
feature temperate_land
  prepares=misty_step:3,shocking_grasp:3,sleep:3,lightning_bolt:5,freedom_of_movement:7,tree_stride:9
feature tropical_land prepares=acid_splash:3,ray_of_sickness:3,web:3,stinking_cloud:5,polymorph:7,insect_plague:9
feature lands_aid classes=land:3 pool=wild_shape area=10
  note="It heals the first target of his own side, and hurts those of other sides."
  then hook=first_only heal=({2,10:3,14:4})d6 if=other_friend
  then save=con half magical damage=({2,10:3,14:4})d6[necrotic] if=!other_friend
feature natural_recovery classes=land:6 uses=1 RECOVERS
  on short_rest pool=natural_recovery if=spent:slots hook=recover_slots
feature natural_recovery_spell classes=land:6 uses=1 note="`cast` a circle spell with level=free."
  passive pays if=prepared
feature natures_ward classes=land:10
  passive immune=poisoned
  passive resist=fire if=has:arid_land
  passive resist=cold if=has:polar_land
  passive resist=lightning if=has:temperate_land
  passive resist=poison if=has:tropical_land
feature natures_sanctuary classes=land:14 to=self pool=wild_shape lasts=1m
  gives ends=incapacitated remind="his side has cover=half in the cube, and the resistance of his Nature's Ward."
"""

_SORCERER = """
feature innate_sorcery classes=sorcerer cost=bonus to=self uses=2 lasts=1m
  gives dc=+1 advantage=attack if=spell
feature sorcery_points classes=sorcerer:2 uses=level
feature font_of_magic classes=sorcerer:2 cost=bonus to=self pool=sorcery_points hook=slot_for_points
  spend=amount+1+min(1,amount/3) note="Sorcery points become a slot, of the level that amount= gives."
feature convert_slot classes=sorcerer:2 cost=free to=self slot=amount needs=spent:sorcery_points
  regain=sorcery_points:amount note="A slot, of the level that amount= gives, becomes sorcery points."
feature metamagic classes=sorcerer:2 note="List his options in feature=, and name one with react= as he casts."
feature careful_spell METAMAGIC note="It spares the first targets of his own side."
  on targeting if=with:careful_spell,save,other_friend hook=careful cancel
feature distant_spell METAMAGIC remind="the range is doubled, or 30 feet in place of touch."
feature empowered_spell when=casting named pool=sorcery_points
  remind="as many damage dice as his Charisma modifier may be rolled again; give the faces that stand."
feature extended_spell METAMAGIC remind="the spell lasts twice as long, up to a day."
  on cast if=with:extended_spell hook=ease_concentration
feature heightened_spell METAMAGIC spend=2 note="It is for the first foe who is named."
  on targeting if=with:heightened_spell,save,!other_friend hook=first_only edge=disadvantage
  remind="his later saves against this spell have disadvantage too."
feature quickened_spell METAMAGIC spend=2 remind="no other spell above a cantrip in this turn, before or after."
feature seeking_spell when=missing if=spell pool=sorcery_points reroll
feature subtle_spell METAMAGIC remind="it needs no words or gestures, so none can see it being cast."
feature transmuted_spell METAMAGIC choices=acid,cold,fire,lightning,poison,thunder retype=CHOICE
  if=type:acid|type:cold|type:fire|type:lightning|type:poison|type:thunder note="react=transmuted_spell@cold."
feature twinned_spell METAMAGIC if=with:twinned_spell
feature sorcerous_restoration classes=sorcerer:5 cost=free to=self uses=1 regain=sorcery_points:level/2
  on short_rest pool=sorcerous_restoration if=spent:sorcery_points regain=sorcery_points:level/2
feature sorcery_incarnate classes=sorcerer:7 cost=bonus to=self pool=sorcery_points spend=2 needs=!left:innate_sorcery
  effect=innate_sorcery lasts=1m
  on cast if=!has:innate_sorcery hook=has_two_metamagics
  then remind="two Metamagic options on one spell need Innate Sorcery."
feature arcane_apotheosis classes=sorcerer:20
  passive remind="one Metamagic option in this turn is free; `set` the points back." if=has:innate_sorcery
feature draconic_resilience classes=draconic:3 note="Counted in hp=. It is his AC unless ac= gives another."
feature elemental_affinity classes=draconic:6 cost=free named to=self choices=fire,acid,cold,lightning,poison
  gives resist=CHOICE
  gives damage_bonus=cha if=casting,type:CHOICE,!with:elemental_affinity
  on casting,taking if=!has:elemental_affinity once remind="`use` it once with choice= to say his type."
feature dragon_wings classes=draconic:14 cost=bonus to=self uses=1 lasts=1h
  gives remind="he flies 60 feet."
feature restore_dragon_wings classes=draconic:14 cost=free to=self pool=sorcery_points spend=3 needs=spent:dragon_wings
  regain=dragon_wings
feature dragon_companion classes=draconic:18 uses=1
  on cast if=name:summon_dragon remind="he may let it last a minute without concentration."
"""

_WARLOCK = """
feature magical_cunning classes=warlock:2 cost=free to=self uses=1 hook=magical_cunning note="It takes a minute."
feature contact_patron classes=warlock:9 uses=1 prepares=contact_other_plane
  on failing if=name:contact_other_plane,!slotted succeed
feature mystic_arcanum_6 classes=warlock:11 uses=1
  passive pays if=list:warlock,slot:6,!slot:7
  on cast if=with:mystic_arcanum_6 remind="it is only for the one spell that he picked, but pays for any warlock spell of level 6."
feature mystic_arcanum_7 classes=warlock:13 uses=1
  passive pays if=list:warlock,slot:7,!slot:8
  on cast if=with:mystic_arcanum_7 remind="it is only for the one spell that he picked, but pays for any warlock spell of level 7."
feature mystic_arcanum_8 classes=warlock:15 uses=1
  passive pays if=list:warlock,slot:8,!slot:9
  on cast if=with:mystic_arcanum_8 remind="it is only for the one spell that he picked, but pays for any warlock spell of level 8."
feature mystic_arcanum_9 classes=warlock:17 uses=1
  passive pays if=list:warlock,slot:9
  on cast if=with:mystic_arcanum_9 remind="it is only for the one spell that he picked, but pays for any warlock spell of level 9."
feature eldritch_master classes=warlock:20 note="Counted in Magical Cunning."
feature dark_ones_blessing classes=fiend:3 cost=free named to=self temp=max(1,cha+level)
  on felled if=!other_friend to=self temp=max(1,cha+level)
  on dropping whose=foe if=!other_giver remind="`use` it if that foe falls within 10 feet of him."
feature dark_ones_own_luck classes=fiend:6 when=failing if=natural:1 uses=max(1,cha) add=1d10
feature fiendish_resilience classes=fiend:10 cost=free named to=self
  choices=fire,acid,bludgeoning,cold,lightning,necrotic,piercing,poison,psychic,radiant,slashing,thunder
  gives resist=CHOICE
  on taking if=!has:fiendish_resilience once remind="`use` it once with choice= to say which type he resists."
feature hurl_through_hell classes=fiend:14 when=hit once if=other_alive uses=1 save=cha
  then damage=8d10[psychic] if=!other_is:fiend
  then effect=hurl_through_hell,incapacitated until=end:self
  gives remind="he is on another plane, out of reach."
feature restore_hurl_through_hell classes=fiend:14 cost=free to=self slot=1 needs=spent:hurl_through_hell
  regain=hurl_through_hell
"""

_INVOCATIONS = """
feature agonizing_blast note="For another cantrip: define passive agonizing_blast damage_bonus=cha if=name:NAME."
  passive damage_bonus=cha if=name:eldritch_blast
feature armor_of_shadows to=self cast=mage_armor
feature ascendant_step to=self cast=levitate
feature devils_sight
  passive remind="he sees 120 feet through any darkness." if=first_round
feature devouring_blade
  passive attacks=3
feature eldritch_mind
  passive advantage=concentration
feature eldritch_smite when=hitting once if=weapon,!ranged_weapon slot=1 extra=(1+min(5,ceil(level/2)))d8[force]
  on hit if=with:eldritch_smite,other_alive,other_size:huge effect=prone
feature eldritch_spear
  passive remind="his cantrip reaches 30 feet further for each of his levels." if=first_round
feature fiendish_vigor to=self cast=false_life
  passive highest if=name:false_life,!slotted
feature gaze_of_two_minds cost=bonus
  remind="until his next turn ends he has that creature's senses, and within 60 feet may cast from its place."
feature gift_of_the_depths uses=1 cast=water_breathing
  passive remind="he swims at his speed and breathes water." if=first_round
feature gift_of_the_protectors when=dropping uses=1 survive=1 note="Those of his side are taken to be on the page."
  on dropping whose=ally pool=gift_of_the_protectors to=subject survive=1
feature investment_of_the_chain_master cost=bonus to=self
  remind="the familiar attacks, with his save DC and necrotic or radiant damage if he likes."
  passive remind="his reaction can give the familiar resistance to some damage." if=first_round
feature lifedrinker when=hitting named once if=weapon,!ranged_weapon choices=necrotic,psychic,radiant extra=1d6[CHOICE]
  note="It is necrotic, unless the line says react=lifedrinker@psychic or the like."
  passive damage_bonus=1d6[necrotic] once if=attack,weapon,!ranged_weapon,!with:lifedrinker
  on hit if=weapon,!ranged_weapon,!unhurt remind="once a turn he may spend a hit die, and `heal` by it."
feature mask_of_many_faces to=self cast=disguise_self
feature master_of_myriad_forms to=self cast=alter_self
feature misty_visions cast=silent_image
feature one_with_shadows to=self cast=invisibility remind="only in dim light or darkness."
feature otherworldly_leap cost=bonus to=self cast=jump
feature pact_of_the_blade when=hitting named if=weapon,!ranged_weapon choices=necrotic,psychic,radiant retype=CHOICE
  note="His melee weapon is taken to be the pact weapon. react=pact_of_the_blade@radiant changes the type."
  passive weapon_modifier=cha if=weapon,!ranged_weapon
feature pact_of_the_chain cast=find_familiar
  passive remind="he may give up an attack so that his familiar makes one." if=first_round
feature pact_of_the_tome note="List its spells in spells=."
feature repelling_blast
  on hit if=name:eldritch_blast,other_alive,other_size:large remind="the target can be pushed 10 feet."
feature thirsting_blade
  passive attacks=2
feature visions_of_distant_realms cast=arcane_eye
feature whispers_of_the_grave cast=speak_with_dead
feature witch_sight
  on attacking,attacked if=other_has:invisible remind="within 30 feet he sees the foe; cancel the edge with adv or dis."
"""

_WIZARD = """
feature arcane_recovery classes=wizard uses=1 RECOVERS
  on short_rest pool=arcane_recovery if=spent:slots hook=recover_slots
feature spell_mastery classes=wizard:18 note="`cast` either of his two spells with level=free."
  passive pays if=list:wizard,!slot:3
  on cast if=with:spell_mastery remind="it is only for his two spells, but pays for any wizard spell of level 1 or 2."
feature signature_spells classes=wizard:20 uses=2 per=short note="`cast` each of his two spells with level=free."
  passive pays if=list:wizard,slot:3,!slot:4
  on cast if=with:signature_spells
  remind="it is for each of his two spells once, but pays for any wizard spell of level 3."
feature potent_cantrip classes=evoker:3
  passive half if=cantrip
feature sculpt_spells classes=evoker:6 note="It spares the first targets of his own side."
  on targeting if=casting,school:evocation,save,other_friend hook=sculpt cancel
feature empowered_evocation classes=evoker:10
  passive damage_bonus=int if=casting,school:evocation,!with:empowered_evocation
feature overchannel classes=evoker:14 when=casting named if=slotted,!slot:6
  note="The effect of this name counts its uses until a long rest."
  passive highest if=with:overchannel,!healing
  on cast if=with:overchannel to=self hook=overchannel
"""

_REPEATED = {
    "BARD_DIE": "{6,5:8,10:10,15:12}",
    "COUNTERCHARM": "cost=reaction if=save,natural:1,against:charmed|against:frightened hook=reroll_with_advantage",
    "CUTS": "cost=reaction pool=bardic_inspiration",
    "METAMAGIC": "when=casting named pool=sorcery_points one_of=metamagic:{1,7:2}",
    "RECOVERS": 'cost=free to=self choices=5,4,3,2,1 hook=recover_slots note="The highest slots first, up to choice=."',
}


def _written_out(text: str) -> str:
    for short, keys in _REPEATED.items():
        text = text.replace(short, keys)
    return text


CASTING_FEATURES = tuple(map(_written_out, (_BARD, _CLERIC, _DRUID, _SORCERER, _WARLOCK, _INVOCATIONS, _WIZARD)))
