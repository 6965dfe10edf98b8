"""The engine's own steps: what is still to happen, as data.

On the agenda each has a seat, and "the investigator" is the one in it. Class and field names are in
the save format.
"""

from typing import Annotated, Final, Literal

from attrs import field, frozen

from arkham.model.components import Moment, RuleStep
from arkham.model.effects import (
    NOTHING,
    Buy,
    CardId,
    CardIds,
    Check,
    Effect,
    IdOf,
    LocationId,
    MarkerPlace,
    MonsterAppears,
    MonsterId,
    MonsterIds,
    MonsterKinds,
    Step,
)
from arkham.model.state.actions import ChanceRequest
from arkham.model.terms import CheckKind, MonsterAbility, Phase, Skill


class EndsOnRelocation(Step):
    """A step that is dropped when its investigator is moved elsewhere by an effect."""

    __slots__ = ()


@frozen(cache_hash=True, repr=False)
class AwaitChance(Step):
    """A step that has come to a roll or a draw whose outcome the players give.

    It then runs again from its start, with the `action` that answered it and all its `outcomes`.
    """

    step: Step
    action: str = ""
    outcomes: tuple[str, ...] = ()
    request: ChanceRequest | None = field(default=None, eq=False)  # derived, by running it


@frozen(cache_hash=True, repr=False)
class Pause(Step):
    """The game has been stopped at this moment by `pause_at`, and goes on with `pass`."""

    moment: Literal["event", "phase_end", "turn_end"]


# The turn


@frozen(cache_hash=True, repr=False)
class BeginPhase(Step):
    phase: Phase


@frozen(cache_hash=True, repr=False)
class EndTurn(Step):
    pass


@frozen(cache_hash=True, repr=False)
class TownEffect(Step):
    """An effect that is nobody's own. The town's parts happen once, and the rest to each seat."""

    effect: Effect
    seats: tuple[int, ...]


@frozen(cache_hash=True, repr=False)
class Announce(Step):
    """A moment has come, to the town or to the `concerned` seat, and its triggers now fire."""

    moment: Moment
    concerned: int
    about: tuple[str, ...] = ()


@frozen(cache_hash=True)
class Replacement:
    """The effect of one `Instead`, for the seat that has it."""

    effect: Effect
    seat: int
    source: Annotated[str, IdOf.COMPONENT]


@frozen(cache_hash=True, repr=False)
class Withheld(Step):
    """A step of the rules that an `Instead` is replacing. It is dropped unless it is `released`.

    `AsUsual` tries the `others` that would replace it, one by one, and then releases it.
    """

    name: RuleStep
    usual: Step
    others: tuple[Replacement, ...] = ()
    released: bool = False


@frozen(cache_hash=True, repr=False)
class ReviewLimits(Step):
    """The gates, the seals and the outskirts are held against limits that a piece has changed."""


@frozen(cache_hash=True, repr=False)
class AnyPhaseOffer(Step):
    """The investigator may use a card that works in any phase, since no menu of theirs is next."""


@frozen(cache_hash=True, repr=False)
class StartAtFullHealth(Step):
    """The investigator has their possessions, and starts with full sanity and stamina."""


@frozen(cache_hash=True, repr=False)
class SetSliders(Step):
    """The investigator is new to the game, and sets each slider freely."""

    sliders_set: tuple[int, ...] = ()


@frozen(cache_hash=True, repr=False)
class BeginUpkeep(Step):
    pass


@frozen(cache_hash=True, repr=False)
class Upkeep(Step):
    """The investigator moves sliders, by the `focus` that is left, and uses cards."""

    focus: int
    sliders_set: tuple[int, ...] = ()
    rolls_due: bool = False  # the upkeep rolls wait, for a card that is better used before them


# Movement


@frozen(cache_hash=True, repr=False)
class BeginMovement(Step):
    pass


@frozen(cache_hash=True, repr=False)
class Moving(EndsOnRelocation):
    """The movement menu. `"before"` and `"after"` are around a move in another world.

    One who is `"absent"` has lost the turn, and can only trade.
    """

    stage: Literal["walking", "delayed", "before", "after", "returned", "absent"]


@frozen(cache_hash=True, repr=False)
class FaceMonsters(EndsOnRelocation):
    """The investigator fights or evades each monster in their place."""


