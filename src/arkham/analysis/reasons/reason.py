"""`Reason`: the facts from which a language makes the reason for an action."""

from fractions import Fraction
from typing import Final, Literal, get_args

from attrs import frozen

from arkham.model.components import Content
from arkham.model.effects import FREE, NOTHING, Cost, Effect

_Movement = Literal["heads_for", "turns_back", "stays", "ends_movement"]
_World = Literal["returns_at", "goes_deeper", "goes_home"]
_Use = Literal["uses", "casts_for", "gets_rid_of"]
_Upkeep = Literal["raises", "keeps_sliders", "rolls_upkeep"]
_Combat = Literal[
    "fights", "faces", "evades", "flees", "attacks", "attacks_unarmed", "casts", "goes_insane"
]
_Check = Literal["rolls", "spends_clue", "discards_for_clue", "keeps_roll", "fails", "takes_loss"]
_Gate = Literal["closes", "leaves_open", "seals", "keeps_clues", "shuts_gate", "carried_to"]
_Card = Literal["buys", "sells", "takes_card", "discards", "draws_top", "draws_bottom"]
_Trade = Literal["trades", "gives_card", "gives_money", "gets_card", "gets_money", "ends_trade"]
_Offer = Literal["encounter", "chooses", "pays", "picks_amount", "declines", "declines_for"]
_Pick = Literal["picks_investigator", "sends_monster", "claims", "gives_up", "pays_clues", "picks"]
_Other = Literal[
    "chance", "keeps_money", "splits_gain", "passes", "turns_up", "weakens", "enchants", "retires"
]
Kind = Literal[
    _Movement, _World, _Use, _Upkeep, _Combat, _Check, _Gate, _Card, _Trade, _Offer, _Pick, _Other
]

_AtGate = Literal["to_seal", "to_seal_with_card", "to_close", "short_of_seal"]
_InTown = Literal["for_clues", "to_fight", "to_heal", "to_shop", "for_ability", "for_encounter"]
_InStreet = Literal["near_gate", "near_clues", "no_encounter"]
_Skill = Literal[
    "to_reach", "for_closing", "against_monster", "to_attack", "to_defend", "for_skill"
]
_Intention = Literal[_AtGate, _InTown, _InStreet, _Skill]
_Odds = Literal["then_seal", "to_win", "to_pass", "to_improve", "to_hit", "with_chance"]
_Holding = Literal["to_have", "to_lose", "to_share", "owed_toughness", "owed_trophies"]
_Result = Literal["with_dice", "for_effect", "to_avoid", "by_way_of", "finds", "finds_nobody"]
Purpose = Literal[_Intention, _Odds, _Holding, _Result]
INTENTIONS: Final = get_args(_Intention)  # the purposes that are only a plan, not yet a fact


@frozen
class Reason:
    """What an action does (`kind`) and what for (`purpose`), with the facts that those mention."""

    kind: Kind
    purpose: Purpose | None = None
    place: str = ""
    goal: str = ""  # a place beyond `place`, to which the action leads
    things: tuple[str, ...] = ()  # the ids of cards, or of anything else that is picked
    foes: tuple[str, ...] = ()  # the ids of monsters, or of the Ancient One
    other: str = ""  # the id of another investigator, or of a deck
    skills: tuple[tuple[str, int], ...] = ()  # the skills that it uses or sets, with their values
    number: int = 0  # a count of clues, dollars, dice or seals
    total: int = 0  # the whole that `number` is part of, or a count of steps
    sanity: int = 0
    stamina: int = 0
    chance: Fraction | None = None
    cost: Cost = FREE
    effect: Effect = NOTHING


@frozen
class ReasonInBox:
    """A reason with the content that its ids refer to, which is all that its wording needs."""

    reason: Reason
    content: Content
