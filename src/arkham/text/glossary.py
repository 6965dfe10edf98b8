"""The terms of the rules, each in a sentence or two. `terms` fills the placeholders."""

from typing import Final

from arkham.languages import Message

# A key is the name of a term, followed by any other words for it. Its value is the meaning.
GLOSSARY: Final = {
    # The turn
    Message("Setup", "term"): Message(
        "Each unstable location gets a clue. Each investigator takes their possessions and "
        "sets their sliders. Then a mythos card opens the first gate."
    ),
    Message("Turn, phase", "term"): Message(
        "Upkeep, movement, encounters, and then a mythos card. In each phase the first player "
        "goes first."
    ),
    Message("Upkeep", "term"): Message(
        "The first phase. Exhausted cards refresh, incomes are paid, and you may move your "
        "sliders and use upkeep abilities."
    ),
    Message("Movement, movement points", "term"): Message(
        "The second phase. In Arkham you have as many movement points as your speed, and a "
        "step costs one. You take the clues where you stop. In another world you go on to the "
        "second area, or from there back to Arkham."
    ),
    Message("Encounter, encounters", "term"): Message(
        "The third phase. At a location you draw a card of its neighborhood, or use the "
        "location's ability instead. An open gate draws you through. In another world you "
        "draw a gate card. A street has no encounter."
    ),
    Message("Mythos, mythos card", "term"): Message(
        "The last phase. A card opens a gate, places a clue, moves the monsters with certain "
        "symbols, and is a headline, an environment or a rumor. {mythos_abilities}"
    ),
    Message("Headline", "term"): Message(
        "A mythos card that takes effect at once, and does not stay in play."
    ),
    Message("Environment", "term"): Message(
        "A mythos card that stays in play until the next environment replaces it."
    ),
    Message("Rumor", "term"): Message(
        "A mythos card that stays in play until it is passed or failed. While one is in play, "
        "the text of any other rumor is ignored."
    ),
    Message("Activity, mythos activity", "term"): Message(
        "A marker on the place where a mythos card in play applies."
    ),
    Message("First player", "term"): Message(
        "Goes first in each phase, and decides what the players decide together. The next "
        "investigator takes over after each turn."
    ),
    # The board
    Message("Board, town", "term"): Message(
        "Arkham's streets and locations, with the sky, the outskirts and other worlds."
    ),
    Message("Deck, draw, discard", "term"): Message(
        "You draw from the top of a deck, and a card that you discard goes under it."
    ),
    Message("Token, marker", "term"): Message(
        "Tokens count sanity, stamina, money, clues and doom. Markers stand for monsters and "
        "gates, and show what is explored or closed."
    ),
    Message("Ability, abilities", "term"): Message(
        "A rule printed on a sheet, a card, a monster or a location."
    ),
    Message("Location, locations", "term"): Message(
        "A place off a street, where you have an encounter. It is stable or unstable."
    ),
    Message("Street, streets, neighborhood", "term"): Message(
        "A street joins the locations of its neighborhood, which share a deck of encounters, "
        "to the other streets. It has no encounter itself."
    ),
    Message("Closed", "term"): Message(
        "Nobody can enter a location that the terror level or a mythos card has closed."
    ),
    # Investigators
    Message("Investigator, investigators, player, sheet", "term"): Message(
        "The character whom a player plays. Their sheet gives their sanity, stamina, focus, "
        "skills, home, possessions and ability."
    ),
    Message("Possessions, fixed possessions, random possessions", "term"): Message(
        "What an investigator starts with: the money, clues and cards that the sheet names, "
        "and some cards drawn at random."
    ),
    Message("Money, dollars", "term"): Message(
        "It buys items and spells in the shops, and pays for treatment."
    ),
    Message("Item, items, common item, unique item", "term"): Message(
        "A common item, a unique item or a spell. Items can be traded, and lost."
    ),
    Message("Weapon, weapons", "term"): Message(
        "An item that adds dice to a Combat check. It is physical or magical."
    ),
    Message("Ally, allies", "term"): Message(
        "A companion whose card helps you. It is no item, and cannot be traded."
    ),
    Message("Skill, skills", "term"): Message(
        "Speed, sneak, fight, will, lore or luck, which your sliders set. A skill card "
        "improves one of them, or lets you reroll a kind of check."
    ),
    Message("Special card, special cards", "term"): Message(
        "A card that is taken by name, such as a blessing, a curse or a bank loan."
    ),
    Message("Sanity", "term"): Message("Your mental health. At 0 you go insane."),
    Message("Stamina", "term"): Message("Your bodily health. At 0 you fall unconscious."),
    Message("Focus", "term"): Message(
        "How many stops in all you may move your sliders in one upkeep."
    ),
    Message("Slider, sliders", "term"): Message(
        "Your skills come in pairs: speed and sneak, fight and will, lore and luck. Raising "
        "one lowers the other. Set them freely at the start, and then by focus."
    ),
    Message("Speed", "term"): Message("The skill that gives your movement points."),
    Message("Sneak", "term"): Message("The skill for evading monsters and fleeing from them."),
    Message("Fight", "term"): Message(
        "The skill for Combat checks, and one of the two that close gates."
    ),
    Message("Will", "term"): Message("The skill for Horror checks."),
    Message("Lore", "term"): Message(
        "The skill for casting spells, and one of the two that close gates."
    ),
    Message("Luck", "term"): Message("The skill that many encounters test."),
    Message("Clue, clues", "term"): Message(
        "{clues} It takes {seal_clues} to seal a gate that you have just closed."
    ),
    Message("Exhausted, exhaust", "term"): Message(
        "An exhausted card cannot be used again until your next upkeep."
    ),
    Message("Hands", "term"): Message(
        "The weapons and spells of one attack may take two hands in all."
    ),
    Message("Tome", "term"): Message(
        "An item that is read in your movement, at a cost in movement points."
    ),
    Message("Trade", "term"): Message(
        "In your movement you may exchange money, items and spells with anyone in the same "
        "place. Clues, allies, skills and trophies stay with their owner."
    ),
    Message("Trophy, trophies", "term"): Message(
        "A monster that you defeated, or a gate that you closed. Some locations take trophies "
        "as payment, counting monsters by their toughness."
    ),
    Message("Blessed", "term"): Message("With the Blessing card, a 4 is a success too."),
    Message("Cursed", "term"): Message("With the Curse card, only a 6 is a success."),
    Message("Delayed", "term"): Message(
        "You spend your next movement standing up, and go nowhere."
    ),
    Message("Arrested", "term"): Message(
        "You go to the jail, lose half your money (rounded down) and your next turn, and then "
        "start from the Police Station."
    ),
    Message("Insane", "term"): Message(
        "At 0 sanity you lose half your items and half your clues (rounded down), and any "
        "retainer. You wake at the asylum with 1 sanity, or from another world are lost in "
        "time and space."
    ),
    Message("Unconscious", "term"): Message(
        "At 0 stamina you lose half your items and half your clues (rounded down), and any "
        "retainer. You wake at the hospital with 1 stamina, or from another world are lost in "
        "time and space."
    ),
    Message("Lost in Time and Space, lost", "term"): Message(
        "You lose your next turn, and then come back to any street or location."
    ),
    Message("Devoured", "term"): Message(
        "You are out of the game, as when sanity and stamina reach 0 together. A new "
        "investigator takes your seat, except in the final battle. {devoured_keeps_trophies}"
    ),
    # Checks
    Message("Check, skill check", "term"): Message(
        "Roll as many dice as the skill, plus the modifier and your cards' bonuses. It takes "
        "one success to pass, unless a difficulty says more."
    ),
    Message("Success, successes, die, dice", "term"): Message(
        "A die that shows 5 or 6. Blessed, a 4 counts too; cursed, only a 6."
    ),
    Message("Difficulty", "term"): Message("The number of successes that a check takes."),
    Message("Evade, evade check", "term"): Message(
        "An Evade check rolls as many dice as your sneak, changed by the monster's awareness. "
        "Pass, and you may stay or walk on. Fail, and it wounds you and a combat begins."
    ),
    Message("Horror, horror check, horror rating", "term"): Message(
        "A Horror check rolls as many dice as your will, changed by the monster. You make one "
        "as a combat begins, and lose its horror damage in sanity if you fail."
    ),
    Message("Combat, combat check, combat rating", "term"): Message(
        "A Combat check rolls as many dice as your fight, changed by the monster and your "
        "weapons. It takes as many successes as the monster's toughness. Each time you fail, "
        "you lose its combat damage in stamina. A combat ends your movement."
    ),
    Message("Flee", "term"): Message(
        "An Evade check in place of an attack. Pass, and the combat ends. Fail, and you take "
        "the monster's combat damage."
    ),
    Message("Spell, spell check, cast", "term"): Message(
        "Pay the spell's cost in sanity, and make a Lore check with its modifier. It works "
        "only if you pass."
    ),
    # Monsters
    Message("Monster, border", "term"): Message(
        "You must evade or fight each monster where you stop, or where you leave. Its border "
        "shows how it moves: black is normal, yellow stationary, red fast, blue flying, and "
        "green has a rule of its own."
    ),
    Message("Damage, horror damage, combat damage", "term"): Message(
        "A monster's horror damage is the sanity that a failed Horror check costs. Its combat "
        "damage is the stamina that a failed Combat or Evade check costs."
    ),
    Message("Awareness", "term"): Message(
        "A monster's modifier to checks to evade it or to flee from it."
    ),
    Message("Toughness", "term"): Message(
        "The successes that one Combat check needs to defeat a monster, and its worth as a trophy."
    ),
    Message("Ambush", "term"): Message(
        "Once a combat with this monster has begun, you cannot flee."
    ),
    Message("Endless", "term"): Message(
        "When defeated, this monster goes back to the cup, and is no trophy."
    ),
    Message("Nightmarish", "term"): Message(
        "You lose this much sanity even if you pass the Horror check."
    ),
    Message("Overwhelming", "term"): Message(
        "You lose this much stamina even if you pass the Combat check."
    ),
    Message("Physical resistance", "term"): Message(
        "Each physical weapon gives only half its bonus, rounded up."
    ),
    Message("Magical resistance", "term"): Message(
        "Each magical weapon or spell gives only half its bonus, rounded up."
    ),
    Message("Physical immunity", "term"): Message("Physical weapons give no bonus."),
    Message("Magical immunity", "term"): Message("Magical weapons and spells give no bonus."),
    Message("Undead", "term"): Message(
        "It does nothing by itself, but some cards work differently against the undead."
    ),
    Message("Mask", "term"): Message(
        "A monster that is in the cup only when Nyarlathotep is the Ancient One."
    ),
    Message("Spawn", "term"): Message(
        "A monster that is never in the cup, and comes only when a card or a sheet brings it. It "
        "does not count toward the monster limit, and is never a trophy."
    ),
    Message("Symbol, arrows", "term"): Message(
        "A mythos card moves the monsters with certain symbols along the white or the black "
        "arrows, unless they are with an investigator. Closing a gate sends every monster "
        "with its symbol back to the cup."
    ),
    Message("Stationary", "term"): Message("This monster never moves."),
    Message("Fast", "term"): Message(
        "This monster moves two steps, but stops where it meets an investigator."
    ),
    Message("Flying", "term"): Message("{fliers} The sky is next to every street."),
    Message("Cup, monster cup", "term"): Message(
        "The monsters that are not in play. New ones are drawn from it at random."
    ),
    Message("Monster limit, monsters", "term"): Message(
        "Below terror 10, Arkham and its sky hold {monster_limit}. Any more go to the outskirts."
    ),
    Message("Outskirts", "term"): Message(
        "Monsters beyond the limit wait here. At {outskirts_limit}, they all go back to the "
        "cup and the terror level rises by 1."
    ),
    Message("Surge, monster surge", "term"): Message(
        "When a gate would open where one is open already, monsters come out of all the gates "
        "instead: as many as there are gates or investigators, whichever is more. No doom "
        "token is added."
    ),
    # Gates
    Message("Gate, gates", "term"): Message(
        "A new gate adds a doom token and brings a monster, or two with five or more "
        "investigators. To close it, go through, cross both areas of its world, and come "
        "back. {swallowed}"
    ),
    Message("Gate limit", "term"): Message("The Ancient One awakens when {gate_limit} are open."),
    Message("Other world, other worlds", "term"): Message(
        "Where a gate leads. It has two areas, and you have an encounter in each before you "
        "return. You draw gate cards until one has a color of that world."
    ),
    Message("Explored", "term"): Message(
        "You have come back through the gate here. While you stay, it does not draw you in, "
        "and you may try to close it."
    ),
    Message("Close", "term"): Message(
        "At a gate that you have explored, pass a Lore or a Fight check with the gate's "
        "modifier. The gate becomes your trophy."
    ),
    Message("Seal, seals, sealed", "term"): Message(
        "Spend {seal_clues} as you close a gate, and none opens there again. You win the game "
        "with {seals}."
    ),
    Message("Gate burst, burst", "term"): Message(
        "A mythos card that breaks a seal in its gate's location, and opens a gate there with no "
        "doom token. All flying monsters move with it."
    ),
    Message("Unstable, stable", "term"): Message(
        "Mythos cards open gates and place clues only at unstable locations."
    ),
    # The Ancient One
    Message("Doom, doom token, doom track", "term"): Message(
        "Each new gate adds a doom token. When the track is full, the Ancient One awakens."
    ),
    Message("Terror, terror level", "term"): Message(
        "Each point sends an ally out of town and costs a point of the score. {closings} "
        "At 10 the monster limit is lifted, and doom rises by 1."
    ),
    Message("Ancient One, slumber, awaken", "term"): Message(
        "The enemy, whose ability applies while it sleeps. It awakens when the doom track "
        "fills, {gate_limit} are open, the gate markers or the monsters run out, or the town "
        "holds {overrun_limit} at terror 10."
    ),
    Message("Herald", "term"): Message(
        "A sheet of rules that hold for the whole game, if the players choose to play with it."
    ),
    Message("Final battle", "term"): Message(
        "In each round you refresh, each of you attacks, and then the Ancient One does. As "
        "many successes as there are investigators remove a doom token, and removing the last "
        "one wins. At 0 sanity or stamina you are devoured."
    ),
    Message("How to win, victory, win, how to lose, defeat, end of the game", "term"): Message(
        "You win with {seals} on the board. A seal takes {seal_clues}.\n"
        "You also win by closing the last open gate, if the team holds {gate_trophies}.\n"
        "The Ancient One awakens when the doom track fills, {gate_limit} are open, the gate "
        "markers or the monsters run out, or the town holds {overrun_limit} at terror 10.\n"
        "{battle}"
    ),
    Message("Rules, rules in force, house rules, options", "term"): Message(
        "The game follows {rule_set}.\n"
        "{clues}\n"
        "A seal takes {seal_clues}, and you win with {seals}.\n"
        "Closing the last open gate wins if the team holds {gate_trophies}.\n"
        "The monster limit is {monster_limit}, and the outskirts empty at {outskirts_limit}.\n"
        "The Ancient One awakens if {gate_limit} are open, or if the town holds "
        "{overrun_limit} at terror 10.\n"
        "{swallowed}\n{fliers}\n{devoured_keeps_trophies}\n{mythos_abilities}\n"
        "{starting_tracks}"
    ),
}
