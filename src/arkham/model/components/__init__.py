"""What is printed in the box, and never changes in play."""

from arkham.model.components.abilities import *
from arkham.model.components.board import *
from arkham.model.components.content import *
from arkham.model.components.sheets_cards_monsters import *
from arkham.model.components.translation import *
