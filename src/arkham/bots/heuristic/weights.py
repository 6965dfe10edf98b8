"""The value that `Heuristic` puts on each thing. Only the ratios between values matter.

A weight named after a thing is the value of one of it, or its cost if the thing is bad. A comment
that begins with "extra" describes a value that is added to the weight above it.
"""

from typing import Final

from arkham.model import effects as fx
from arkham.model.state import tasks
from arkham.model.terms import CheckKind

TIE_BREAK: Final = 0.01

# Clues, money and trophies
CLUE: Final = 3.9
CLUE_NEAR_SEAL: Final = 1.2  # extra, to an investigator who has nearly enough for a seal
CLUE_NEAR_VICTORY: Final = 2.0  # extra, divided by the square of the seals still needed
SPARE_CLUE: Final = 2.9  # a clue beyond those needed for a seal
LAST_CLUE: Final = 8.5  # a clue without which a gate already entered cannot be sealed
LAST_CLUE_IN_TOWN: Final = 7.0  # such a clue, before the gate is entered
CLUE_ON_THE_BOARD: Final = 1.5
CLUES_CAN_WAIT: Final = 0.85  # the share that clues on the board count for, in choosing a goal
CLUE_MARGIN: Final = 1  # clues to hold on top of a seal's cost
MOST_CLUES_ON_A_CHECK: Final = 4
DOLLAR: Final = 0.66
ENOUGH_MONEY: Final = 10  # each dollar beyond this many is worth only a `SURPLUS_DOLLAR`
SURPLUS_DOLLAR: Final = 0.03
SHOPPING_MONEY: Final = 5  # enough for a good card
RESERVE: Final = 2  # the dollars to keep for cures and interest
RESERVED_DOLLAR: Final = 0.15  # extra, for each dollar of the reserve
SHOPPING_CHANCE: Final = 2.0  # extra, for having `SHOPPING_MONEY`
INTEREST: Final = 0.6  # the dollars to keep for a debt, for each turn that the game may last
INTEREST_DOLLAR: Final = 0.3  # extra, for each of those dollars and each item that a debt risks
LATER_SPENDING: Final = 0.7  # the share that counts of what new money will buy in a later turn
DEFAULT_RISK: Final = 0.3  # the cost of a new debt, for each item and each dollar of its interest
TOUGHNESS: Final = 0.38  # a point of monster trophies
GATE_TROPHY: Final = 3.1
NEEDED_GATE_TROPHY: Final = 1.5  # extra, for one that a closing victory needs
MOVEMENT_POINT: Final = 0.25

# Sanity and stamina
HEALTH: Final = 4.7  # the second point of sanity or stamina
HEALTH_DECLINE: Final = 0.89  # the power by which each further point is worth less
ENCOUNTER_RISK: Final = 0.19  # the chance that an encounter takes the last point
PREVENTED_LOSS: Final = 1.1  # a point that a card will save later
MAX_HEALTH: Final = 1.1  # a point of maximum sanity or stamina
COLLAPSE: Final = 7.5  # going insane or unconscious, besides the clues and items lost
LOST_ITEM: Final = 1.7
TURN: Final = 2.0
LOST: Final = 8.0  # being lost in time and space
DEVOURED: Final = 9.0
FREE_MOVE: Final = 1.0  # a move to any place

