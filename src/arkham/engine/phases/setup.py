"""Setting up a game by its rules and house rules, and an investigator who joins it."""

import os
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from typing import TypeAlias

from arkham.engine.board.places import is_warded, update_closures
from arkham.engine.board.tracks import gate_limit
from arkham.engine.cards.card_effects import cards_to_deal
from arkham.engine.cards.conditions import monster_limit
from arkham.engine.cards.hand import take_card
from arkham.engine.cards.standing_abilities import (
    town_has_trait,
    town_sources,
    update_abilities,
    update_town_abilities,
)
from arkham.engine.cards.triggers import announce
from arkham.engine.core import chance
from arkham.engine.core.agenda_loop import run
from arkham.engine.core.dispatch import rule
from arkham.engine.core.draft import Actor, Draft, thaw
from arkham.model.arguments import check_content, check_rules, checked_chance, checked_seed
from arkham.model.components import (
    AncientOne,
    Content,
    Herald,
    Modifier,
    MonsterKind,
    Sheet,
    Source,
)
from arkham.model.effects import BanishAlly
from arkham.model.errors import Fault, SetupError
from arkham.model.events import Befell, PhaseBegan, TrackMoved
from arkham.model.mappings import Counts, FrozenMap
from arkham.model.names import quoted
from arkham.model.state import (
    DEFAULT_RULES,
    NOBODY,
    Game,
    Investigator,
    Position,
    Rules,
    is_beginner_game,
)
from arkham.model.state.tasks import Dealing, DrawMythos, EndTurn, SetSliders, StartAtFullHealth
from arkham.model.terms import DECKS, MAX_INVESTIGATORS, ChanceMode, Phase

# How many investigators, or their names, with None for a seat that is drawn.
Team: TypeAlias = int | str | Iterable[str | None]


def house_rule_faults(game: Position) -> Iterator[Fault]:
    """Why the rules make no game for this team, this Ancient One or this board."""
    rules, foe, team = game.rules, game.ancient_one, len(game.investigators)
    if rules.starting_doom >= foe.doom_track:
        yield Fault("starting_doom_too_high", top=foe.doom_track, foe=foe, doom=rules.starting_doom)
    if (limit := monster_limit(game)) < 0:
        yield Fault("monster_limit_too_low", extra=rules.extra_monsters, team=team, limit=limit)
    if (limit := gate_limit(game)) <= 1:
        yield Fault("gate_limit_too_low", extra=rules.extra_gates, team=team, limit=limit)
    # A homebrew board too small for the usual number can still be played, and won in other ways.
    if rules.seals_to_win != DEFAULT_RULES.seals_to_win:
        unstable = sum(place.unstable for place in game.content.places.values())
        if rules.seals_to_win > unstable:
            yield Fault("too_many_seals", most=unstable, seals=rules.seals_to_win)
    if game.phase == Phase.SETUP:
        yield from survival_faults(game)


def survival_faults(game: Position) -> Iterator[Fault]:
    """Why too few investigators could join this game: a maximum of 0 devours one at once."""
    town = town_sources(game)
    if lowering := [
        game.content.named[source.id].name for source in town if _lowers_a_maximum(source)
    ]:
        fit = sum(_can_live(game, sheet, town) for sheet in game.content.investigators.values())
        if fit < (team := len(game.investigators)):
            sources = Fault("all_of", items=lowering)
            yield Fault("too_few_survive", sources=sources, fit=fit, team=team)


def _fixed_maximums(source: Source) -> list[tuple[str, int]]:
    """What a piece always adds to a maximum, for each that it changes."""
    return [
        (it.stat, it.amount)
        for it in source.abilities
        if isinstance(it, Modifier) and it.stat in ("max_sanity", "max_stamina")
        if it.when is None and isinstance(it.amount, int)
    ]


def _lowers_a_maximum(source: Source) -> bool:
    return any(amount < 0 for _, amount in _fixed_maximums(source))


def _can_live(game: Position, sheet: Sheet, town: Sequence[Source]) -> bool:
    most = {"max_sanity": sheet.sanity, "max_stamina": sheet.stamina}
    sources: tuple[Source, ...] = (sheet, *(game.content.cards[it] for it in sheet.fixed), *town)
    for source in sources:
        for stat, amount in _fixed_maximums(source):
            most[stat] += amount
    return min(most.values()) > 0


def resolve_starting_tracks(draft: Draft) -> None:
    """Tell the starting doom and terror. Terror sends allies away and closes shops, as in play."""
    if draft.doom:
        draft.emit(TrackMoved, "doom", draft.doom, draft.doom)
    if draft.terror:
        draft.emit(TrackMoved, "terror", draft.terror, draft.terror)
        for _ in range(draft.terror):
            draft.push_for(NOBODY, BanishAlly())
        update_closures(draft)


