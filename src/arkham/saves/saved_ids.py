"""The ids in a save, held against the content that it is opened with."""

from collections.abc import Collection
from typing import Any, Final, get_args

from arkham.languages import say
from arkham.model.components import Content
from arkham.model.state import MONEY_TRADED, TRADE_DECLINED, Game, Investigator, Monster, tasks
from arkham.model.terms import IN_ENCOUNTER, JAIL, LOST, ON_RUMOR, OUTSKIRTS, SKY, MonsterAbility
from arkham.model.validation import Ids, reference_mistakes
from arkham.saves import schema
from arkham.saves.fault_messages import Damage, one_of

_INVESTIGATOR_PLACE: Final = "place for an investigator"
_MONSTER_PLACE: Final = "place for a monster"
# For each field that holds ids, what they name. Effects and conditions are checked as in homebrew.
_FIELDS: Final[dict[type, dict[str, str]]] = {
    Game: {
        "seals": "location",
        "boxed": "card, mythos card or monster",
        "mythos_deck": "mythos card",
        "gate_stack": "gate marker",
        "cup": "monster",
    },
    Investigator: {
        "place": _INVESTIGATOR_PLACE,
        "barred": "component",
        "monster_trophies": "monster",
        "gate_trophies": "gate marker",
        "entered_by": "location",
        "visiting_from": _INVESTIGATOR_PLACE,
        "faced": "monster",
    },
    Monster: {"place": _MONSTER_PLACE},
    schema.Bonus: {"source": "component"},
    schema.OpenGate: {"place": "location", "world": "gate marker"},
    schema.Task: {"source": "component"},
    schema.Trade: {"what": "card or mark of a trade"},
    schema.Weakening: {"spell": "card", "ability": "monster ability"},
    tasks.Arrive: {"place": "street or location"},
    tasks.BeginCombat: {"monster": "monster", "at": _MONSTER_PLACE},
    tasks.Combat: {
        "foe": "foe",
        "at": "place of a combat",
        "spells": "card",
        "new_spells": "card",
        "failed_spells": "card",
        "enchanted": "card",
    },
    tasks.Dealing: {"cards": "card"},
    tasks.Discarding: {"what": "card or group of cards"},
    tasks.ReturnSetAside: {"at": _MONSTER_PLACE},
    tasks.BeforeHorror: {"monster": "monster"},
    tasks.Encountering: {"entry": "place with encounters"},
    tasks.EndVisit: {"place": "place to go back to"},
    tasks.Evaded: {"monster": "monster"},
    tasks.HorrorCheck: {"monster": "monster"},
    tasks.Hunt: {"monster": "monster", "at": _MONSTER_PLACE},
    tasks.Keeping: {"cards": "card"},
    tasks.Meet: {"monster": "monster", "others": "monster", "at": _MONSTER_PLACE},
    tasks.MythosStep: {"card": "mythos card"},
    tasks.OfferSeal: {"place": "location"},
    tasks.PickEncounter: {"entry": "place with encounters"},
    tasks.PlaceGate: {"place": "location"},
    tasks.SpawnMonster: {"place": "street or location"},
    tasks.RumorFight: {"waiting": "monster"},
    tasks.Seal: {"place": "location"},
    tasks.Shopping: {"cards": "card"},
    tasks.CombatCheck: {"cards": "card"},
    tasks.Surge: {"place": "location", "odd": "location", "first": "location"},
    tasks.WinGate: {"place": "location"},
    tasks.CombatDamage: {"monster": "monster"},
}


class References:
    def __init__(self, content: Content) -> None:
        self._content, self._ids = content, Ids(content.pieces)
        town, worlds = self._ids.of["street or location"], self._ids.of["other world"]
        monster_places = [*town, *worlds, JAIL, LOST, SKY, OUTSKIRTS, IN_ENCOUNTER, ON_RUMOR]
        # Where "" is listed, it stands for none.
        groups: dict[str, Collection[str]] = {
            **self._ids.of,
            _INVESTIGATOR_PLACE: [*town, *worlds, JAIL, LOST],
            _MONSTER_PLACE: monster_places,
            "place to go back to": ["", *town, *worlds, JAIL, LOST],
            "place of a combat": ["", *monster_places],
            "place with encounters": [*town, *worlds, *content.encounters]
            + [place.inner_room[1] for place in content.places.values() if place.inner_room],
            "card, mythos card or monster": [*content.cards, *content.mythos, *content.monsters],
            "card or mark of a trade": [*content.cards, MONEY_TRADED, TRADE_DECLINED],
            "component": ["", *content.named],
            "foe": ["", *content.monsters, *content.ancient_ones],
            "gate marker": content.gate_markers,
            "monster ability": ["", "nightmarish", "overwhelming", *get_args(MonsterAbility)],
        }
        self._groups = {what: dict.fromkeys(ids) for what, ids in groups.items()}

    def known(self, name: str, what: str) -> str:
        return one_of(name, self._groups[what], what)

    def check(self, node: Any) -> None:
        """Raise a `Damage` if one of the node's own fields names something that is not there."""
        for mistake in reference_mistakes(node, self._ids):
            raise Damage(str(mistake))
        for field, what in _FIELDS.get(type(node), {}).items():
            self._check_all(getattr(node, field), what, schema.key_of(type(node), field))
        if isinstance(node, Game):
            for deck, pile in node.decks.items():
                self._check_all(pile, "card", "decks", deck)
        elif isinstance(node, schema.LocationCardId):
            street = self.known(node.neighborhood, "street")
            if (street, node.number) not in self._content.location_cards:
                raise Damage(
                    say(
                        "the {deck} deck has no card number {number}",
                        deck=street,
                        number=node.number,
                    ),
                    "number",
                )

    def _check_all(self, ids: str | Collection[str] | None, what: str, *path: str) -> None:
        try:
            for name in [ids] if isinstance(ids, str) else sorted(ids or ()):
                self.known(name, what)
        except Damage as fault:
            raise fault.under(*path) from None
