"""Boards and smaller widgets, for JupyterLab and Voila."""

from tycoonkit.widgets.bar_chart import BarChart
from tycoonkit.widgets.board import Board
from tycoonkit.widgets.castles import desk as _castles_desk  # noqa: F401 (Board looks it up)
from tycoonkit.widgets.castles.courtyards import Courtyards
from tycoonkit.widgets.castles.guide import SetUpGuide
from tycoonkit.widgets.castles.moats import GrowingCastle, MoatChart
from tycoonkit.widgets.castles.passages import DoorOrPassage, RoomPair
from tycoonkit.widgets.castles.sandbox import Sandbox
from tycoonkit.widgets.castles.score_pad import ScorePad
from tycoonkit.widgets.castles.swans import Flock, SwanWorth
from tycoonkit.widgets.classroom.companion import TableCompanion
from tycoonkit.widgets.classroom.word_list import WordListInput
from tycoonkit.widgets.classroom.worksheet import Worksheet
from tycoonkit.widgets.course import Course
from tycoonkit.widgets.letters import desk as _letters_desk  # noqa: F401 (Board looks it up)
from tycoonkit.widgets.letters.pieces import Cards, PatentPicker, Receipt, WordInput
from tycoonkit.widgets.letters.royalties import PatentOwners, Royalties
from tycoonkit.widgets.letters.worth import LetterCounter, PaybackChart, PriceChart, TablePicker
from tycoonkit.widgets.predict import Predict
from tycoonkit.widgets.puzzles import Puzzles
from tycoonkit.widgets.reference import RuleReference
from tycoonkit.widgets.replay import Replay
from tycoonkit.widgets.tables.classroom import Classroom
from tycoonkit.widgets.tables.my_games import MyGames

__all__ = [
    "BarChart",
    "Board",
    "Cards",
    "Classroom",
    "Course",
    "Courtyards",
    "DoorOrPassage",
    "Flock",
    "GrowingCastle",
    "LetterCounter",
    "MoatChart",
    "MyGames",
    "PatentOwners",
    "PatentPicker",
    "PaybackChart",
    "Predict",
    "PriceChart",
    "Puzzles",
    "Receipt",
    "Replay",
    "RoomPair",
    "Royalties",
    "RuleReference",
    "Sandbox",
    "ScorePad",
    "SetUpGuide",
    "SwanWorth",
    "TableCompanion",
    "TablePicker",
    "WordInput",
    "WordListInput",
    "Worksheet",
]
