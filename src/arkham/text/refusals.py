"""Why an action is illegal, and what is legal instead."""

from functools import partial
from itertools import accumulate
from typing import Final

from arkham.commands.shown import command_text
from arkham.languages import CountMessage, Message, listed, say, say_count
from arkham.model.causes import CauseAlone, Means, Refusal
from arkham.model.components import Window
from arkham.model.names import quoted
from arkham.text.descriptions.amounts import THINGS
from arkham.text.phrases import CHECKS, clues, commas, dice, dollars, joined
from arkham.text.words import words

_MOST_LETTERS_LISTED: Final = 220  # three rows
CAUSES: Final[dict[str, Message]] = {
    "not_an_action": Message("that is neither an action nor its text"),
    "ambiguous": Message("that could be {candidates}"),
    "not_on_menu": Message("the menu runs from 1 to {options}"),
    "several_actions": Message("that is more than one action"),
    "several_investigators": Message("{typed} could be more than one investigator"),
    "unknown_verb": Message("{typed} is no action"),
    "incomplete": Message("the action is incomplete"),
    "extra_words": Message("{typed} takes nothing after it here"),
    "stray_words": Message("{typed} has no meaning there"),
    "for_the_prompt": Message("that is a command of `arkham play`, and no move"),
    "wrong_verb": Message("that is no answer to the question at hand"),
    "wrong_arguments": Message("that is not among the choices"),
    # Timing
    "anothers_decision": Message("the decision is {who}'s"),
    "ended_by_itself": Message(
        "there was nothing left for {who} to do. Put a name in front of what comes next, as in "
        '"{word}"'
    ),
    "upkeep_comes_first": Message('movement comes after every upkeep, and "pass" ends this one'),
    "paused": Message("the game is paused"),
    "question_comes_first": Message("another question must be answered first"),
    "pass_comes_first": Message(
        'monsters are faced on leaving a place, or on stopping there with "pass"'
    ),
    "not_in_upkeep": Message("sliders move only during an upkeep"),
    "no_upkeep_to_end": Message("that is for ending upkeeps, and this question is of another kind"),
    "upkeep_already_over": Message("{who}'s upkeep is already over"),
    "not_in_movement": Message("this is not the movement phase"),
    "not_in_combat": Message("no round of combat is under way"),
    "not_in_encounter": Message("gates are closed in the encounter phase"),
    "not_trading": Message("no trade is under way"),
    "nothing_for_sale": Message("nothing is for sale now"),
    "nothing_to_discard": Message("nothing calls for a discard now"),
    "nothing_to_pay": Message("nothing calls for a payment now"),
    # Sliders
    "no_such_stop": Message("{who}'s {word} can be {stops}"),
    "slider_already_there": Message("{who}'s {word} is already {has}"),
    "slider_already_set": Message("the {word} slider has already been set, and moves only once"),
    "too_little_focus": Message("{who} has {has} focus left, and that takes {needs}"),
    "focus_spent": Message("the sliders before it leave {who} too little focus"),
    # Movement
    "already_there": Message("{who} is already there ({place})"),
    "closed": Message("{place} is closed"),
    "no_open_way": Message("no open way leads to {place}"),
    "too_far": Message("{piece} is {needs} steps from {place}, and a move is one step"),
    "no_points_left": Message("{who} has no movement points left"),
    "delayed": Message("{who} was delayed, and standing up takes the place of moving"),
    "lost_turn": Message("{who} has lost this turn"),
    "in_other_world": Message("{who} is in another world ({place})"),
    "fight_ended_movement": Message("a fight has ended {who}'s movement"),
    "movement_over": Message("{who}'s movement is over"),
    "monsters_come_first": Message("each monster here must be fought or evaded first"),
    # Combat
    "not_here": Message("{piece} is not here"),
    "elsewhere": Message("{piece} is elsewhere ({place})"),
    "already_faced": Message("{piece} has already been evaded or fled"),
    "already_fighting": Message("a combat is under way ({piece})"),
    "ambush": Message("{piece} has ambush, so nobody can flee from it"),
    "no_monster_to_flee": Message("only a monster can be fled from"),
    "no_weapon": Message("{piece} is neither a weapon nor a combat spell"),
    "too_many_hands": Message("that takes {needs} hands in this round, and {who} has {has}"),
    "no_spells": Message("no spell can be cast now"),
    # Checks
    "no_check": Message("no check is under way"),
    "clues_add_dice": Message("by these rules a clue adds a die, and rerolls none"),
    "not_rolled": Message("clues are spent after the roll"),
    "no_clue": Message("{who} has no clue tokens"),
    "no_dice": Message("{who}'s check had no dice, and a clue only rerolls a die"),
    "no_failed_die": Message("{who}'s check had no failed die for a clue to reroll"),
    "check_passed": Message("the last check has already been passed"),
    "check_over": Message("the last check is over"),
    # Gates
    "no_gate": Message("no gate is open here ({place})"),
    "unexplored": Message("{who} has not explored the world behind this gate"),
    "closing_skill": Message("a gate is closed with lore or with fight"),
    "already_sealed": Message("{place} is already sealed"),
    "stable": Message("{place} is stable, and only an unstable location can be sealed"),
    "no_sealing": Message("no gate can be sealed now"),
    "too_few_to_seal": Message("{who} has {clues}, and sealing takes {needs}"),
    "close_comes_first": Message("the gate must be closed before it is sealed"),
    # Cards
    "not_held": Message("{who} does not hold {piece}"),
    "too_few_copies": Message("{who} holds only {has} of {piece}"),
    "exhausted": Message("{piece} is exhausted"),
    "used_this_turn": Message("{who} has already used that ability this turn"),
    "not_their_ability": Message("that ability is {piece}'s"),
    "no_use": Message("{piece} has no ability that is used by choice"),
    "for_attacks": Message("{piece} is a weapon, to be named in an attack"),
    "wrong_window": Message("{piece} is used {windows}"),
    "condition_unmet": Message("the condition for using {piece} is not met"),
    "forbidden": Message("a piece in play forbids that"),
    "barred": Message("a piece in play bars {who} from {place:the}"),
    "no_effect": Message("{piece} would change nothing now"),
    "cannot_afford": Message("{who} has {means}, and that takes {cost}"),
    "above_limit": Message("the most that can be paid is {needs}"),
    "not_in_money": Message("this is paid in {payment}, and not in money"),
    "not_on_offer": Message("{piece} is not on offer"),
    # Trades
    "not_playing": Message("{piece} is not in play"),
    "trading_with_another": Message("the trade is with {piece}"),
    "cannot_give": Message("{who} has {means}, and cannot give {cost}"),
    "trade_with_self": Message("a trade needs another investigator"),
    "trade_declined": Message("a trade with {piece} has just been declined"),
    "nothing_to_trade": Message("nothing is left to trade with {piece}"),
    "not_an_item": Message("{piece} is not an item, and cannot be traded"),
    "already_traded": Message("that has already changed hands"),
    # Manual chance
    "no_such_face": Message("{typed} is no face of a die, which shows 1 to 6"),
    "wrong_number_of_dice": Message("the roll is of {dice}, and not of {has}"),
    "faces_needed": Message("this roll counts no successes, so give its faces"),
    "too_many_successes": Message("these dice give {successes} at most"),
    "face_or_menu_line": Message("that could be the face of the die, or a line of the menu"),
    "no_such_card_number": Message("{typed} is not the number of a card that can be drawn here"),
    "of_another_pile": Message("{piece} does not belong in that pile"),
    "in_play": Message("{piece} is in play"),
    "in_a_hand": Message("no {piece} is left in the pile, and {who} holds one"),
    "cannot_be_drawn": Message("{piece} is in the pile, but cannot be the one drawn now"),
    "none_left": Message("no {piece} is left in the pile"),
}
_UNKNOWN_NAMES: Final[dict[str, Message]] = {
    "skill": Message("{typed} is no skill"),
    "place": Message("{typed} is no place"),
    "monster": Message("{typed} is no monster"),
    "card": Message("{typed} is no card"),
    "ability": Message("{typed} is no card or ability"),
    "investigator": Message("{typed} is no investigator in play"),
    "piece": Message("{typed} is no card, monster or world"),
    "option": Message("{typed} is not among the choices"),
}
_WINDOWS: Final[dict[Window, Message]] = {
    "upkeep": Message("in the upkeep"),
    "movement": Message("while moving"),
    "street": Message("in a street, in the encounter phase"),
    "location": Message("instead of drawing a location card"),
    "gate": Message("instead of trying to close a gate"),
    "card_drawn": Message("on drawing an encounter card"),
    "combat_round": Message("in a round of combat"),
    "before_roll": Message("before a roll"),
    "after_roll": Message("after a roll"),
    "loss": Message("against a loss"),
    "ancient_one_attacks": Message("when the Ancient One attacks"),
}
_MEANS: Final[dict[Means, CountMessage]] = {
    **{
        what: THINGS[what].counted
        for what in ("money", "clues", "sanity", "stamina", "movement", "gate_trophies", "trophies")
    },
    "toughness": CountMessage("{count} toughness in monster trophies"),
    "cards": CountMessage("{count} such card to discard", "{count} such cards to discard"),
    "ready_cards": CountMessage("{count} such card to exhaust", "{count} such cards to exhaust"),
}


