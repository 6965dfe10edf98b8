"""Effects that delay an investigator, or take them out of play."""

from attrs import frozen

from arkham.model.effects.base import Effect, Facts


@frozen(cache_hash=True, repr=False)
class Delayed(Effect):
    """The investigator is delayed."""

    facts = Facts("delayed")


@frozen(cache_hash=True, repr=False)
class LoseTurn(Effect):
    """The investigator loses their next turn."""

    facts = Facts("lose_turn")


@frozen(cache_hash=True, repr=False)
class Reprieve(Effect):
    """The investigator no longer loses their next turn, nor, with `stand_up`, is delayed."""

    facts = Facts("reprieve")
    stand_up: bool = False


@frozen(cache_hash=True, repr=False)
class Arrested(Effect):
    """The investigator goes to the jail, and loses half their money and their next turn."""

    facts = Facts("arrested", wears_down=True)


@frozen(cache_hash=True, repr=False)
class LostInTimeAndSpace(Effect):
    """The investigator is lost in time and space."""

    facts = Facts("lost_in_time_and_space", wears_down=True)


@frozen(cache_hash=True, repr=False)
class Devoured(Effect):
    """The investigator is devoured."""

    facts = Facts("devoured", wears_down=True)


@frozen(cache_hash=True, repr=False)
class Retire(Effect):
    """The investigator leaves the game with all they have, and the player picks an unused one."""

    facts = Facts("retire", wears_down=True)