def set_up(
    investigators: Team,
    ancient_one: str | None,
    seed: int | None,
    rules: Rules,
    content: Content,
    mode: ChanceMode,
    herald: str | None,
    run: Callable[[Draft], Game] = run,
) -> Game:
    seed = int.from_bytes(os.urandom(4)) if seed is None else checked_seed(seed)
    check_rules(rules)
    check_content(content)
    sheets = pick_team(investigators, seed, content)
    foe = pick_ancient_one(ancient_one, seed, rules, content)
    draft = lay_out(sheets, foe, seed, rules, content, pick_herald(herald, content))
    draft.chance = checked_chance(mode)
    draft.emit(PhaseBegan, Phase.SETUP, 0)
    unstable = [place.id for place in content.places.values() if place.unstable]
    draft.clues = Counts((place, 1) for place in unstable if not is_warded(draft, place))
    draft.push_for(NOBODY, EndTurn())
    announce(draft, "setup_ends")
    draft.push_for(NOBODY, DrawMythos())
    deal_possessions(draft, [draft.actor(seat) for seat in draft.seats()])
    resolve_starting_tracks(draft)  # only now, so that no ally leaves who is a fixed possession
    return run(draft)


def seats_of(wanted: Team, content: Content) -> list[Sheet | None]:
    """The sheet that is named for each seat of a team, or None where it is to be drawn."""
    most = min(MAX_INVESTIGATORS, len(content.investigators))
    if isinstance(wanted, Iterable) and not isinstance(wanted, bytes):
        if isinstance(wanted, set | frozenset):
            raise SetupError(Fault("team_as_set"))
        names = [wanted] if isinstance(wanted, str) else list(wanted)
        _check_team_size(len(names), most if None in names else MAX_INVESTIGATORS)
        sheets = [None if name is None else content.investigators[name] for name in names]
        if twice := next((sheet for sheet in sheets if sheet and sheets.count(sheet) > 1), None):
            raise SetupError(Fault("named_twice", who=twice))
        return sheets
    if isinstance(wanted, bool) or not hasattr(wanted, "__index__"):
        raise SetupError(Fault("not_a_team", typed=quoted(wanted)))
    _check_team_size(wanted, most)
    return [None] * wanted


def pick_team(wanted: Team, seed: int, content: Content, among: Container[str] = ()) -> list[Sheet]:
    """The team. Open seats are drawn `among` some ids, if those are enough, or else among all."""
    seats, sheets = seats_of(wanted, content), list(content.investigators.values())
    if len(shared := [it for it in sheets if it.id in among]) >= len(seats):
        sheets = shared
    return chance.pick_sheets(seed, sheets, seats)


def _check_team_size(size: int, most: int) -> None:
    if not 1 <= size <= most:
        raise SetupError(Fault("team_size", most=most, size=size))


def pick_ancient_one(
    name: str | None, seed: int, rules: Rules, content: Content, among: Container[str] = ()
) -> AncientOne:
    """The Ancient One that is named, or one drawn `among` some ids, or else among all."""
    if name is not None:
        return content.ancient_ones[name]
    choices = list(content.ancient_ones.values())
    choices = [choice for choice in choices if choice.id in among] or choices
    if is_beginner_game(rules):
        choices = [choice for choice in choices if choice.for_beginners] or choices
    with_room = [choice for choice in choices if choice.doom_track > rules.starting_doom]
    # If none has room, the refusal names the longest track, which is the true limit.
    return chance.pick_foe(seed, with_room or [max(choices, key=lambda it: it.doom_track)])


def pick_herald(name: str | None, content: Content) -> Herald | None:
    if name is not None and not content.heralds:
        raise SetupError(Fault("no_heralds", typed=quoted(name)))
    return None if name is None else content.heralds[name]


def lay_out(
    sheets: Sequence[Sheet],
    ancient_one: AncientOne,
    seed: int,
    rules: Rules,
    content: Content,
    herald: Herald | None,
) -> Draft:
    """An empty town, with every piece in its pile. The card decks are still to be shuffled."""
    seated = [Investigator(sheet, seat, sheet.home) for seat, sheet in enumerate(sheets)]
    draft = thaw(
        Game(seed, rules, content, ancient_one, herald=herald, investigators=tuple(seated))
    )
    draft.tracks = Counts((track.id, track.start) for track in draft.token_tracks)
    for fault in house_rule_faults(draft):
        raise SetupError(Fault("sentence", clause=fault))
    draft.doom, draft.terror = rules.starting_doom, rules.starting_terror
    decks: dict[str, tuple[str, ...]] = dict.fromkeys((*DECKS, *content.card_decks), ())
    for card in content.cards.values():
        decks[card.deck] += (card.id,) * (card.count or 0)
    draft.decks = FrozenMap(decks)
    update_town_abilities(draft)
    draft.cup = tuple([kind.id for kind in monsters_of_cup(draft) for _ in range(kind.count)])
    markers = content.gate_markers.values()
    draft.gate_stack = tuple([marker.world for marker in markers for _ in range(marker.count)])
    draft.mythos_deck = tuple([it.id for it in content.mythos.values() for _ in range(it.count)])
    draft.gate_deck = tuple(content.gate_cards)
    chance.start_streams(draft, seed)
    return draft


def monsters_of_cup(game: Position) -> list[MonsterKind]:
    """The kinds of monster that go into the cup at setup."""
    left_out = {"spawn"} if town_has_trait(game, "masks_in_cup") else {"spawn", "mask"}
    return [it for it in game.content.monsters.values() if left_out.isdisjoint(it.abilities)]


def deal_possessions(draft: Draft, newcomers: list[Actor]) -> None:
    """Deal the fixed possessions, shuffle, deal the random ones, and then ask for the sliders."""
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
