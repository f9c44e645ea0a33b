"""Boards and smaller widgets, for JupyterLab and Voila."""

from typing import TYPE_CHECKING

from tycoonkit.core.lazy import lazy_exports as _lazy_exports

if TYPE_CHECKING:
    from tycoonkit.widgets.apps.board import Board
    from tycoonkit.widgets.apps.course import Course
    from tycoonkit.widgets.assignments.assignment import Assignment
    from tycoonkit.widgets.board.replay import Replay
    from tycoonkit.widgets.castles.courtyards import Courtyards
    from tycoonkit.widgets.castles.guide import SetUpGuide
    from tycoonkit.widgets.castles.moats import GrowingCastle, MoatChart
    from tycoonkit.widgets.castles.passages import DoorOrPassage, RoomPair
    from tycoonkit.widgets.castles.placer import Placer
    from tycoonkit.widgets.castles.plan import Plan
    from tycoonkit.widgets.castles.room_picker import RoomPicker
    from tycoonkit.widgets.castles.sandbox import Sandbox
    from tycoonkit.widgets.castles.sandbox_controls import SandboxControls
    from tycoonkit.widgets.castles.score_pad import ScorePad
    from tycoonkit.widgets.castles.swans import Flock, SwanWorth
    from tycoonkit.widgets.charts.bar_chart import BarChart
    from tycoonkit.widgets.charts.chart import Chart
    from tycoonkit.widgets.letters.classroom.companion import TableCompanion
    from tycoonkit.widgets.letters.classroom.word_list import WordListInput
    from tycoonkit.widgets.letters.classroom.worksheet import Worksheet
    from tycoonkit.widgets.letters.letter_counter import LetterCounter
    from tycoonkit.widgets.letters.payback import PaybackChart, PriceChart, TablePicker
    from tycoonkit.widgets.letters.pieces import Cards, PatentPicker, Receipt, WordInput
    from tycoonkit.widgets.letters.royalties import PatentOwners, Royalties
    from tycoonkit.widgets.marks.mark_book import MarkBook
    from tycoonkit.widgets.multiplayer.classroom import Classroom
    from tycoonkit.widgets.multiplayer.my_games import MyGames
    from tycoonkit.widgets.scores.score_lines import ScoreLines
    from tycoonkit.widgets.teaching.candidates import Candidates
    from tycoonkit.widgets.teaching.predict import Predict
    from tycoonkit.widgets.teaching.puzzles import Puzzles
    from tycoonkit.widgets.teaching.reference import RuleReference
    from tycoonkit.widgets.tournament.leaderboard import Leaderboard
else:
    __getattr__, __dir__ = _lazy_exports(__name__)

__all__ = [
    "Assignment",
    "BarChart",
    "Board",
    "Candidates",
    "Cards",
    "Chart",
    "Classroom",
    "Course",
    "Courtyards",
    "DoorOrPassage",
    "Flock",
    "GrowingCastle",
    "Leaderboard",
    "LetterCounter",
    "MarkBook",
    "MoatChart",
    "MyGames",
    "PatentOwners",
    "PatentPicker",
    "PaybackChart",
    "Placer",
    "Plan",
    "Predict",
    "PriceChart",
    "Puzzles",
    "Receipt",
    "Replay",
    "RoomPair",
    "RoomPicker",
    "Royalties",
    "RuleReference",
    "Sandbox",
    "SandboxControls",
    "ScoreLines",
    "ScorePad",
    "SetUpGuide",
    "SwanWorth",
    "TableCompanion",
    "TablePicker",
    "WordInput",
    "WordListInput",
    "Worksheet",
]
