"""Finding out why an action is illegal.

The rules are the engine's, and so are the guards that say which one forbids an action. This module
hands an action's arguments to the right guard, or finds that it was typed at the wrong moment.

Each verb has a function that yields causes, the most telling first, and None for a guard that
allows the action. A question with one answer is never asked, so what a player had in mind may be
over already: the last action's events then tell why.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Final, NamedTuple, TypeAlias, TypeVar

from arkham.engine import queries
from arkham.languages.typed_names import named_abilities
from arkham.model import events
from arkham.model.causes import Cause
from arkham.model.components import Card, Component, Place, Use
from arkham.model.effects import PickAmount, Search, Step
from arkham.model.state import Action, DiceRequest, DrawRequest, Game, Investigator, tasks
from arkham.model.terms import SKILLS, Phase
from arkham.model.values import distinct

N = TypeVar("N")
Causes: TypeAlias = Iterator[Cause | None]


class _Attempt(NamedTuple):
    """An illegal action, and the position that it was tried in."""

    game: Game
    who: Investigator
    step: Step  # that asks the question at hand
    verb: str
    args: tuple[str, ...]

    @property
    def here(self) -> Place:
        return self.game.content.places[self.who.place]

    @property
    def offered(self) -> list[Action]:
        """The actions of the menu that have this verb."""
        return [option for option in self.game.options if option.verb == self.verb]

    @property
    def number(self) -> int | None:
        """The first argument that is a number or a sum."""
        return next((int(it.lstrip("$")) for it in self.args if it.lstrip("$").isdecimal()), None)

    def only_text(self, verb: str) -> str:
        """The text of the menu's action with another verb, if there is just one."""
        found = [str(option) for option in self.game.options if option.verb == verb]
        return found[0] if len(found) == 1 else ""

    def piece(self, pieces: Mapping[str, N]) -> N | None:
        """The piece that the first argument names, if it is one of these."""
        return pieces.get(self.args[0]) if self.args else None


def cause_of(game: Game, verb: str, args: tuple[str, ...] = ()) -> Cause:
    """Why an action is illegal. Its arguments are ids, keywords and numbers."""
    if game.decision is None:
        return Cause("wrong_verb")
    step, who, _, _ = queries.question(game)
    return next(filter(None, _causes(_Attempt(game, who, step, verb, args))))


def _causes(tried: _Attempt) -> Causes:
    game, _, _, verb, args = tried
    request = queries.chance_request(game)
    if queries.is_paused(game) and not tried.offered:
        yield Cause("paused")
    if request and not tried.offered:
        yield Cause("question_comes_first")
    if isinstance(request, DiceRequest):
        yield from _why_not_roll(args, request)
    if isinstance(request, DrawRequest) and args:
        if request.pile in ("location_cards", "gate_cards"):
            yield Cause("no_such_card_number", word=args[0])
        if piece := tried.piece(game.content.named):
            yield queries.why_not_drawn(game, request, piece)
    begun = [option for option in tried.offered if option.args[: len(args)] == args]
    if begun and not (args and verb == "attack"):
        yield Cause("incomplete", nearest=str(begun[0]) if len(begun) == 1 else "")
    if verb in _BY_VERB:
        yield from _BY_VERB[verb](tried)
    yield Cause("wrong_arguments" if tried.offered else "wrong_verb")


def _why_not_roll(typed: tuple[str, ...], request: DiceRequest) -> Causes:
    if typed[1:2] == ("success",):
        if request.reading.unit != "successes":
            yield Cause("faces_needed")
        if (count := int(typed[0])) > (most := request.dice * max(request.reading.worths)):
            yield Cause("too_many_successes", has=count, needs=most)
    elif all(map(str.isdecimal, typed)):
        yield from (Cause("no_such_face", word=it) for it in typed if not 1 <= int(it) <= 6)
        yield Cause("wrong_number_of_dice", has=len(typed), needs=request.dice)


def _why_not_set(tried: _Attempt) -> Causes:
    game, who, step, _, args = tried
    if not isinstance(step, tasks.SetSliders | tasks.Upkeep):
        is_early = game.phase in (Phase.SETUP, Phase.UPKEEP)
        yield Cause("question_comes_first" if is_early else "not_in_upkeep")
    elif args and args[0] in SKILLS:
        yield queries.why_not_set(who, step, args[0], tried.number)