# Tracks, gates and rumors
DOOM: Final = 12.5
AWAKENING: Final = 30.0  # extra, for the last doom token
TERROR: Final = 3.0
OVERRUN: Final = 15.0  # extra, for the last point of terror
GATE_APPEARS: Final = 14.0  # a gate from an encounter, with its doom token and its monster
MONSTER_APPEARS: Final = 2.0
MONSTER_BEATEN: Final = 0.5  # the chance of earning the reward for one that appears
MONSTER_GONE: Final = 1.3
CROWDING: Final = 0.84  # extra, with the town at the monster limit
CROWDING_PER_TERROR: Final = 0.33  # extra, for each point of terror
BANISHED_MONSTER: Final = 0.47  # a monster that bears the symbol of the gate to be closed
CLOSED_GATE: Final = 1.4
SURGING_GATE: Final = 1.5  # extra, with more gates open than there are investigators
SURGING_GATE_PER_TERROR: Final = 0.3
GATE_PREVENTED: Final = 11.0
SWALLOWED: Final = 11.0  # being drawn through a gate that has just opened
SWALLOWED_READY: Final = 2.0  # what that gains instead, for one who has the clues to seal it
FAILED_CLOSING: Final = 2.6  # the wait at a gate until the next try
SEAL: Final = 24.0
SEAL_PER_INVESTIGATOR: Final = 3.0  # extra, since a larger team is likelier to win by seals
FULL_TEAM: Final = 4  # investigators beyond this many add nothing more to a seal
SEAL_BY_FREQUENCY: Final = 36.0  # extra, times the share of gates that open in the place
REOPENING: Final = 10.0  # the cost of leaving a place unsealed, times its share of the gates
GATE_LIMIT_NEAR: Final = 28.0  # closing a gate, divided by the cube of the room below the limit
CLOSING_VICTORY: Final = 16.0  # closing one of the last gates, times the chance of no new one
SEALING_CLUE: Final = 0.87  # a clue that goes into a seal
SAVED_SEAL_CLUE: Final = 2.8  # a clue that is saved by a card that seals
SEALING_CARD_USED: Final = 12.0  # the price of using up a card that seals
BURST_TURNS: Final = 6.0  # how many mythos cards a seal must outlast, any of which may burst it
SEALS_UNDER_WAY: Final = 0.7  # the seals expected to be added before a threat to them all strikes
VICTORY: Final = 30.0
GAME: Final = 200.0  # a win or a loss that an effect brings, however the game stands
TYPICAL_DOOM_LEFT: Final = 6
TRACK_STEEPNESS: Final = 3  # the power by which the fear of a track grows as it fills
TRIP: Final = 5.2  # the time and the risks of going through another world
WORLD_ENCOUNTERS: Final = 1.5  # multiplies how much better a world's encounters are than the usual
FAILED_TRIP: Final = 5.0
TRIP_RISK: Final = 0.38  # divided by sanity or stamina squared, the chance of not coming back
# The chance of coming back with the clues for a seal, from two short of them to two over.
CLUES_LAST_THE_TRIP: Final = {-2: 0.0, -1: 0.08, 0: 0.8, 1: 0.92, 2: 0.97}
RUMOR_TURNS: Final = 13.0  # how long a rumor is expected to run
RUMOR_MARGIN: Final = 3.0  # the most by which it is expected to outlast the guess at the turns left
RUMOR_FAILS: Final = 1.1  # the weight of a rumor's failure, if it is left alone
RUMOR_PROGRESS: Final = 0.6  # the weight of a payment that goes only part of the way to pass it
RUMOR_GROWTH: Final = 4.5  # how many more monsters are expected to join those on a rumor
RUMOR_URGENCY: Final = 0.25  # a monster's extra share of the stakes, as its rumor is about to fail
RUMOR_MONSTER: Final = 4.2  # defeating a monster on a rumor, once the fight has begun
SAVING_FOR_RUMOR: Final = 0.2  # the share of the stakes lost by spending trophies that it needs
LOST_RUMOR_FIGHT: Final = 0.7  # multiplies a rumor monster's share of the stakes, on a lost fight
NEXT_FIGHT: Final = 0.5  # the share left of a fight's value, for each fight before it
CARD_FOR_RUMOR: Final = 0.6  # the share of the stakes that goes to getting a card that passes it

# Goals and routes
TURN_DISCOUNT: Final = 0.52  # the share of a goal's value left after each turn of delay
RIVAL_DISCOUNT: Final = 0.48  # the share left if another investigator can get there first
HALT_DISCOUNT: Final = 0.58  # the share left if a monster ends the movement on the way
NEEDIER_DISCOUNT: Final = 0.73  # the share left of clues that another investigator needs more
AFTER_TRIP: Final = 1.8  # the later goals of an investigator who goes through a gate
KEEPING_MOVEMENT: Final = 2.0  # getting past a monster without ending the movement
MONSTER_STAYS: Final = 0.68  # the chance that a monster is still there in a later turn
SLOW_MONSTER_STAYS: Final = 1.0
ENCOUNTER_WEIGHT: Final = 0.9  # multiplies an encounter's value, in choosing where to go
ENCOUNTER: Final = 0.8  # added to the average of a location's encounters
BAD_MEETING: Final = 1.4  # multiplies the cost of monsters at the goal, since wounds take time too
BEST_TROPHY: Final = 1.0  # the most that a trophy is assumed to add, before a fight is worked out
LUCKY_MEETING: Final = 2.0  # the most by which a meeting is assumed to go better than a typical one
LATER_HUNT: Final = 0.69  # the share of a good fight's value that counts a turn ahead
MET_AGAIN: Final = 0.35  # the chance that a monster met now must be met again on leaving
GOALS_AHEAD: Final = 4  # how many places are considered for later turns

