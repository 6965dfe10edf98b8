"""What the encounters of The Black Goat of the Woods do, in the notation of `ScriptedRun`."""

LOCATIONS = """
[administration]
101 | lore-2=2 | clues+2
101 | lore-2=0 | nothing
102 | delayed
103 | will-1=1 | +retainer
103 | will-1=0 | nothing
104 | pay, luck+0=0 | money-3
104 | pay, luck+0=1 | money-3 clues+1
104 | pay, luck+0=2 | money-3 +common
104 | decline | nothing

[arkham_asylum]
101 | pay 2, sees 2, take find_gate | clues-2 +spell
101 | decline | nothing
102 | sneak-1=1 | money+3
102 | sneak-1=0 | @downtown
103 | luck-2=1 | sanity+2
103 | luck-2=0 | stamina-2
104 | sanity-1

[bank_of_arkham]
101 | pay | money-5 +retainer
101 | decline | nothing
102 | pay | sanity+1 money-3
102 | decline | nothing
103 | luck+0=1 | clues+1
103 | luck+0=0 | nothing
104 | will-2=1 | @downtown
104 | will-2=0 | @downtown

[black_cave]
101 | decline, speed-2=1 | nothing
101 | decline, speed-2=0 | stamina-2
101 | pay | stamina-3 +cult_membership
102 | monster | nothing
103 | luck-2=1 | +tom_murphy
103 | luck-2=0 | nothing
104 | will-1=1 | nothing
104 | will-1=0 | +creeping_doom_white

[curiositie_shoppe]
101 | pay, lore-1=1 | money-3 +spell
101 | pay, lore-1=0 | money-3
101 | decline | nothing
102 | sees 4, buy dark_cloak, buy gate_box, decline | money-6 +common +unique
102 | sees 4, decline | nothing
103 | sanity-1
104 | speed-1=1 | nothing
104 | speed-1=0 | money-3

[general_store]
101 | nothing
102 | accept, luck+1=2 | stamina+2
102 | accept, luck+1=0 | stamina-2
102 | decline | nothing
103 | will+0=1 | nothing
103 | will+0=0 | sanity-1
104 | sell motorcycle | money+8 -motorcycle
104 | decline | nothing

[graveyard]
101 | speed+0=1 | nothing
101 | speed+0=0 | stamina-1
102 | luck-2=1, accept | +unique
102 | luck-2=1, decline | nothing
102 | luck-2=0 | nothing
103 | @yuggoth delayed loses_turn doom+1 +gate@graveyard +ghost@graveyard
104 | +trophy:ghost

[hibbs_roadhouse]
101 | pay | clues-3 +ryan_dean +common
101 | decline | nothing
102 | pay | money-3 +spell
102 | decline | nothing
103 | pay 2 | money-2 clues+2
103 | decline | nothing
104 | monster | nothing

[historical_society]
101 | decline | nothing
102 | monster | nothing
103 | clues+1
104 | will-1=1 | nothing
104 | will-1=0 | lost

[independence_square]
101 | will-1=1 | +anna_kaslow clues+2
101 | will-1=0 | nothing
102 | speed+0=1 | nothing
102 | speed+0=0 | stamina-1
103 | @yuggoth delayed loses_turn doom+1 +gate@independence_square +ghost@independence_square
104 | luck+0=0 | +curse
104 | luck+0=1 | clues+1
104 | luck+0=2 | +spell

[inner_sanctum]
101 | nothing
103 | nothing
104 | lore+0=2 | sanity+2
104 | lore+0=0 | nothing

[library]
101 | fight+1=1 | money+3
101 | fight+1=0 | stamina-1
102 | speed+0=1 | @miskatonic_university
102 | speed+0=0 | delayed
103 | sanity-1
104 | +necronomicon delayed

[mas_boarding_house]
101 | accept, fight-1=1 | money+3
101 | accept, fight-1=0 | stamina-1 delayed
101 | decline | nothing
102 | sanity-1
103 | clues+1
104 | speed-2=1 | money+5
104 | speed-2=0 | stamina-1

[newspaper]
101 | will-2=1 | nothing
101 | will-2=0 | terror+1
102 | sees 1, buy map_of_arkham | money-1 +common
102 | sees 1, decline | nothing
103 | pay | money-3 clues+2
103 | decline | nothing
104 | +retainer

[police_station]
101 | fight+0=1 | nothing
101 | fight+0=0 | stamina-1
102 | money+5
103 | will-1=1 | nothing
103 | will-1=0 | sanity-2
104 | will-3=0 | nothing

[river_docks]
101 | clues+1
102 | fight-1=1 | +common
102 | fight-1=0 | stamina-1
103 | +blessing
104 | sanity-1 money+3

[science_building]
101 | accept, sneak+0=1 | money+3
101 | accept, sneak+0=0 | nothing
101 | decline | nothing
102 | nothing
103 | sanity-1 +ghost@miskatonic_university
104 | nothing

[silver_twilight_lodge]
101 | monster | nothing
102 | clues+1
103 | pay | money-3 +silver_twilight_membership
103 | decline, will-1=1 | @french_hill
103 | decline, will-1=0 | stamina-3 @french_hill
104 | will+0=1 | nothing
104 | will+0=0 | sanity-1

[south_church]
101 | accept | +blessing delayed
101 | decline | nothing
102 | lore-1=1 | clues+1
102 | lore-1=0 | nothing
103 | pay | stamina+1 money-1
103 | decline | nothing
104 | sanity+1

[st_marys_hospital]
101 | stamina+1
102 | sneak-1=2 | clues+2
102 | sneak-1=0 | nothing
103 | stamina+2
104 | luck-2=1 | +unique
104 | luck-2=0 | nothing

[the_unnamable]
101 | monster | nothing
102 | delayed
103 | lore+0=1 | clues+1
103 | lore+0=0 | nothing
104 | stamina-2

[train_station]
101 | +ghost@outskirts
102 | sees 3, take alien_statue | +unique
103 | accept, move library, card library 103 | @library sanity-1
103 | accept, move uptown | @uptown
103 | decline | nothing
104 | luck-1=1 | nothing
104 | luck-1=0 | money-11

[unvisited_isle]
101 | will-1=1 | nothing
101 | will-1=0 | +creeping_doom_white
102 | decline, speed-2=1 | nothing
102 | decline, speed-2=0 | stamina-2
102 | pay | stamina-3 +cult_membership
103 | luck-1=1 | +common
103 | luck-1=0 | nothing
104 | sneak-1=1 | +john_legrasse
104 | sneak-1=0 | nothing

[velmas_diner]
101 | sneak-1=2 | clues+2
101 | sneak-1=0 | nothing
102 | money+1
103 | sanity-1
104 | speed-1=1 | +unique
104 | speed-1=0 | sanity-1

[witch_house]
101 | will-1=1 | nothing
101 | will-1=0 | sanity-2
102 | lore-1=1 | +thomas_malone +spell
102 | lore-1=0 | nothing
103 | lore-2=1 | +spell
103 | lore-2=0 | nothing
104 | lore-1=2 | clues+2
104 | lore-1=0 | nothing

[woods]
101 | will-1=1 | nothing
101 | will-1=0 | +creeping_doom_white
102 | @yuggoth delayed loses_turn doom+1 +gate@woods +ghost@woods
103 | decline, speed-2=1 | nothing
103 | decline, speed-2=0 | stamina-2
103 | pay | stamina-3 +cult_membership
104 | decline, speed-2=1 | nothing
104 | decline, speed-2=0 | stamina-2
104 | pay | stamina-3 +cult_membership

[ye_olde_magick_shoppe]
101 | +common
102 | pay | stamina+2 money-3
102 | decline | nothing
103 | accept, will-2=2 | clues+2
103 | accept, will-2=0 | sanity-1
103 | decline | nothing
104 | pay, take shrivelling | money-5 +shrivelling
104 | decline | nothing
"""

