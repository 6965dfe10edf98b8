"""Why an action is illegal, and what is legal instead."""

from itertools import accumulate
from typing import Final

from arkham.model.components import Window
from arkham.model.names import quoted
from arkham.parsing.refusals import Means, NameKind, Reason, Refusal, Rule
from arkham.text.english.grammar import counted, dice, listed

_MOST_LETTERS_LISTED: Final = 220  # three rows
_RULES: Final[dict[Rule, str]] = {
    "not_an_action": "that is neither an action nor its text",
    "ambiguous": "that could be {candidates}",
    "not_on_menu": "the menu runs from 1 to {options}",
    "several_actions": "that is more than one action",
    "several_investigators": "{typed} could be more than one investigator",
    "unknown_verb": "{typed} is no action",
    "unknown_name": "{typed} is no {kind}",
    "incomplete": "the action is incomplete",
    "extra_words": "{typed} takes nothing after it here",
    "wrong_verb": "that is no answer to the question at hand",
    "wrong_arguments": "that is not among the choices",
    # Timing
    "anothers_decision": "the decision is {who}'s",
    "upkeep_comes_first": 'movement comes after every upkeep, and "pass" ends this one',
    "question_comes_first": "another question must be answered first",
    "pass_comes_first": 'monsters are faced on leaving a place, or on stopping there with "pass"',
    "not_in_upkeep": "sliders move only during an upkeep",
    "no_upkeep_to_end": "that is for ending upkeeps, and this question is of another kind",
    "upkeep_already_over": "{who}'s upkeep is already over",
    "not_in_movement": "this is not the movement phase",
    "not_in_combat": "no round of combat is under way",
    "not_in_encounter": "gates are closed in the encounter phase",
    "not_trading": "no trade is under way",
    "nothing_for_sale": "nothing is for sale now",
    "nothing_to_discard": "nothing calls for a discard now",
    "nothing_to_pay": "nothing calls for a payment now",
    # Sliders
    "no_such_stop": "{who}'s {word} can be {stops}",
    "slider_already_there": "{who}'s {word} is already {has}",
    "slider_already_set": "the {word} slider has already been set, and moves only once",
    "too_little_focus": "{who} has {has} focus left, and that takes {needs}",
    "focus_spent": "the sliders before it take all of {who}'s focus",
    # Movement
    "already_there": "{who} is already there ({place})",
    "closed": "{place} is closed",
    "no_open_way": "no open way leads to {place}",
    "too_far": "{piece} is {needs} steps from {place}, and a move is one step",
    "no_points_left": "{who} has no movement points left",
    "delayed": "{who} was delayed, and standing up takes the place of moving",
    "lost_turn": "{who} has lost this turn",
    "in_other_world": "{who} is in another world ({place})",
    "fight_ended_movement": "a fight has ended {who}'s movement",
    "movement_over": "{who}'s movement is over",
    "monsters_come_first": "each monster here must be fought or evaded first",
    # Combat
    "not_here": "{piece} is not here",
    "elsewhere": "{piece} is elsewhere ({place})",
    "already_faced": "{piece} has already been evaded or fled",
    "already_fighting": "a combat is under way ({piece})",
    "ambush": "{piece} has ambush, so nobody can flee from it",
    "no_monster_to_flee": "only a monster can be fled from",
    "no_weapon": "{piece} is neither a weapon nor a combat spell",
    "too_many_hands": "that takes {needs} hands in this round, and {who} has {has}",
    "no_spells": "no spell can be cast now",
    # Checks
    "no_check": "no check is under way",
    "not_rolled": "clues are spent after the roll",
    "no_clue": "{who} has no clue tokens",
    "no_dice": "{who}'s check had no dice, and a clue only rerolls a failed die",
    "no_failed_die": "{who}'s check had no failed die for a clue to reroll",
    "check_passed": "the last check has already been passed",
    "check_over": "the last check is over",
    # Gates
    "no_gate": "no gate is open here ({place})",
    "unexplored": "{who} has not explored the world behind this gate",
    "closing_skill": "a gate is closed with lore or with fight",
    "already_sealed": "{place} is already sealed",
    "stable": "{place} is stable, and only an unstable location can be sealed",
    "no_sealing": "no gate can be sealed now",
    "too_few_to_seal": "{who} has {clues}, and sealing takes {needs}",
    "close_comes_first": "the gate must be closed before it is sealed",
    # Cards
    "not_held": "{who} does not hold {piece}",
    "too_few_copies": "{who} holds only {has} of {piece}",
    "exhausted": "{piece} is exhausted",
    "used_this_turn": "{who} has already used that ability this turn",
    "not_their_ability": "that ability is {piece}'s",
    "no_use": "{piece} has no ability that is used by choice",
    "for_attacks": "{piece} is a weapon, to be named in an attack",
    "wrong_window": "{piece} is used {windows}",
    "condition_unmet": "the condition for using {piece} is not met",
    "no_effect": "{piece} would change nothing now",
    "cannot_afford": "{who} has {means}, and that takes {cost}",
    "above_limit": "the most that can be paid is {needs}",
    "not_on_offer": "{piece} is not on offer",
    # Trades
    "trade_with_self": "a trade needs another investigator",
    "trade_declined": "a trade with {piece} has just been declined",
    "nothing_to_trade": "nothing is left to trade with {piece}",
    "not_an_item": "{piece} is not an item, and cannot be traded",
    "already_traded": "that has already changed hands",
    # Manual chance
    "no_such_face": "{typed} is no face of a die, which shows 1 to 6",
    "wrong_number_of_dice": "the roll is of {dice}, and not of {has}",
    "faces_needed": "this roll counts no successes, so give its faces",
    "too_many_successes": "these dice give {successes} at most",
    "face_or_menu_line": "that could be the face of the die, or a line of the menu",
    "no_such_card_number": "{typed} is not the number of a card that can be drawn here",
    "of_another_pile": "{piece} does not belong in that pile",
    "in_play": "{piece} is in play",
    "in_a_hand": "no {piece} is left in the pile, and {who} holds one",
    "cannot_be_drawn": "{piece} is in the pile, but cannot be the one drawn now",
    "none_left": "no {piece} is left in the pile",
}
_KINDS: Final[dict[NameKind, str]] = {
    "ability": "card or ability",
    "investigator": "investigator in play",
    "piece": "card, monster or world",
}
_WINDOWS: Final[dict[Window, str]] = {
    "upkeep": "in the upkeep",
    "movement": "while moving",
    "street": "in a street, in the encounter phase",
    "location": "instead of drawing a location card",
    "gate": "instead of trying to close a gate",
    "card_drawn": "on drawing an encounter card",
    "combat_round": "in a round of combat",
    "before_roll": "before a roll",
    "after_roll": "after a roll",
    "loss": "against a loss",
    "ancient_one_attacks": "when the Ancient One attacks",
}
_UNITS: Final[dict[Means, tuple[str, str]]] = {
    "clues": ("clue", "clues"),
    "sanity": ("sanity", "sanity"),
    "stamina": ("stamina", "stamina"),
    "movement": ("movement point", "movement points"),
    "toughness": ("toughness in monster trophies", "toughness in monster trophies"),
    "gate_trophies": ("gate trophy", "gate trophies"),
    "cards": ("such card to discard", "such cards to discard"),
}


