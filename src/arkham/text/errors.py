"""The words for each `Fault` of the model and the engine."""

from collections.abc import Callable, Mapping
from difflib import SequenceMatcher
from types import NoneType
from typing import Final

from arkham.languages import (
    Message,
    all_of,
    any_of,
    current_language,
    name_of,
    say,
    say_count,
    speaking,
)
from arkham.languages.language import SOURCE_LANGUAGE
from arkham.languages.typed_names import id_text, shows_ids
from arkham.model import names as model_names
from arkham.model.errors import Fault, UnknownName
from arkham.model.names import as_printable, clipped, to_id
from arkham.text.phrases import skill_name
from arkham.text.words import words


@words.register
def fault_text(fault: Fault) -> str:
    """The fault in the language in use, or in English if only a programmer meets it."""
    sentence = SENTENCES[fault.key]
    with speaking(SOURCE_LANGUAGE if isinstance(sentence, str) else _language_in_use()):
        values = {
            name: ", ".join(map(str, value)) if isinstance(value, tuple) else value
            for name, value in fault.values.items()
        }
        return sentence.format(**values) if isinstance(sentence, str) else sentence(**values)


def _language_in_use() -> str:
    """The code of the language in use. An error is shown even if `ARKHAM_LANG` names none."""
    try:
        return current_language().code
    except UnknownName:
        return SOURCE_LANGUAGE


def _quoted(text: str) -> str:
    return as_printable(clipped(say('"{text}"', text=text)))


def _id(key: str, piece: object) -> str:
    return id_text(key, {key: piece} if piece else None)


def _nearest(name: str, names: Mapping[str, object]) -> str:
    """The three names that are most like a typed one, by their ids or as they are shown."""
    wanted, shown = to_id(name), {key: str(it) for key, it in names.items()}

    def likeness(key: str) -> float:
        parts = {key, *key.split("_")}
        if shown[key] != key:
            parts |= {to_id(shown[key]), *model_names.words(shown[key])}
        return max(SequenceMatcher(None, wanted, part).ratio() for part in parts)

    best = sorted(names, key=likeness, reverse=True)[:3]
    return ", ".join(shown[key] for key in best) or say("none")


def _distinct(names: Mapping[str, object]) -> str:
    """The names as they are shown, or their ids if nothing else tells them apart."""
    shown = list(map(str, names.values()))
    return ", ".join(shown if len(set(shown)) == len(shown) else names)


def _unknown_language(typed: Fault, given_by: str, codes: str) -> str:
    name = f"{typed} ({given_by})" if given_by else typed
    return say("No language is called {name}. There are: {codes}.", name=name, codes=codes)


def _rule_option(name: str) -> str:
    """A rule option as Python writes it, unless the language in use has words for it."""
    return f"Rules.{name}" if id_text(name) == name else _quoted(id_text(name))


def _neither_choice(choices: list[object], option: Fault, typed: Fault) -> str:
    """The refusal of an option's value. The two choices are translated if there are words."""
    keywords = [str(choice).lower() for choice in choices]
    translated = [id_text(keyword) for keyword in keywords]
    first, last = map(repr, choices) if translated == keywords else map(_quoted, translated)
    return say(
        "{option} must be {first} or {last}, not {typed}.",
        first=first,
        last=last,
        option=option,
        typed=typed,
    )


def _instance(kind: type) -> str:
    """A value of this type, as in "takes an Effect or a whole number"."""
    plain = {int: "a whole number", str: "text", bool: "True or False", NoneType: "None"}
    return plain.get(kind) or f"{'an' if kind.__name__[0] in 'AE' else 'a'} {kind.__name__}"


