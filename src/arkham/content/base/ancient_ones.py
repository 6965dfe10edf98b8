"""The eight Ancient Ones."""

from typing import Final

from arkham.content.shared import CURSED
from arkham.effects import *
from arkham.model.terms import Holding


def _devours_without(holding: Holding) -> When:
    return When(Not(Has(holding)), Devoured())


ANCIENT_ONES: Final = (
    AncientOne(
        "Azathoth",
        doom_track=14,
        slumber_name="Absolute Destruction",
        abilities=[MonsterChange("maniac", toughness=+1)],
        attack=None,
    ),
    AncientOne(
        "Cthulhu",
        doom_track=13,
        combat_rating=-6,
        slumber_name="Dreams of Madness",
        abilities=[
            MonsterChange("cultist", horror_rating=-2, horror_damage=2),
            Modifier("max_sanity", -1),
            Modifier("max_stamina", -1),
        ],
        attack=Choose([LowerMax(sanity=1), LowerMax(stamina=1)]),
        after_attack=Doom(1),
    ),
    AncientOne(
        "Hastur",
        doom_track=13,
        rating_per_terror=-1,
        defenses=["physical_resistance"],
        slumber_name="The King in Yellow",
        abilities=[
            MonsterChange("cultist", combat_rating=-2, movement="flying"),
            Modifier("seal_clues", +3),
        ],
        attack=Check("luck", ByRound(), fail=Lose(sanity=2)),
    ),
    AncientOne(
        "Ithaqua",
        doom_track=11,
        combat_rating=-3,
        slumber_name="Icy Winds",
        abilities=[
            MonsterChange("cultist", toughness=+2),
            Trigger("mythos_ends", Lose(stamina=1), when=At("streets")),
            Trait("no_weather"),
            Trigger("awakening", EachItem(RollSuccess(fail=DiscardIt()))),
        ],
        attack=Check("fight", ByRound(), fail=Lose(stamina=2)),
    ),
    AncientOne(
        "Nyarlathotep",
        doom_track=11,
        combat_rating=-4,
        defenses=["magical_resistance"],
        slumber_name="A Thousand Masks",
        abilities=[
            MonsterChange("cultist", gains=["endless"]),
            Trait("masks_in_cup"),
            Trigger("awakening", _devours_without("clues")),
        ],
        attack=[Check("lore", ByRound(), fail=Lose(clues=1)), _devours_without("clues")],
    ),
    AncientOne(
        "Shub-Niggurath",
        doom_track=12,
        combat_rating=-5,
        defenses=["physical_immunity"],
        slumber_name="Black Goat of the Woods",
        abilities=[
            MonsterChange("dark_young", gains=["endless"]),
            MonsterChange(toughness=+1),
            Trigger("awakening", _devours_without("monster_trophies")),
        ],
        attack=[
            Check("sneak", ByRound(), fail=Lose(monster_trophies=1)),
            _devours_without("monster_trophies"),
        ],
    ),
    AncientOne(
        "Yig",
        doom_track=10,
        combat_rating=-3,
        slumber_name="Yig's Anger",
        abilities=[
            MonsterChange("cultist", combat_rating=0, combat_damage=4),
            Trigger("defeats_monster", Doom(1), when=Against("cultist")),
            Trigger("becomes_lost", Doom(1)),
            Trigger("awakening", When(Has("curse"), Devoured(), otherwise=CURSED)),
        ],
        attack=Check("speed", ByRound(), fail=Lose(sanity=1, stamina=1)),
        for_beginners=True,
    ),
    AncientOne(
        "Yog-Sothoth",
        doom_track=12,
        combat_rating=-5,
        defenses=["magical_immunity"],
        slumber_name="The Key and the Gate",
        abilities=[
            MonsterChange("cultist", combat_rating=-1, gains=["magical_immunity"]),
            Modifier("close_difficulty", +1),
            Trigger("becomes_lost", Devoured()),
            Trigger("awakening", _devours_without("gate_trophies")),
        ],
        attack=[
            Check("will", ByRound(), fail=Lose(gate_trophies=1)),
            _devours_without("gate_trophies"),
        ],
    ),
)