# The final battle
SUCCESS: Final = 1.0  # a success against the Ancient One
SAVED_BATTLE_CLUE: Final = 0.9  # the share of its best use that a clue is worth if kept
HEALTH_IN_BATTLE: Final = 0.15  # a point of sanity or stamina, besides the rounds that it buys
DEVOURED_IN_BATTLE: Final = 2.7
CANCELLED_ATTACK: Final = 3.0
ONE_USE_IN_BATTLE: Final = 0.18  # the share of its dice that a one-use weapon adds to each round

# Preparing for the final battle
# The next six were fitted to the lengths of the bot's games. Three give the turns left before an
# awakening, and three the turns needed to win by seals.
TURNS_PER_DOOM: Final = 2.6
TURNS_PER_GATE: Final = 7.0
TURNS_PER_TERROR: Final = 2.25
TURNS_PER_SEAL: Final = 0.5
WORK_PER_SEAL: Final = 2.6  # further turns for each seal, divided among the investigators
WORK_PER_CLUE: Final = 0.6  # extra, for each clue that a seal takes
TURNS_PER_SURGE: Final = 3.0
UNLIKELY_BATTLE: Final = 0.2  # nobody prepares for a battle that is less likely than this
BATTLE_SUCCESS: Final = 1.0  # a success, in a battle that is certain and close
SHARED_BATTLE_SUCCESS: Final = 17.0  # extra, divided by the number of investigators
AVERAGE_FIGHTER: Final = 0.7  # the successes that an investigator scores, for each doom token
CLOSE_BATTLE: Final = 0.8  # a success is worth half to a team this far over or short, as a share
STILL_TO_ARM: Final = 0.1  # the share of the successes needed that the team expects yet to add
BATTLE_IS_NEAR: Final = 7.5  # the turns left at which clues, health and being blessed count half
EARLY_ARMING: Final = 0.5  # the share that weapons, allies and trophies count for, long before it
BLESSING_IN_BATTLE: Final = 0.95  # the share of the battle for which one stays blessed
LEAST_BATTLE_DICE: Final = 2.0  # the fewest dice that an investigator hopes to attack with
TRIP_BEFORE_BATTLE: Final = 0.3  # the share of the cost of missing the battle that a trip risks
ITEMS_KEPT: Final = 0.45  # the share of weapons kept, if the Ancient One takes items as it awakens
GIVING_UP_SEALS: Final = 0.72  # the share of a seal's value that a sure win in battle takes away
HOPELESS_SEAL: Final = 0.25  # the share of its value that a seal keeps if the battle is certain
HOPE_OF_SEALS: Final = 4.0  # extra, times the chance that the seals come first

# Cards
WEAPON_DIE: Final = 1.8
WEAPON_SURPLUS: Final = 0.04  # how quickly further dice are worth less
SHOPPING: Final = 0.9  # multiplies the best purchase's profit, in choosing where to go
SECOND_VISIT: Final = 0.8  # extra, for an investigator rich enough to stay and shop again
READING_NOW: Final = 0.5  # the share of a tome's gain that is lost by trying again later
READING_ON_THE_WAY: Final = 0.6  # the share of a tome's gain that counts against a shorter walk
ONE_USE_SHARE: Final = 0.23  # the share of its dice that a one-use weapon counts for
USING_UP_WEAPON: Final = 0.5  # the extra cost of attacking with a one-use weapon
SPELL_SANITY: Final = 1.8  # the dice that a point of sanity is worth in a combat
USES: Final = 3  # how many uses are expected from a card that is not discarded
TRIES: Final = 1.8  # multiplies the value of one try, for a card that can be tried until it works
NARROW_USE: Final = (
    0.5  # the share of its uses that count, for a card that serves one kind of check
)
SECOND_COPY: Final = 0.75  # the share of a card's value that a further copy has
BOOST: Final = 0.8  # a die on every check, in a turn with many checks
USED_LATER: Final = 0.7  # the chance that a card saved now finds a use later
EXHAUSTING: Final = 0.15  # the cost of exhausting a card, which may be wanted again this turn
TRAIT: Final = 0.5
RARE_TRIGGER: Final = 1.0  # how often a card's trigger is expected to fire, if not in every turn
LEAST_TRADE_GAIN: Final = 0.3
# An unseen card from each deck.
DRAWN: Final[dict[str, float]] = {
    "common": 1.6,
    "unique": 3.0,
    "spell": 1.6,
    "skill": 1.5,
    "ally": 2.5,
    "special": 1.5,
}
PICKED: Final = 1.1  # multiplies `DRAWN`, for a card chosen from the whole deck
WIDER_DRAW: Final = 0.3  # the share of `DRAWN` added by each card that is seen and not kept
# One more of each stat, for as long as the card is held or in play.
TOWN_STATS: Final[dict[str, float]] = {
    "monster_limit": 1.5,
    "outskirts_limit": 1.0,
    "gate_limit": 5.0,
    "gate_monsters": -6.0,
    "surge_monsters": -3.0,
    "seals_to_win": -SEAL,
    "successes_per_doom": -3.0,
    "ancient_one_rating": 2.0,
}
STATS: Final[dict[str, float]] = {
    "speed": 1.3,
    "fight": 1.5,
    "will": 1.0,
    "lore": 1.0,
    "sneak": 0.91,
    "luck": 0.6,
    "success_faces": 9.0,
    "clue_dice": 0.4,
    "max_sanity": MAX_HEALTH,
    "max_stamina": MAX_HEALTH,
    "movement_points": 1.0,
    "sanity_loss": -4.0,
    "stamina_loss": -4.0,
    "seal_clues": -2.0,
    "close_difficulty": -2.0,
    "score": 0.1,
    "hands": 2.0,
    "spell_cost": -0.6,
    "list_price": -0.2,
    "surcharge": -0.2,
    **TOWN_STATS,
}
OTHER_STAT: Final = 0.55

