"""What the encounters of The King in Yellow do, in the notation of `ScriptedRun`."""

LOCATIONS = """
[administration]
201 | pay, sees 2, take marksman | money-5 +skill
201 | decline | nothing
202 | luck+0=1 | money+2
202 | luck+0=0 | money-1
203 | lore-1=2 | money+2
203 | lore-1=0 | nothing
204 | will-2=1 | money+4
204 | will-2=0 | sanity-2 money+4

[arkham_asylum]
201 | will-2=1 | +retainer
201 | will-2=0 | nothing
202 | choose 2 | sanity-4 clues+2
202 | decline | nothing
202 | choose 3 | sanity-6 clues+3
203 | lore-1=1 | clues+1
203 | lore-1=0 | nothing
204 | will-1=1 | clues+2
204 | will-1=0 | sanity-1

[bank_of_arkham]
201 | accept | sanity-1 money+12 +bank_loan
201 | decline | nothing
202 | pay 2, die 4 5 | sanity-2 +blessing
202 | pay 3, die 4 4 1 | sanity-3
202 | decline | nothing
203 | fight-2=1 | +blessing
203 | fight-2=0 | stamina-1
204 | pay, luck-2=1 | money-1 +unique
204 | pay, luck-2=0 | money-1
204 | decline | nothing

[black_cave]
201 | fight-2=1, sees 1 | +rifle
201 | fight-2=0 | nothing
202 | lore-2=1 | +spell
202 | lore-2=0, monster | nothing
203 | fight-1=1 | +common
203 | fight-1=0 | stamina-1
204 | speed-2=2, sees 2, take find_gate | +spell
204 | speed-2=0 | nothing

[curiositie_shoppe]
201 | pay 2, sees 2, take map_of_arkham | money-2 +common
201 | decline | nothing
202 | choose 2, sees 1 | +common
202 | choose 3, sees 1 | nothing
203 | luck-1=1 | +rifle
203 | luck-1=0 | nothing
204 | lore-1=1 | +common
204 | lore-1=0 | stamina-1

[general_store]
201 | lore-2=2 | money+2
201 | lore-2=0, luck-2=1 | nothing
201 | lore-2=0, luck-2=0 | money-5 jailed
202 | will+0=2, sees 2 | money+2
202 | will+0=3, sees 3 | money+6
202 | will+0=0 | nothing
203 | accept, choose knife, accept, choose old_journal, decline | money+2 -knife -old_journal
203 | accept, choose motorcycle, decline | money+2 -motorcycle
203 | decline | nothing
204 | luck-1=1 | money+2
204 | luck-1=0 | @rivertown

[graveyard]
201 | will-2=1, accept, card black_cave 203, fight-1=1 | clues+2 @black_cave +common
201 | will-2=1, decline | nothing
201 | will-2=0 | sanity-2
202 | nothing
203 | sneak-2=1 | clues+2
203 | sneak-2=0 | delayed
204 | clues+1

[hibbs_roadhouse]
201 | will+0=2, sees 2, buy map_of_arkham, buy dark_cloak | money-4 +common +common
201 | will+0=1, sees 1, decline | nothing
201 | will+0=0 | nothing
202 | choose gain_money | money+1
202 | choose draw_common, sees 2, take map_of_arkham | +common
203 | speed-1=1 | money+2
203 | speed-1=0, pay | money-5
203 | speed-1=0, decline | stamina-9
204 | luck+0=1 | money+2
204 | luck+0=0 | nothing

[historical_society]
201 | fight cultist, attack, combat+1=1 | +trophy:cultist +spell
201 | monster | nothing
202 | will-2=2, sees 2, take marksman | +skill
202 | will-2=0 | +curse
203 | lore-1=1 | +spell
203 | lore-1=0 | clues-2
204 | choose luck, luck+0=1 | +skill
204 | choose speed, speed+0=0 | nothing

[independence_square]
201 | fight cultist, attack, combat+1=1, accept, die 5, accept | +trophy:cultist +eric_colt
201 | fight cultist, attack, combat+1=1, accept, die 4, accept | +trophy:cultist +unique
201 | fight cultist, attack, combat+1=1, decline | +trophy:cultist
201 | monster | nothing
202 | lore-2=1 | +unique
202 | lore-2=0 | nothing
203 | sneak-2=1 | clues+2
203 | sneak-2=0, monster | nothing
204 | speed-1=1 | clues+1
204 | speed-1=0 | nothing

[inner_sanctum]
201 | lore-1=1 | clues+2 +spell
201 | lore-1=0 | nothing
202 | speed-2=1, accept | +enchanted_knife
202 | speed-2=1, decline | nothing
202 | speed-2=0 | stamina-2
203 | will-1=1, sees 1, accept, choose 0 clues 0 spells | money-5 +unique
203 | will-1=1, sees 1, accept, choose 3 clues 0 spells | clues-3 +unique
203 | will-1=2, sees 2, accept, choose alien_statue gate_box, choose 1 clues 2 spells
    | money-1 clues-1 -heal -wither +unique +unique
203 | will-1=1, sees 1, decline | nothing
203 | will-1=0 | nothing
204 | accept, will+0=1 | clues+1
204 | accept, will+0=0 | sanity-1
204 | decline | nothing

[library]
201 | lore-1=1, accept | +unique
201 | lore-1=1, decline | nothing
201 | lore-1=0 | nothing
202 | nothing
203 | will+0=1 | +spell
203 | will+0=0 | sanity-1
204 | accept | delayed +necronomicon
204 | decline | delayed

[mas_boarding_house]
201 | fight+1=1 | stamina+1
201 | fight+1=0 | stamina+2 delayed
202 | speed+0=1 | nothing
202 | speed+0=0 | lost
203 | sneak-1=1 | stamina+2
203 | sneak-1=0 | stamina-1
204 | luck-1=1 | stamina+1
204 | luck-1=0 | sanity-1 stamina+1

[newspaper]
201 | pay | clues-1 +retainer
201 | decline | nothing
202 | sneak-3=1 | clues+2
202 | sneak-3=0 | money-5 jailed
203 | accept | money+5 delayed
203 | decline | nothing
204 | nothing

[police_station]
201 | lore-1=1 | clues+1
201 | lore-1=0 | nothing
202 | lore-1=1 | clues+2
202 | lore-1=0 | delayed
203 | luck+1=2, sees 2, take map_of_arkham | +common
203 | luck+1=0 | nothing
204 | fight-1=1, accept | +rifle
204 | fight-1=1, decline | nothing
204 | fight-1=0 | stamina-1

[river_docks]
201 | nothing
202 | luck-1=1 | +common
202 | luck-1=0 | money-5 jailed
203 | fight-2=1 | +common
203 | fight-2=0 | nothing
204 | fight-2=1 | +common
204 | fight-2=0 | stamina-1

[science_building]
201 | accept, fight-2=1 | +unique
201 | accept, fight-2=0 | stamina-2
201 | decline | nothing
202 | accept, choose knife, die 5 6, accept, sees 2, take gate_box | -knife +unique
202 | accept, choose motorcycle, die 4 4 4 4 | -motorcycle
202 | decline | nothing
203 | speed+0=1 | nothing
204 | sneak-1=1 | +petrifying_solution
204 | sneak-1=0 | delayed

[silver_twilight_lodge]
201 | choose 3, die 5 4 1, accept | sanity-2 +silver_twilight_membership
201 | choose 2, die 5 6, decline | nothing
201 | choose 2, die 4 4 | sanity-2
201 | decline | nothing
202 | sneak-2=1 | clues+2
202 | sneak-2=0 | @french_hill
203 | luck-1=1 | clues+2
203 | luck-1=0 | nothing
204 | fight-3=1 | nothing
204 | fight-3=0 | lost

[south_church]
201 | fight-2=1 | sanity+1
201 | fight-2=0 | stamina-2
202 | decline | nothing
203 | fight-1=1 | nothing
203 | fight-1=0 | +curse
204 | fight-2=1 | sanity+2
204 | fight-2=0 | sanity-9

[st_marys_hospital]
201 | accept, die 5 6 5 1 1 1 1 1 1 4 | clues+3
201 | decline | nothing
202 | will-2=1 | clues+2
202 | will-2=0 | stamina-1
203 | sneak-3=2 | clues+2
203 | sneak-3=0 | nothing
204 | lore+0=1 | clues+1
204 | lore+0=0 | nothing

[the_unnamable]
201 | will-2=2 | clues+2
201 | will-2=0, choose lose_stamina | stamina-1
201 | will-2=0, choose lose_sanity | sanity-1
202 | accept, speed-3=1 | +unique
202 | accept, speed-3=0 | stamina-1
202 | decline | nothing
203 | will-2=1 | clues+1
203 | will-2=0 | sanity-1 clues+1
204 | sees 1, choose take_enchanted_knife | +enchanted_knife +curse
204 | sees 1, choose gain_clues | clues+1

[train_station]
201 | accept, speed-3=1, accept | +unique
201 | accept, speed-3=1, decline | nothing
201 | decline | nothing
202 | fight-2=0 | stamina-1
202 | fight-2=1 | +common
202 | fight-2=2 | +unique
203 | accept | sanity-2 +common
203 | decline | nothing
204 | luck+1=1, sees 2, accept | money-7 +unique +common
204 | luck+1=1, sees 2, decline | nothing
204 | luck+1=0 | nothing

[unvisited_isle]
201 | fight cultist, attack, combat+1=1, accept, choose draw_ally | +trophy:cultist +eric_colt
201 | fight cultist, attack, combat+1=1, accept, choose draw_spell | +trophy:cultist +spell
201 | fight cultist, attack, combat+1=0, attack, combat+1=1 | stamina-1 +trophy:cultist
201 | monster | nothing
202 | sneak-2=1 | clues+2
202 | sneak-2=0, monster | clues+1
203 | fight cultist, attack, combat+1=0, attack, combat+1=1, accept
    | stamina-1 +trophy:cultist +spell
203 | monster | nothing
204 | lore-1=1 | clues+1
204 | lore-1=0 | nothing

[velmas_diner]
201 | sneak-1=1, choose gain_clues | clues+1
201 | sneak-1=1, choose gain_money | money+1
201 | sneak-1=0 | nothing
202 | luck+0=1 | nothing
202 | luck+0=0 | money-5 jailed
203 | nothing
204 | fight+1=1 | nothing
204 | fight+1=0 | stamina-1

[witch_house]
201 | sees 1, pay, lore-2=1 | sanity-2 +necronomicon +spell
201 | sees 1, pay, lore-2=0 | +necronomicon
201 | sees 1, decline | +necronomicon
202 | luck-2=1 | +spell
202 | luck-2=0, monster | nothing
203 | fight-2=1 | +eric_colt
203 | fight-2=0, monster | nothing
204 | will+0=1 | clues+1
204 | will+0=0 | sanity-1 clues+1

[woods]
201 | sneak-1=1 | +rifle
201 | sneak-1=0 | stamina-2
202 | will+0=0 | nothing
202 | will+0=1, decline | money+1
202 | will+0=1, accept, will-1=1, accept, will-2=1, decline | money+3
202 | will+0=1, accept, will-1=1, accept, will-2=0 | money+2 sanity-2
203 | luck+1=1 | money+3
203 | luck+1=0 | stamina-2
204 | sees 1 | +common

[ye_olde_magick_shoppe]
201 | sees 1, buy alien_statue | money-3 +unique
201 | sees 1, decline | nothing
202 | sees 2, take find_gate | +spell
203 | sees 1, choose nothing | nothing
203 | sees 1, choose buy | money-5 +unique
203 | sees 1, choose take_alien_statue | +unique +curse
204 | accept, will-2=1, accept | +unique
204 | accept, will-2=1, decline | nothing
204 | accept, will-2=0 | money-5 jailed
204 | decline | nothing
"""

