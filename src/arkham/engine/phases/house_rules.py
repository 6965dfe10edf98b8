"""House rules at setup: whether they make a game, and the tracks that start above 0."""

from collections.abc import Iterator, Sequence

from arkham.engine.board.places import update_closures
from arkham.engine.board.tracks import gate_limit, monster_limit
from arkham.engine.core.draft import Draft
from arkham.model.components import AncientOne, HouseRule, Modifier, Mythos, Sheet, Source
from arkham.model.effects import BanishAlly
from arkham.model.events import TrackMoved
from arkham.model.printing import say
from arkham.model.state import DEFAULT_RULES, NOBODY, Position
from arkham.model.terms import Phase


def house_rule_faults(game: Position) -> Iterator[str]:
    """Why the rules make no game for this team, this Ancient One or this board."""
    rules, foe, team = game.rules, game.ancient_one, len(game.investigators)
    if rules.starting_doom >= foe.doom_track:
        yield (
            say(
                "Rules.starting_doom must be under {top}, the top of the doom track of {foe}, "
                "not {doom}",
                top=foe.doom_track,
                foe=foe,
                doom=rules.starting_doom,
            )
        )
    if (limit := monster_limit(game)) < 0:
        yield (
            say(
                "Rules.extra_monsters={extra} gives a team of {team} a monster limit of "
                "{limit}, and the least is 0",
                extra=rules.extra_monsters,
                team=team,
                limit=limit,
            )
        )
    if (limit := gate_limit(game)) <= 1:
        yield (
            say(
                "Rules.extra_gates={extra} gives a team of {team} a gate limit of {limit}, "
                "which the first gate reaches",
                extra=rules.extra_gates,
                team=team,
                limit=limit,
            )
        )
    # A homebrew board too small for the usual number can still be played, and won in other ways.
    if rules.seals_to_win != DEFAULT_RULES.seals_to_win:
        unstable = sum(place.unstable for place in game.content.places.values())
        if rules.seals_to_win > unstable:
            yield (
                say(
                    "Rules.seals_to_win must be at most {most}, the number of unstable locations, "
                    "not {seals}",
                    most=unstable,
                    seals=rules.seals_to_win,
                )
            )
    if game.phase == Phase.SETUP:
        yield from survival_faults(game)


def survival_faults(game: Position) -> Iterator[str]:
    """One with a maximum of 0 is devoured on joining, so a seat could be refilled for ever."""
    town: list[AncientOne | HouseRule | Mythos] = [game.ancient_one, *game.content.house_rules]
    town += game.mythos_in_play
    if lowering := [source.name for source in town if _lowers_a_maximum(source)]:
        fit = sum(_can_live(game, sheet, town) for sheet in game.content.investigators.values())
        if fit < (team := len(game.investigators)):
            yield (
                f"The abilities of {' and '.join(lowering)} leave {fit} of the investigators a "
                f"maximum sanity and stamina above 0, and the team needs {team}"
            )


def _lowers_a_maximum(source: Source) -> bool:
    return any(
        isinstance(it, Modifier) and it.stat in ("max_sanity", "max_stamina") and it.amount < 0
        for it in source.abilities
    )


def _can_live(game: Position, sheet: Sheet, town: Sequence[Source]) -> bool:
    most = {"max_sanity": sheet.sanity, "max_stamina": sheet.stamina}
    sources: tuple[Source, ...] = (sheet, *(game.content.cards[it] for it in sheet.fixed), *town)
    for source in sources:
        for it in source.abilities:
            if isinstance(it, Modifier) and it.stat in most and it.when is None:
                most[it.stat] += it.amount
    return min(most.values()) > 0


def resolve_starting_tracks(draft: Draft) -> None:
    """Starting terror sends allies away and closes shops, as if it had risen in play."""
    if draft.doom:
        draft.emit(TrackMoved, "doom", draft.doom, draft.doom)
    if draft.terror:
        draft.emit(TrackMoved, "terror", draft.terror, draft.terror)
        for _ in range(draft.terror):
            draft.push_for(NOBODY, BanishAlly())
        update_closures(draft)
