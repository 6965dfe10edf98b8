"""The reasons for all actions other than moves and the setting of sliders."""

from attrs import evolve

from arkham import odds
from arkham.analysis.reasons.reason import Purpose, Reason
from arkham.engine import queries
from arkham.model import effects as fx
from arkham.model import state
from arkham.model.state import Action, Game, Investigator, Question, tasks
from arkham.model.terms import SKILLS


def choice_reason(game: Game, question: Question, action: Action) -> Reason:
    """The reason for an action that neither moves the investigator nor sets a slider."""
    if action.verb == "pass":
        return _passing(game, question)
    if isinstance(question.step, tasks.Trading):
        return _gift(question.who, game.investigators[question.step.partner], action)
    return _with_a_check(game, question, action) or _other_choice(game, question, action)


def _passing(game: Game, question: Question) -> Reason:
    """The reason for `pass`, whose meaning depends on the question."""
    who = question.who
    match step := question.step:
        case tasks.Upkeep() | tasks.SetSliders():
            return Reason("keeps_sliders", skills=tuple((it, getattr(who, it)) for it in SKILLS))
        case tasks.Trading():
            return Reason("ends_trade", other=game.investigators[step.partner].id)
        case tasks.SkillCheck() | tasks.HorrorCheck():
            return _with_chance(Reason("rolls"), game, state.PASS)
        case tasks.RolledCheck():
            clues = queries.spendable_clues(who)
            return Reason(
                "keeps_roll" if _needs_no_more(game, who, step) else "fails", number=clues
            )
        case tasks.Loss():
            return Reason("takes_loss", sanity=step.sanity, stamina=step.stamina)
        case tasks.Combat():
            return Reason("goes_insane", foes=(step.foe,))
        case tasks.AtGate():
            return Reason("leaves_open", place=who.place)
        case tasks.OfferSeal():
            return Reason("keeps_clues", place=step.place, number=queries.spendable_clues(who))
        case tasks.Shopping() | fx.Search():
            return Reason("keeps_money", number=who.money)
        case tasks.Encountering():
            return Reason("chooses", effect=game.content.encounter(step.entry, step.number))
        case fx.May() | fx.Pay() if step.otherwise != fx.NOTHING:
            return Reason("declines_for", effect=step.otherwise)
        case fx.May() | fx.Pay() | fx.PickAmount() | fx.Sell() | tasks.RumorFight():
            return Reason("declines")
    return Reason("passes")


def _needs_no_more(game: Game, who: Investigator, rolled: tasks.RolledCheck) -> bool:
    """True if the rolled check is passed already, or is one in which every success counts."""
    is_graded = isinstance(rolled.test.ok, tasks.OutcomeBySuccesses | tasks.HitAncientOne)
    return is_graded or queries.count_successes(game, who, rolled) >= rolled.test.difficulty


def _with_chance(reason: Reason, game: Game, action: Action) -> Reason:
    """The reason, with the action's chance of success as its purpose if it has such a chance."""
    purpose: Purpose = "to_hit" if action.verb == "attack" else "with_chance"
    chance = odds.of_action(game, action)
    return reason if chance is None else evolve(reason, purpose=purpose, chance=chance)


def _gift(who: Investigator, partner: Investigator, action: Action) -> Reason:
    """The reason for giving or taking a card or money in a trade."""
    gives = action.verb == "give"
    if isinstance(action.detail, state.Dollars):
        amount = action.detail.amount
        paid = Reason("gives_money" if gives else "gets_money", other=partner.id, number=amount)
        return evolve(paid, total=amount + (partner if gives else who).money)
    if gives:
        return Reason("gives_card", "to_share", other=partner.id, things=action.args[:1])
    return Reason("gets_card", "to_have", other=partner.id, things=action.args[:1])


def _with_a_check(game: Game, question: Question, action: Action) -> Reason | None:
    """The reason for an action that leads to a check or improves one, and None for any other."""
    step, who = question.step, question.who
    match action.verb, action.detail, step:
        case "fight", _, _ if effect := queries.effective_monster(
            game, action.args[0]
        ).instead_of_combat:
            return Reason("faces", "for_effect", foes=action.args, effect=effect)
        case "fight", _, _:
            chance = odds.of_action(game, action)
            return Reason(
                "fights", None if chance is None else "to_win", foes=action.args, chance=chance
            )
        case "evade", _, _:
            reason = Reason("evades", foes=action.args)
        case "flee", _, tasks.Combat(foe):
            reason = Reason("flees", foes=(foe,))
        case "attack", _, tasks.Combat():
            reason = Reason("attacks" if action.args else "attacks_unarmed", things=action.args)
            if game.awakened_by and not step.check:  # where every success counts
                cards = action.detail_as(state.WeaponSet).cards
                check = queries.combat_check(game, who, step, cards, len(cards) == 1)
                return evolve(
                    reason, purpose="with_dice", number=queries.dice_count(game, who, check)
                )
        case "use", state.WieldedCard(card), _:
            reason = Reason("casts", things=(card,))
        case (("spend" | "use"), None | state.HeldCard(), tasks.RolledCheck()):
            return Reason(
                "spends_clue" if action.verb == "spend" else "discards_for_clue",
                "to_improve" if _needs_no_more(game, who, step) else "to_pass",
                things=action.args[: action.verb == "use"],
                number=queries.spendable_clues(who),
                chance=odds.of_action(game, action),
            )
        case "close", _, _:
            spare = queries.spendable_clues(who) - queries.seal_cost(game, who)
            can_seal = spare >= 0 and queries.can_seal(game, who, who.place)
            return Reason(
                "closes",
                "then_seal" if can_seal else "with_chance",
                place=who.place,
                skills=((action.args[0], getattr(who, action.args[0])),),
                chance=odds.of_action(game, action),
            )
        case _:
            return None
    return _with_chance(reason, game, action)