def _why_not_move(tried: _Attempt) -> Causes:
    game, who, step, _, _ = tried
    if isinstance(step, tasks.Moving | tasks.EndMovement):
        cause = queries.why_no_step(game, who, step)
        if cause == Cause("movement_over") and any(_ends_fight(it, who) for it in game.events):
            yield Cause("fight_ended_movement")
        yield cause
        if goal := tried.piece(game.content.places):
            yield queries.why_not_reach(game, tried.here, goal)
    elif tried.offered:  # a card, a gate or a monster is to send someone somewhere
        return
    elif isinstance(step, tasks.FaceMonsters):
        yield Cause("monsters_come_first")
    elif isinstance(step, tasks.Combat) and step.against_monster:
        yield Cause("already_fighting", game.content.monsters[step.foe])
    else:
        yield from _how_movement_ended(game, who)
        if isinstance(step, tasks.Upkeep) and game.phase == Phase.UPKEEP:
            yield Cause("upkeep_comes_first")
        is_near = game.phase in (Phase.SETUP, Phase.UPKEEP, Phase.MOVEMENT)
        yield Cause("question_comes_first" if is_near else "not_in_movement")


def _how_movement_ended(game: Game, who: Investigator) -> Causes:
    """Yield the cause, if any, that has just ended the investigator's movement without a question.

    They were delayed, or their walk was over, or they fought a monster.
    """
    last = None
    for event in game.events:
        match event:
            case events.PhaseBegan():
                yield last if event.phase == Phase.ENCOUNTER else None
                last = None
            case events.Befell(investigator=who.id, fate="stands_up"):
                last = Cause("delayed")
            case events.Moved(investigator=who.id, how="walks"):
                last = Cause("movement_over")
            case _ if _ends_fight(event, who):
                last = Cause("fight_ended_movement")


def _ends_fight(event: events.Event, who: Investigator) -> bool:
    if not isinstance(event, events.Fought):
        return False
    return event.investigator == who.id and event.what in ("defeats", "flees")


def _why_not_meet(tried: _Attempt) -> Causes:
    game, who, step, verb, args = tried
    if (combat := queries.pending_combat(game)) and combat.against_monster:
        nearest = "flee" if verb == "evade" else ""
        yield Cause("already_fighting", game.content.monsters[combat.foe], nearest=nearest)
    foe = tried.piece(game.content.monsters)
    if foe and not any(option.args == (foe.id,) for option in game.options):
        yield queries.why_not_face(game, who, foe)
    waiting = queries.unfaced_monsters(game, who)
    if waiting and (not args or args[0] in waiting):
        if isinstance(step, tasks.Moving) and step.stage in ("walking", "delayed"):
            yield Cause("pass_comes_first", nearest="pass")
        if game.phase != Phase.MOVEMENT and not tried.offered:
            yield Cause("not_in_movement")


def _why_not_in_round(tried: _Attempt) -> Causes:
    """Why the investigator cannot attack or flee."""
    game, who, step, verb, args = tried
    if not isinstance(step, tasks.Combat):
        if queries.pending_combat(game):
            yield Cause("question_comes_first")
        instead = "evade" if verb == "flee" else "fight"
        yield Cause("not_in_combat", nearest=tried.only_text(instead))
    elif verb == "flee":
        yield queries.why_not_flee(who, step, queries.opponent(game, step))
    elif all(key in game.content.cards for key in args):
        yield queries.why_not_wield(game, who, step, args)


def _why_not_spend(tried: _Attempt) -> Causes:
    game, who, step, _, _ = tried
    if isinstance(step, tasks.SpendTrophies):
        piece = tried.piece(game.content.named)
        if piece and piece.id not in (*who.monster_trophies, *who.gate_trophies):
            yield Cause("not_held", piece)
    elif not tried.offered and not isinstance(step, tasks.SpendClues):
        yield from _why_no_clue(tried, has_one=who.clues > 0)


def _why_not_reroll(tried: _Attempt) -> Causes:
    if tried.game.rules.clues != "reroll":
        yield Cause("clues_add_dice", nearest="spend clue")
    yield from _why_no_clue(tried, has_one=tried.who.clues > 0)


