"""Bringing a position from an older version of the format up to the current one.

The names and defaults of the steps and of their fields are part of the format. A new kind of step,
or a new field with a default, needs only a sample: `python -m tests.saves.make_samples` adds it.

Any other change needs a migration, and so does renaming an id of the base box. Write a function
that changes the data of one position in place, and append it to `MIGRATIONS`. That raises the
version, and the digest is brought up to date for you. Leave the old samples as they are, since
they are the migration's test.
"""

from collections import Counter
from collections.abc import Callable
from typing import Any, Final

from arkham.languages import say
from arkham.model.components import Content
from arkham.model.names import to_id, words
from arkham.saves import homebrew
from arkham.saves.fault_messages import Damage
from arkham.saves.positions import DIGEST, digest, is_intact


def _from_version_1(game: dict[str, Any], content: Content) -> None:
    game["rules"]["fliers"] = "adjacent"  # the only rule that there was
    game["rules"].update(seal_clues=5, seals_to_win=6, extra_monsters=0, extra_gates=0)
    game["rules"].update(starting_doom=0, starting_terror=0)
    game[homebrew.KEY] = {way: [] for way in homebrew.WAYS}  # which was not recorded
    for who in game["investigators"]:
        who["waiting"] = False
    game["chance"], seen = "seeded", Counter[str]()
    if game["rigged"]:
        game["rigged"]["stacked"] = {}
    for task in game["agenda"]:
        step = task["step"]
        if step["type"] in ("Dealing", "Keeping", "Shopping"):  # only cards on show are known
            seen.update(
                content.cards[it].deck for it in step.get("cards", ()) if it in content.cards
            )
        step.pop("from_top", None)  # of a draw at setup, which is now like any other
        if step.pop("stalled", False):
            step["futile_rounds"] = 1
        if step["type"] == "EndVisit":
            step["place"] = game["investigators"][task["seat"]]["visiting_from"] or ""
        if step["type"] == "EndMovement":
            step["was_delayed"] = _has_just_stood_up(game["investigators"][task["seat"]])
    game["seen_at_bottom"] = dict(seen)
    # Ids used to lose the marks of every alphabet, and now lose only those of the Latin one.
    named = [it for it in content.named.values() if it.id == to_id(it.name)]
    new_ids = {"_".join(words(it.name)): it.id for it in named}
    game.update(
        _renamed(game, {old: new for old, new in new_ids.items() if old not in content.named})
    )


def _has_just_stood_up(who: dict[str, Any]) -> bool:
    """True if the investigator is halted, and neither a ride nor a combat can be the cause."""
    return who["halted"] and not (who["moved"] or who["monsters_faced"] or who["monster_trophies"])


_TASKS_OF_VERSION_2: Final = {
    "Brace": "BeforeAncientOneAttacks",
    "Dread": "BeforeHorror",
    "Settle": "CheckCollapse",
    "Strike": "CombatCheck",
    "Wounded": "CombatDamage",
    "StrikeHome": "HitAncientOne",
    "Horror": "HorrorCheck",
    "Graded": "OutcomeBySuccesses",
    "Dismiss": "ReturnSetAside",
    "Rolled": "RolledCheck",
    "Test": "SkillCheck",
    "SpellHolds": "SpellCast",
    "Outfitted": "StartAtFullHealth",
}


def _from_version_2(game: dict[str, Any], content: Content) -> None:
    counts = {name: game.pop(name) for name in ("rumor_counter", "extra_gate_cards")}
    game["tracks"] = {name: count for name, count in counts.items() if count != 0}
    game.update(herald=None, town_cards=[], shut=[], packs=[])
    for who in game["investigators"]:
        who["used"] = []
    if game["outcome"]:
        game["outcome"]["source"] = ""
    _rename_tasks(game["agenda"])


def _rename_tasks(data: Any) -> None:
    if isinstance(data, dict):
        if data.get("type") in _TASKS_OF_VERSION_2:
            data["type"] = _TASKS_OF_VERSION_2[data["type"]]
        data = list(data.values())
    for inner in data if isinstance(data, list) else ():
        _rename_tasks(inner)


def _renamed(data: Any, ids: dict[str, str]) -> Any:
    if isinstance(data, dict):
        return {ids.get(key, key): _renamed(value, ids) for key, value in data.items()}
    if isinstance(data, list):
        return [_renamed(value, ids) for value in data]
    return ids.get(data, data) if isinstance(data, str) else data


# The first takes the data of a position from version 1 to 2, the next from 2 to 3, and so on.
MIGRATIONS: list[Callable[[dict[str, Any], Content], None]] = [_from_version_1, _from_version_2]


def current_version() -> int:
    return 1 + len(MIGRATIONS)


def migrate(data: dict[str, Any], version: int, content: Content) -> None:
    """Change the data in place. An agenda that matched its digest before does so after."""
    for older, migration in enumerate(MIGRATIONS[version - 1 :], version):
        was_intact = is_intact(data)
        try:
            migration(data, content)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            # A migration sees unchecked data, and may take it to be well formed.
            raise Damage(
                say(
                    "it is not as version {version} wrote it ({error})",
                    version=older,
                    error=repr(error)[:80],
                )
            ) from error
        if was_intact:
            data[DIGEST] = digest(data.get("agenda"))
