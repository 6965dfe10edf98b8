"""The table of all that can be typed. The words for it are in each language's lexicon."""

from collections.abc import Iterable
from typing import Final, get_args

from attrs import evolve

from arkham.commands.slots import Domain, Form, Keyword, Name, Number, Rest, Slot
from arkham.engine.editing.builder import for_the_town, pile_names
from arkham.engine.editing.edit import removable
from arkham.languages.typed_names import named_abilities
from arkham.model.components import Content, Use
from arkham.model.terms import DECKS, ON_RUMOR, SKILLS, ChanceMode


def _pieces(*catalogs: str, also: tuple[str, ...] = ()) -> Domain:
    """The domain of every id in these catalogs of the content, after any other words."""
    return lambda content, _: [*also, *(key for it in catalogs for key in getattr(content, it))]


def _places(*kinds: str, also: tuple[str, ...] = ()) -> Domain:
    """The domain of the places of these kinds, after any other words."""
    return lambda content, _: [
        *also,
        *(it.id for it in content.places.values() if it.kind in kinds),
    ]


def _numbered_piles(content: Content, _: tuple[str, ...]) -> Iterable[str]:
    return ["other_world", *filter(content.card_numbers, pile_names(content))]


def _usable(content: Content, _: tuple[str, ...]) -> Iterable[str]:
    """The ids that can follow `use`: cards, named abilities and other pieces with a use."""
    yield from (*content.cards, *named_abilities(content))
    for piece in content.named.values():
        has_use = any(isinstance(it, Use) for it in getattr(piece, "abilities", ()))
        if has_use and not getattr(piece, "ability_name", ""):
            yield piece.id


def _offered(content: Content, offered: tuple[str, ...]) -> Iterable[str]:
    """What the legal actions name, and every other piece of the same kinds."""
    kinds = {type(content.named[key]) for key in offered if key in content.named}
    yield from (key for key in offered if not key.lstrip("$").isdecimal())
    yield from (key for key, piece in content.named.items() if type(piece) in kinds)


def _keywords(kind: str, *keywords: str) -> Name:
    return Name(kind, (_pieces(also=keywords),), are_keywords=True)


def _word(*keywords: str) -> Keyword:
    return Keyword(keywords)


_ANY_PIECE: Final = _pieces("named")
_ANY_PLACE: Final = _pieces("places")
_CARD: Final = Name("card", (_pieces("cards"),))
_HELD_CARD: Final = evolve(_CARD, is_in_play=True)
_MONSTER: Final = Name("monster", (_pieces("monsters"),))
_MYTHOS: Final = Name("mythos card", (_pieces("mythos"),))
_INVESTIGATOR: Final = Name("investigator", (_pieces("investigators"),), is_in_play=True)
_FOE: Final = Name("monster", (_pieces("monsters", "ancient_ones"),), is_argument=False)
_PARTNER: Final = _INVESTIGATOR.aside
_PLACE: Final = Name("place", (_ANY_PLACE,))
_GOAL: Final = Name("place", (_places("street", "location"), _ANY_PLACE))
_LOCATION: Final = Name("location", (_places("location"), _ANY_PLACE))
_WORLD: Final = Name("world", (_places("world"), _ANY_PLACE))
_FOE_IN_PLAY: Final = evolve(_MONSTER, is_in_play=True)
_ABILITY: Final = Name("ability", (_usable, _ANY_PIECE), is_in_play=True)
_SPENDABLE: Final = _pieces("cards", "monsters", "places", also=("clue", "clues"))
_SPENT: Final = Name("piece", (_SPENDABLE,), is_in_play=True)
_SKILL: Final = _keywords("skill", *SKILLS)
_NUMBER: Final = Number()
_SKILL_VALUE: Final = Number(may_follow="to")
_SUM: Final = Number(may_be_sum=True)
# Whatever the menu has there: the label of an option, a cost, or a number.
_OFFERED: Final = Name("option", (_offered,), takes_numbers=True)
# The words that tell one copy of a card from another, as in "give heal exhausted".
_STATE: Final = evolve(
    _keywords("option", "exhausted", "worn"), takes_numbers=True
).optional.repeated
_FROM: Final = _word("from").aside.optional
_GATE: Final = _word("gate").aside.optional
BARE_HANDS: Final = _word("bare_hands").aside


def _command(verb: str, *slots: Slot) -> Form:
    return Form(verb, (Keyword((verb,), is_verb=True).aside, *slots))