@frozen(cache_hash=True, repr=False)
class Arrive(EndsOnRelocation):
    """The investigator goes on to a place, unless a combat has ended their movement."""

    place: Annotated[str, IdOf.TOWN_PLACE]
    riding: bool = False


@frozen(cache_hash=True, repr=False)
class EndMovement(EndsOnRelocation):
    """The last monster has been faced. The investigator may still trade, and then takes clues."""

    was_delayed: bool = False


@frozen(cache_hash=True, repr=False)
class LastTrades(Step):
    """The investigator may still trade, since their place or goods changed after their movement."""

    unless_still: tuple[int, ...] = ()  # the money and the number of cards that they had before


@frozen(cache_hash=True, repr=False)
class Trading(Step):
    partner: int  # a seat
    dealt: bool = False


# Checks, losses and costs


@frozen(cache_hash=True, repr=False)
class SkillCheck(Step):
    """A skill check, before its roll. `ok` or `fail` follows, with the successes as its number."""

    kind: CheckKind
    skill: Skill
    modifier: int
    difficulty: int = 1
    ok: Step = NOTHING
    fail: Step = NOTHING
    about: tuple[str, ...] = ()  # what `During` and `Against` match, besides the kind and skill
    bonuses: tuple[tuple[str, int], ...] = ()  # (card, dice) for the cards in hand
    double_sixes: bool = False


@frozen(cache_hash=True, repr=False)
class RolledCheck(Step):
    """A skill check whose dice lie on the table."""

    test: SkillCheck
    dice: tuple[int, ...]
    # The positions of the dice whose faces only stand in for a number of successes.
    unnamed: tuple[int, ...] = ()

    @property
    def faces(self) -> tuple[int, ...]:
        """The faces that were really rolled or given: the only ones that may be shown."""
        if not self.unnamed:
            return self.dice
        return tuple(face for index, face in enumerate(self.dice) if index not in self.unnamed)


@frozen(cache_hash=True, repr=False)
class OutcomeBySuccesses(Step):
    """The outcome of a check that goes by the number of successes."""

    outcomes: tuple[tuple[int, Effect], ...]

    def outcome(self, successes: int) -> Effect:
        reached = [effect for least, effect in self.outcomes if least <= successes]
        return reached[-1] if reached else NOTHING


@frozen(cache_hash=True, repr=False)
class Loss(Step):
    """Sanity and stamina that the investigator is about to lose."""

    sanity: int
    stamina: int
    about: tuple[str, ...] = ()
    fatal: bool = False
    along_with: Effect = NOTHING  # happens even if the loss leaves 0, or is prevented


@frozen(cache_hash=True, repr=False)
class Price(Step):
    """A drawback that the investigator owes. A collapse, or the final battle, waits for it."""

    effect: Effect


@frozen(cache_hash=True, repr=False)
class CheckCollapse(Step):
    """At 0 sanity or stamina, the investigator now goes insane, falls or is devoured."""


@frozen(cache_hash=True, repr=False)
class Collapse(Step):
    """The investigator meets this fate, for having come to 0 sanity or stamina."""

    fate: Literal["insane", "unconscious"]


@frozen(cache_hash=True, repr=False)
class SpendClues(Step):
    count: int


@frozen(cache_hash=True, repr=False)
class SpendTrophies(Step):
    """The investigator gives up monster trophies by number or toughness, gate trophies or any."""

    what: Literal["monsters", "toughness", "gates", "any"]
    count: int
    smallest: int = 0  # the lowest toughness handed over so far


@frozen(cache_hash=True, repr=False)
class Discarding(Step):
    """The investigator picks cards to discard. Unless it is `willing`, safe ones may be kept."""

    what: Annotated[str, IdOf.CARD_OR_GROUP]
    count: int
    willing: bool = False


# Drawing cards. Those on show lie at the bottom of their decks until somebody takes them.


@frozen(cache_hash=True, repr=False)
class Dealing(Step):
    """One card is still to come from each of `decks`. Then so many are kept, or are for sale."""

    decks: Annotated[tuple[str, ...], IdOf.DECK]
    then: int | Buy
    cards: CardIds = ()


@frozen(cache_hash=True, repr=False)
class Keeping(Step):
    cards: CardIds
    count: int


@frozen(cache_hash=True, repr=False)
class Shopping(Step):
    cards: CardIds
    terms: Buy
    bought: int = 0
    waiting: tuple[int, ...] = ()  # the seats that shop next


