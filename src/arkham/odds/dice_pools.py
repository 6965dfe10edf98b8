"""How many dice a check gets, and where each comes from."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias, cast

from attrs import evolve, field, frozen

from arkham.engine import queries
from arkham.languages import Message, say
from arkham.languages.typed_names import resolve
from arkham.model.components import AncientOne, Card, Content, MonsterKind, Use
from arkham.model.effects import NOTHING, Check
from arkham.model.effects.base import parts
from arkham.model.errors import Fault, SetupError
from arkham.model.mappings import aliases_of
from arkham.model.printing import Printable
from arkham.model.state import Game, Gate, Investigator, Monster
from arkham.model.state.tasks import Combat, SkillCheck
from arkham.model.terms import HANDS, SKILL_OF, CheckKind, Skill
from arkham.model.values import less_each
from arkham.odds.arguments import CardName, cards_named, investigator_meant

_Target: TypeAlias = MonsterKind | Gate | AncientOne | None


class DicePart(NamedTuple):
    """The dice that one source adds to a check, or takes away.

    `source` is an id, `"slider"`, or `"minimum"` for what brings a negative sum up to 0.
    """

    source: str
    dice: int


_NO_CARD = Message("{who} has no {card}.")
_NO_OTHER_CARD = Message("{who} has no other {card}.")


@frozen
class DicePool(Printable):
    """The dice of a check, which are the sum of its parts, and the successes that it needs."""

    dice: int
    parts: tuple[DicePart, ...]
    skill: Skill
    difficulty: int
    _content: Content | None = field(default=None, eq=False, repr=False)  # for the names


def pool(
    game: Game,
    check: CheckKind,
    investigator: Investigator | str | None = None,
    *,
    against: Monster | MonsterKind | Gate | AncientOne | str | None = None,
    cards: Iterable[CardName] = (),
) -> DicePool:
    """The dice that an investigator would roll for a check now, and where they come from.

    `check` is a skill, `"evade"`, `"horror"`, `"combat"` or `"spell"`. It is made `against` a
    monster, a gate (named by its place or its world) or the Ancient One. `cards` are the weapons
    and spells in hand for a Combat check, or the spell that is being cast.

    >>> import arkham as ah
    >>> game = ah.Scenario().investigator("joe", fight=3, cards=["rifle"]).start()
    >>> found = ah.odds.pool(game, "combat", against="ghoul", cards=["rifle"])
    >>> found.dice, dict(found.parts)
    (7, {'slider': 3, 'ghoul': -1, 'rifle': 5})
    """
    who = investigator_meant(game, investigator)
    kind = cast(CheckKind, resolve(check, dict.fromkeys(SKILL_OF, ()), "check"))
    target, held = _target_meant(game, against), _cards_meant(game, who, cards)
    if held and kind not in ("combat", "spell"):
        raise SetupError(
            say(
                "Only a Combat or a Spell check takes cards, and this is {check}.",
                check=_check_name(kind),
            )
        )
    if isinstance(target, Gate):
        who, source = evolve(who, place=target.place, area=None), target.world
    else:
        source = target.id if target else ""
    test = _skill_check(game, who, kind, target, held)
    if kind == "spell":
        source = held[0].id if held else ""
    found = [
        ("slider", getattr(who, test.skill)),
        *([(source, test.modifier)] if source else []),
        *queries.check_bonuses(game, who, test),
    ]
    dice = queries.dice_count(game, who, test)
    if lacking := dice - sum(amount for _, amount in found):
        found.append(("minimum", lacking))
    shares = tuple(DicePart(*it) for it in found)
    return DicePool(dice, shares, test.skill, test.difficulty, game.content)


def _target_meant(game: Game, against: object) -> _Target:
    if against is None or isinstance(against, Gate):
        return against
    targets: dict[str, _Target] = {
        **{name: gate for gate in game.gates for name in (gate.place, gate.world)},
        **game.content.monsters,
        game.ancient_one.id: game.ancient_one,
    }
    known = {name: aliases_of(game.content.named[name]) for name in targets}
    wanted = getattr(against, "id", against)
    what = "monster, open gate or Ancient One of this game"
    return targets[resolve(wanted, known, what, pieces=game.content.named)]


def _cards_meant(game: Game, who: Investigator, names: Iterable[CardName]) -> list[Card]:
    cards = cards_named(game, names)
    owned = [held.id for held in who.cards]
    if combat := queries.combat_of(game, who):
        owned += less_each(combat.spells, owned)  # a spell may be discarded as it is cast
    for missing in less_each([card.id for card in cards], owned):
        lacks = _NO_OTHER_CARD if missing in owned else _NO_CARD
        raise SetupError(lacks(who=who, card=game.content.cards[missing]))
    return cards


def _skill_check(
    game: Game, who: Investigator, kind: CheckKind, target: _Target, cards: list[Card]
) -> SkillCheck:
    if isinstance(target, Gate):
        if kind != "lore" and kind != "fight":
            raise SetupError(
                say("A gate is closed with Lore or Fight, not {check}.", check=_check_name(kind))
            )
        return queries.closing_check(game, who, target, kind)
    combat = _combat(game, who, target)
    foe = queries.opponent(game, combat)
    if kind == "combat":
        return queries.combat_check(game, who, combat, _wielded(cards), alone=len(cards) == 1)
    if kind == "spell" and cards:
        return _spell_check(cards, foe if target else None)
    if target is None or kind == "spell":
        return SkillCheck(kind, SKILL_OF[kind], 0, 1, NOTHING)
    if isinstance(target, AncientOne):
        for it in parts(target.attack) if target.attack else ():
            if isinstance(it, Check) and it.kind == kind:
                modifier = queries.check_modifier(game, who, it, game.round)
                return SkillCheck(kind, SKILL_OF[kind], modifier, it.difficulty, NOTHING)
    elif kind == "evade":
        return queries.evade_check(foe, NOTHING, NOTHING)
    elif kind == "horror" and foe.horror_rating is not None:
        return queries.horror_check(foe, NOTHING, NOTHING)
    raise SetupError(
        say("There is no {check} check against {target}.", check=_check_name(kind), target=target)
    )


def _combat(game: Game, who: Investigator, foe: MonsterKind | AncientOne | None) -> Combat:
    """The combat under way, whose spells may have changed the foe or a weapon, or a new one."""
    if foe is None:
        return Combat("", check=Check("combat", 0))
    combat = queries.combat_of(game, who)
    if combat and combat.foe == foe.id:
        return combat
    return Combat(foe.id, at=who.place if isinstance(foe, MonsterKind) else "")


def _wielded(cards: list[Card]) -> tuple[str, ...]:
    for card in cards:
        if not card.wield:
            raise SetupError(say("{card} is no weapon or combat spell.", card=card))
    if (hands := sum(card.wield.hands for card in cards if card.wield)) > HANDS:
        raise SetupError(
            say(
                "Those cards take {hands} hands, and an investigator has {most}.",
                hands=hands,
                most=HANDS,
            )
        )
    return tuple(card.id for card in cards)


def _spell_check(cards: list[Card], foe: MonsterKind | None) -> SkillCheck:
    spell, *others = cards
    if others:
        raise SetupError(say("A Spell check casts one spell, not {number}.", number=len(cards)))
    for way in (spell.wield, *(it for it in spell.abilities if isinstance(it, Use))):
        if way and way.casting:
            return queries.spell_check(way.casting, NOTHING, foe)
    raise SetupError(say("{card} is not cast with a Spell check.", card=spell))


def _check_name(kind: str) -> Fault:
    return Fault("check_name", kind=kind)
