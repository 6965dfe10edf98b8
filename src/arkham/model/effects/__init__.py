"""Effects: what cards do, as values that the engine runs, a language words and a bot weighs.

"The investigator" is whoever the effect befalls. Wherever an effect is expected, a list of effects
means one after another. What remains is dropped if the investigator goes insane, falls unconscious
or is devoured. Class and field names are part of the save format.
"""

# Each module is taken whole, so that declaring an effect is enough to export it.
from arkham.model.effects.base import *
from arkham.model.effects.combinators import *
from arkham.model.effects.conditions import *
from arkham.model.effects.custom import *
from arkham.model.effects.investigator import *
from arkham.model.effects.reactions import *
from arkham.model.effects.town import *

ALL_EFFECTS: tuple[type[Effect], ...] = tuple(
    kind for kind in list(globals().values()) if isinstance(kind, type) and Effect in kind.__bases__
)