# What `step` and scripts take.
ACTIONS: Final = (
    _command("accept"),
    _command("attack", _HELD_CARD.optional.repeated),
    _command("attack", _FOE, _HELD_CARD.optional.repeated),
    _command("attack", _FOE.optional, BARE_HANDS),
    _command("buy", _CARD),
    _command("choose", _OFFERED.repeated),
    _command("close", _GATE, _SKILL),
    _command("discard", _HELD_CARD, _STATE),
    _command("draw", _FROM, _keywords("option", "top", "bottom")),
    _command("encounter"),
    _command("evade", _FOE_IN_PLAY),
    _command("fight", _FOE_IN_PLAY),
    _command("flee", _FROM, _FOE.optional),
    _command("gain", _OFFERED.repeated),
    _command("give", _HELD_CARD, _STATE, _PARTNER.optional),
    _command("give", _SUM, _PARTNER.optional),
    _command("give", _PARTNER, _HELD_CARD, _STATE),
    _command("give", _PARTNER, _SUM),
    _command("move", evolve(_PLACE, is_in_play=True)),
    _command("pass"),
    _command("pay", _SUM.optional),
    _command("reroll", _word("die").aside.optional),
    _command("reveal", Name("piece", (_offered, _ANY_PIECE))),
    _command("reveal", _word("card").aside.optional, _NUMBER),
    _command("roll", _NUMBER.optional.repeated),
    _command("roll", _NUMBER, _word("success")),
    _command("roll", _NUMBER, _word("success"), _NUMBER, _word("failure")),
    _command("roll", _NUMBER, _word("point")),
    _command("roll", _NUMBER, _word("to"), _NUMBER),
    _command("roll", _word("no_success", "1_success")),
    _command("seal", _GATE),
    _command("sell", _HELD_CARD, _STATE),
    _command("set", _SKILL, _SKILL_VALUE),
    _command("spend", _SPENT),
    _command("take", _HELD_CARD, _STATE, _FROM, _PARTNER.optional),
    _command("take", _SUM, _FROM, _PARTNER.optional),
    _command("take", _MONSTER, _FROM, _PLACE),
    _command("trade", _INVESTIGATOR),
    _command("use", _ABILITY, _OFFERED.optional.repeated),
)

# What a table takes besides.
EDIT: Final = _command("edit", Rest().optional)
_SETTING: Final = Form("set", (_word("set").aside.optional, _SKILL, _SKILL_VALUE))
ANY_SETTING: Final = Form("set", (_word(*SKILLS), Rest().optional))  # even a mistyped one
TABLE_COMMANDS: Final = (
    EDIT,
    _command("auto", Rest().optional),
    _command("go", _GOAL.optional),
    _command("stop", _word("here").aside.optional),
    _command("stop", _GOAL),
    _command("pass", _word("all")),
    _command("pass", _word("to").aside, _INVESTIGATOR),
    _command("place", _word("rest")),
    _command("spend", _word("all"), _word("clues").aside.optional),
    _command("spend", _NUMBER, _word("clues").aside.optional),
    _command("look", Rest().optional),
    _command("rules"),
    Form("sliders", (Keyword(("set",), is_verb=True).aside.optional,), clauses=(_SETTING,)),
)

# What only `arkham play` takes.
PROMPT_COMMANDS: Final = (
    *map(_command, ("advise", "hint", "log", "map", "quit", "review", "rules")),
    *(
        _command(verb, Rest().optional)
        for verb in ("help", "look", "redo", "save", "sheet", "undo")
    ),
)

# The changes of an edit. A signed number is a change by so much.
_AMOUNT: Final = Number(may_be_signed=True, may_follow="to")
_MONEY: Final = evolve(_AMOUNT, may_be_sum=True)
_ONLY_A_SUM: Final = Number(may_be_plain=False, may_be_sum=True)
_AT: Final = _word("at").aside.optional
_GATE_PLACE: Final = evolve(_LOCATION, says_where=True)
_NONE: Final = _word("none").aside
_WHERE: Final = Name("place", (_pieces("places", also=(ON_RUMOR,)),), says_where=True)
_REMOVABLE: Final = Name(
    "piece to remove", (lambda content, _: removable(content),), is_in_play=True
)
_FOR_THE_TOWN: Final = Name("mythos card", (lambda content, _: for_the_town(content),))
_COUNTED: Final = _keywords("option of an investigator", "sanity", "stamina", "clues")
_NUMBER_OPTIONS: Final = ("sanity", "stamina", "clues", "area", *SKILLS)
_LISTS: Final = {
    "cards": _CARD,
    "exhausted": _HELD_CARD,
    "monster_trophies": _MONSTER,
    "gate_trophies": _WORLD,
}
_FLAGS: Final = ("explored", "delayed", "loses_turn")
INVESTIGATOR_OPTIONS: Final = (
    "at",
    "sanity",
    "stamina",
    "money",
    *_NUMBER_OPTIONS[2:],
    *_LISTS,
    *_FLAGS,
)


