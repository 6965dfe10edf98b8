"""The engine's own steps: what is still to happen, as data.

On the agenda each has a seat, and "he" is the investigator in it. Class and field names are part of
the save format.
"""

from typing import Literal

from attrs import frozen

from arkham.model.effects import NOTHING, Buy, Check, Effect, Step
from arkham.model.terms import CheckKind, Deck, Phase, Skill


class EndsOnRelocation(Step):
    """A step that ends when he is taken away from where he is."""

    __slots__ = ()


# The turn


@frozen(repr=False)
class BeginPhase(Step):
    phase: Phase


@frozen(repr=False)
class EndTurn(Step):
    pass


@frozen(repr=False)
class StartAtFullHealth(Step):
    """He has his possessions, and starts with full sanity and stamina."""


@frozen(repr=False)
class SetSliders(Step):
    """He is new to the game, and sets each slider freely."""

    sliders_set: tuple[int, ...] = ()


@frozen(repr=False)
class BeginUpkeep(Step):
    pass


@frozen(repr=False)
class Upkeep(Step):
    """He moves sliders, by the `focus` that he has left, and uses cards."""

    focus: int
    sliders_set: tuple[int, ...] = ()


# Movement


@frozen(repr=False)
class BeginMovement(Step):
    pass


@frozen(repr=False)
class Moving(EndsOnRelocation):
    """His movement menu. `"before"` and `"after"` are around his move in another world."""

    stage: Literal["walking", "delayed", "before", "after", "returned"]


@frozen(repr=False)
class FaceMonsters(EndsOnRelocation):
    """He fights or evades each monster in his place."""


@frozen(repr=False)
class Arrive(EndsOnRelocation):
    """He goes on to a place, unless a combat has stopped him."""

    place: str
    riding: bool = False


@frozen(repr=False)
class EndMovement(EndsOnRelocation):
    pass


@frozen(repr=False)
class Trading(Step):
    partner: int  # a seat
    dealt: bool = False


# Checks, losses and costs


@frozen(repr=False)
class SkillCheck(Step):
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


@frozen(repr=False)
class RolledCheck(Step):
    """A skill check whose dice lie on the table."""

    test: SkillCheck
    dice: tuple[int, ...]


@frozen(repr=False)
class OutcomeBySuccesses(Step):
    """The outcome of a check that goes by the number of successes."""

    outcomes: tuple[tuple[int, Effect], ...]

    def outcome(self, successes: int) -> Effect:
        reached = [effect for least, effect in self.outcomes if least <= successes]
        return reached[-1] if reached else NOTHING


@frozen(repr=False)
class Loss(Step):
    """Sanity and stamina that he is about to lose."""

    sanity: int
    stamina: int
    about: tuple[str, ...] = ()
    fatal: bool = False
    along_with: Effect = NOTHING  # happens even if the loss fells him, or is prevented


@frozen(repr=False)
class CheckCollapse(Step):
    """If he has run out of sanity or stamina, he suffers for it now."""


@frozen(repr=False)
class SpendClues(Step):
    count: int


@frozen(repr=False)
class SpendTrophies(Step):
    """He gives up monster trophies by number or by toughness, or gate trophies."""

    what: Literal["monsters", "toughness", "gates"]
    count: int


@frozen(repr=False)
class Discarding(Step):
    """He picks cards to discard. Unless it is `willing`, he may keep the safe ones."""

    what: str
    count: int
    willing: bool = False


# Drawing cards. Those on show lie at the bottom of their decks until somebody takes them.


@frozen(repr=False)
class Dealing(Step):
    """One card is still to come from each of `decks`. Then he keeps so many, or shops."""

    decks: tuple[Deck, ...]
    then: int | Buy
    cards: tuple[str, ...] = ()
    from_top: bool = False


@frozen(repr=False)
class Keeping(Step):
    cards: tuple[str, ...]
    count: int


@frozen(repr=False)
class Shopping(Step):
    cards: tuple[str, ...]
    terms: Buy
    bought: int = 0
    waiting: tuple[int, ...] = ()  # the seats that shop after him


# Monsters and combat. `at` is the monster's place, on the board or off it.


@frozen(repr=False)
class Meet(EndsOnRelocation):
    """He fights or evades a monster that has appeared."""

    monster: str
    at: str


