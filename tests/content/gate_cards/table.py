"""What every entry of a gate card does, branch by branch, in the notation of `ScriptedRun`."""

WORLDS = """
[abyss]
1 | luck-1 | returned | monster: nothing
2 | stamina+1
3 | lore-1 | nothing | delayed
4 | luck+1=0 | @black_cave
4 | luck+1=1 | @black_cave
4 | luck+1=2 | @the_dreamlands
4 | luck+1=3, luck-1 | +unique | nothing
4 | luck+1=4, luck-1 | +unique | nothing
5 | luck-1 | +unique money+3 | nothing
10 | luck-2 | nothing | sanity-1 delayed
25 | monster | nothing
26 | decline | nothing
26 | accept, luck-1 | die 4: stamina+4 | die 4: stamina-4
27 | sneak-1 | nothing | sanity-2
30 | speed-1 | nothing | die 4: stamina-4
32 | speed-1 | nothing | lost
33 | luck-1 | nothing | sanity-3

[city_of_the_great_race]
13 | sneak-1/2 | +unique returned | sanity-3 stamina-1
14 | luck-1=1, decline | nothing
14 | luck-1 | accept: money+10 +curse | nothing
15 | lore-2/2 | +spell +spell | nothing
18 | decline | nothing
18 | accept, sneak-1 | sees 2, take gate_box: +unique | lost
19 | luck-1 | +unique | nothing
24 | fight-1 | returned | nothing
37 | luck-1 | clues+2 | clues+2 sanity-2
38 | nothing
39 | speed-1 | nothing | lost
40 | sanity-1 clues+1
41 | will-1 | nothing | sanity-2
42 | fight-1 | nothing | sanity-1 stamina-1

[great_hall_of_celeano]
1 | sneak-2 | take shrivelling: +shrivelling | stamina-2
4 | decline | nothing
4 | accept, fight-1/2 | sees 3, take bind_monster, take find_gate: +bind_monster +spell | stamina-3
6 | lore-1 | nothing | +curse
7 | luck-1 | sanity+2 stamina+2 | discard knife, discard heal: -knife -heal
11 | luck-1 | nothing | die 5: delayed
11 | luck-1=0, die 4, monster | nothing
12 | monster | nothing
14 | delayed
15 | lore+2 | clues+1 | nothing
15 | lore+2=4 | clues+4
16 | luck-1/2 | +skill | nothing
17 | luck-2 | +necronomicon | nothing
20 | luck-2 | +necronomicon | nothing
21 | lore-1 | +blessing | nothing

[plateau_of_leng]
13 | decline | nothing
13 | accept, lore-2 | money+6 | lost
16 | nothing
17 | will+0/2 | +skill | nothing
18 | will+0 | sanity+10 | nothing
22 | luck-2 | +common +spell | nothing
23 | fight-1 | +unique | lost
26 | monster | nothing
27 | fight-1/2 | +unique clues+1 | sanity-1 stamina-2
28 | sneak-1 | nothing | sanity-3 stamina-3 delayed
29 | speed-1 | nothing | stamina-2
31 | sneak+0 | nothing | die 4: stamina-4
36 | lore-2 | +spell | lost

[rlyeh]
31 | luck+0 | nothing | sanity-1 delayed
32 | monster | nothing
33 | speed-1 | nothing | stamina-3
34 | fight-2 | nothing | stamina-2 delayed
35 | fight-1 | nothing | stamina-3
36 | luck-1 | nothing | die 4: stamina-4
40 | will-1 | nothing | sanity-1 stamina-1
41 | die 4 | sanity-4
43 | speed-1 | nothing | sanity-1
44 | will+0 | nothing | stamina-1 delayed
45 | speed-1 | nothing | lost
48 | speed-1/2 | clues+5 | delayed

[the_dreamlands]
5 | nothing
6 | speed-1 | nothing | money-11
7 | luck-1 | clues+2 | delayed
8 | lore+0 | returned | lost
9 | sneak+0 | nothing | discard knife, discard heal, discard wither: -knife -heal -wither money-6
10 | luck-1 | nothing | stamina-1 delayed
19 | will+0 | +spell | nothing
20 | luck-1 | +common | nothing
21 | luck-1 | sanity+10 stamina+10 | nothing
22 | will-1 | die 4 3: money+7 | nothing
23 | luck-1 | area2 | nothing
24 | luck-1 | +spell | discard knife: -knife
25 | speed-2 | nothing | stamina-2
28 | sneak-1 | clues+3 returned | devoured
29 | speed-1 | nothing | stamina-3
30 | luck-1 | nothing | lost
34 | luck-2 | clues+1 sanity+1 | lost
35 | fight-1 | nothing | stamina-2
38 | lore-1 | nothing | sanity-3
39 | lore-1/2 | clues+4 | discard knife, discard heal: insane lost sanity-9 clues-2 -knife -heal
44 | luck+0 | nothing | sanity-2 delayed
45 | will-2 | nothing | sanity-2
46 | sanity-1
47 | luck-1 | nothing | delayed

[yuggoth]
2 | fight-2 | nothing | lost
3 | sneak-1 | nothing | discard knife, discard heal: -knife -heal returned
8 | speed-1 | money+5 clues+2 | lost
9 | will-2 | nothing | discard knife: -knife
11 | monster | nothing
12 | will-2 | nothing | choose discard_spells: -heal -wither
12 | will-2=0, choose lose_sanity | sanity-2
37 | will-2 | nothing | sanity-2
42 | luck-2 | clues+2 | delayed
43 | luck-1 | nothing | die 1: nothing
43 | luck-1=0, die 2 | nothing
43 | luck-1=0, die 3 | sanity-1 stamina-1
43 | luck-1=0, die 4 | sanity-2 stamina-2
43 | luck-1=0, die 5 | sanity-3 stamina-3
43 | luck-1=0, die 6 | sanity-4 stamina-4
46 | will-1 | nothing | sanity-2
47 | sneak-2 | returned clues+2 | lost
48 | nothing

[other]
1 | fight-1 | +spell | nothing
2 | speed-2 | @graveyard -gate@graveyard | lost -gate@graveyard
3 | sanity-1
4 | monster | nothing
5 | luck-1 | clues+1 | nothing
5 | luck-1=3 | clues+3
6 | monster | nothing
7 | fight-2 | money+8 | stamina-1
8 | +common
9 | sanity-1
10 | lore-1 | nothing | delayed
11 | luck-1 | +rifle | nothing
12 | sneak-2 | nothing | delayed
13 | luck-1 | clues+2 | nothing
14 | fight-1 | returned | stamina-2 delayed
15 | money+3
16 | sneak-1 | money+3 | stamina-2
17 | +spell
18 | clues+1
19 | sanity+1
20 | stamina+1
21 | fight-2 | +unique | nothing
22 | luck-1 | returned | nothing
23 | luck-1 | +trophy:ghost clues+2 | nothing
24 | decline | nothing
24 | accept, sneak-1 | +spell | sanity-3
25 | luck-2 | +spell clues+2 | monster: nothing
26 | sneak+0 | nothing | stamina-2
27 | die 5 5 6 6 6 6 6 1 2 4 | stamina-3 clues+7
28 | speed-1 | +spell | nothing
29 | stamina-1
30 | stamina-1
31 | nothing
32 | lore-1 | nothing | delayed
33 | fight-1 | nothing | delayed
34 | luck-1 | sanity+2 stamina+2 | nothing
35 | monster | nothing
36 | luck-1 | +unique | nothing
37 | monster | nothing
38 | will-1 | nothing | sanity-1 stamina-1
39 | clues+1
40 | luck-1 | returned | delayed
41 | will-2 | nothing | delayed
42 | money+2
43 | monster | nothing
44 | clues+1
45 | monster | nothing
46 | lore-1 | nothing | discard heal: -heal
47 | die 5 5 6 6 6 6 1 2 3 4 | sanity-4 clues+6
48 | lore-2 | +spell sanity-1 | nothing
"""
