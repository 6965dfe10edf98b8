"""The terms of the rules, each in a sentence or two. Numbers are those with no house rule."""

from typing import Final

_CHECK = "{} check rolls as many dice as your {}, changed by {}. "
# A key gives the term, and then any other words for it.
glossary: Final[dict[tuple[str, ...], str]] = {
    # The turn
    ("Turn", "phase"): "Upkeep, movement, encounters, and then a mythos card. In each phase the "
    "first player goes first.",
    ("Upkeep",): "The first phase. Exhausted cards refresh, incomes are paid, and you may move "
    "your sliders and use upkeep abilities.",
    ("Movement", "movement points"): "The second phase. In Arkham you have as many movement points "
    "as your speed, and a step costs one. You take the clues where you stop. In another world you "
    "go on to the second area, or from there back to Arkham.",
    ("Encounter", "encounters"): "The third phase. At a location you draw a card of its "
    "neighborhood, or use the location's ability instead. An open gate draws you through. In "
    "another world you draw a gate card. A street has no encounter.",
    ("Mythos", "mythos card"): "The last phase. A card opens a gate, places a clue, moves the "
    "monsters with certain symbols, and is a headline, an environment or a rumor.",
    ("Headline",): "A mythos card that takes effect at once, and does not stay in play.",
    ("Environment",): "A mythos card that stays in play until the next environment replaces it.",
    ("Rumor",): "A mythos card that stays in play until it is passed or failed. While one is in "
    "play, the text of any other rumor is ignored.",
    ("Activity", "mythos activity"): "A marker on the place where a mythos card in play applies.",
    ("First player",): "Goes first in each phase, and decides what the players decide together. "
    "The next investigator takes over after each turn.",
    # Investigators
    ("Sanity",): "Your mental health. At 0 you go insane.",
    ("Stamina",): "Your bodily health. At 0 you fall unconscious.",
    ("Focus",): "How many stops in all you may move your sliders in one upkeep.",
    ("Slider", "sliders"): "Your skills come in pairs: speed and sneak, fight and will, lore and "
    "luck. Raising one lowers the other. Set them freely at the start, and then by focus.",
    ("Speed",): "The skill that gives your movement points.",
    ("Sneak",): "The skill for evading monsters and fleeing from them.",
    ("Fight",): "The skill for Combat checks, and one of the two that close gates.",
    ("Will",): "The skill for Horror checks.",
    ("Lore",): "The skill for casting spells, and one of the two that close gates.",
    ("Luck",): "The skill that many encounters test.",
    ("Clue", "clues"): "Spend one after a roll to reroll a failed die, or under the rulebook's "
    "option to add a die. Five seal a gate that you have just closed.",
    ("Exhausted", "exhaust"): "An exhausted card cannot be used again until your next upkeep.",
    ("Hands",): "The weapons and spells of one attack may take two hands in all.",
    ("Tome",): "An item that is read in your movement, at a cost in movement points.",
    ("Trade",): "In your movement you may exchange money, items and spells with anyone in the "
    "same place. Clues, allies, skills and trophies stay with their owner.",
    ("Trophy", "trophies"): "A monster that you defeated, or a gate that you closed. Some "
    "locations take trophies as payment, counting monsters by their toughness.",
    ("Blessed",): "With the Blessing card, a 4 is a success too.",
    ("Cursed",): "With the Curse card, only a 6 is a success.",
    ("Delayed",): "You spend your next movement standing up, and go nowhere.",
    ("Arrested",): "You go to the jail, lose half your money (rounded down) and your next turn, "
    "and then start from the Police Station.",
    ("Insane",): "At 0 sanity you lose half your items and half your clues (rounded down), and any "
    "retainer. You wake at the asylum with 1 sanity, or from another world are lost in time and "
    "space.",
    ("Unconscious",): "At 0 stamina you lose half your items and half your clues (rounded down), "
    "and any retainer. You wake at the hospital with 1 stamina, or from another world are lost in "
    "time and space.",
    ("Lost in Time and Space", "lost"): "You lose your next turn, and then come back to any street "
    "or location.",
    ("Devoured",): "You are out of the game, as when sanity and stamina reach 0 together. A new "
    "investigator takes your seat, except in the final battle.",
    # Checks
    ("Check", "skill check"): "Roll as many dice as the skill, plus the modifier and your cards' "
    "bonuses. It takes one success to pass, unless a difficulty says more.",
    ("Success", "successes"): "A die that shows 5 or 6. Blessed, a 4 counts too; cursed, only a 6.",
    ("Difficulty",): "The number of successes that a check takes.",
    ("Evade", "evade check"): _CHECK.format("An Evade", "sneak", "the monster's awareness")
    + "Pass, and you may stay or walk on. Fail, and it wounds you and a combat begins.",
    ("Horror", "horror check", "horror rating"): _CHECK.format("A Horror", "will", "the monster")
    + "You make one as a combat begins, and lose its horror damage in sanity if you fail.",
    ("Combat", "combat check", "combat rating"): _CHECK.format(
        "A Combat", "fight", "the monster and your weapons"
    )
    + "It takes as many successes as the monster's toughness. Each time you fail, you lose its "
    "combat damage in stamina. A combat ends your movement.",
    (
        "Flee",
    ): "An Evade check in place of an attack. Pass, and the combat ends. Fail, and you take "
    "the monster's combat damage.",
    ("Spell", "spell check", "cast"): "Pay the spell's cost in sanity, and make a Lore check with "
    "its modifier. It works only if you pass.",
    # Monsters
    ("Awareness",): "A monster's modifier to checks to evade it or to flee from it.",
    ("Toughness",): "The successes that one Combat check needs to defeat a monster, and its worth "
    "as a trophy.",
    ("Ambush",): "Once a combat with this monster has begun, you cannot flee.",
    ("Endless",): "When defeated, this monster goes back to the cup, and is no trophy.",
    ("Nightmarish",): "You lose this much sanity even if you pass the Horror check.",
    ("Overwhelming",): "You lose this much stamina even if you pass the Combat check.",
    ("Physical resistance",): "Each physical weapon gives only half its bonus, rounded up.",
    ("Magical resistance",): "Each magical weapon or spell gives only half its bonus, rounded up.",
    ("Physical immunity",): "Physical weapons give no bonus.",
    ("Magical immunity",): "Magical weapons and spells give no bonus.",
    ("Undead",): "It does nothing by itself, but some cards work differently against the undead.",
    ("Mask",): "A monster that is in the cup only when Nyarlathotep is the Ancient One.",
    ("Symbol", "arrows"): "A mythos card moves the monsters with certain symbols along the white "
    "or the black arrows, unless they are with an investigator. Closing a gate sends every monster "
    "with its symbol back to the cup.",
    ("Stationary",): "This monster never moves.",
    ("Fast",): "This monster moves two steps, but stops where it meets an investigator.",
    ("Flying",): "This monster moves to a street with an investigator, or else waits in the sky, "
    "which is next to every street.",
    (
        "Cup",
        "monster cup",
    ): "The monsters that are not in play. New ones are drawn from it at random.",
    ("Monster limit",): "Arkham and its sky hold three monsters more than there are investigators. "
    "Any more go to the outskirts.",
    ("Outskirts",): "Monsters beyond the limit wait here. When it fills up, they all go back to "
    "the cup and the terror level rises by 1.",
    ("Surge", "monster surge"): "When a gate would open where one is open already, monsters come "
    "out of all the gates instead: as many as there are gates or investigators, whichever is more. "
    "No doom token is added.",
    # Gates
    (
        "Gate",
        "gates",
    ): "A new gate adds a doom token and brings a monster, or two with five or more "
    "investigators. To close it, go through, cross both areas of its world, and come back.",
    ("Gate limit",): "So many open gates wake the Ancient One: 8 with one or two investigators, "
    "and one fewer for every two more.",
    ("Other world", "other worlds"): "Where a gate leads. It has two areas, and you have an "
    "encounter in each before you return.",
    ("Explored",): "You have come back through the gate here. While you stay, it does not draw you "
    "in, and you may try to close it.",
    ("Close",): "At a gate that you have explored, pass a Lore or a Fight check with the gate's "
    "modifier. The gate becomes your trophy.",
    ("Seal", "seals", "sealed"): "Spend 5 clues as you close a gate, and none opens there again. "
    "Six seals win the game.",
    ("Unstable", "stable"): "Mythos cards open gates and place clues only at unstable locations.",
    # The Ancient One
    (
        "Doom",
        "doom token",
        "doom track",
    ): "Each new gate adds a doom token. When the track is full, the Ancient One awakens.",
    ("Terror", "terror level"): "Each point sends an ally out of town and costs a point of the "
    "score. Shops close at 3, 6 and 9. At 10 the monster limit is lifted, and doom rises by 1.",
    ("Ancient One", "slumber", "awaken"): "The enemy, whose ability applies while it sleeps. It "
    "awakens when the doom track fills, too many gates are open, the gate markers or the monsters "
    "run out, or monsters overrun the town at terror 10.",
    ("Final battle",): "In each round you refresh, each of you attacks, and then the Ancient One "
    "does. As many successes as there are investigators remove a doom token, and removing the last "
    "one wins. At 0 sanity or stamina you are devoured.",
    ("Victory", "win"): "Seal six locations, or close the last open gate with enough gate trophies "
    "in hand, or win the final battle.",
}