@frozen(repr=False)
class Evaded(Step):
    monster: str


@frozen(repr=False)
class BeginCombat(EndsOnRelocation):
    monster: str
    at: str
    spotted: bool = False  # he has failed to evade it


@frozen(repr=False)
class BeforeHorror(EndsOnRelocation):
    """What a monster does before the horror check."""

    monster: str


@frozen(repr=False)
class HorrorCheck(EndsOnRelocation):
    monster: str
    off_guard: bool = False


@frozen(repr=False)
class Combat(EndsOnRelocation):
    """A round of combat: with a monster, with the Ancient One, or for an encounter's `check`."""

    foe: str
    at: str = ""
    check: Check | None = None
    spells: tuple[str, ...] = ()  # cast, and still in hand
    weakened: tuple[tuple[str, str], ...] = ()  # (spell, the ability that it removes)
    enchanted: tuple[str, ...] = ()
    stalled: bool = False  # he has had his one try at a round that his own dice could not end

    @property
    def against_monster(self) -> bool:
        return self.at != ""


@frozen(repr=False)
class SpellCast(Step):
    """The combat spell that is this task's source has been cast."""


@frozen(repr=False)
class CombatCheck(EndsOnRelocation):
    """The combat check of a round, once his spells are cast."""

    cards: tuple[str, ...]
    hopeless: bool = False  # failed without dice


@frozen(repr=False)
class CombatDamage(Step):
    """The monster deals its combat damage."""

    monster: str
    in_attack: bool


@frozen(repr=False)
class Fled(Step):
    pass


@frozen(repr=False)
class Won(Step):
    """He has passed the combat check against a monster."""


@frozen(repr=False)
class CombatEnds(Step):
    """Comes however the combat ended, even if he went insane or fell unconscious."""


@frozen(repr=False)
class ReturnSetAside(Step):
    """The monsters set aside in an encounter, or on the rumor, go back to the cup."""

    at: str


@frozen(repr=False)
class RumorFight(EndsOnRelocation):
    waiting: tuple[str, ...]  # the monsters that he has not yet fought


# Encounters and gates


@frozen(repr=False)
class ArkhamEncounter(Step):
    pass


@frozen(repr=False)
class OtherWorldEncounters(Step):
    pass


@frozen(repr=False)
class PickEncounter(Step):
    entry: str
    numbers: tuple[int, ...]


@frozen(repr=False)
class Encountering(Step):
    """He has seen his card, and is about to resolve it."""

    entry: str
    number: int


@frozen(repr=False)
class EndVisit(Step):
    pass


@frozen(repr=False)
class AtGate(Step):
    """He may try to close the gate that he has explored."""


@frozen(repr=False)
class WinGate(Step):
    """He has passed the check to close the gate in this place."""

    place: str


@frozen(repr=False)
class OfferSeal(Step):
    place: str


@frozen(repr=False)
class Seal(Step):
    place: str


@frozen(repr=False)
class CheckVictory(Step):
    pass


# The mythos phase


@frozen(repr=False)
class DrawMythos(Step):
    gate_only: bool = False


@frozen(repr=False)
class MythosStep(Step):
    card: str
    part: Literal["clue", "movement", "ability"]


@frozen(repr=False)
class Surge(Step):
    """The gates picked so far: for the `odd` monsters, and for those that come `first`."""

    place: str
    odd: tuple[str, ...] = ()
    first: tuple[str, ...] = ()


@frozen(repr=False)
class Hunt(Step):
    """A flying or stalking monster moves."""

    monster: str
    at: str


@frozen(repr=False)
class EndMythos(Step):
    pass


@frozen(repr=False)
class ReviewRumor(Step):
    """The rumor passes or fails, if its conditions say so."""


# The final battle


@frozen(repr=False)
class BeginBattle(Step):
    pass


@frozen(repr=False)
class BattleRound(Step):
    pass


@frozen(repr=False)
class InvestigatorsAttack(Step):
    pass


@frozen(repr=False)
class AncientOneAttacks(Step):
    pass


@frozen(repr=False)
class HitAncientOne(Step):
    """His successes go into the pool against the Ancient One."""


@frozen(repr=False)
class BeforeAncientOneAttacks(Step):
    """He may do something about the Ancient One's coming attack."""