def _why_no_clue(tried: _Attempt, has_one: bool) -> Causes:
    """Why a clue token, or a card that stands in for one, cannot be spent on a check."""
    game, who, step, _, _ = tried
    if isinstance(step, tasks.SkillCheck):
        yield Cause("not_rolled", nearest="pass")
    elif isinstance(step, tasks.RolledCheck):
        if not has_one:
            yield Cause("no_clue")
        best = queries.best_face(game, who, step.test)
        yield queries.why_clue_is_useless(game, who, step.dice, best)
    elif queries.pending_roll(game) or queries.pending_check(game):
        yield Cause("question_comes_first")
    elif checks := [event for event in game.events if isinstance(event, events.Checked)]:
        last = checks[-1]
        if roller := _seated(game, last.investigator):
            if not queries.spendable_clues(roller):
                yield Cause("no_clue", who=roller)
            if not (last.outright or last.unnamed):
                yield queries.why_clue_is_useless(game, roller, last.dice, last.lowest)
        yield Cause("check_passed" if last.passed else "check_over")
    else:
        yield Cause("no_check")


def _seated(game: Game, key: str | None) -> Investigator | None:
    """The investigator with an id, or None for one who has just been devoured and replaced."""
    return next((who for who in game.investigators if who.id == key), None)


def _why_not_close(tried: _Attempt) -> Causes:
    if isinstance(tried.step, tasks.AtGate):
        yield Cause("closing_skill")
    yield queries.why_not_close(tried.game, tried.who)
    if tried.game.phase != Phase.ENCOUNTER:
        yield Cause("not_in_encounter")


def _why_not_seal(tried: _Attempt) -> Causes:
    game, here, closed = tried.game, tried.here, None

    def why_not(who: Investigator, place: str) -> Cause | None:
        if place in game.seals:
            return Cause("already_sealed", place=game.content.places[place])
        return queries.why_not_seal(game, who, place)

    for event in game.events:
        match event:
            case events.GateChanged(how="closes"):
                closed = event
            case events.TrophyMoved(gained=True) if closed and event.trophy == closed.world:
                if closer := _seated(game, event.investigator):
                    yield why_not(closer, closed.place)
    if game.gate_at(here.id):
        yield why_not(tried.who, here.id) or Cause("close_comes_first", place=here)
    yield Cause("already_sealed" if here.id in game.seals else "no_gate", place=here)


def _why_not_use(tried: _Attempt) -> Causes:
    game, who, _, _, _ = tried
    if not (source := _source_of_use(tried)):
        return
    for option in tried.offered:
        if getattr(option.detail, "source", "") == source.id:
            yield Cause("wrong_arguments", nearest=str(option))
    uses = [use for use in getattr(source, "abilities", ()) if isinstance(use, Use)]
    if any(use.anyone for use in uses):  # another investigator may be the one to pay
        return
    yield queries.why_not_at_hand(game, who, source.id)
    window, about = queries.open_window(game)
    if isinstance(source, Card) and source.counts_as_clue:
        yield from _why_no_clue(tried, has_one=True)
    elif not uses:
        yield _why_no_use(game, who, source)
    elif timely := [use for use in uses if {window, "any_phase"} & set(use.windows)]:
        causes = [queries.why_not_use(game, who, who, source.id, use, about) for use in timely]
        if all(causes):
            yield from (cause._replace(piece=source) for cause in causes if cause)
    else:
        windows = distinct(window for use in uses for window in use.windows)
        yield Cause("wrong_window", source, windows=tuple(windows))


def _source_of_use(tried: _Attempt) -> Component | None:
    """The piece that a `use` command names, or that has the ability which it names, if any.

    An ability of the investigator's own sheet or place is preferred, then a piece with that name,
    and then an ability of any other sheet or place.
    """
    content = tried.game.content
    owners: list[Component] = tried.piece(named_abilities(content)) or []
    at_hand = [it for it in owners if it.id in (tried.who.id, tried.who.place)]
    return next(iter(at_hand), None) or tried.piece(content.named) or next(iter(owners), None)


