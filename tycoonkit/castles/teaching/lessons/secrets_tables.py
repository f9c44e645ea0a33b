"""What the Secrets lessons share. Each switches on only the modules that it teaches."""

from tycoonkit.castles.options import Rules

MOATS = Rules(moats=True)
PASSAGES = Rules(passages=True)
SWANS = Rules(new_rooms=True, swans=True)

THREE_ROOMS = ["build Poet’s Corner @8,12", "build Amber Snug @8,10", "build Page’s Bunk @10,10"]
RING = ["moat east", "moat west", "moat north"]
SALON_AND_SNUG = ["build Lily Salon @3,0", "build Amber Snug @1,-2 r2"]
ROUND_THE_CORNER = "build Corner passage @3,-2 r2"  # between those two
FULL_SET = ["white", "black", "red", "blue", "green"]