# Monsters and combat. `at` is the monster's place, on the board or off it.


@frozen(cache_hash=True, repr=False)
class Meet(EndsOnRelocation):
    """The investigator fights or evades a monster that has appeared, and any `others`."""

    monster: MonsterId
    at: MarkerPlace
    others: MonsterIds = ()


@frozen(cache_hash=True, repr=False)
class Evaded(Step):
    monster: MonsterId


@frozen(cache_hash=True, repr=False)
class BeginCombat(EndsOnRelocation):
    monster: MonsterId
    at: MarkerPlace
    spotted: bool = False  # the evade check has failed


@frozen(cache_hash=True, repr=False)
class BeforeHorror(EndsOnRelocation):
    """What a monster does before the horror check."""

    monster: MonsterId


@frozen(cache_hash=True, repr=False)
class HorrorCheck(EndsOnRelocation):
    monster: MonsterId
    off_guard: bool = False


@frozen(cache_hash=True, repr=False)
class Reward(Step):
    """What an encounter gives for beating its monster. `toughness` is 0 until it is earned."""

    terms: MonsterAppears
    toughness: int = 0


@frozen(cache_hash=True)
class Empowered:
    """What `Empower` has added to one copy of a weapon."""

    card: CardId
    bonus: int
    one_check: bool


@frozen(cache_hash=True, repr=False)
class Combat(EndsOnRelocation):
    """A round of combat: with a monster, with the Ancient One, or for an encounter's `check`."""

    foe: Annotated[str, IdOf.OPPONENT]
    at: MarkerPlace = ""
    check: Check | None = None
    spells: CardIds = ()  # cast, and still in hand
    weakened: tuple[tuple[str, str], ...] = ()  # (spell, the ability that it removes)
    enchanted: CardIds = ()
    empowered: tuple[Empowered, ...] = ()
    # Those cast by themselves in this round. They keep their hands until it ends.
    new_spells: CardIds = ()
    failed_spells: CardIds = ()
    # Rounds that only clues or cards could win, against a monster that may not wear anyone down.
    futile_rounds: int = 0

    @property
    def against_monster(self) -> bool:
        return self.at != ""


@frozen(cache_hash=True, repr=False)
class CastSpell(EndsOnRelocation):
    """The investigator pays for the combat spell that is this task's source, and rolls for it."""


@frozen(cache_hash=True, repr=False)
class SpellCast(Step):
    """The combat spell that is this task's source has been cast."""


@frozen(cache_hash=True, repr=False)
class CombatCheck(EndsOnRelocation):
    """The combat check of a round, once the spells are cast."""

    cards: CardIds
    hopeless: bool = False  # failed without dice


@frozen(cache_hash=True, repr=False)
class CombatDamage(Step):
    """The monster deals its combat damage."""

    monster: MonsterId
    in_attack: bool


@frozen(cache_hash=True, repr=False)
class Fled(Step):
    pass


@frozen(cache_hash=True, repr=False)
class Won(Step):
    """The investigator has passed the combat check against a monster."""

    pierced: tuple[MonsterAbility, ...] = ()  # by the weapons in hand


@frozen(cache_hash=True, repr=False)
class SpellPayment(Step):
    """The caster pays for the spell whose check comes next. If they cannot, it is not cast."""

    sanity: int


@frozen(cache_hash=True, repr=False)
class CombatEnds(Step):
    """Comes however the combat ended, even if the investigator went insane or fell unconscious."""

    monster: MonsterId = ""


@frozen(cache_hash=True, repr=False)
class ReturnSetAside(Step):
    """The monsters set aside in an encounter, or on the rumor, go back to the cup."""

    at: MarkerPlace


@frozen(cache_hash=True, repr=False)
class RumorFight(EndsOnRelocation):
    waiting: MonsterIds  # the monsters that this investigator has not yet fought


# Encounters and gates


@frozen(cache_hash=True, repr=False)
class ArkhamEncounter(Step):
    pass


@frozen(cache_hash=True, repr=False)
class OtherWorldEncounters(Step):
    pass


@frozen(cache_hash=True, repr=False)
class PickEncounter(Step):
    entry: Annotated[str, IdOf.ENTRY]
    numbers: tuple[int, ...]


