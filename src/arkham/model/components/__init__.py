"""What is printed in the box, and never changes in play."""

from arkham.model.components.abilities import *
from arkham.model.components.content import *
from arkham.model.components.pieces import *