_PILES: Final = {
    "common": Message("the common deck", "pile"),
    "unique": Message("the unique deck", "pile"),
    "spell": Message("the spell deck", "pile"),
    "skill": Message("the skill deck", "pile"),
    "ally": Message("the ally deck", "pile"),
    "special": Message("the special deck", "pile"),
    "mythos": Message("the mythos deck", "pile"),
    "gates": Message("the gate stack", "pile"),
    "gate_cards": Message("the gate deck", "pile"),
    "cup": Message("the cup", "pile"),
}
_KINDS: Final = (
    Message("investigator", "kind"),
    Message("investigator in this game", "kind"),
    Message("option of an investigator", "kind"),
    Message("monster", "kind"),
    Message("Ancient One", "kind"),
    Message("card", "kind"),
    Message("card or monster", "kind"),
    Message("herald", "kind"),
    Message("pack", "kind"),
    Message("card to put in play", "kind"),
    Message("place for a marker", "kind"),
    Message("track", "kind"),
    Message("deck", "kind"),
    Message("mythos card", "kind"),
    Message("place", "kind"),
    Message("location", "kind"),
    Message("street", "kind"),
    Message("world", "kind"),
    Message("component", "kind"),
    Message("piece, card, place or term", "kind"),
    Message("piece to remove", "kind"),
    Message("pile", "kind"),
    Message("phase", "kind"),
    Message("set of rules", "kind"),
    Message("rule option", "kind"),
    Message("check", "kind"),
    Message("closing skill", "kind"),
    Message("open gate", "kind"),
    Message("monster, open gate or Ancient One of this game", "kind"),
    Message("a street", "kind"),
    Message("a location", "kind"),
    Message("a world", "kind"),
    # Those of a save only
    Message("field here", "kind"),
    Message("type that can stand here", "kind"),
    Message("gate marker", "kind"),
    Message("foe", "kind"),
    Message("function", "kind"),
    Message("monster ability", "kind"),
    Message("street or location", "kind"),
    Message("place for an investigator", "kind"),
    Message("place with encounters", "kind"),
    Message("card or group of cards", "kind"),
    Message("card or mark of a trade", "kind"),
    Message("card, mythos card or monster", "kind"),
)


def kind_of_name(what: str) -> str:
    """What a name should have named. A kind that only a programmer meets stays in English."""
    return next((kind() for kind in _KINDS if kind.text == what), what)


