"""Setting up a game, and an investigator who joins it."""

import os
from collections.abc import Iterable, Sequence

from arkham.engine.board.places import is_warded
from arkham.engine.cards.drawing import cards_to_deal
from arkham.engine.cards.hand import take_card
from arkham.engine.cards.standing_abilities import (
    town_has_trait,
    update_abilities,
    update_town_abilities,
)
from arkham.engine.core import chance
from arkham.engine.core.agenda_loop import run
from arkham.engine.core.dispatch import rule
from arkham.engine.core.draft import Actor, Draft, thaw
from arkham.engine.phases.house_rules import house_rule_faults, resolve_starting_tracks
from arkham.model.arguments import check_content, check_rules, checked_chance, checked_seed
from arkham.model.components import AncientOne, Content, Sheet
from arkham.model.errors import SetupError
from arkham.model.events import Befell, PhaseBegan
from arkham.model.mappings import Counts, FrozenMap
from arkham.model.names import quoted
from arkham.model.printing import say
from arkham.model.state import NOBODY, Game, Investigator, Rules, is_beginner_game
from arkham.model.state.tasks import Dealing, DrawMythos, EndTurn, SetSliders, StartAtFullHealth
from arkham.model.terms import DECKS, MAX_INVESTIGATORS, ChanceMode, Deck, Phase


def set_up(
    investigators: int | str | Iterable[str],
    ancient_one: str | None,
    seed: int | None,
    rules: Rules,
    content: Content,
    mode: ChanceMode,
) -> Game:
    seed = int.from_bytes(os.urandom(4)) if seed is None else checked_seed(seed)
    check_rules(rules)
    check_content(content)
    sheets = pick_team(investigators, seed, content)
    foe = pick_ancient_one(ancient_one, seed, rules, content)
    draft = lay_out(sheets, foe, seed, rules, content)
    draft.chance = checked_chance(mode)
    draft.emit(PhaseBegan, Phase.SETUP, 0)
    unstable = [place.id for place in content.places.values() if place.unstable]
    draft.clues = Counts((place, 1) for place in unstable if not is_warded(draft, place))
    draft.push_for(NOBODY, EndTurn())
    draft.push_for(NOBODY, DrawMythos())
    deal_possessions(draft, [draft.actor(seat) for seat in draft.seats()])
    resolve_starting_tracks(draft)  # only now, so that no ally leaves who is a fixed possession
    return run(draft)


def pick_team(wanted: int | str | Iterable[str], seed: int, content: Content) -> Sequence[Sheet]:
    if isinstance(wanted, Iterable) and not isinstance(wanted, bytes):
        if isinstance(wanted, set | frozenset):
            raise SetupError("List the investigators in seating order: a set has none.")
        names = [wanted] if isinstance(wanted, str) else list(wanted)
        _check_team_size(len(names), MAX_INVESTIGATORS)
        sheets = [content.investigators[name] for name in names]
        if twice := next((sheet for sheet in sheets if sheets.count(sheet) > 1), None):
            raise SetupError(say("{who} is named twice, and can only take one seat.", who=twice))
        return sheets
    if isinstance(wanted, bool) or not hasattr(wanted, "__index__"):
        raise SetupError(f"Give the investigators as a count or as names, not {quoted(wanted)}.")
    _check_team_size(wanted, min(MAX_INVESTIGATORS, len(content.investigators)))
    return chance.pick_sheets(seed, list(content.investigators.values()), wanted)


def _check_team_size(size: int, most: int) -> None:
    if not 1 <= size <= most:
        raise SetupError(
            say("A game takes 1 to {most} investigators, not {size}.", most=most, size=size)
        )


def pick_ancient_one(name: str | None, seed: int, rules: Rules, content: Content) -> AncientOne:
    if name is not None:
        return content.ancient_ones[name]
    choices = list(content.ancient_ones.values())
    if is_beginner_game(rules):
        choices = [choice for choice in choices if choice.for_beginners] or choices
    with_room = [choice for choice in choices if choice.doom_track > rules.starting_doom]
    # If none has room, the refusal names the longest track, which is the true limit.
    return chance.pick_foe(seed, with_room or [max(choices, key=lambda it: it.doom_track)])


def lay_out(
    sheets: Sequence[Sheet], ancient_one: AncientOne, seed: int, rules: Rules, content: Content
) -> Draft:
    """An empty town, with every piece in its pile. The card decks are still to be shuffled."""
    seated = [Investigator(sheet, seat, sheet.home) for seat, sheet in enumerate(sheets)]
    draft = thaw(Game(seed, rules, content, ancient_one, investigators=tuple(seated)))
    for fault in house_rule_faults(draft):
        raise SetupError(f"{fault}.")
    draft.doom, draft.terror = rules.starting_doom, rules.starting_terror
    update_town_abilities(draft)
    decks: dict[Deck, tuple[str, ...]] = dict.fromkeys(DECKS, ())
    for card in content.cards.values():
        decks[card.deck] += (card.id,) * (card.count or 0)
    draft.decks = FrozenMap(decks)
    masks = town_has_trait(draft, "masks_in_cup")
    monsters = [kind for kind in content.monsters.values() if masks or "mask" not in kind.abilities]
    draft.cup = tuple([kind.id for kind in monsters for _ in range(kind.count)])
    markers = content.gate_markers.values()
    draft.gate_stack = tuple([marker.world for marker in markers for _ in range(marker.count)])
    draft.mythos_deck, draft.gate_deck = tuple(content.mythos), tuple(content.gate_cards)
    chance.start_streams(draft, seed)
    return draft


def deal_possessions(draft: Draft, newcomers: list[Actor]) -> None:
    """Fixed possessions for all, a shuffle, random possessions for all, and then the sliders."""
    seats = [who.seat for who in newcomers]
    draft.push_each(seats, SetSliders())
    draft.push_each(seats, StartAtFullHealth())
    draft.source = ""
    for who in reversed(newcomers):
        update_abilities(draft, who)
        deal_random_possessions(draft, who)
    for who in newcomers:
        if who.place in draft.closed:
            who.place = draft.content.places[who.place].street
        who.sanity, who.stamina = who.max_sanity, who.max_stamina
        who.money, who.clues = who.sheet.money, who.sheet.clues
        draft.emit(Befell, who.id, "joins", "")
        for card in who.sheet.fixed:
            take_card(draft, who, draft.content.cards[card])
    chance.shuffle_decks(draft)


def deal_random_possessions(draft: Draft, who: Actor) -> None:
    for deck, count in reversed(who.sheet.random):
        draft.push_for(who.seat, Dealing(cards_to_deal(draft, who, deck, count), count))


@rule(StartAtFullHealth)
def start_at_full_health(draft: Draft, who: Actor, step: StartAtFullHealth) -> None:
    who.sanity, who.stamina = who.max_sanity, who.max_stamina