def _why_no_use(game: Game, who: Investigator, source: Component) -> Cause | None:
    """Why a piece with no optional ability cannot be used. A combat spell may still be cast."""
    if not (isinstance(source, Card) and source.wield):
        return Cause("no_use", source)
    if not source.wield.casting:
        return Cause("for_attacks", source, nearest=f"attack {source.id}")
    if combat := queries.pending_combat(game):
        return queries.why_not_wield(game, who, combat, [source.id], anew=True)
    return Cause("wrong_window", source, windows=("combat_round",))


def _why_not_part_with(tried: _Attempt) -> Causes:
    card = tried.piece(tried.game.content.cards)
    if tried.offered and card and not queries.cards_of(tried.who, card.id):
        yield Cause("not_held", card)
    if not tried.offered and tried.verb == "discard":
        yield Cause("nothing_to_discard")


def _why_not_trade(tried: _Attempt) -> Causes:
    game, who, step, _, args = tried
    team = {it.id: it for it in game.investigators if it.seat in game.seats()}
    if args and args[0] not in team:
        yield Cause("not_playing", game.content.investigators.get(args[0]))
    if other := tried.piece(team):
        if other.id == who.id:
            yield Cause("trade_with_self")
        if not queries.in_same_place(game, who, other):
            place = game.content.places[other.place]
            yield Cause("not_here" if place == tried.here else "elsewhere", other, place)
        if isinstance(step, tasks.Moving | tasks.FaceMonsters | tasks.EndMovement):
            yield queries.why_no_deal(game, who, other)
    if game.phase not in (Phase.MOVEMENT, Phase.FINAL_BATTLE):
        yield Cause("not_in_movement")


def _why_not_hand_over(tried: _Attempt) -> Causes:
    game, who, step, verb, _ = tried
    card = tried.piece(game.content.cards)
    if isinstance(step, tasks.Trading):
        giver = who if verb == "give" else game.investigators[step.partner]
        if card:
            yield queries.why_not_pass_card(game, who, step.partner, giver, card)
        elif tried.number is not None:
            cause = queries.why_not_pass_money(game, who, step.partner, giver, tried.number)
            yield _suggesting(cause, f"{verb} ${giver.money}")
    elif not tried.offered:
        yield Cause("not_trading", nearest=tried.only_text("trade"))
    elif card and isinstance(step, tasks.Keeping | Search):
        is_on_offer = any(option.args[0] == card.id for option in tried.offered)
        yield None if is_on_offer else Cause("not_on_offer", card)


def _why_not_buy(tried: _Attempt) -> Causes:
    game, who, step, _, _ = tried
    if isinstance(step, tasks.Shopping) or (isinstance(step, Search) and step.buying):
        if card := tried.piece(game.content.cards):
            yield queries.why_not_buy(who, card, queries.prices_on_offer(game, who, step))
    else:
        yield Cause("nothing_for_sale")


def _why_not_pay(tried: _Attempt) -> Causes:
    game, who, step, _, args = tried
    if not tried.offered:
        yield Cause("nothing_to_pay")
    if isinstance(step, PickAmount) and step.paying and tried.number:
        if step.paying != "money" and args[0].startswith("$"):
            yield Cause("not_in_money", word=step.paying, nearest=f"pay {tried.number}")
        cause = queries.why_not_pick(game, who, step, tried.number)
        yield _suggesting(cause, f"pay {queries.highest_amount(game, who, step)}")


def _suggesting(cause: Cause | None, nearest: str) -> Cause | None:
    return cause and cause._replace(nearest=nearest)


_BY_VERB: Final[dict[str, Callable[[_Attempt], Causes]]] = {
    "set": _why_not_set,
    "move": _why_not_move,
    "fight": _why_not_meet,
    "evade": _why_not_meet,
    "flee": _why_not_in_round,
    "attack": _why_not_in_round,
    "spend": _why_not_spend,
    "reroll": _why_not_reroll,
    "close": _why_not_close,
    "seal": _why_not_seal,
    "use": _why_not_use,
    "discard": _why_not_part_with,
    "sell": _why_not_part_with,
    "buy": _why_not_buy,
    "pay": _why_not_pay,
    "trade": _why_not_trade,
    "give": _why_not_hand_over,
    "take": _why_not_hand_over,
}
