"""The value that the bot puts on each thing. Only the ratios matter."""

from typing import Final

from arkham.model import effects as fx
from arkham.model.state import tasks
from arkham.model.terms import CheckKind, Deck

TIE_BREAK: Final = 0.01

# Clues, money and trophies
CLUE: Final = 2.3
SPARE_CLUE: Final = 1.2  # beyond those needed for a seal
LAST_CLUE: Final = 6.0  # without which a gate already entered cannot be sealed
LAST_CLUE_IN_TOWN: Final = 5.0
CLUE_MARGIN: Final = 1  # clues to hold on top of a seal's cost
MOST_CLUES_ON_A_CHECK: Final = 4
DOLLAR: Final = 0.18
ENOUGH_MONEY: Final = 10  # dollars, beyond which each is only a `SURPLUS_DOLLAR`
SURPLUS_DOLLAR: Final = 0.03
RESERVE: Final = 2  # dollars to keep
RESERVE_IN_DEBT: Final = 4
RESERVED_DOLLAR: Final = 0.15  # extra, for each dollar of the reserve
TOUGHNESS: Final = 0.4  # a point of monster trophies
GATE_TROPHY: Final = 2.0
NEEDED_GATE_TROPHY: Final = 5.0  # one that a closing victory needs
MOVEMENT_POINT: Final = 0.25

# Sanity and stamina
HEALTH: Final = 2.4  # the second point of either. The third is half that, and so on.
ENCOUNTER_RISK: Final = 0.3  # the chance that an encounter takes the last point
PREVENTED_LOSS: Final = 0.7  # a point that a card will save later
MAX_HEALTH: Final = 1.2  # a point of maximum sanity or stamina
COLLAPSE: Final = 4.0  # going insane or unconscious, besides the clues and items lost
LOST_ITEM: Final = 1.0
TURN: Final = 2.0
LOST: Final = 5.0  # in time and space
DEVOURED: Final = 9.0

# Tracks, gates and rumors
DOOM: Final = 2.8
TERROR: Final = 0.8
OVERRUN: Final = 15.0  # extra, for the last point of terror
MONSTER_GONE: Final = 0.4
CROWDING_PER_TERROR: Final = 0.3  # how much more a town full of monsters matters, for each point
CLOSED_GATE: Final = 1.2
FAILED_CLOSING: Final = 2.5  # the wait at a gate until the next try
SEAL: Final = 20.0
SEAL_BY_FREQUENCY: Final = 40.0  # extra for a seal, times the share of gates that open there
REOPENING: Final = 10.0  # less for closing with no seal, times that share
GATE_LIMIT_NEAR: Final = 12.0  # for closing a gate, per player, over the cube of the room left
CLOSING_VICTORY: Final = 16.0  # for closing one of the last gates, times the chance of no new one
SEALING_CLUE: Final = 1.0  # a clue that goes into a seal
SEALING_CARD: Final = 10.5  # sealing with neither a check nor clues
VICTORY: Final = 30.0
TRIP: Final = 3.5  # the time and the risks of going through another world
TRIP_RISK: Final = 0.75  # over sanity or stamina squared, this is the chance of not coming back
# The chance of coming back with the clues for a seal, from two short of them to two over.
CLUES_LAST_THE_TRIP: Final = (0.0, 0.08, 0.8, 0.92, 0.97)
RUMOR_TURNS: Final = 5  # how long a rumor is expected to run
RUMOR_FAILS: Final = 0.8  # the chance of that, if it is left alone

# Goals and routes
TURN_DISCOUNT: Final = 0.58  # the share of a goal's value left after each turn of delay
RIVAL_DISCOUNT: Final = 0.47  # the share left if another investigator can get there first
HALT_DISCOUNT: Final = 0.6  # the share left if a monster ends the movement on the way
NEEDIER_DISCOUNT: Final = 0.7  # the share left of clues that another investigator needs more
AFTER_TRIP: Final = 2.0  # the later goals of an investigator who goes through a gate
KEEPING_MOVEMENT: Final = 2.0  # getting past a monster without ending the movement
MONSTER_STAYS: Final = 0.55  # the chance that a monster is still there in a later turn
ENCOUNTER_SHARE: Final = 0.75  # of an encounter's value, that counts in choosing where to go
BEST_FIGHT: Final = 1.5  # the most that a fight is assumed to gain, before it is worked out
GOALS_AHEAD: Final = 4  # how many places are considered for later turns

