"""The engine's own steps: what is still to happen, as data.

On the agenda each has a seat, and "he" is the investigator in it. Class and field names are part of
the save format.
"""

from typing import Literal

from attrs import frozen

from arkham.model.effects import NOTHING, Buy, Check, Effect, Step
from arkham.model.terms import CheckKind, Deck, Phase, Skill


class Rooted(Step):
    """A step that ends when he is taken away from where he is."""

    __slots__ = ()


# The turn


@frozen
class BeginPhase(Step):
    phase: Phase


@frozen
class EndTurn(Step):
    pass


@frozen
class Outfitted(Step):
    """He has his possessions, and starts with full sanity and stamina."""


@frozen
class SetSliders(Step):
    """He is new to the game, and sets each slider freely."""

    sliders_set: tuple[int, ...] = ()


@frozen
class BeginUpkeep(Step):
    pass


@frozen
class Upkeep(Step):
    """He moves sliders, by the `focus` that he has left, and uses cards."""

    focus: int
    sliders_set: tuple[int, ...] = ()


# Movement


@frozen
class BeginMovement(Step):
    pass


@frozen
class Moving(Rooted):
    """His movement menu. `"before"` and `"after"` are around his move in another world."""

    stage: Literal["walking", "delayed", "before", "after", "returned"]


@frozen
class FaceMonsters(Rooted):
    """He fights or evades each monster in his place."""


@frozen
class Arrive(Rooted):
    """He goes on to a place, unless a combat has stopped him."""

    place: str
    riding: bool = False


@frozen
class EndMovement(Rooted):
    pass


@frozen
class Trading(Step):
    partner: int  # a seat
    dealt: bool = False


# Checks, losses and costs


@frozen
class Test(Step):
    """A skill check, before its roll. `ok` or `fail` follows, with the successes as its number."""

    kind: CheckKind
    skill: Skill
    modifier: int
    difficulty: int = 1
    ok: Step = NOTHING
    fail: Step = NOTHING
    about: tuple[str, ...] = ()  # what `During` and `Against` match, besides the kind and skill
    bonuses: tuple[tuple[str, int], ...] = ()  # (card, dice) for what he has in hand
    double_sixes: bool = False


@frozen
class Rolled(Step):
    """A skill check whose dice lie on the table."""

    test: Test
    dice: tuple[int, ...]


@frozen
class Graded(Step):
    """The outcome of a check that goes by the number of successes."""

    outcomes: tuple[tuple[int, Effect], ...]

    def outcome(self, successes: int) -> Effect:
        reached = [effect for least, effect in self.outcomes if least <= successes]
        return reached[-1] if reached else NOTHING


@frozen
class Loss(Step):
    """Sanity and stamina that he is about to lose."""

    sanity: int
    stamina: int
    about: tuple[str, ...] = ()
    fatal: bool = False


@frozen
class Settle(Step):
    """If he has run out of sanity or stamina, he suffers for it now."""


@frozen
class SpendClues(Step):
    count: int


@frozen
class SpendTrophies(Step):
    """He gives up monster trophies by number or by toughness, or gate trophies."""

    what: Literal["monsters", "toughness", "gates"]
    count: int


@frozen
class Discarding(Step):
    """He picks cards to discard. Unless it is `willing`, he may keep the safe ones."""

    what: str
    count: int
    willing: bool = False


# Drawing cards. Those on show lie at the bottom of their decks until somebody takes them.


@frozen
class Dealing(Step):
    """One card is still to come from each of `decks`. Then he keeps so many, or shops."""

    decks: tuple[Deck, ...]
    then: int | Buy
    cards: tuple[str, ...] = ()
    from_top: bool = False


@frozen
class Keeping(Step):
    cards: tuple[str, ...]
    count: int


@frozen
class Shopping(Step):
    cards: tuple[str, ...]
    terms: Buy
    bought: int = 0
    waiting: tuple[int, ...] = ()  # the seats that shop after him


# Monsters and combat. `at` is the monster's place, on the board or off it.


@frozen
class Meet(Rooted):
    """He fights or evades a monster that has appeared."""

    monster: str
    at: str


@frozen
class Evaded(Step):
    monster: str


@frozen
class BeginCombat(Rooted):
    monster: str
    at: str
    spotted: bool = False  # he has failed to evade it


@frozen
class Dread(Rooted):
    """What a monster does before the horror check."""

    monster: str


@frozen
class Horror(Rooted):
    monster: str
    off_guard: bool = False


@frozen
class Combat(Rooted):
    """A round of combat: with a monster, with the Ancient One, or for an encounter's `check`."""

    foe: str
    at: str = ""
    check: Check | None = None
    spells: tuple[str, ...] = ()  # cast, and still in hand
    weakened: tuple[tuple[str, str], ...] = ()  # (spell, the ability that it removes)
    enchanted: tuple[str, ...] = ()
    stalled: bool = False  # he has had his one try at a round that his own dice could not end


@frozen
class SpellHolds(Step):
    """The combat spell that is this task's source has been cast."""


@frozen
class Strike(Rooted):
    """The combat check of a round, once his spells are cast."""

    cards: tuple[str, ...]
    hopeless: bool = False  # failed without dice


@frozen
class Wounded(Step):
    """The monster deals its combat damage."""

    monster: str
    in_attack: bool


@frozen
class Fled(Step):
    pass


@frozen
class Won(Step):
    """He has passed the combat check against a monster."""


@frozen
class CombatEnds(Step):
    """Comes however the combat ended, even if he went insane or fell unconscious."""


@frozen
class Dismiss(Step):
    """The monsters set aside in an encounter, or on the rumor, go back to the cup."""

    at: str


@frozen
class RumorFight(Rooted):
    waiting: tuple[str, ...]  # the monsters that he has not yet fought


# Encounters and gates


@frozen
class ArkhamEncounter(Step):
    pass


@frozen
class OtherWorldEncounters(Step):
    pass


@frozen
class PickEncounter(Step):
    entry: str
    numbers: tuple[int, ...]


@frozen
class Encountering(Step):
    """He has seen his card, and is about to resolve it."""

    entry: str
    number: int


@frozen
class EndVisit(Step):
    pass


@frozen
class AtGate(Step):
    """He may try to close the gate that he has explored."""


@frozen
class WinGate(Step):
    """He has passed the check to close the gate in this place."""

    place: str


@frozen
class OfferSeal(Step):
    place: str


@frozen
class Seal(Step):
    place: str


@frozen
class CheckVictory(Step):
    pass


# The mythos phase


@frozen
class DrawMythos(Step):
    gate_only: bool = False


@frozen
class MythosStep(Step):
    card: str
    part: Literal["clue", "movement", "ability"]


@frozen
class Surge(Step):
    """The gates picked so far: for the `odd` monsters, and for those that come `first`."""

    place: str
    odd: tuple[str, ...] = ()
    first: tuple[str, ...] = ()


@frozen
class Hunt(Step):
    """A flying or stalking monster moves."""

    monster: str
    at: str


@frozen
class EndMythos(Step):
    pass


@frozen
class ReviewRumor(Step):
    """The rumor passes or fails, if its conditions say so."""


# The final battle


@frozen
class BeginBattle(Step):
    pass


@frozen
class BattleRound(Step):
    pass


@frozen
class InvestigatorsAttack(Step):
    pass


@frozen
class AncientOneAttacks(Step):
    pass


@frozen
class StrikeHome(Step):
    """His successes go into the pool against the Ancient One."""


@frozen
class Brace(Step):
    """He may do something about the Ancient One's coming attack."""
