"""What the rumor, the herald and the tracks of a pack threaten, as read from their effects."""

from arkham.engine import queries
from arkham.model import effects as fx
from arkham.model.components import SECOND_CUP, Rumor
from arkham.model.state import Game

_NO_RUMOR = Rumor()


def threat_features(game: Game) -> dict[str, float]:
    """The features of the pieces in play for the whole town."""
    standing = game.town_abilities
    return _rumor(game) | {
        "herald": game.herald is not None,
        "second_cup": SECOND_CUP in standing,
        "town_cards": min(len(game.town_cards), 6),
        "packs": min(len(game.content.packs), 2),
        "doom_triggers": _doom_triggers(game),
        "surge_triggers": "monster_surge" in standing,
        "terror_triggers": "terror_rises" in standing,
        "lost_triggers": "becomes_lost" in standing,
        "no_sealing": "no_sealing" in standing or "no_closing" in standing,
        "no_healing": "no_sanity_gain" in standing or "no_stamina_gain" in standing,
        "no_terror": "no_terror" in standing,
        "defeat_near": _nearness(game, fx.LoseGame),
        "awakening_near": _nearness(game, fx.Awaken),
        "victory_near": _nearness(game, fx.Win),
    }


def _rumor(game: Game) -> dict[str, float]:
    """What the rumor does in each turn, what its failure would do, and how near that is."""
    rumor = game.rumor.rumor if game.rumor and game.rumor.rumor else _NO_RUMOR
    near = 0.0
    if isinstance(limit := rumor.fails_when, fx.Reached):
        level = queries.known_amount(game, game.investigators[0], limit.level, 0)
        near = 1 / max(1, level - queries.level_of(game, limit.track))
    overruns, unseals = (
        _can_bring(rumor.failed, fx.Terror),
        _can_bring(rumor.failed, fx.RemoveSeals),
    )
    return {
        "rumor": game.rumor is not None,
        "rumor_adds_doom": _can_bring(rumor.ongoing, fx.Doom),
        "rumor_adds_terror": _can_bring(rumor.ongoing, fx.Terror),
        "rumor_monsters": len(queries.on_rumor(game)),
        "rumor_overruns": overruns,
        "rumor_overruns_near": overruns * near,
        "rumor_unseals": unseals * (1 + len(game.seals)),
        "rumor_unseals_near": unseals * (1 + len(game.seals)) * near,
        "rumor_devours_near": _can_bring(rumor.failed, fx.Devoured) * near,
        "rumor_dooms_near": _can_bring(rumor.failed, fx.Doom, fx.ExtraGateCard) * near,
    }


def _can_bring(effect: fx.Effect, *kinds: type[fx.Effect]) -> bool:
    """True if an effect of one of these kinds is anywhere inside this one."""
    return any(isinstance(it, kinds) for it in fx.parts(effect))


def _doom_triggers(game: Game) -> int:
    """How many abilities of the Ancient One and the herald add doom, and do nothing else."""
    abilities = (*game.ancient_one.abilities, *(game.herald.abilities if game.herald else ()))
    return sum(isinstance(getattr(it, "effect", None), fx.Doom) for it in abilities)


def _nearness(game: Game, ending: type[fx.Effect]) -> float:
    """How near a track is to bringing an ending: 1 if it lacks one token, and 0 if none would."""
    lacking = [
        track.top - game.tracks[track.id]
        for track in game.token_tracks
        if track.top and _can_bring(track.on_full, ending)
    ]
    return 1 / max(1, min(lacking)) ** 2 if lacking else 0
