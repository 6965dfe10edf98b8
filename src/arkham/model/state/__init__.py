"""What changes in play: the game, its investigators and pieces, and what is being asked."""

from arkham.model.state.actions import *
from arkham.model.state.game import *
from arkham.model.state.pieces import *
from arkham.model.state.rule_options import *
