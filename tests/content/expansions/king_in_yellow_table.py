"""What the plain encounters of The King in Yellow do, in the notation of `ScriptedRun`."""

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
203 | lore-1=1 | clues+1
203 | lore-1=0 | nothing
204 | will-1=1 | clues+2
204 | will-1=0 | sanity-1

[bank_of_arkham]
201 | accept | sanity-1 money+2 +bank_loan
201 | decline | nothing
203 | fight-2=1 | +blessing
203 | fight-2=0 | stamina-1
204 | pay, luck-2=1 | money-1 +unique
204 | pay, luck-2=0 | money-1
204 | decline | nothing

[black_cave]
202 | lore-2=1 | +spell
202 | lore-2=0, monster | nothing
203 | fight-1=1 | +common
203 | fight-1=0 | stamina-1
204 | speed-2=2, sees 2, take find_gate | +spell
204 | speed-2=0 | nothing

[curiositie_shoppe]
201 | pay 2, sees 2, take map_of_arkham | money-2 +common
201 | decline | nothing
203 | luck-1=1 | +rifle
203 | luck-1=0 | nothing
204 | lore-1=1 | +common
204 | lore-1=0 | stamina-1

[general_store]
201 | lore-2=2 | money+2
201 | lore-2=0, luck-2=1 | nothing
201 | lore-2=0, luck-2=0 | money-5 jailed
204 | luck-1=1 | money+2
204 | luck-1=0 | @rivertown

[graveyard]
203 | sneak-2=1 | clues+2
203 | sneak-2=0 | delayed
204 | clues+1

[hibbs_roadhouse]
202 | choose gain_money | money+1
202 | choose draw_common, sees 2, take map_of_arkham | +common
203 | speed-1=1 | money+2
203 | speed-1=0, pay | money-5
203 | speed-1=0, decline | stamina-9
204 | luck+0=1 | money+2
204 | luck+0=0 | nothing

[historical_society]
202 | will-2=2, sees 2, take marksman | +skill
202 | will-2=0 | +curse
203 | lore-1=1 | +spell
203 | lore-1=0 | clues-2

[independence_square]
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
204 | accept, will+0=1 | clues+1
204 | accept, will+0=0 | sanity-1
204 | decline | nothing

[library]
201 | lore-1=1, accept | +unique
201 | lore-1=1, decline | nothing
201 | lore-1=0 | nothing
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
204 | sneak-1=1 | +petrifying_solution
204 | sneak-1=0 | delayed

[silver_twilight_lodge]
202 | sneak-2=1 | clues+2
202 | sneak-2=0 | @french_hill
203 | luck-1=1 | clues+2
203 | luck-1=0 | nothing

[south_church]
201 | fight-2=1 | sanity+1
201 | fight-2=0 | stamina-2
203 | fight-1=1 | nothing
203 | fight-1=0 | +curse
204 | fight-2=1 | sanity+2
204 | fight-2=0 | sanity-9

[st_marys_hospital]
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

[train_station]
202 | fight-2=0 | stamina-1
202 | fight-2=1 | +common
202 | fight-2=2 | +unique
203 | accept | sanity-2 +common
203 | decline | nothing

[unvisited_isle]
202 | sneak-2=1 | clues+2
202 | sneak-2=0, monster | clues+1
204 | lore-1=1 | clues+1
204 | lore-1=0 | nothing

[velmas_diner]
201 | sneak-1=1, choose gain_clues | clues+1
201 | sneak-1=1, choose gain_money | money+1
201 | sneak-1=0 | nothing
202 | luck+0=1 | nothing
202 | luck+0=0 | money-5 jailed
204 | fight+1=1 | nothing
204 | fight+1=0 | stamina-1

[witch_house]
202 | luck-2=1 | +spell
202 | luck-2=0, monster | nothing
203 | fight-2=1 | +eric_colt
203 | fight-2=0, monster | nothing
204 | will+0=1 | clues+1
204 | will+0=0 | sanity-1 clues+1

[woods]
201 | sneak-1=1 | +rifle
201 | sneak-1=0 | stamina-2
203 | luck+1=1 | money+3
203 | luck+1=0 | stamina-2

[ye_olde_magick_shoppe]
202 | sees 2, take find_gate | +spell
204 | accept, will-2=1, accept | +unique
204 | accept, will-2=1, decline | nothing
204 | accept, will-2=0 | money-5 jailed
204 | decline | nothing
"""

WORLDS = """
[abyss]
202 | will-1=1 | nothing
202 | will-1=0 | sanity-1
206 | choose reduce_sanity | sanity-9
206 | choose reduce_stamina | stamina-9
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
212 | will-1=1 | nothing
212 | will-1=0 | delayed

[other]
201 | will-2=1 | clues+3
201 | will-2=0 | sanity-1 stamina-1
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
214 | lore-1=1 | clues+1
214 | lore-1=0 | nothing
217 | lore-2/2=2 | +eric_colt
217 | lore-2/2=1 | nothing
219 | nothing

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
223 | sanity-1

[yuggoth]
201 | accept | clues+3 delayed
201 | decline | nothing
205 | speed+0=1 | nothing
205 | speed+0=0 | stamina-3
220 | nothing
223 | choose lose_sanity | sanity-2
223 | choose delayed | delayed
224 | lore+0=1 | sanity-1 clues+1
224 | lore+0=0 | nothing
"""