@frozen(cache_hash=True, repr=False)
class Encountering(Step):
    """The investigator has seen the encounter card, and is about to resolve it."""

    entry: Annotated[str, IdOf.ENTRY]
    number: int


@frozen(cache_hash=True, repr=False)
class EndVisit(Step):
    """The investigator goes back to where the visit began, wherever its encounter has led."""

    place: Annotated[str, IdOf.INVESTIGATOR_PLACE] = ""


@frozen(cache_hash=True, repr=False)
class AtGate(Step):
    """The investigator may try to close the gate that they have explored."""


@frozen(cache_hash=True, repr=False)
class WinGate(Step):
    """The investigator has passed the check to close the gate in this place."""

    place: LocationId


@frozen(cache_hash=True, repr=False)
class OfferSeal(Step):
    place: LocationId


@frozen(cache_hash=True, repr=False)
class Seal(Step):
    place: LocationId


@frozen(cache_hash=True, repr=False)
class CheckVictory(Step):
    pass


# The mythos phase


@frozen(cache_hash=True, repr=False)
class DrawMythos(Step):
    gate_only: bool = False


@frozen(cache_hash=True, repr=False)
class MonsterMove(Step):
    """A monster is due to move. It goes step by step, since a piece may have a say in each."""

    monster: MonsterId
    at: MarkerPlace
    arrow: Literal["white", "black"]
    steps: int


@frozen(cache_hash=True, repr=False)
class MythosStep(Step):
    """A step of a mythos card. Its `"symbols"` are its movement, without what a burst adds."""

    card: Annotated[str, IdOf.MYTHOS]
    part: Literal["gate", "clue", "movement", "symbols", "ability"]


@frozen(cache_hash=True, repr=False)
class PlaceGate(Step):
    """The doom token has been added. The gate marker comes next, and then its monsters."""

    place: LocationId
    monsters: int
    world: Annotated[str, IdOf.WORLD] = ""  # if it is not left to the top marker of the stack
    burst: bool = False


@frozen(cache_hash=True, repr=False)
class Swallowed(Step):
    """The investigator is delayed, or loses a turn, for having fallen through a new gate."""


@frozen(cache_hash=True, repr=False)
class SpawnMonster(Step):
    """A monster from the cup comes to a place."""

    place: Annotated[str, IdOf.MONSTER_PLACE]
    kinds: MonsterKinds = ()
    second_cup: bool = False


@frozen(cache_hash=True, repr=False)
class Surge(Step):
    """The gates picked so far: for the `odd` monsters, and for those that come `first`."""

    place: LocationId
    odd: Annotated[tuple[str, ...], IdOf.LOCATION] = ()
    first: Annotated[tuple[str, ...], IdOf.LOCATION] = ()


@frozen(cache_hash=True, repr=False)
class Hunt(Step):
    """A flying or stalking monster moves."""

    monster: MonsterId
    at: MarkerPlace


@frozen(cache_hash=True, repr=False)
class EndMythos(Step):
    pass


@frozen(cache_hash=True, repr=False)
class ReviewRumor(Step):
    """The rumor passes or fails, if its conditions say so."""


# The final battle


@frozen(cache_hash=True, repr=False)
class BeginBattle(Step):
    pass


@frozen(cache_hash=True, repr=False)
class BattleRound(Step):
    pass


@frozen(cache_hash=True, repr=False)
class InvestigatorsAttack(Step):
    pass


@frozen(cache_hash=True, repr=False)
class AncientOneAttacks(Step):
    pass


@frozen(cache_hash=True, repr=False)
class HitAncientOne(Step):
    """The investigator's successes go into the pool against the Ancient One."""


@frozen(cache_hash=True, repr=False)
class BeforeAncientOneAttacks(Step):
    """The investigator may use a card against the Ancient One's coming attack."""


# The bottom of the agenda, which keeps the game going once the phase is over.
AFTER_PHASE: Final[dict[Phase, Step]] = {
    Phase.SETUP: EndTurn(),
    Phase.UPKEEP: BeginPhase(Phase.MOVEMENT),
    Phase.MOVEMENT: BeginPhase(Phase.ENCOUNTER),
    Phase.ENCOUNTER: BeginPhase(Phase.MYTHOS),
    Phase.MYTHOS: EndTurn(),
    Phase.FINAL_BATTLE: BattleRound(),
}