# The final battle
SUCCESS: Final = 1.0
BATTLE_CLUE: Final = 0.4  # kept for a check against the Ancient One's attack
DEMANDED_IN_BATTLE: Final = 2.6  # a clue or a trophy that the Ancient One's attack takes
IN_BATTLE: Final = {"fight": 1.5, "combat_checks": 1.5, "success_faces": 4.0}  # on top of `STATS`
RESISTING_ATTACK: Final = 1.5  # passing the check against an attack, in this round or the next
DOOM_TO_PREPARE: Final = 4  # preparing starts this many doom tokens before the awakening

# Cards
WEAPON_DIE: Final = 0.95
ONE_USE_SHARE: Final = 0.35  # of its dice, that a weapon for one use counts for
USING_UP_WEAPON: Final = 0.5  # the extra cost of attacking with such a weapon
SPELL_SANITY: Final = 1.2  # the dice that a point of sanity is worth in a combat
USES: Final = 3  # expected from a card that is not discarded
NARROW_USE: Final = 0.5  # the share of them, if it serves one kind of check
SECOND_COPY: Final = 0.75
BOOST: Final = 0.8  # a die on every check, in a turn with many checks
USED_LATER: Final = 0.7  # the chance that a card saved now finds a use later
EXHAUSTING: Final = 0.15  # a card that comes back next turn may still be wanted in this one
TRAIT: Final = 0.5
LEAST_TRADE_GAIN: Final = 0.3
DRAWN: Final[dict[Deck, float]] = {
    "common": 0.9,
    "unique": 1.7,
    "spell": 0.9,
    "skill": 1.5,
    "ally": 2.5,
    "special": 1.5,
}
PICKED: Final = 1.5  # times that, for a card chosen from the whole deck
WIDER_DRAW: Final = 0.3  # extra, for each card that is seen and not kept
# One more of each stat, for as long as the card is held.
STATS: Final[dict[str, float]] = {
    "speed": 1.3,
    "fight": 1.3,
    "will": 1.0,
    "lore": 1.0,
    "sneak": 0.7,
    "luck": 0.7,
    "success_faces": 3.5,
    "clue_dice": 0.4,
    "max_sanity": MAX_HEALTH,
    "max_stamina": MAX_HEALTH,
    "movement_points": 1.0,
    "sanity_loss": -2.5,
    "stamina_loss": -2.5,
    "seal_clues": -2.0,
    "close_difficulty": -2.0,
    "score": 0.1,
}
OTHER_STAT: Final = 0.5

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
    "fight": 0.9,
    "will": 0.9,
    "lore": 0.5,
    "luck": 1.2,
}
LATER_SPEED: Final = 0.1  # a point of speed, for the turns to come
SPEED_NOW: Final = 0.2  # and for this one, with no monster near
TOME_CHECK: Final = 1.5  # passing the lore check of a tome
CLOSING_NOW: Final = 6.5  # passing the closing check without waiting another turn

# Steps whose value hardly depends on the position. Others have a `value_rule` in `values`.
FIXED_VALUES: Final[dict[type[fx.Step], float]] = {
    fx.Advance: TURN,
    fx.Arrested: -2 * TURN,
    fx.BanishAlly: -0.1,
    fx.CancelAttack: 3.0,
    fx.CarriedOff: -2.0,
    fx.CaughtOffGuard: -2.0,
    fx.ClaimMonster: 1.0,
    fx.CloseGate: 3.0,
    fx.DefeatMonstersHere: 3.0,
    fx.Delayed: -TURN,
    fx.EnchantWeapon: 0.5,
    fx.ExtraGateCard: -20.0,
    fx.GateAppears: -6.0,
    fx.LoseTurn: -1.2 * TURN,
    fx.MonsterAppears: -1.0,
    fx.PassCheck: 1.5,
    fx.Redraw: 0.5,
    fx.ReleaseMonsters: -1.0,
    fx.Reprieve: TURN,
    fx.Reroll: 0.6,
    fx.Retire: -2.0,
    fx.ReturnMonsters: 1.0,
    fx.ReturnToArkham: 2 * TURN,
    fx.Ride: 1.5,
    fx.SealGate: SEALING_CARD,
    fx.Visit: -0.5,
    tasks.SpellCast: 2.5,  # passing the check to cast a combat spell
}
# Effects that the bot counts as 0, on purpose.
WORTH_NOTHING: Final[set[type[fx.Effect]]] = {
    fx.Nothing,
    *(fx.BoxIt, fx.DiscardIt, fx.Wear),  # using a card up is part of having used it
    *(fx.Encounter, fx.ReshuffleMythos, fx.RevealLocationCard),  # an unseen card, good or bad
    *(fx.EachItem, fx.ReleaseRumorMonsters, fx.ReleaseTrophies),  # rare, and not planned for
    fx.Penalty,  # the bot plays to win, not for the score
    *(fx.Sell, fx.WeakenMonster),  # valued in `answers`, once the card or the monster is known
}
