"""Castles of Mad King Ludwig, for 1 to 4 players, and its Secrets expansion, by Ted Alspach."""

from tycoonkit.castles.bots import BOTS
from tycoonkit.castles.castle import Built, Castle
from tycoonkit.castles.engine import sale_price
from tycoonkit.castles.game import Game
from tycoonkit.castles.moves import Build, Claim, Keep, Pass, Price, Sell, Stack, Take
from tycoonkit.castles.options import Rules
from tycoonkit.castles.position import Position
from tycoonkit.castles.rooms import HALLWAY, MOAT, PASSAGES, STAIRS, Room, Tile
from tycoonkit.castles.state import Offer, Phase, Player, Turn
from tycoonkit.castles.teaching.enclosures import enclosures
from tycoonkit.castles.teaching.swans import score_swans
from tycoonkit.castles.tileset import TileSet
from tycoonkit.castles.view import View, Ware

__all__ = [
    "BOTS",
    "HALLWAY",
    "MOAT",
    "PASSAGES",
    "STAIRS",
    "Build",
    "Built",
    "Castle",
    "Claim",
    "Game",
    "Keep",
    "Offer",
    "Pass",
    "Phase",
    "Player",
    "Position",
    "Price",
    "Room",
    "Rules",
    "Sell",
    "Stack",
    "Take",
    "Tile",
    "TileSet",
    "Turn",
    "View",
    "Ware",
    "enclosures",
    "sale_price",
    "score_swans",
]
