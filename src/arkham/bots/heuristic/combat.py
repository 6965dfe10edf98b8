"""Answers about monsters: fighting or evading, and what to do in each round."""

from arkham.bots.heuristic import weights
from arkham.bots.heuristic.cards import held_worth
from arkham.bots.heuristic.chances import gamble
from arkham.bots.heuristic.fights import meeting
from arkham.bots.heuristic.outlook import Outlook
from arkham.bots.heuristic.questions import answers, face_value, offer_worth, rates
from arkham.bots.heuristic.rumors import rumor_fight_worth
from arkham.bots.heuristic.sums import add_up
from arkham.bots.heuristic.worth import casting_chance, worth
from arkham.engine.queries import (
    check_bonuses,
    combat_check,
    opponent,
    weapon_bonus,
    worth_enchanting,
)
from arkham.model import effects as fx
from arkham.model.components.kinds import MonsterKind
from arkham.model.state import tasks
from arkham.model.state.actions import Action
from arkham.model.state.details import AbilityUse, WeaponSet
from arkham.model.state.pieces import Monster

_TIE_BREAK = 1e-6
_DOUBLE_SIXES = 2  # the dice that they count for
_WORST_ABILITIES = ("physical_immunity", "physical_resistance", "overwhelming")


@rates(tasks.Meet, tasks.FaceMonsters)
def _fight_or_evade(outlook: Outlook, step: fx.Step, choice: Action) -> float:
    met = meeting(outlook, choice.args[0], outlook.who.stops)
    if choice.verb == "fight":
        return met.fighting
    on_his_way = outlook.game.pending(tasks.Arrive)
    return met.evading + (met.slipping_by * weights.HURRY if on_his_way else 0)


@rates(tasks.RumorFight)
def _rumor_fight(outlook: Outlook, step: tasks.RumorFight, choice: Action) -> float:
    return rumor_fight_worth(outlook, choice.args[0]) if choice.args else 0


class Round:
    """One round of combat. Worths are counted from that of failing."""

    def __init__(self, outlook: Outlook, combat: tasks.Combat) -> None:
        game, who = outlook.game, outlook.who
        self.outlook, self.combat = outlook, combat
        self.foe = opponent(game, combat)
        test = combat_check(game, who, combat, (), alone=False)
        bonuses = sum(dice for _, dice in check_bonuses(game, who, test))
        self.bare: int = getattr(who, test.skill) + test.modifier + bonuses
        self.failing = worth(outlook, test.fail, 0)
        self.stakes = worth(outlook, test.ok, test.difficulty) - self.failing
        self.final = isinstance(test.ok, tasks.HitAncientOne)  # each success counts

    def rolling(self, dice: int, toughness: int) -> float:
        if self.final:
            return max(0, self.bare + dice) * self.outlook.faces / 6 * weights.SUCCESS
        return gamble(self.bare + dice, max(0, toughness), self.stakes, self.outlook.luck)

    def attacking(self, loadout: WeaponSet) -> float:
        rolls = add_up(
            odds * self.rolling(dice, needed) for odds, dice, needed in self._casts(loadout)
        )
        spent = add_up(self._spent(arm.card) for arm in loadout.wielded if arm.wield.one_use)
        return rolls - spent - self.outlook.harm(sum(arm.sanity for arm in loadout.wielded), 0)

    def _casts(self, loadout: WeaponSet) -> list[tuple[float, int, int]]:
        """Each way that his spells can go: its chance, his dice, and the successes needed."""
        outlook, foe = self.outlook, self.foe
        sixes = _DOUBLE_SIXES * any(arm.wield.double_sixes for arm in loadout.wielded)
        ways = [(1.0, loadout.dice + sixes, foe.toughness)]
        for wield in [arm.wield for arm in loadout.wielded if arm.costly]:
            if wield.casting:
                cast = casting_chance(outlook, wield.casting, foe.toughness)
                lost = weapon_bonus(outlook.game, outlook.who, wield, foe)
                eased = _easing(wield.on_cast, foe)
                holding = [(odds * cast, dice, needed - eased) for odds, dice, needed in ways]
                failing = [(odds * (1 - cast), dice - lost, needed) for odds, dice, needed in ways]
                ways = holding + failing
        return ways

    def _spent(self, card: str) -> float:
        if self.final:
            return weights.TRIFLE
        return held_worth(self.outlook, self.outlook.game.content.cards[card]) + weights.LAST_RESORT

    def fleeing(self) -> float:
        dice = self.outlook.dice("evade") + self.foe.awareness
        return gamble(dice, 1, -self.failing, self.outlook.luck)

    def using(self, use: Action) -> float:
        outlook, effect = self.outlook, use.detail_as(AbilityUse).use.effect
        if isinstance(effect, fx.PassCheck | fx.DefeatMonstersHere):
            return offer_worth(outlook, use.detail_as(AbilityUse), self.stakes)
        attacks = [it.detail_as(WeaponSet) for it in outlook.game.options if it.verb == "attack"]
        best = max(map(self.attacking, attacks), default=0)
        if isinstance(effect, fx.EnchantWeapon):
            weapons = worth_enchanting(outlook.game, outlook.who, self.combat)
            dice = max((card.wield.bonus for card in weapons if card.wield), default=0)
            gain = max(0, self.rolling(dice, self.foe.toughness) - best)
            return best + offer_worth(outlook, use.detail_as(AbilityUse), gain)
        return best + face_value(outlook, use)


def _easing(on_cast: fx.Effect, foe: MonsterKind) -> int:
    """How many successes fewer a spell leaves him needing."""
    if fx.PassCheck() in fx.parts(on_cast):
        return foe.toughness
    return int(isinstance(on_cast, fx.WeakenMonster) and foe.toughness > 1)


@answers(tasks.Combat)
def _combat_round(outlook: Outlook, combat: tasks.Combat) -> Action:
    this_round = Round(outlook, combat)

    def rating(choice: Action) -> float:
        if choice.verb == "attack":
            loadout: WeaponSet = choice.detail_as(WeaponSet)
            return this_round.attacking(loadout) + loadout.dice * _TIE_BREAK
        if choice.verb == "flee":
            return this_round.fleeing()
        return this_round.using(choice) if choice.verb == "use" else 0

    return max(outlook.game.options, key=rating)


@rates(fx.EnchantWeapon)
def _weapon_to_enchant(outlook: Outlook, step: fx.EnchantWeapon, choice: Action) -> float:
    wield = outlook.game.content.cards[choice.args[0]].wield
    return wield.bonus if wield else 0


@rates(fx.WeakenMonster)
def _ability_to_remove(outlook: Outlook, step: fx.WeakenMonster, choice: Action) -> float:
    return any(ability in _WORST_ABILITIES for ability in choice.args)


@rates(fx.ClaimMonster)
def _monster_to_claim(outlook: Outlook, step: fx.ClaimMonster, choice: Action) -> float:
    monster = choice.detail_as(Monster)
    trouble = -meeting(outlook, monster.id, outlook.who.stops).best
    return float(monster.toughness * weights.TOUGHNESS + max(0, trouble))
