"""The locations of Arkham, and what each offers in place of an encounter."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from arkham.content.shared_effects import BLESSED
from arkham.effects import *
from arkham.model.names import to_id

_FEW_TROPHIES: Final = (Cost(toughness=5), Cost(gate_trophies=1))
_MANY_TROPHIES: Final = (
    Cost(toughness=10),
    Cost(gate_trophies=2),
    Cost(toughness=5, gate_trophies=1),
)

_offer = partial(Use, "location", spend="keep")


def _offers(effect: Effect, costs: Sequence[Cost]) -> list[Use]:
    return [_offer(effect, cost=cost) for cost in costs]


def _location(
    name: str,
    french_name: str,
    street: str,
    center: tuple[int, int],
    *,
    id: str = "",
    unstable: bool = False,
    closes_at_terror: int | None = None,
    ability_name: str = "",
    offers: Sequence[Use] = (),
    inner_room: tuple[str, str] | None = None,
) -> Place:
    """A location touches only its street, and both of its arrows lead there."""
    x, y = center
    return Place(
        name,
        id=id or to_id(name),
        french_name=french_name,
        kind="location",
        x=x,
        y=y,
        street=street,
        neighbors=street,
        white=street,
        black=street,
        unstable=unstable,
        closes_at_terror=closes_at_terror,
        ability_name=ability_name,
        abilities=offers,
        inner_room=inner_room,
    )


LOCATIONS: Final = (
    _location("Train Station", "Gare", "northside", (16, 5)),
    _location("Newspaper", "Journal", "northside", (8, 12)),
    _location(
        "Curiositie Shoppe",
        "Boutique de Souvenirs",
        "northside",
        (8, 20),
        closes_at_terror=6,
        ability_name="Shop",
        offers=[_offer(Buy("unique", 3, must=True), when=Has("money"))],
    ),
    _location(
        "Bank of Arkham",
        "Banque d'Arkham",
        "downtown",
        (30, 5),
        ability_name="Bank Loan",
        offers=[_offer(When(Not(Has("bank_loan")), Take("bank_loan")))],
    ),
    _location(
        "Arkham Asylum",
        "Asile d'Arkham",
        "downtown",
        (43, 5),
        ability_name="Psychiatric Care",
        offers=[
            _offer(Gain(sanity=1, treatment=True)),
            _offer(Gain(sanity="all", treatment=True), cost=Cost(money=2)),
        ],
    ),
    _location(
        "Independence Square", "Square de l'Indépendance", "downtown", (57, 5), unstable=True
    ),
    _location("Hibb's Roadhouse", "Relais Routier de Hibb", "easttown", (57, 15), unstable=True),
    _location("Velma's Diner", "Restaurant de Velma", "easttown", (71, 15)),
    _location(
        "Police Station",
        "Poste de Police",
        "easttown",
        (71, 23),
        ability_name="Deputized",
        offers=_offers(Take("deputy_of_arkham"), _MANY_TROPHIES),
    ),
    _location("Unvisited Isle", "Île Inexplorée", "merchant_district", (8, 32), unstable=True),
    _location(
        "River Docks",
        "Les Quais",
        "merchant_district",
        (8, 39),
        ability_name="Shady Character",
        offers=_offers(Gain(money=5), _FEW_TROPHIES),
    ),
    _location("The Unnamable", "L'Innommable", "merchant_district", (21, 43), unstable=True),
    _location("Graveyard", "Cimetière", "rivertown", (71, 35), unstable=True),
    _location("Black Cave", "Caverne Noire", "rivertown", (71, 43), unstable=True),
    _location(
        "General Store",
        "Magasin",
        "rivertown",
        (55, 43),
        closes_at_terror=3,
        ability_name="Shop",
        offers=[_offer(Buy("common", 3, must=True), when=Has("money"))],
    ),
    _location(
        "Science Building",
        "Département Scientifique",
        "miskatonic_university",
        (8, 50),
        unstable=True,
        ability_name="Dissection",
        offers=_offers(Gain(clues=2), _FEW_TROPHIES),
    ),
    _location(
        "Administration",
        "Administration",
        "miskatonic_university",
        (15, 61),
        ability_name="Classes",
        offers=[_offer(Draw("skill", 2, keep=1), cost=Cost(money=8))],
    ),
    _location("Library", "Bibliothèque", "miskatonic_university", (28, 58)),
    _location(
        "The Witch House",
        "La Maison de la Sorcière",
        "french_hill",
        (71, 55),
        id="witch_house",
        unstable=True,
    ),
    _location(
        "Silver Twilight Lodge",
        "Loge du Crépuscule d'Argent",
        "french_hill",
        (58, 59),
        unstable=True,
        inner_room=("silver_twilight_membership", "inner_sanctum"),
    ),
    _location(
        "St. Mary's Hospital",
        "Hôpital Sainte-Marie",
        "uptown",
        (8, 71),
        ability_name="Medical Care",
        offers=[
            _offer(Gain(stamina=1, treatment=True)),
            _offer(Gain(stamina="all", treatment=True), cost=Cost(money=2)),
        ],
    ),
    _location("Woods", "Bois", "uptown", (35, 82), unstable=True),
    _location(
        "Ye Olde Magick Shoppe",
        "La Vieille Échoppe de Magie",
        "uptown",
        (18, 81),
        closes_at_terror=9,
        ability_name="Magic Lessons",
        offers=[_offer(Draw("spell", 2, keep=1), cost=Cost(money=5))],
    ),
    _location(
        "Ma's Boarding House",
        "Pension de Ma",
        "southside",
        (71, 69),
        ability_name="Recruit",
        offers=_offers(Search("ally"), _MANY_TROPHIES),
    ),
    _location(
        "South Church",
        "Église Méridionale",
        "southside",
        (66, 80),
        ability_name="Blessing",
        offers=_offers(ChosenInvestigator(When(Not(Has("blessing")), BLESSED)), _FEW_TROPHIES),
    ),
    _location("Historical Society", "Société des Historiens", "southside", (50, 82), unstable=True),
)