WORLDS = """
[abyss]
103 | stamina+10 delayed
104 | will-1=2 | clues-3
104 | will-1=0 | clues-5
105 | monster | nothing
114 | sneak+1=1 | nothing
114 | sneak+1=0 | devoured
117 | sanity+3
118 | will-2=1 | sanity+1
118 | will-2=0 | lost

[city_of_the_great_race]
109 | sneak-3=1 | nothing
109 | sneak-3=0 | delayed
110 | will-1=1 | nothing
110 | will-1=0 | sanity-2
111 | clues+2
120 | fight-2=1 | nothing
120 | fight-2=0, discard knife | -knife
123 | lore-2=1 | +spell
123 | lore-2=0 | nothing
124 | money+3

[great_hall_of_celeano]
101 | sanity+2
103 | pay 2, sees 2, take find_gate | sanity-2 +spell
103 | decline | nothing
106 | fight-2=1 | +necronomicon
106 | fight-2=0 | stamina-1
108 | sanity-1
111 | monster | nothing
112 | accept, luck-2=1 | clues+2
112 | accept, luck-2=0 | clues+2 delayed
112 | decline | nothing

[other]
101 | fight-2=1 | nothing
101 | fight-2=0 | lost
102 | will-2=1 | nothing
103 | clues+1
104 | sanity+2
105 | lore-1=1 | +spell
105 | lore-1=0 | nothing
106 | monster | nothing
107 | accept | +trophy:ghost delayed
107 | decline | nothing
108 | delayed
109 | pay, luck-2=1 | money-1 +blessing
109 | pay, luck-2=0 | money-1
109 | decline | nothing
110 | speed-2=1 | nothing
110 | speed-2=0 | sanity-2 delayed
111 | returned +curse
112 | monster | nothing
113 | monster | nothing
114 | stamina-1
115 | fight+2=1 | sanity-1 +common
115 | fight+2=0 | stamina-1
116 | stamina+1
117 | pay | clues+5 -heal -wither
117 | decline | sanity+1
118 | speed-1=1 | nothing
118 | speed-1=0 | stamina-1
119 | monster | nothing
120 | money+3
121 | pay 2 | sanity-2 clues+2
121 | decline | nothing
122 | money+3
123 | luck+0=1 | returned
123 | luck+0=0 | lost
124 | will-2=1 | returned
124 | will-2=0 | sanity-2

[plateau_of_leng]
107 | sneak+1=1 | +common
107 | sneak+1=0 | nothing
110 | monster | nothing
112 | stamina+1
113 | lore-2=2 | sanity-1 clues+2
113 | lore-2=0 | sanity-1
114 | +trophy:ghost
115 | discard knife | -knife

[rlyeh]
115 | accept | +spell delayed
115 | decline | nothing
116 | lore-2=1 | nothing
116 | lore-2=0 | +curse
117 | monster | nothing
119 | will-2=1 | nothing
119 | will-2=0 | sanity-2 lost
120 | discard knife | -knife
121 | clues+10

[the_dreamlands]
102 | pay, discard knife | clues+2 -knife
102 | decline | nothing
104 | monster | nothing
106 | accept, take elder_sign | sanity-3 +elder_sign +curse
106 | decline | nothing
107 | delayed
108 | monster | nothing
109 | sanity+2
113 | +skill
116 | monster | nothing
118 | will-2=1 | nothing
118 | will-2=0 | sanity-2
121 | fight-2=1 | nothing
121 | fight-2=0 | stamina-2
122 | speed-2=1 | nothing
122 | speed-2=0 | stamina-2
124 | sanity+1

[yuggoth]
101 | fight-2=1 | +unique
101 | fight-2=0 | lost
102 | monster | nothing
105 | speed-1=1 | nothing
105 | speed-1=0, discard knife | -knife
119 | sanity-1
122 | speed+1=1 | nothing
122 | speed+1=0 | devoured
123 | lore-2=1 | +spell
123 | lore-2=0 | nothing
"""

