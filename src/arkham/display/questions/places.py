"""The questions whose answer is a place."""

from arkham.display.questions.asking import Scene, Wording, wording
from arkham.engine.queries import is_placing_odd_monster
from arkham.model import effects as fx
from arkham.model.state import tasks


@wording.register
def _move(effect: fx.Move, scene: Scene) -> Wording:
    goal = "location" if effect.to == "any_location" else "street or location"
    return Wording(f"moves to any {goal}{scene.cause}. Where?")


@wording.register
def _ride(effect: fx.Ride, scene: Scene) -> Wording:
    return Wording(f"rides to any street or location{scene.cause}. Where?")


@wording.register
def _return_to_arkham(effect: fx.ReturnToArkham, scene: Scene) -> Wording:
    return Wording(f"returns from {scene.words.the(scene.who.place)}. Through which gate?")


@wording.register
def _carried_off(effect: fx.CarriedOff, scene: Scene) -> Wording:
    return Wording(f"is carried off{scene.cause}. Through which of the nearest gates?")


@wording.register
def _close_gate(effect: fx.CloseGate, scene: Scene) -> Wording:
    return Wording(f"closes a gate{scene.cause}, with no trophy or seal. Which one?")


@wording.register
def _reveal_location_card(effect: fx.RevealLocationCard, scene: Scene) -> Wording:
    return Wording(
        f"turns up the next card of a location deck{scene.cause}. Which deck?",
        note=lambda action: f"the {scene.words.name(action.args[0])} deck",
    )


@wording.register
def _hunt(step: tasks.Hunt, scene: Scene) -> Wording:
    monster = f"{scene.words.the(step.monster)} {scene.words.at(step.at)}"
    return Wording(f"breaks a tie as first player: where does {monster} hunt?")


@wording.register
def _surge(step: tasks.Surge, scene: Scene) -> Wording:
    if is_placing_odd_monster(scene.game, step):
        choice = "The monsters do not share out evenly: which gate gets one more?"
    else:
        choice = "The town has no room for all the monsters: which gate gets the next one?"
    return Wording(f"settles the surge {scene.words.at(step.place)} as first player. {choice}")