def refusal_text(refusal: Refusal) -> str:
    wanted, legal = quoted(refusal.wanted), [str(action) for action in refusal.legal]
    if refusal.who is None:
        return f"Nobody can {wanted}: the game is over."
    reason = refusal.reason
    why = _why(reason, (reason.who or refusal.who).name, len(legal))
    suggestion = f" Did you mean: {reason.nearest}?" if reason.nearest else ""
    fit = max(
        1, sum(end <= _MOST_LETTERS_LISTED for end in accumulate(len(it) + 2 for it in legal))
    )
    if len(legal) > fit + 1:
        legal[fit:] = [f"and {len(legal) - fit} more"]
    return f"{refusal.who.name} cannot {wanted}: {why}.{suggestion}\nLegal now: {', '.join(legal)}"


def _why(reason: Reason, who: str, options: int) -> str:
    is_money = reason.means == "money"
    return _RULES[reason.rule].format(
        who=who,
        piece=reason.piece and reason.piece.name,
        place=reason.place and reason.place.name,
        word=reason.word,
        typed=quoted(reason.word),
        kind=_KINDS.get(reason.kind, reason.kind),
        has=reason.has,
        needs=reason.needs,
        dice=dice(reason.needs),
        successes=counted(reason.needs, "success", "successes"),
        clues=counted(reason.has, "clue"),
        means=f"${reason.has}" if is_money else counted(reason.has, *_UNITS[reason.means]),
        cost=f"${reason.needs}" if is_money else reason.needs,
        stops=listed(map(str, sorted(set(reason.stops))), "or"),
        windows=listed((_WINDOWS[window] for window in reason.windows), "or"),
        candidates=" or ".join(map(str, reason.candidates)),
        options=options,
    )
