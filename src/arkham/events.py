"""What a step caused: the values in `game.events`. `str(event)` tells one in a sentence."""

import typing

from arkham.model.events import AllyLeft as AllyLeft
from arkham.model.events import AncientOneAttacked as AncientOneAttacked
from arkham.model.events import Awakened as Awakened
from arkham.model.events import Befell as Befell
from arkham.model.events import CardMoved as CardMoved
from arkham.model.events import CardsShown as CardsShown
from arkham.model.events import Changed as Changed
from arkham.model.events import Checked as Checked
from arkham.model.events import CheckRolled as CheckRolled
from arkham.model.events import DiceRolled as DiceRolled
from arkham.model.events import Edited as Edited
from arkham.model.events import EncounterDrawn as EncounterDrawn
from arkham.model.events import Ended as Ended
from arkham.model.events import Event as Event
from arkham.model.events import Fought as Fought
from arkham.model.events import GateChanged as GateChanged
from arkham.model.events import Gave as Gave
from arkham.model.events import LocationCardRevealed as LocationCardRevealed
from arkham.model.events import MonsterAltered as MonsterAltered
from arkham.model.events import MonsterMoved as MonsterMoved
from arkham.model.events import Moved as Moved
from arkham.model.events import MythosChanged as MythosChanged
from arkham.model.events import PhaseBegan as PhaseBegan
from arkham.model.events import PlaceChanged as PlaceChanged
from arkham.model.events import Prevented as Prevented
from arkham.model.events import Rerolled as Rerolled
from arkham.model.events import SliderSet as SliderSet
from arkham.model.events import TrackMoved as TrackMoved
from arkham.model.events import TrophyMoved as TrophyMoved
from arkham.model.events import Used as Used

if not typing.TYPE_CHECKING:  # a type checker takes each `X as X` above for an export
    __all__ = [name for name in dir() if name[0].isupper()]
