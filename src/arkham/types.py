"""Names for annotating what the library takes and gives. They are not for building values."""

import typing

from arkham.analysis.advice import Advice as Advice
from arkham.analysis.advice import AdvisedAction as AdvisedAction
from arkham.analysis.one_game import Row as Row
from arkham.analysis.review.records import Review as Review
from arkham.analysis.review.records import TurningPoint as TurningPoint
from arkham.analysis.study import Difference as Difference
from arkham.analysis.study import Study as Study
from arkham.commands.playing import Bot as Bot
from arkham.engine.editing.edit import Edit as Edit
from arkham.model.components import Moment as Moment
from arkham.model.components import Piece as Piece
from arkham.model.components import Place as Place
from arkham.model.components import RuleStep as RuleStep
from arkham.model.components import Stat as Stat
from arkham.model.components import TraitName as TraitName
from arkham.model.components import Window as Window
from arkham.model.effects import Amount as Amount
from arkham.model.events import Story as Story
from arkham.model.printing import Picture as Picture
from arkham.model.state import DecisionKind as DecisionKind
from arkham.model.state import HeldCard as HeldCard
from arkham.model.state import Menu as Menu
from arkham.model.terms import Awakening as Awakening
from arkham.model.terms import CheckKind as CheckKind
from arkham.model.terms import Deck as Deck
from arkham.model.terms import Ending as Ending
from arkham.model.terms import MonsterAbility as MonsterAbility
from arkham.model.terms import Skill as Skill
from arkham.model.terms import Symbol as Symbol
from arkham.odds.assumed_play import AssumedPlay as AssumedPlay
from arkham.odds.dice_pools import DicePart as DicePart
from arkham.odds.dice_pools import DicePool as DicePool
from arkham.odds.encounters import EncounterOdds as EncounterOdds
from arkham.table.table import Update as Update
from arkham.text.view import Track as Track
from arkham.text.view_dict import ViewDict as ViewDict
from arkham.text.view_parts import Option as Option

if not typing.TYPE_CHECKING:  # a type checker takes each `X as X` above for an export
    __all__ = [name for name in dir() if name[0].isupper()]
