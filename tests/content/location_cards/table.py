"""What every location encounter does, branch by branch, in the notation of `ScriptedRun`."""

LOCATIONS = """
[arkham_asylum]
1 | lore+0=0 | sanity-1 clues+1
1 | lore+0=1 | clues+2
1 | lore+0=2 | clues+2
1 | lore+0=3 | clues+3
1 | lore+0=4 | clues+3
2 | speed-1 | +unique | @downtown
3 | sneak-1 | @downtown | jailed money-5
4 | decline | nothing
4 | accept, lore-1 | +spell | nothing
5 | will-1/2 | +skill | choose lose_clues: clues-4
5 | will-1/2=0, choose discard_spells | -heal -wither
5 | will-1/2=0, choose discard_skills | -stealth
6 | lore-2 | clues+2 | stamina-1
7 | decline | sanity+2 loses_turn
7 | accept, fight-2 | nothing | sanity+2 loses_turn

[bank_of_arkham]
1 | move newspaper, card newspaper 2 | @newspaper money+5
1 | move uptown | @uptown
2 | decline | nothing
2 | pay, luck-1 | money-2 +unique | money-2 +common
3 | attack, combat-1 | nothing | money-11
4 | luck-2 | +blessing | +curse
5 | speed-1 | money+2 | nothing
6 | sanity-1
7 | money+5 sanity-1

[independence_square]
1 | stamina+1
2 | will-1 | +anna_kaslow clues+2 | nothing
3 | will-1 | nothing | sanity-1 stamina-1
4 | luck-2 | nothing | discard knife: -knife
5 | fight-1 | nothing | @downtown
6 | decline | nothing
6 | accept, luck-1 | sees 1, buy alien_statue: money-4 +unique | +curse stamina-1
6 | accept, luck-1=1, sees 1, decline | nothing
7 | luck-1 | clues+2 +spell stamina-1 | @yuggoth delayed loses_turn doom+1 +gate@independence_square

[hibbs_roadhouse]
1 | decline | nothing
1 | pay | clues-3 +ryan_dean +common
2 | luck-1 | money+5 | money-3
3 | decline | nothing
3 | accept | +whiskey
4 | monster | nothing
5 | sees 3, decline | nothing
5 | sees 3, buy rifle, decline | money-7 +rifle
5 | sees 3, buy map_of_arkham, buy dark_cloak | money-6 +common +common
6 | will-1 | clues+2 | choose lose_money: @easttown money-11
6 | will-1=0, choose discard_items, discard knife | @easttown -knife
7 | luck-1 | nothing | money-11

[police_station]
1 | will-1 | clues+1 | @easttown sanity-1
2 | luck-1 | nothing | stamina-2
3 | will-1 | clues+2 | nothing
4 | decline | -knife
4 | pay | money-5
5 | luck-1=1, decline | nothing
5 | luck-1 | accept: +revolver_38 | nothing
6 | luck-2 | +unique | nothing
7 | sneak+0 | +research_materials | nothing

[velmas_diner]
1 | decline | nothing
1 | pay 1, gain 0 sanity 1 stamina | money-1 stamina+1
1 | pay 6, gain 2 sanity 4 stamina | money-6 sanity+2 stamina+4
2 | decline | nothing
2 | accept | +food
3 | decline | nothing
3 | pay | money-1 stamina+2
4 | luck-1 | +blessing | +curse
5 | will-2 | money+5 | nothing
6 | luck-1 | nothing | stamina-2
7 | decline | nothing
7 | accept, sneak-1 | die 4: money+4 | @easttown

[silver_twilight_lodge]
1 | lore-1 | sees 2, take voice_of_ra: +spell | nothing
2 | decline | nothing
2 | accept, fight-1 | +ruby_standish +unique | nothing
3 | luck-1 | nothing | +curse
4 | decline, will-1 | @french_hill | stamina-3 @french_hill
4 | pay | money-3 +silver_twilight_membership
5 | lore-1 | clues+3 | clues-5 @french_hill
6 | decline, will-1 | @french_hill | stamina-3 @french_hill
6 | pay | money-3 +silver_twilight_membership
7 | sneak-2 | die 5 4: +unique +common | nothing
7 | sneak-2=1, die 6 5 | +unique +unique
7 | sneak-2=1, die 1 4 | +common +common

[inner_sanctum]
1 | luck-2 | take elder_sign: +elder_sign | nothing
3 | decline | nothing
3 | choose 1 | clues+1 sanity-1
3 | choose 3 | clues+3 sanity-3
4 | decline | -silver_twilight_membership sanity-2
4 | pay | money-3
5 | luck-2 | nothing | +curse
6 | monster | nothing

[witch_house]
1 | lore-1 | +thomas_malone +spell | nothing
2 | luck-1 | +unique | nothing
3 | luck+0=0 | sanity-3
3 | luck+0=1 | delayed
3 | luck+0=2 | stamina-1
3 | luck+0=3 | stamina+3
3 | luck+0=4 | stamina+3
4 | sanity-1
5 | @yuggoth delayed loses_turn doom+1 +gate@witch_house +ghost@witch_house
6 | die 1 | clues+1 sanity-1
6 | die 6 | clues+6 sanity-6
7 | will-2 | +spell | discard knife, discard heal: -knife -heal

[river_docks]
1 | luck-1 | +spell | nothing
2 | luck-1 | +common +common | +common +common jailed money-5
3 | fight+0 | money+3 | @merchant_district stamina-1
3 | fight+0=3 | money+9
4 | will-1 | sanity-1 +unique | sanity-2 +unique
5 | speed-1 | nothing | sanity-1
6 | will+1 | nothing | lost
7 | luck-1 | +common | sanity-1 stamina-3

[the_unnamable]
1 | decline | nothing
1 | accept | sanity-2 +eric_colt
2 | decline | nothing
2 | accept, lore-1 | +spell | clues+2 delayed
3 | @yuggoth delayed loses_turn doom+1 +gate@the_unnamable +ghost@the_unnamable
4 | speed-1 | @merchant_district | stamina-2
5 | decline | nothing
5 | accept, luck-1 | +unique | sanity-1 stamina-2
6 | speed-1 | nothing | lost
7 | luck-1 | +unique | nothing

[unvisited_isle]
1 | +spell sanity-1
2 | sneak-1 | +john_legrasse | nothing
3 | will-1 | stamina-1 | stamina-1 sanity-1
4 | will-1 | nothing | +curse
5 | will-2 | nothing | sanity-3
6 | clues+1 sanity-1
7 | sneak-1 | clues+2 | nothing

[administration]
1 | lore-1 | money+5 | nothing
2 | clues+1
3 | will-1 | +retainer | nothing
4 | decline | nothing
4 | accept, lore-2 | +spell | +curse
5 | card arkham_asylum 6, lore-2 | @arkham_asylum clues+2 | @arkham_asylum stamina-1
6 | lore-1 | money+5 | nothing
7 | decline | nothing
7 | accept, will-2 | money+8 | jailed money-5

[library]
1 | will-1 | +necronomicon | @miskatonic_university
2 | will+0=0 | @miskatonic_university
2 | will+0=1, sees 2, take voice_of_ra | +spell
2 | will+0=2 | +unique
2 | will+0=3 | +unique
3 | lore-2 | die 4: clues+4 | sanity-2 stamina-2
4 | card the_dreamlands 46 | sanity-1
5 | sanity-1
6 | decline | @miskatonic_university
6 | pay | money-4
7 | luck-2 | money+5 | nothing

[science_building]
1 | +blessing
2 | fight-1 | +spell | discard knife: +spell -knife
3 | +unique @miskatonic_university
4 | decline | nothing
4 | accept | stamina-2 +william_brinton max_stamina+1
5 | decline | nothing
5 | accept, luck+0 | die 4, gain 1 sanity 3 stamina: sanity+1 stamina+3 | stamina+1
6 | luck-1 | decline: nothing | nothing
7 | decline | nothing
7 | accept, lore-2 | nothing | die 4: @st_marys_hospital stamina-4

[curiositie_shoppe]
1 | luck-2 | nothing | +curse
2 | fight-1 | nothing | card abyss 2: stamina+1
3 | choose search_common, buy tommy_gun | money-7 +tommy_gun
3 | choose search_unique, buy elder_sign | money-5 +elder_sign
3 | choose search_unique, decline | nothing
4 | luck-1 | nothing | discard heal: -heal
5 | sees 4, decline | nothing
5 | sees 4, buy rifle, buy alien_statue | money-11 +rifle +unique
6 | luck-1=1, sees 2, buy alien_statue, buy map_of_arkham | money-7 +common +unique
6 | luck-1=0, sees 1, buy map_of_arkham | money-2 +common
6 | luck-1 | sees 2, decline: nothing | sees 1, decline: nothing
7 | speed-1 | nothing | card graveyard 6: @graveyard sanity+2

[newspaper]
1 | move library, card library 5 | money+2 @library sanity-1
1 | move uptown | money+2 @uptown
2 | money+5
3 | +retainer
4 | +retainer
5 | lore-1 | clues+3 | nothing
6 | luck-1 | clues+1 | nothing
7 | sanity-1

[train_station]
1 | sneak-1 | +unique | jailed money-5
2 | speed-2 | +spell | die 4: sanity-4
3 | gain 1 sanity 1 stamina | sanity+1 stamina+1
3 | gain 2 sanity 0 stamina | sanity+2
4 | sees 1, decline | nothing
4 | sees 1, buy map_of_arkham | money-3 +common
5 | decline | nothing
5 | accept, move newspaper, card newspaper 2 | @newspaper money+5
6 | decline | nothing
6 | pay, luck-2 | money-3 +unique | money-3 +common
7 | luck-1 | +unique | die 4: stamina-4

[black_cave]
1 | luck+0=0, monster | sanity-1
1 | luck+0=1 | sanity-1
1 | luck+0=2 | +common
1 | luck+0=3 | +common
2 | sanity-1
3 | speed-1 | nothing | stamina-1
4 | monster | nothing
5 | lore-2 | nothing | stamina-1 delayed
6 | luck-2 | +tom_murphy | nothing
7 | decline | nothing
7 | accept, luck+0=0 | sanity-1 stamina-1
7 | accept, luck+0=1 | clues+1 sanity-1
7 | accept, luck+0=2 | +necronomicon
7 | accept, luck+0=3 | +necronomicon

[general_store]
1 | money+1
2 | nothing
3 | decline | nothing
3 | sell motorcycle | -motorcycle money+8
4 | sanity-1
5 | will-2 | sees 3, take dark_cloak: +common | nothing
6 | decline | nothing
6 | pay, lore-2 | money+4 | money-1
7 | +common

[graveyard]
1 | monster | nothing
2 | lore-1 | clues+1 sanity-1 | @rivertown
3 | attack, combat-2 | clues+1 +unique | die 4: stamina-4
4 | nothing
5 | luck-2 | decline: clues+2 | nothing
5 | luck-2=1, accept, move newspaper, card newspaper 2 | clues+2 @newspaper money+5
6 | sanity+2
7 | +trophy:ghost

[historical_society]
1 | decline | nothing
1 | accept, card woods 1, card woods 2, choose card 2, sneak-1=1 | @uptown
2 | decline | @southside
2 | pay, luck-1 | money-3 +spell | card the_dreamlands 46: money-3 sanity-1
3 | sneak-1 | sanity+1 | @southside +curse stamina-2
4 | luck-1/2 | +skill delayed | nothing
5 | sanity-1
6 | nothing
7 | decline | nothing
7 | accept, card black_cave 3, card black_cave 2, choose card 2 | @black_cave sanity-1

[mas_boarding_house]
1 | luck+0 | card the_dreamlands 46: sanity-1 | card abyss 2: stamina+1
2 | decline | nothing
2 | accept, card silver_twilight_lodge 3, card silver_twilight_lodge 5, choose card 5, lore-1=1 |
    @silver_twilight_lodge clues+3
3 | die 4 | stamina+4
4 | decline | nothing
4 | accept, will+0 | choose buy_common, sees 1, buy map_of_arkham: money-2 +common | delayed
4 | accept, will+0=1, choose buy_unique, sees 1, buy alien_statue | money-5 +unique
4 | accept, will+0=1, choose buy_unique, sees 1, decline | nothing
5 | +common
6 | luck-1 | nothing | choose lose_sanity: sanity-1
6 | luck-1=0, choose lose_stamina | stamina-1
7 | decline | nothing
7 | pay, gain 3 sanity 1 stamina | money-3 sanity+3 stamina+1

[south_church]
1 | sanity-1
2 | +blessing
3 | choose lose_money | money-6
3 | choose discard_items, discard knife, discard heal, discard wither | -knife -heal -wither
4 | decline | nothing
4 | accept | +holy_water
5 | luck+0=0 | @southside sanity-3
5 | luck+0=1 | @southside
5 | luck+0=2 | sanity+10
5 | luck+0=3 | sanity+10
6 | decline | nothing
6 | pay, die 5 | clues-1 doom-1
6 | pay, die 4 | clues-1
7 | speed-1 | @southside | stamina-2 @southside

[st_marys_hospital]
1 | clues-1
2 | attack, combat-1 | sanity-1 clues+1 | sanity-1 @uptown
3 | die 1 | stamina+1
3 | die 2 | stamina+2
3 | die 3 | stamina+3
3 | die 4 | nothing
3 | die 6 | nothing
4 | luck-1 | sanity+2 money+3 | @uptown sanity-2
5 | sneak-1 | +spell | nothing
6 | will-1 | +unique | @uptown sanity-1
7 | lore+0 | clues+1 | nothing

[woods]
1 | decline | nothing
1 | accept, luck+0=0 | sanity-1
1 | accept, luck+0=1 | +common
1 | accept, luck+0=2 | +unique
1 | accept, luck+0=3 | money+10
1 | accept, luck+0=4 | money+10
2 | sneak-1 | @uptown | stamina-2 @uptown
3 | sneak-2 | +shotgun | @uptown stamina-2
4 | luck-1 | nothing | discard knife, discard heal: -knife -heal stamina-2
5 | speed-2 | +duke max_sanity+1 | nothing
6 | @yuggoth delayed loses_turn doom+1 +gate@woods +ghost@woods
7 | decline | nothing
7 | accept, lore-2 | choose draw_skill: loses_turn +skill | loses_turn
7 | accept, lore-2=1, choose draw_spell | loses_turn +spell +spell
7 | accept, lore-2=1, choose gain_clues | loses_turn clues+4

[ye_olde_magick_shoppe]
1 | sanity-1
3 | decline | nothing
3 | pay, luck+0=0 | money-5
3 | pay, luck+0=1, die 4 3 | money+2
3 | pay, luck+0=2 | money-5 +unique +unique
3 | pay, luck+0=3 | money-5 +unique +unique
4 | lore-1 | nothing | +curse
5 | clues+1
6 | lore-1 | sees 1, buy alien_statue: money-3 +unique | nothing
6 | lore-1=1, sees 1, decline | nothing
7 | @uptown sanity-1
"""
