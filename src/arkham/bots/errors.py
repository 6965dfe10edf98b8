"""What any bot says when it cannot be asked."""

from arkham.model.errors import IllegalAction
from arkham.model.printing import say


def nothing_to_choose() -> IllegalAction:
    return IllegalAction(say("There is nothing to choose: the game is over."))
