"""What the bot thinks things are worth. Only the ratios matter."""

from typing import Final

from arkham.model import effects as fx
from arkham.model.terms import CheckKind, Deck

TRIFLE: Final = 0.01  # breaks a tie

# Means
CLUE: Final = 2.3
SPARE_CLUE: Final = 1.2  # beyond those that he needs for a seal
LAST_CLUE: Final = 6.0  # without which the gate that he has entered stays unsealed
LAST_CLUE_IN_TOWN: Final = 5.0
CLUE_MARGIN: Final = 1  # that he likes to have on top of a seal's cost
DOLLAR: Final = 0.18
PLENTY: Final = 10  # dollars, beyond which one more is idle
IDLE_DOLLAR: Final = 0.03
RESERVE: Final = 2  # dollars, that he likes to keep
DEBTORS_RESERVE: Final = 4
RESERVED_DOLLAR: Final = 0.15  # more for one of those
TOUGHNESS: Final = 0.4  # of monster trophies
GATE_TROPHY: Final = 2.0
COUNTING_TROPHY: Final = 5.0  # a gate trophy that a closing victory needs
MOVEMENT_POINT: Final = 0.25

# Health
VITALITY: Final = 2.4  # his second point of sanity or stamina. The third is half that, and so on.
BAD_ENCOUNTER: Final = 0.3  # the chance that an encounter fells one who is on his last point
PREVENTED: Final = 0.7  # a point that a card will spare him some day
MAXIMUM: Final = 1.2  # a point of maximum sanity or stamina
COLLAPSE: Final = 4.0  # besides the clues and items that it costs
LOST_ITEM: Final = 1.0
TURN: Final = 2.0
LOST: Final = 5.0
DEVOURED: Final = 9.0

# The town
DOOM: Final = 2.8
TERROR: Final = 0.8
OVERRUN: Final = 15.0  # more, for the last point of terror
MONSTER_GONE: Final = 0.4
UNREST: Final = 0.3  # how much more a crowded town matters for each point of terror
CLOSED_GATE: Final = 1.2
WAITING: Final = 2.5  # at a gate that he has failed to close
SEAL: Final = 20.0
SEAL_TRAFFIC: Final = 40.0  # more for a seal, by the share of gates that open there
REOPENING: Final = 10.0  # less for closing with no seal, by that share
CROWDING: Final = 12.0  # for closing a gate, per player, over the cube of the room left for more
CLEAN_SWEEP: Final = 16.0  # for closing one of the last gates, by the chance that no more open
SEALING_CLUE: Final = 1.0  # a clue that goes into a seal
SEALING_CARD: Final = 10.5  # sealing with neither a check nor clues
VICTORY: Final = 30.0
TRIP: Final = 3.5  # the time and the risks of another world
FRAILTY: Final = 0.75  # the chance of not coming back, times the square of his sanity or stamina
# The chance of coming back with the clues for a seal, from two short of them to two over.
STILL_ENOUGH: Final = (0.0, 0.08, 0.8, 0.92, 0.97)
RUMOR_TURNS: Final = 5  # that a rumor is expected to run
RUMOR_FAILS: Final = 0.8  # the chance of that, if it is left alone

# Routes
PATIENCE: Final = 0.58  # what is left of a goal's worth for each turn that it must wait
RIVALRY: Final = 0.47  # what is left of a later goal that another investigator can reach first
AFTER_TRIP: Final = 2.0  # the goals that wait for one who goes through a gate
HURRY: Final = 2.0  # getting past a monster with his movement intact
HELD_UP: Final = 0.6  # what is left of a goal's worth if a monster stops him on the way
LINGERING: Final = 0.55  # the chance that a monster is still there in a later turn
ENCOUNTERS: Final = 0.75  # the share of an encounter's worth that he goes out of his way for
BEST_FIGHT: Final = 1.5  # the most that he hopes for from a monster, before he looks at it
YIELDING: Final = 0.7  # what is left of clues that another needs more
GOALS_AHEAD: Final = 4  # that he considers for the turns after this one

# The final battle
SUCCESS: Final = 1.0
BATTLE_CLUE: Final = 0.4  # kept for warding off an attack
LIFELINE: Final = 2.6  # a clue or a trophy of the kind that the Ancient One feeds on
IN_BATTLE: Final = {"fight": 1.5, "combat_checks": 1.5, "success_faces": 4.0}  # on top of `STATS`
WARDING_OFF: Final = 1.5  # an attack, in this round or the next
WARNING: Final = 4  # doom tokens before the awakening, from which he prepares for it

# Cards
WEAPON_DIE: Final = 0.95
SPENT_WEAPON: Final = 0.35  # the share of its dice that a weapon for one use counts for
SPELL_SANITY: Final = 1.2  # the dice that a point of sanity is worth in a combat
SPELL_HOLDS: Final = 2.5  # passing the check to cast a combat spell
LAST_RESORT: Final = 0.5  # more for such a weapon, when he thinks of using it up
USES: Final = 3  # that he expects from a card that stays
NARROW_USE: Final = 0.5  # the share of them, if it serves one kind of check
SECOND_COPY: Final = 0.75
BOOST: Final = 0.8  # a die on every check, in a turn that is full of them
IN_RESERVE: Final = 0.7  # the chance that a card saved now finds a use later
EXHAUSTING: Final = 0.15  # a card that comes back next turn may still be wanted in this one
TRAIT: Final = 0.5
FAIR_TRADE: Final = 0.3  # the least that a gift must gain
DRAWN: Final[dict[Deck, float]] = {
    "common": 0.9,
    "unique": 1.7,
    "spell": 0.9,
    "skill": 1.5,
    "ally": 2.5,
    "special": 1.5,
}
PICKED: Final = 1.5  # times that, for the card of his choice
WIDER_DRAW: Final = 0.3  # more, for each card that he sees and does not keep
# One more of each stat, for as long as he has the card.
STATS: Final[dict[str, float]] = {
    "speed": 1.3,
    "fight": 1.3,
    "will": 1.0,
    "lore": 1.0,
    "sneak": 0.7,
    "luck": 0.7,
    "success_faces": 3.5,
    "clue_dice": 0.4,
    "max_sanity": MAXIMUM,
    "max_stamina": MAXIMUM,
    "movement_points": 1.0,
    "sanity_loss": -2.5,
    "stamina_loss": -2.5,
    "seal_clues": -2.0,
    "close_difficulty": -2.0,
    "score": 0.1,
}
OTHER_STAT: Final = 0.5

# Sliders: what it is worth to pass a check of each kind that nobody has announced.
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
PACE: Final = 0.1  # a point of speed, for the turns to come
FREE_STEP: Final = 0.2  # and for this one, on clear streets
READING: Final = 1.5  # passing the lore check of a tome
CLOSING_NOW: Final = 6.5  # passing the closing check without waiting another turn

# Effects whose worth hardly depends on the position. Any other is weighed in place, or as nothing.
EFFECTS: Final[dict[type[fx.Step], float]] = {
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
    fx.Ride: 1.5,
    fx.Visit: -0.5,
}