def _change(keyword: str, *slots: Slot, example: str = "") -> Form:
    return Form(keyword, (_word(keyword).aside, *slots), example=example)


_OPTIONS: Final = (
    Form("number", (_keywords("option of an investigator", *_NUMBER_OPTIONS), _AMOUNT)),
    _change("money", _MONEY),
    *(_change(option, _NONE) for option in _LISTS),
    *(_change(option, slot.repeated) for option, slot in _LISTS.items()),
    *(_change(flag, _word("yes", "no").optional) for flag in _FLAGS),
    _change("at", _WHERE),
    Form("at", (evolve(_WHERE, must_be_whole=True),)),
)
_TRACKS: Final = (
    _change("doom", _AMOUNT),
    _change("terror", _AMOUNT),
    Form("number", (Name("track", (_pieces("token_tracks"),), must_be_whole=True), _AMOUNT)),
)
CHANGES: Final = (
    Form(
        "investigator",
        (_word("investigator").aside.optional, _INVESTIGATOR),
        _OPTIONS,
        "joe stamina 2 at woods",
    ),
    _change("give", _INVESTIGATOR, _CARD.repeated, example="give joe rifle"),
    _change("give", _INVESTIGATOR, _ONLY_A_SUM, example="give joe $4"),
    _change("give", _INVESTIGATOR, _NUMBER, _COUNTED),
    _change("give", _CARD.repeated, _INVESTIGATOR),
    _change("give", _ONLY_A_SUM, _INVESTIGATOR),
    _change("give", _NUMBER, _COUNTED, _INVESTIGATOR),
    _change("take", _INVESTIGATOR, _HELD_CARD.repeated, example="take jenny knife"),
    _change("take", _INVESTIGATOR, _ONLY_A_SUM),
    _change("take", _INVESTIGATOR, _NUMBER, _COUNTED),
    _change("take", _HELD_CARD.repeated, _FROM, _INVESTIGATOR),
    _change("take", _ONLY_A_SUM, _FROM, _INVESTIGATOR),
    _change("take", _NUMBER, _COUNTED, _FROM, _INVESTIGATOR),
    _change("monster", _MONSTER, _AT, _WHERE, example="monster ghoul at woods"),
    _change("gate", _WORLD, _AT, _GATE_PLACE, example="gate yuggoth at woods"),
    _change("seal", _LOCATION.repeated, example="seal woods"),
    _change("clues", _AMOUNT, _AT, _WHERE, example="clues 2 at woods"),
    _change("remove", _REMOVABLE, _FROM, _AT, _WHERE.optional, example="remove ghoul at uptown"),
    _change("in_play", _FOR_THE_TOWN, _AT, _WHERE.optional, example="in_play blue_flu"),
    _change("stack", _word("cup"), _MONSTER.repeated, example="stack cup ghoul zombie"),
    _change("stack", _word("mythos"), _MYTHOS.repeated),
    _change("stack", _word("gates"), _WORLD.repeated),
    _change("stack", _keywords("pile", *DECKS[:-1]), _CARD.repeated),
    _change("stack", Name("pile", (_pieces("card_decks"),)), _CARD.repeated),
    _change("stack", Name("pile", (_numbered_piles,)), _NUMBER.repeated),
    Form("tracks", (_word("tracks").aside.optional,), _TRACKS, "doom +1 terror 3"),
    _change("turn", _AMOUNT, example="turn 4"),
    _change("first_player", _INVESTIGATOR, example="first_player jenny"),
    _change("dice", _NUMBER.repeated, example="dice 6 6"),
    _change("dice", _NONE),
    _change("chance", _word(*get_args(ChanceMode)), example="chance manual"),
)

ACTION_VERBS: Final = frozenset(form.name for form in ACTIONS) - {"reroll"}
ANY_VERB: Final = Keyword(
    tuple(sorted({it.name for it in (*ACTIONS, *TABLE_COMMANDS, *PROMPT_COMMANDS)} - {"sliders"})),
    is_verb=True,
)
EXAMPLES: Final = tuple(form.example for form in CHANGES if form.example)