# The cult deck is numbered by title, in alphabetical order. Cards that are alike share their rows.
CULT = {
    (1, 2): """
        choose knife | +common -knife
        choose heal | +common -heal
        choose corruption | +common corrupted""",
    (3,): """
        accept | +blessing corrupted sanity-2
        decline | +curse expelled""",
    (4,): "monster | nothing",
    (5,): """
        pay | stamina-3
        decline | expelled""",
    (6,): "terror+1",
    (8,): """
        accept, sees 2, take gate_box | +unique corrupted
        decline | street""",
    (9, 10): """
        accept, sees 2, take voice_of_ra | +spell corrupted
        decline | street""",
    (11, 12): "corrupted",
    (13,): """
        pay | clues-2
        decline | street stamina-2""",
    (15,): "sanity-2",
    (16,): """
        accept, take steal_life | +steal_life corrupted sanity-1
        decline | expelled""",
    (17,): """
        choose draw_corruption | corrupted +call_the_beast_white doom+1
        choose doom | doom-1 devoured""",
    (18, 19): """
        accept, choose money | money-3 clues+2 corrupted
        accept, choose motorcycle | -motorcycle clues+2 corrupted
        accept, choose knife, choose old_journal | -knife -old_journal clues+2 corrupted
        decline | expelled""",
    (20,): """
        accept | +milk_of_shub_niggurath corrupted
        decline | street""",
    (21, 22): """
        choose gain_clues | clues+1
        choose corruption | clues+3 corrupted""",
    (23, 24): """
        choose gain_money | money+3 corrupted
        choose move_street | street""",
}
