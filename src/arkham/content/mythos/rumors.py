"""The rumors."""

from functools import partial
from typing import Final

from arkham.content.mythos.arrows import BLACK_HEXAGON
from arkham.content.shared_effects import CURSED
from arkham.effects import *
from arkham.model.terms import MAX_TERROR

_rumor = partial(Mythos, kind="rumor")
_street_ability = partial(Use, "street", spend="keep")
_pass_rumor = partial(_street_ability, EndRumor(passed=True))

RUMORS: Final = (
    _rumor(
        "Disturbing the Dead",
        gate="black_cave",
        **BLACK_HEXAGON,
        activity="rivertown",
        abilities=[_pass_rumor(cost=Cost(gate_trophies=2), when=At("rivertown"))],
        rumor=Rumor(
            ongoing=Roll({(1, 2): Terror(1)}),
            fails_when=Reached("terror", MAX_TERROR),
            passed=EachInvestigator(Draw("spell")),
            failed=EachInvestigator(CURSED),
        ),
    ),
    _rumor(
        "Good Work Undone",
        gate="unvisited_isle",
        **BLACK_HEXAGON,
        activity="easttown",
        abilities=[
            _street_ability(
                PickAmount(10, AddToRumor(counter=Result(-1)), paying="clues"), when=At("easttown")
            )
        ],
        rumor=Rumor(
            counter=6,
            ongoing=Repeat(2, Roll({(1, 2): AddToRumor(counter=1)})),
            passes_when=Not(Reached("rumor_counter", 1)),
            fails_when=Reached("rumor_counter", 10),
            passed=EachInvestigator(Draw("unique")),
            failed=RemoveSeals(),
        ),
    ),
    _rumor(
        "The Great Ritual",
        gate="graveyard",
        **BLACK_HEXAGON,
        activity="french_hill",
        abilities=[
            MonsterChange(("cultist", "witch", "warlock", "high_priest"), toughness=+2),
            _pass_rumor(
                cost=Cost(discard="spells", count=3),
                when=Both(At("french_hill"), Not(Reached("players", 5))),
            ),
            _pass_rumor(
                cost=Cost(discard="spells", count=4),
                when=Both(At("french_hill"), Reached("players", 5)),
            ),
        ],
        rumor=Rumor(
            ongoing=AddToRumor(counter=1),
            fails_when=Reached("rumor_counter", 5),
            passed=EachInvestigator(Gain(clues=2)),
            failed=ExtraGateCard(),
        ),
    ),
    _rumor(
        "The Southside Strangler Strikes",
        gate="independence_square",
        **BLACK_HEXAGON,
        activity="southside",
        abilities=[_pass_rumor(cost=Cost(clues=5), when=At("southside"))],
        rumor=Rumor(
            ongoing=When(Reached("allies_left", 1), BanishAlly(), otherwise=EndRumor(passed=False)),
            passed=EachInvestigator(Gain(money=5)),
            failed=EachInvestigator(Choose([LowerMax(sanity=1), LowerMax(stamina=1)])),
        ),
    ),
    _rumor(
        "The Stars Are Right",
        gate="science_building",
        **BLACK_HEXAGON,
        activity="downtown",
        abilities=[_pass_rumor(cost=Cost(discard="allies"), when=At("downtown"))],
        rumor=Rumor(ongoing=Roll({(1, 2): Doom(1)}), passed=EachInvestigator(Draw("common", 2))),
    ),
    _rumor(
        "The Terrible Experiment",
        gate="unvisited_isle",
        **BLACK_HEXAGON,
        activity="miskatonic_university",
        effect=AddToRumor(monsters=5),
        abilities=[_street_ability(FightRumorMonsters(), when=At("miskatonic_university"))],
        rumor=Rumor(
            ongoing=AddToRumor(monsters=1),
            passes_when=Not(Reached("rumor_monsters", 1)),
            fails_when=Reached("rumor_monsters", 8),
            passed=EachInvestigator(Draw("skill")),
            failed=[Terror("max"), ReleaseRumorMonsters("miskatonic_university")],
        ),
    ),
)
