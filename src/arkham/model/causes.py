"""Why an action is illegal, as data that is put into words when it is shown.

The engine's guards give the causes that are rules of the game, and `commands` gives those that are
about how and when something was typed.
"""

from typing import Literal, NamedTuple

from arkham.model.components import Content, Window
from arkham.model.mappings import Named
from arkham.model.state import Action, Investigator

_Reading = Literal[
    "not_an_action",
    "ambiguous",
    "not_on_menu",
    "several_actions",
    "several_investigators",
    "unknown_verb",
    "unknown_name",
    "incomplete",
    "extra_words",
    "stray_words",
    "for_the_prompt",
    "wrong_verb",  # no legal action has it
    "wrong_arguments",
]
_Timing = Literal[
    "anothers_decision",
    "ended_by_itself",
    "upkeep_comes_first",
    "question_comes_first",
    "pass_comes_first",
    "not_in_upkeep",
    "no_upkeep_to_end",
    "upkeep_already_over",
    "not_in_movement",
    "not_in_combat",
    "not_in_encounter",
    "not_trading",
    "nothing_for_sale",
    "nothing_to_discard",
    "nothing_to_pay",
]
_Sliders = Literal[
    "no_such_stop", "slider_already_there", "slider_already_set", "too_little_focus", "focus_spent"
]
_Movement = Literal[
    "already_there",
    "closed",
    "no_open_way",
    "too_far",
    "no_points_left",
    "delayed",
    "lost_turn",
    "in_other_world",
    "fight_ended_movement",
    "movement_over",
    "monsters_come_first",
]
_Combat = Literal[
    "not_here",
    "elsewhere",
    "already_faced",
    "already_fighting",
    "ambush",
    "no_monster_to_flee",
    "no_weapon",
    "too_many_hands",
    "no_spells",
]
_Checks = Literal[
    "no_check",
    "clues_add_dice",
    "not_rolled",
    "no_clue",
    "no_dice",
    "no_failed_die",
    "check_passed",
    "check_over",
]
_Gates = Literal[
    "no_gate",
    "unexplored",
    "closing_skill",
    "already_sealed",
    "stable",
    "no_sealing",
    "too_few_to_seal",
    "close_comes_first",
]
_Cards = Literal[
    "not_held",
    "too_few_copies",
    "exhausted",
    "used_this_turn",
    "not_their_ability",
    "no_use",
    "for_attacks",
    "wrong_window",
    "condition_unmet",
    "no_effect",
    "cannot_afford",
    "above_limit",
    "paid_in_clues",
    "not_on_offer",
]
_Trades = Literal[
    "not_playing",
    "trading_with_another",
    "cannot_give",
    "trade_with_self",
    "trade_declined",
    "nothing_to_trade",
    "not_an_item",
    "already_traded",
]
_Chance = Literal[
    "no_such_face",
    "wrong_number_of_dice",
    "faces_needed",
    "too_many_successes",
    "face_or_menu_line",
    "no_such_card_number",
    "of_another_pile",
    "in_play",
    "in_a_hand",
    "cannot_be_drawn",
    "none_left",
]
CauseKind = Literal[
    _Reading, _Chance, _Timing, _Sliders, _Movement, _Combat, _Checks, _Gates, _Cards, _Trades
]
Means = Literal[
    "money", "clues", "sanity", "stamina", "movement", "toughness", "gate_trophies", "cards"
]


class Cause(NamedTuple):
    """What stands in the way of an action, with whichever details its sentence needs."""

    kind: CauseKind
    piece: Named | None = None  # the card, monster or investigator concerned
    place: Named | None = None
    who: Named | None = None  # whom it is about, if not the investigator who is deciding
    word: str = ""  # as it was typed, or a skill
    expected: str = "card"  # what that word should have named
    has: int = 0
    needs: int = 0
    means: Means = "money"  # what those two count, in a cost
    stops: tuple[int, ...] = ()
    windows: tuple[Window, ...] = ()
    candidates: tuple[Action, ...] = ()
    nearest: str = ""  # a legal text to suggest


class Refusal(NamedTuple):
    """An action that was refused: what was wanted, by whom, why not, and what is legal."""

    wanted: object
    who: Investigator | None  # None once the game is over
    cause: Cause
    legal: tuple[Action, ...]
    content: Content


class CauseAlone(NamedTuple):
    """A refusal that is shown without what was wanted and what is legal."""

    refusal: Refusal