@words.register
def _cause_text(alone: CauseAlone) -> str:
    """Why the action is illegal, as a sentence of its own."""
    why = _why(alone.refusal)
    return f"{why[0].upper()}{why[1:]}."


@words.register
def refusal_text(refusal: Refusal) -> str:
    """Who cannot do what and why, any suggestion, and then the legal actions."""
    shown = partial(command_text, content=refusal.content)
    wanted, legal = quoted(refusal.wanted), [shown(action) for action in refusal.legal]
    if refusal.who is None:
        return say("Nobody can {action}: the game is over.", action=wanted)
    cause, why = refusal.cause, _why(refusal)
    refused = say("{who} cannot {action}: {why}.", who=refusal.who, action=wanted, why=why)
    suggestion = cause.nearest and say("Did you mean: {action}?", action=shown(cause.nearest))
    ends = accumulate(len(it) + len(", ") for it in legal)
    fit = max(1, sum(end <= _MOST_LETTERS_LISTED for end in ends))
    if len(legal) > fit + 1:
        legal[fit:] = [say("and {count} more", count=len(legal) - fit)]
    return f"{joined([refused, suggestion])}\n{say('Legal now: {actions}', actions=commas(*legal))}"


def _why(refusal: Refusal) -> str:
    """The cause of a refusal, as a clause."""
    if refusal.who is None:
        return say("the game is over")
    cause = refusal.cause
    candidates = (command_text(it, refusal.content) for it in cause.candidates)
    said = _UNKNOWN_NAMES[cause.expected] if cause.kind == "unknown_name" else CAUSES[cause.kind]
    return said(
        who=cause.who or refusal.who,
        piece=cause.piece,
        place=cause.place,
        word=CHECKS[cause.word]().lower() if cause.word in CHECKS else cause.word,
        typed=quoted(cause.word),
        has=cause.has,
        needs=cause.needs,
        dice=dice(cause.needs),
        successes=say_count(cause.needs, "{count} success", "{count} successes"),
        clues=clues(cause.has),
        means=_MEANS[cause.means](cause.has),
        payment=THINGS[cause.word].name() if cause.word in THINGS else "",
        cost=dollars(cause.needs) if cause.means == "money" else cause.needs,
        stops=listed(map(str, sorted(set(cause.stops))), either=True),
        windows=listed((_WINDOWS[window]() for window in cause.windows), either=True),
        candidates=say(" or ").join(candidates),
        options=len(refusal.legal),
    )