def _using(game: Game, offer: state.AbilityUse) -> Reason:
    """The reason for using an ability: its cost and its effect."""
    use = offer.use
    effects = [it for it in (use.effect, use.drawback) if it != fx.NOTHING]
    reason = Reason("uses", "for_effect", things=(offer.source,), cost=use.cost)
    if effects:
        reason = evolve(reason, effect=fx.as_effect(effects))
    elif use.spend in ("discard", "box"):
        reason = evolve(reason, kind="gets_rid_of")
    if use.casting:
        sanity = queries.casting_cost(game, game.investigators[offer.owner], use.casting)
        return evolve(
            reason, kind="casts_for", cost=evolve(use.cost, sanity=use.cost.sanity + sanity)
        )
    return reason


def _other_choice(game: Game, question: Question, action: Action) -> Reason:
    """The reason for an action that involves no check, such as buying, paying or choosing."""
    step, who, named = question.step, question.who, action.args[:1]
    match action.verb, action.detail, step:
        case _, state.AbilityUse() as offer, _:
            return _using(game, offer)
        case "trade", state.Seat(seat), _:
            return Reason("trades", other=game.investigators[seat].id)
        case "roll", _, _:
            return Reason("rolls_upkeep")
        case "encounter", _, _:
            return Reason("encounter", place=who.place)
        case "seal", _, tasks.OfferSeal(place):
            return Reason(
                "seals", place=place, number=len(game.seals) + 1, total=game.rules.seals_to_win
            )
        case "buy", state.Dollars(price), _:
            return Reason("buys", "to_have", things=named, number=price, total=who.money)
        case _, state.HeldCard(card), fx.Sell():
            return Reason("sells", "to_lose", things=named, number=step.times * card.price)
        case _, state.HeldCard(), _:
            return Reason("discards", "to_lose", things=named)
        case _, _, tasks.Keeping() | fx.Search():
            return Reason("takes_card", "to_have", things=named)
        case _, state.BottomCard(card), _:
            return Reason("draws_bottom", "to_have", things=(card,))
        case _, _, tasks.Dealing():
            return Reason("draws_top")
        case _, _, tasks.SpendClues(count):
            return Reason("pays_clues", number=count)
        case _, _, tasks.SpendTrophies(what="toughness"):
            worth = queries.effective_monster(game, named[0]).toughness
            return Reason(
                "gives_up", "owed_toughness", things=named, number=worth, total=step.count
            )
        case _, _, tasks.SpendTrophies():
            return Reason("gives_up", "owed_trophies", things=named, total=step.count)
        case _, state.Monster(kind, place), _:
            return Reason("claims", foes=(kind.id,), place=place)
        case _, state.Seat(seat), fx.ChosenInvestigator(effect):
            return Reason("picks_investigator", other=game.investigators[seat].id, effect=effect)
        case _, _, fx.Pay() if step.then == fx.NOTHING:
            return Reason("pays", "to_avoid", cost=step.cost, effect=step.otherwise)
        case _, _, fx.Pay():
            return Reason("pays", "for_effect", cost=step.cost, effect=step.then)
        case _, _, fx.PickAmount():
            return Reason("picks_amount", number=int(action.args[0]), effect=step)
        case _, _, fx.GainSplit():
            return Reason("splits_gain", sanity=int(action.args[0]), stamina=int(action.args[2]))
        case _, fx.Effect() as effect, _:
            return Reason("chooses", effect=effect)
    return _picking(game, step, action.args)


def _picking(game: Game, step: fx.Step, named: tuple[str, ...]) -> Reason:
    """The reason for an answer that only names a place, a deck, a card or an ability."""
    match step:
        case tasks.Surge() | tasks.Hunt():
            there = tuple(who.id for who in game.investigators if who.place == named[0])
            purpose: Purpose = "finds" if there else "finds_nobody"
            return Reason("sends_monster", purpose, place=named[0], things=there)
        case fx.CloseGate():
            return Reason("shuts_gate", place=named[0])
        case fx.CarriedOff() if gate := game.gate_at(named[0]):
            return Reason("carried_to", place=gate.place, goal=gate.world)
        case fx.RevealLocationCard():
            return Reason("turns_up", other=named[0])
        case fx.WeakenMonster():
            return Reason("weakens", things=named)
        case fx.EnchantWeapon():
            return Reason("enchants", things=named)
        case fx.Retire():
            sheet = game.content.investigators[named[0]]
            return Reason("retires", other=sheet.id, sanity=sheet.sanity, stamina=sheet.stamina)
    return Reason("picks", things=named)