WORLDS = """
[abyss]
202 | will-1=1 | nothing
202 | will-1=0 | sanity-1
205 | fight+0=1 | nothing
205 | fight+0=0, fight+0=0, fight+0=1 | stamina-2
206 | choose reduce_sanity | sanity-9
206 | choose reduce_stamina | stamina-9
216 | choose reduce_sanity | sanity-9 stamina-9
218 | speed-1=1 | nothing
218 | speed-1=0 | lost

[city_of_the_great_race]
207 | will+1=1 | nothing
207 | will+1=0 | sanity-1
210 | lore-2=1 | returned
210 | lore-2=0 | delayed
211 | will+0=1 | sanity+2
211 | will+0=0 | nothing
219 | will-2=1 | nothing
219 | will-2=0 | sanity-2
220 | sanity-1 delayed
222 | nothing

[great_hall_of_celeano]
202 | clues+2 delayed
203 | speed-1=3, sees 1, sees 1, sees 1 | +necronomicon
203 | speed-1=2, sees 1, sees 1 | nothing
203 | speed-1=0 | nothing
204 | accept, lore-3/2=2 | +words_of_binding
204 | accept, lore-3/2=1 | sanity-4
204 | decline | nothing
207 | pay 1 | -old_journal +unique
207 | decline | nothing
209 | decline | nothing
212 | will-1=1 | nothing
212 | will-1=0 | delayed

[other]
201 | will-2=1 | clues+3
201 | will-2=0 | sanity-1 stamina-1
202 | die 1, pay | clues-5
202 | die 1, decline | devoured
202 | die 2 | nothing
203 | luck-1=1 | nothing
203 | luck-1=0 | sanity-1 stamina-2
204 | monster | nothing
205 | will+0=1 | nothing
205 | will+0=0 | delayed
206 | sanity-2
207 | sanity-1 clues+2
208 | delayed
209 | lore-2=2 | clues+2
209 | lore-2=0 | nothing
210 | nothing
211 | fight+1=1 | stamina+1
211 | fight+1=0 | nothing
212 | choose lose_stamina | stamina-1
212 | choose check_will, will-2=1 | nothing
212 | choose check_will, will-2=0 | sanity-2
213 | nothing
214 | fight+0=1 | nothing
214 | fight+0=0 | lost
215 | choose lose_stamina | stamina-1
215 | choose lose_sanity | sanity-1
216 | monster | nothing
217 | will+0=1 | clues+1
217 | will+0=0 | sanity-1 clues+1
218 | nothing
219 | choose gain_sanity | sanity+1 stamina+1 delayed
219 | choose check_luck, luck-1=1 | nothing
219 | choose check_luck, luck-1=0 | sanity-1 stamina-1
220 | pay | -old_journal
220 | decline | clues-5 delayed
221 | luck+0=1 | nothing
221 | luck+0=0, monster | nothing
222 | sneak-2=1 | nothing
222 | sneak-2=0 | stamina-1
223 | speed-1=1 | nothing
223 | speed-1=0, monster | nothing
224 | speed+0=1 | nothing
224 | speed+0=0 | sanity-9

[plateau_of_leng]
208 | luck-2=1 | +unique
208 | luck-2=0 | nothing
209 | fight-1=1 | nothing
209 | fight-1=0 | clues-2
211 | pay | stamina+2 -old_journal
211 | decline | stamina-1
214 | speed-2=1 | nothing
214 | speed-2=0 | stamina-1
215 | luck-1=1 | nothing
215 | luck-1=0, monster | nothing
218 | will-3=1 | nothing
218 | will-3=0 | sanity-1

[rlyeh]
213 | clues-3
214 | lore-1=1 | clues+1
214 | lore-1=0 | nothing
217 | lore-2/2=2 | +eric_colt
217 | lore-2/2=1 | nothing
219 | nothing
221 | accept, lore-3=1 | +deathless_secret
221 | accept, lore-3=0 | devoured
221 | decline | nothing

[the_dreamlands]
201 | will+0=1 | nothing
201 | will+0=0 | clues-5
204 | choose gain_sanity | sanity+1
204 | choose gain_stamina | stamina+1
206 | will-2=1 | +blessing
206 | will-2=0 | nothing
208 | +spell
210 | choose lose_sanity | sanity-2
210 | choose lose_stamina | stamina-1
212 | sneak-1=1 | clues+1
212 | sneak-1=0 | nothing
213 | will-2=1 | nothing
213 | will-2=0 | sanity-1 stamina-1
215 | will-1=1 | nothing
215 | will-1=0 | sanity-2
216 | delayed
221 | sanity+1
222 | will-2=2 | nothing
222 | will-2=0 | nothing
223 | sanity-1

[yuggoth]
201 | accept | clues+3 delayed
201 | decline | nothing
203 | luck-2=1 | nothing
203 | luck-2=0 | stamina-2
205 | speed+0=1 | nothing
205 | speed+0=0 | stamina-3
220 | nothing
223 | choose lose_sanity | sanity-2
223 | choose delayed | delayed
224 | lore+0=1 | sanity-1 clues+1
224 | lore+0=0 | nothing
"""
