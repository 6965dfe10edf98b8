"""The questions of drawing, buying, selling and giving up."""

from arkham.display.descriptions.amounts import NOUNS, quantity
from arkham.display.descriptions.prose import counted, listed
from arkham.display.questions.asking import Scene, Wording, wording
from arkham.engine.queries import effective_monster, purchase_price
from arkham.model import effects as fx
from arkham.model.state import tasks
from arkham.model.state.actions import PASS, Action
from arkham.model.state.details import BottomCard, Dollars
from arkham.model.state.pieces import HeldCard
from arkham.model.tuples import distinct


def _card(action: Action, scene: Scene) -> str:
    """The card that the action names, and any price."""
    text = scene.words.card_text(action.args[0])
    return f"${action.detail_as(Dollars).amount}. {text}" if action.verb == "buy" else text


@wording.register
def _dealing(step: tasks.Dealing, scene: Scene) -> Wording:
    def note(action: Action) -> str:
        if not action.detail:
            return "an unseen card"
        card = action.detail_as(BottomCard).card
        return f"{scene.words.name(card)}. {scene.words.card_text(card)}"

    drawn = NOUNS[step.decks[0]][0]
    return Wording(f"draws from the {drawn} deck. From the top or the bottom?", note=note)


@wording.register
def _keeping(step: tasks.Keeping, scene: Scene) -> Wording:
    question = f"keeps {step.count} of these {len(step.cards)} cards. Which?"
    return Wording(question, note=lambda action: _card(action, scene))


@wording.register
def _shopping(step: tasks.Shopping, scene: Scene) -> Wording:
    who, cards = scene.who, [scene.game.content.cards[card] for card in distinct(step.cards)]
    dear = listed(
        f"{card.name} (${cost})"
        for card in cards
        if (cost := purchase_price(card, step.terms)) > who.money
    )
    verb = "may" if PASS in scene.game.options else "must"
    return Wording(
        f"has ${who.money}, and {verb} buy a card{scene.cause}.",
        "buy no more" if step.bought else "buy nothing",
        lambda action: _card(action, scene),
        (f"Too dear: {dear}." if dear else "",),
    )


@wording.register
def _search(effect: fx.Search, scene: Scene) -> Wording:
    deed = f"has ${scene.who.money}, and may buy" if effect.buying else "takes"
    question = f"{deed} any card of the {NOUNS[effect.deck][0]} deck{scene.cause}."
    return Wording(question, "buy nothing", lambda action: _card(action, scene))


@wording.register
def _discarding(step: tasks.Discarding, scene: Scene) -> Wording:
    cause = scene.cause or " after the collapse"  # only that takes cards with no source
    question = f"must discard {quantity(step.count, step.what, scene.words)}{cause}. Which?"
    return Wording(question, note=lambda action: _card(action, scene))


@wording.register
def _sell(effect: fx.Sell, scene: Scene) -> Wording:
    return Wording(
        f"may sell {quantity(1, effect.group, scene.words)}{scene.cause}.",
        "sell nothing",
        lambda action: (
            f"for ${effect.times * action.detail_as(HeldCard).card.price}. {_card(action, scene)}"
        ),
    )


@wording.register
def _spend_clues(step: tasks.SpendClues, scene: Scene) -> Wording:
    tokens = f"{step.count} of the {counted(scene.who.clues, 'clue')} in hand"
    return Wording(
        f"must spend {counted(step.count, 'clue')}{scene.cause}, or a card that counts as one.",
        note=lambda action: tokens if action.verb == "spend" else "",
    )


@wording.register
def _spend_trophies(step: tasks.SpendTrophies, scene: Scene) -> Wording:
    def note(action: Action) -> str:
        if step.what == "gates":
            return f"the gate to {scene.words.the(action.args[0])}"
        return f"toughness {effective_monster(scene.game, action.args[0]).toughness}"

    owed = {
        "gates": quantity(step.count, "gate_trophies", scene.words),
        "monsters": quantity(step.count, "monster_trophies", scene.words),
        "toughness": f"monster trophies worth {step.count} toughness",
    }[step.what]
    return Wording(f"must give up {owed}{scene.cause}. Which?", note=note)
