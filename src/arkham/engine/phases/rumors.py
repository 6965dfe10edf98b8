"""A rumor in play: its counter, its monsters, and its passing or failing."""

from arkham.engine.board.monster_movement import release_monster
from arkham.engine.board.monsters import remove_marker, set_aside
from arkham.engine.board.tracks import review_rumor
from arkham.engine.cards.conditions import condition_holds
from arkham.engine.cards.optional_abilities import use_ability, with_any_phase_uses
from arkham.engine.checks.rolls import amount_of
from arkham.engine.combat.evade_horror_defeat import meet
from arkham.engine.core.dispatch import Options, answer, rule
from arkham.engine.core.draft import Actor, Draft
from arkham.engine.phases.mythos import clear_rumor
from arkham.model.effects import AddToRumor, EndRumor, FightRumorMonsters, ReleaseRumorMonsters
from arkham.model.events import MythosChanged, TrackMoved
from arkham.model.state import NOBODY, PASS, Action, Monster, Position, action
from arkham.model.state.tasks import ReturnSetAside, ReviewRumor, RumorFight
from arkham.model.terms import ON_RUMOR
from arkham.model.values import distinct, less_each


def on_rumor(game: Position) -> list[Monster]:
    return [monster for monster in game.aside if monster.place == ON_RUMOR]


@rule(ReviewRumor)
def review(draft: Draft, who: Actor, step: ReviewRumor) -> None:
    if not (rumor := draft.rumor and draft.rumor.rumor):
        return
    if rumor.fails_when and condition_holds(draft, who, rumor.fails_when):
        draft.push(EndRumor(passed=False))
    elif rumor.passes_when and condition_holds(draft, who, rumor.passes_when):
        draft.push(EndRumor(passed=True))


@rule(EndRumor)
def end_rumor(draft: Draft, who: Actor, effect: EndRumor) -> None:
    if not (card := draft.rumor) or not card.rumor:
        return
    draft.boxed += (card.id,)
    draft.emit(MythosChanged, card.id, "passed" if effect.passed else "failed")
    clear_rumor(draft)
    draft.push_for(NOBODY, ReturnSetAside(ON_RUMOR))
    draft.push_for(NOBODY, card.rumor.passed if effect.passed else card.rumor.failed, card.id)


@rule(AddToRumor)
def add_to_rumor(draft: Draft, who: Actor, effect: AddToRumor) -> None:
    if not draft.rumor:
        return
    if change := max(-draft.rumor_counter, amount_of(draft, who, effect.counter, 0)):
        draft.rumor_counter += change
        draft.emit(TrackMoved, "rumor_counter", change, draft.rumor_counter)
    for _ in range(effect.monsters):
        set_aside(draft, ON_RUMOR)
    review_rumor(draft)


@rule(ReleaseRumorMonsters)
def release_rumor_monsters(draft: Draft, who: Actor, effect: ReleaseRumorMonsters) -> None:
    for monster in on_rumor(draft):
        remove_marker(draft, monster)
        release_monster(draft, monster.id, effect.place, ON_RUMOR)


@rule(FightRumorMonsters)
def take_on_rumor(draft: Draft, who: Actor, effect: FightRumorMonsters) -> None:
    review_rumor(draft)
    draft.push(RumorFight(tuple([monster.id for monster in on_rumor(draft)])))


@rule(RumorFight)
def rumor_monsters(draft: Draft, who: Actor, step: RumorFight) -> Options:
    standing = [monster.id for monster in on_rumor(draft)]
    fights = [action("fight", it) for it in distinct(step.waiting) if it in standing]
    return with_any_phase_uses(draft, who, [PASS, *fights])


@answer(RumorFight, "monster")
def fight_one(draft: Draft, who: Actor, step: RumorFight, chosen: Action) -> None:
    if chosen.verb == "use":
        use_ability(draft, who, chosen, step)
    elif chosen.verb == "fight":
        draft.push(RumorFight(less_each(step.waiting, chosen.args)))
        meet(draft, who, chosen, ON_RUMOR)