# By the key of a fault. Plain text is for programmers alone, and stays in English.
SENTENCES: Final[dict[str, str | Callable[..., str]]] = {
    # Parts of sentences
    "quoted": _quoted,
    "value": "{text}",
    "huge_number": Message("a huge number"),
    "name": name_of,
    "id": _id,
    "kind": kind_of_name,
    "check_name": skill_name,
    "pile": lambda name: _PILES[name](),
    "all_of": lambda items: all_of(map(str, items)),
    "any_of": lambda items: any_of(map(str, items)),
    "sentence": lambda clause: f"{clause}.",
    "nearest": _nearest,
    "distinct": _distinct,
    # Names
    "ambiguous_name": Message("The {what} {typed} is ambiguous: {names}."),
    "unknown_name": Message("No {what} is called {typed}. Nearest: {names}."),
    "unknown_language": _unknown_language,
    "changed_copy": (
        "This {name} differs from the one in the content. To play with it, pass "
        "content=BASE.replacing(...)."
    ),
    "name_not_text": "Expected the name of the {what} as text, not {typed}.",
    # Arguments
    "the_seed": "The seed",
    "game_expected": "Expected a Game, such as new_game() gives",
    "not_a_flag": "{name} must be True or False, not {typed}.",
    "seed_too_long": Message("The seed must fit in {bits} bits."),
    "table_for_game": "{expected}, not a Table: pass table.game.",
    "not_a_game": "{expected}, not {typed}.",
    "not_a_chance_mode": Message('chance must be "seeded" or "manual", not {typed}.'),
    "not_a_pause": (
        'pause_at must be "phase_end", "turn_end", an event class such as events.Moved, or a '
        "function of an event, not {typed}."
    ),
    "not_rules": "rules must be a Rules, such as Rules.rulebook(), not {typed}.",
    "not_content": "content must be a Content, such as BASE, not {typed}.",
    "nothing_to_replace": "{typed} has no counterpart to replace: use `adding`.",
    "content_is_frozen": "Content cannot be changed: use adding, without or replacing.",
    "not_an_integer": Message("{what} must be an integer, not {typed}."),
    "integer_out_of_range": Message("{what} must be from {least} to {most:,}, not {typed}."),
    "integer_too_low": Message("{what} must be at least {least}."),
    "integer_too_high": Message("{what} must be at most {most:,}."),
    "map_is_frozen": "A {kind} cannot be changed.",
    "no_such_detail": "{action} has no {kind}.",
    "not_a_list": "Expected a list of {what}, not {typed}.",
    "not_a_dict": "Expected a dict of {what}, not {typed}.",
    # Setting up a game
    "rule_option": _rule_option,
    "neither_choice": _neither_choice,
    "starting_doom_too_high": Message(
        "Rules.starting_doom must be under {top}, the top of the doom track of {foe}, not {doom}"
    ),
    "monster_limit_too_low": Message(
        "Rules.extra_monsters={extra} gives a team of {team} a monster limit of {limit}, and the "
        "least is 0"
    ),
    "gate_limit_too_low": Message(
        "Rules.extra_gates={extra} gives a team of {team} a gate limit of {limit}, which the "
        "first gate reaches"
    ),
    "too_many_seals": Message(
        "Rules.seals_to_win must be at most {most}, the number of unstable locations, not {seals}"
    ),
    "too_few_survive": (
        "The abilities of {sources} leave {fit} of the investigators a maximum sanity and stamina "
        "above 0, and the team needs {team}"
    ),
    "team_as_set": "List the investigators in seating order: a set has none.",
    "named_twice": Message("{who} is named twice, and can only take one seat."),
    "not_a_team": "Give the investigators as a count or as names, not {typed}.",
    "team_size": Message("A game takes 1 to {most} investigators, not {size}."),
    # The arguments of a scenario or an edit
    "wrong_kind_of_place": Message("{place} is not {kind}."),
    "nobody": Message("nobody"),
    "not_at_the_table": Message("{who} is not at the table: {names} only."),
    "sanity_of": Message("{who}'s sanity"),
    "stamina_of": Message("{who}'s stamina"),
    "not_names": "{what} must be a list of names, not {typed}.",
    "unknown_skill": "An investigator has no {typed}. Skills: {skills}.",
    "no_such_stop": Message("{who}'s {skill} can be {values}, but not {typed}."),
    "shared_slider": Message("{who} cannot have {values}: they share a slider."),
    "no_such_card_number": Message("The {deck} deck has no card number {number}."),
    "a_die": Message("A die"),
    "skill_value": lambda skill, value: f"{skill} {value}",
    "card_number": "A card number of {deck}",
    "game_over": Message("The game is over. Edit a position from before its end."),
    "no_cards_named": "Name the cards to {verb}.",
    "not_at_a_place": Message("{piece} is not at a place: leave out at."),
    "the_turn": Message("The turn"),
    "nobody_seated": "Seat an investigator before giving out starting possessions.",
    "empty_scenario": "A scenario needs at least one investigator.",
    "to_act_in_wrong_phase": 'to_act is for upkeep, movement and encounter, not for "{first}".',
    # Changes that cannot be made
    "none_left": Message("That needs one more {piece} than {pile} holds."),
    "place_closed": Message("{place} is closed: nobody can be put there."),
    "no_rumor": Message("No rumor is in play. Put one in play first, with in_play."),
    "monster_not_in_play": Message("No {monster} is in play."),
    "monster_elsewhere": Message("No {monster} is {wrong}, only {right}."),
    "gate_to": Message("gate to {world}"),
    "gate": Message("gate"),
    "seal": Message("seal", "piece"),
    "gate_or_seal": Message("gate or seal"),
    "none_there": Message("There is no {what} {where}."),
    "none_on_the_board": Message("There is no {what} on the board."),
    "say_which": Message("Say which {what}: {places}."),
    "on_the_rumor": Message("on the rumor"),
    "at_place": Message("at {place}", "edit"),
    "place_taken": Message("{place} already has a gate or a seal."),
    "turn_in_setup": Message("The turn cannot be changed during setup: the first has not begun."),
    "first_player_out": Message("{who} is not in play, and cannot be the first player."),
    "never_in_play": Message("{card} never stays in play. Use stack(mythos=[...]) to draw it."),
    "already_in_play": Message("{card} is already in play."),
    "second_rumor": Message("{card} cannot join {rumor}: there is one rumor at most."),
    "mythos_in_battle": Message("No mythos card is in play during the final battle."),
    "not_in_play": Message("{card} is not in play."),
    "typed_place": lambda id, where: f"at {id}" if shows_ids() else str(where),
    "last_copy_being_resolved": Message("{card} is being resolved, and {pile} holds no other."),
    "last_copy_on_offer": Message("{card} is on offer, and {pile} holds no other."),
    "cards_clash": Message("{who} cannot hold both {one} and {other}."),
    "no_card_to_take": Message("{who} has no {card} to take."),
    "devoured": Message("{who} has been devoured, and is out of the game."),
    "no_card_to_exhaust": Message("{who} has no {card} to exhaust."),
    "no_areas": Message("{place} has no areas: only other worlds do."),
    "sent_away_in_battle": Message("Nobody can be sent to {place} in the final battle."),
    "no_gate_explored": Message("{who} cannot have explored a gate: there is none in that place."),
    # Changes that must wait for what is under way
    "card_being_resolved": Message(
        "{card} is being resolved, and must stay in play until that ends."
    ),
    "surge_under_way": Message(
        "A monster surge is under way: the gates cannot change until it ends."
    ),
    "rumor_being_fought": Message(
        "The rumor's monsters are being fought: it must stay in play until that ends."
    ),
    "tied_to_place": Message("{who} is {activity}, and cannot be moved until that ends."),
    "trading": Message("trading"),
    "having_an_encounter": Message("having an encounter"),
    "closing_a_gate": Message("closing a gate"),
    "fighting": Message("in a fight with the {monster}"),
    "monster_in_fight": Message(
        "{who} is in a fight with the {monster}, which cannot be removed until that ends."
    ),
    "gate_being_closed": Message(
        "{who} is closing the gate at {place}: no gate or seal can come or go there until that "
        "ends."
    ),
    "explored_marker_needed": Message(
        "{who} is closing the gate at {place}, and must keep the explored marker until that ends."
    ),
    "card_in_use": Message("{who} is using {card}, which cannot be taken until that ends."),
    "paying_trophies": Message("{who} is giving up trophies: none can be taken until that ends."),
    "health_not_dealt": Message(
        "{who} starts at full sanity and stamina: change them once the possessions are dealt."
    ),
    "paying_cards": Message("{who} is paying with cards: none can be taken until that ends."),
    "paying_clues": lambda who, count: say_count(
        count, "{who} is paying {count} clues, and must keep enough until that ends.", who=who
    ),
    # Impossible positions
    "impossible_position": Message("That position is impossible ({field}): {cause}."),
    "decision_mismatch": "there must be a decision exactly until the game has an outcome",
    "actions_alike": "each action of a decision needs its own text",
    "out_of_range": Message("{value} is not from {least} to {most}"),
    "battle_mismatch": "it is the final battle exactly when the Ancient One is awake",
    "two_seats": "one investigator has two seats",
    "all_devoured": "all are devoured, but the game is not over",
    "wrong_kind_of_mythos": "{card} is no {field}",
    "not_a_location": "{place} is no location",
    "shared_location": "a gate shares its location with a seal or another gate",
    "closures_mismatch": "it does not follow from terror, the mythos cards and the gates",
    "monster_misplaced": "{monster} cannot be in {place}",
    "monster_aside": "{monster} cannot be set aside in {place}",
    "stops_out_of_range": "three sliders each stand on a stop from 0 to {most}",
    "investigator_misplaced": "nobody can be in {place}",
    "wrong_area": "it is 1 or 2 in another world, and nothing elsewhere",
    "not_a_visitor": "only a visitor to another world has a place to go back to",
    "in_closed_place": "{place} is closed",
    "explored_nothing": "there is no gate in the investigator's place",
    "not_replaced": "before the final battle the investigator would have been replaced",
    "special_cards_clash": "a special card is held twice, or two cancel each other",
    "wrong_count": Message("{piece} is there {found} times, and not {wanted}"),
    "wrong_deck": Message("{piece} does not belong there"),
    "not_boxable": "{name} is no card or monster",
    "wrong_seat": "{seat} is not its place in the list",
    "not_a_headline": "{card} is no headline",
    "boxed_mythos": "{name} is no rumor, and so never leaves the game",
    "agenda_after_end": "the game is over, but its agenda is not empty",
    "won_against_reason": 'it contradicts the reason "{reason}"',
    "score_mismatch": "there is a score exactly when the game is won",
    "empty_agenda": "it is empty, but the game has no outcome",
    "agenda_of_other_phase": 'the agenda is not that of the phase "{phase}"',
    "no_such_seat": "there is no seat {seat} among {count} investigators",
    "sealing_open_gate": "{place} is about to be sealed, but has an open gate",
    "mythos_not_in_deck": "{card} is still being resolved, and so must lie in the mythos deck",
    "bound_for_closed_place": "{who} is on the way to {place}, which is closed",
    # Homebrew: the types of fields
    "mistake_in": "{label}: {mistake}.",
    "piece_label": "{kind} {name}",
    "nested_too_deeply": "its effects are nested too deeply",
    "not_pieces": "Content is made of a list of pieces, not {typed}.",
    "not_a_piece": "{typed} is no piece. A piece is one of: {kinds}.",
    "foreign_class": "{where} holds a {kind}, which is not in arkham.effects",
    "class_for_instance": "{where} holds the class {kind}: write {kind}(...)",
    "unknown_word": "{where} cannot be {typed}. Nearest: {close}. All of them are: {known}",
    "wrong_type": "{where} takes {expected}, not {typed}",
    "instance": _instance,
    "tuple": "a tuple",
    "tuple_of": "a tuple of {size}",
    "word_such_as": "a word such as {word}",
    # Homebrew: the values of fields
    "field_too_low": "{kind}.{name} must be {least} or more, not {value}",
    "negative_result": "{kind}.{name} cannot be an amount that is never above 0",
    "needs_one_of": "this {kind} does nothing without {choices}",
    "not_a_language_code": (
        'a translation goes under the code of its language, as "fr", not {typed}'
    ),
    "nameless_translation": "a translation needs a name",
    "wrong_stops": "{skill} needs exactly {stops} stops of 0 or more, not {given}",
    "negative_draws": "the number of random {deck} cards must be 0 or more, not {count}",
    "special_card_drawn": "special cards are never drawn, only taken by name",
    "endless_copies": "only a special card can have count=None",
    "cancels_itself": "a card cannot cancel itself",
    "unique_move": 'on_move and movement="unique" go together',
    "no_horror_rating": "horror_damage and nightmarish do nothing without a horror_rating",
    "changes_to_others": (
        "its changes must be MonsterChanges that name no monsters: they change it alone"
    ),
    "no_attack": "after_attack does nothing without an attack",
    "not_a_defense": "a defense is a resistance or an immunity, not {defense}",
    "rumor_mismatch": 'kind="rumor" and rumor=Rumor(...) go together',
    "stray_subtype": "only an environment has a subtype",
    "special_mythos_fields": "a special mythos card has only an effect",
    "gate_card_mismatch": "a gate card has both a color and entries, or neither",
    "too_many_hands": "Wield.hands must be at most {hands}, not {given}",
    "no_empty_hand": "Wield.alone does nothing, since no hand is left empty",
    "no_casting": "Wield.on_cast does nothing without a casting",
    "spell_cost": "a spell's cost is Casting.sanity, not Wield.sanity",
    "wear_and_spend": 'a Use cannot have both wear and spend="{spend}"',
    "use_without_effect": "this Use does nothing without an effect",
    "count_without_discard": "Cost.count does nothing without discard",
    "two_kinds_of_outcome": "a Check has either by_successes, or ok and fail",
    "negative_successes": "the keys of Check.by_successes must be 0 or more",
    "wrong_faces": "a Roll takes (lowest, highest) faces from 1 to {faces}, not ({low}, {high})",
    "face_used_twice": "a Roll has two outcomes for one face",
    "wrong_amount": '{kind}.{name} cannot be "{amount}"',
    "keeps_too_many": "a Draw cannot keep {keep} of {count}",
    # Homebrew: effects and abilities out of place
    "no_card_to_act_on": (
        "{name} has no card to act on: it needs a card in somebody's hand, or EachItem"
    ),
    "no_result": "Result needs a Check, Roll, Ordeal, PickAmount or casting around it",
    "not_on_a_rumor": "{name} belongs on a rumor",
    "lost_for_ever": 'LostInTimeAndSpace in a "becomes_lost" trigger would never end',
    "nobody_to_ask_about": "{name} asks about an investigator, and there is none in {occasion}",
    "nobody_to_befall": (
        "{name} befalls nobody in {where}: put it under EachInvestigator or FirstPlayer"
    ),
    "wrong_occasion": "{name} does nothing in {occasion}: it belongs in {choices}",
    "place_ability_window": 'the ability of a place must be a Use in the "location" window',
    "ability_outside_location": "only a location can have an ability",
    "town_wide_ability": (
        "{name} concerns the whole town, so it belongs on a piece that nobody holds: a Herald, a "
        "HouseRule, a mythos card or an Ancient One"
    ),
    "nothing_to_exhaust": "a Trigger that exhausts needs a card or a sheet",
    "mythos_at_awakening": 'an "awakening" trigger never fires: mythos cards are discarded first',
    "anyone_window": 'a Use for anyone belongs in "after_roll" alone, on a card or a sheet',
    "nothing_to_discard": "only a Card in hand can be discarded, boxed or worn by its Use",
    "endless_use": 'a Use with spend="keep" and no wear could be repeated for ever in "{repeated}"',
    "casting_by_monster": "a Casting set by a monster",
    "stands_for_nothing": (
        "{typed} in {where} stands for nothing at that point: only a Pick, a Reveal, or a moment "
        "that is about such a thing gives it a meaning"
    ),
    "idle_topic": 'About({typed}) never holds at "{occasion}"',
    "takes_no_condition": 'the trait "{name}" takes no condition',
    "stands_for_another_kind": "{typed} in {where} stands for something that is no {what}",
    "mixed_pick": "a Pick is among places or among other things, and not both",
    "town_deck_drawn": 'nobody holds the cards of "{deck}", a deck for_town: use PutInPlay',
    "not_for_town": "PutInPlay needs a CardDeck with for_town=True, which {typed} is not of",
    "stray_layer": "only the cards of a CardDeck have a layer",
    "first_of_many": "Reveal takes either a count, or the first of some kinds from a card deck",
    "never_full": "a track with no top is never full",
    "starts_above_top": "it starts at {start}, above its top of {top}",
    "stat_follows_stat": "only the dice of a check can follow {other}, and {stat} cannot",
    "no_such_area": "another world has the areas 1 and 2, and not {area}",
    "burst_without_gate": "a burst needs a gate",
    "never_laid": "its laid abilities never apply, since it has no LayIt",
    "pack_as_piece": "{typed} is a Pack, and no piece: give it to box().",
    # Effects and conditions in Python
    "custom_without_text": (
        'Give the words that describe it, as in @custom_effect("Lose 1 sanity."), not {typed}.'
    ),
    "custom_without_name": "A save needs a name for the function: use def, and not {typed}.",
    "custom_named_twice": "two different functions are named {name}",
    "custom_unknown": "No piece of this game's content has the function {name}.",
    "custom_not_listed": "no piece has the function {name}: list it among the pieces",
    "custom_failed": "its function {name} {mistake}",
    "custom_raised": "raised {error}",
    "custom_returned_no_effect": "returned {typed}, which is no effect. For none, return NOTHING",
    "custom_returned_no_truth": "returned {typed}, and not True or False",
    "custom_returned_mistake": "returned an effect with a mistake: {mistake}",
    "endless_effects": lambda pieces, steps: (
        f"The effects of {', '.join(it.name for it in pieces) or 'the content'} never end: "
        f"they lead to one another, with no decision in {steps:,} steps."
    ),
    "with_and_without_acts": Message("The King in Yellow is played with its Acts or without them."),
    "pack_failed": Message("The pack {name} cannot be loaded: {error}"),
    "not_a_pack": "The entry point {name} of arkham.packs is {typed}, and not a Pack.",
    "not_in_this_game": Message("{piece} is used only with the herald {herald}."),
    "held_by_nobody": Message("Nobody can hold {card}: it is put in play for everyone."),
    "where_to_lay": Message("{card} is laid in a place. Say where."),
    "no_heralds": Message("There is no herald {typed}: this content has none. Give it a pack."),
    "track_not_in_play": Message("the game is not played with the track {name}"),
    # Homebrew: the box as a whole
    "unplayable": "The content cannot be played",
    "unknown_id": "{typed} in {where} is no {what}. Nearest: {names}",
    "color_never_resolved": "no {color} card is ever resolved in {world}",
    "place_off_the_map": "a {kind} needs its street and its neighbors",
    "one_way_street": "it leads to {neighbor}, which does not lead back",
    "reserved_id": "{what} is a reserved word: give it another with id=",
    "used_twice": "{what} is used twice",
    "place_needed": "the rules need the {kind} {typed}",
    "kind_needed": "it has no {name}",
    "no_first_mythos": "setup needs a mythos card that has a gate and is no rumor",
    "world_without_encounter": (
        'no gate card in a color of {typed} has an entry for it or for "other"'
    ),
    "location_without_encounter": "no location card has an encounter for {typed}",
    "location_of": "location of {street}",
    "the_id": "the id {typed}",
    "this_number": "this card number",
    "this_world": "this world",
    "not_snake_case": '{what} is not in lower snake case, such as "{example}"',
}