# Sliders: the value of passing a check of each kind that an encounter may bring.
IN_TOWN: Final[dict[CheckKind, float]] = {
    "speed": 0.3,
    "sneak": 0.4,
    "fight": 0.5,
    "will": 0.7,
    "lore": 0.6,
    "luck": 0.8,
}
IN_OTHER_WORLDS: Final[dict[CheckKind, float]] = {
    "speed": 0.8,
    "sneak": 0.8,
    "fight": 1.7,
    "will": 1.6,
    "lore": 1.0,
    "luck": 2.2,
}
LATER_SPEED: Final = 0.09  # a point of speed, for the turns to come
LOST_SPEED: Final = 0.5  # extra, for a point that the next upkeep's focus cannot restore
SPEED_NOW: Final = 0.2  # a point of speed in this turn, with no monster near
CLOSING_NOW: Final = 7.5  # passing the closing check without waiting another turn
WAIT_AT_GATE: Final = 5.5  # a turn lost to a failed closing check
LEAST_CLOSING_CHANCE: Final = 0.2  # the wait at a gate is reckoned with no worse a chance than this

# Steps whose value hardly depends on the position. Others have a `value_rule` in `values`.
FIXED_VALUES: Final[dict[type[fx.Step], float]] = {
    fx.AddDice: 0.5,
    fx.Advance: 5.0,
    fx.AnotherMythos: -12.0,
    fx.Arrested: -8.0,
    fx.BanishAlly: -0.1,
    fx.CarriedOff: -2.0,
    fx.CaughtOffGuard: -2.0,
    fx.ClaimMonster: 1.1,
    fx.CloseGate: 3.0,
    fx.ClosePlace: -0.5,
    fx.DefeatMonstersHere: 3.3,
    fx.Delayed: -6.0,
    fx.Empower: 0.8,
    fx.EnchantWeapon: 0.5,
    fx.ExtraGateCard: -20.0,
    fx.LoseGame: -GAME,
    fx.LoseTurn: -6.0,
    fx.MeetMonsters: -MONSTER_APPEARS,
    fx.OpenGate: -GATE_APPEARS,
    fx.PassCheck: 1.6,
    fx.Redraw: 0.54,
    fx.Refresh: 0.3,
    fx.ReleaseMonsters: -MONSTER_APPEARS,
    fx.ReleaseTrophies: -1.0,
    fx.Reprieve: 5.0,
    fx.Reroll: 0.6,
    fx.Retire: -2.0,
    fx.ReturnMonsters: 1.0,
    fx.ReturnToArkham: 8.0,
    fx.Ride: 1.5,
    fx.Visit: -0.42,
    fx.Win: GAME,
    tasks.SpellCast: 2.6,  # passing the check to cast a combat spell
}
# Effects that the bot counts as 0, on purpose.
WORTH_NOTHING: Final[set[type[fx.Effect]]] = {
    fx.Nothing,
    *(fx.BoxIt, fx.DiscardIt, fx.Wear),  # using a card up is part of having used it
    *(fx.Encounter, fx.ReshuffleMythos, fx.RevealLocationCard),  # an unseen card, good or bad
    *(fx.Banish, fx.Restore, fx.PutOnTop, fx.Shuffle),  # they only change what may be drawn
    *(fx.MoveMonster, fx.MoveMonsters, fx.Slide, fx.Give),  # they leave as much as they take
    *(fx.AsUsual, fx.LayIt, fx.RemoveFromPlay),  # as likely to be for the better as for the worse
    fx.Penalty,  # the bot plays to win, not for the score
    *(fx.Sell, fx.WeakenMonster),  # valued in `answers`, once the card or the monster is known
}
