"""What any bot says when it cannot be asked."""

from arkham.languages import say
from arkham.model.errors import IllegalAction


def nothing_to_choose() -> IllegalAction:
    return IllegalAction(say("There is nothing to choose: the game is over."))
