"""The course: the base game, then Secrets."""

from tycoonkit.castles.teaching.lessons import (
    basics,
    favors,
    final,
    layout,
    moats,
    money,
    passages,
    rewards,
    secrets,
    strategy,
    swans,
    waterside,
)

CHAPTERS = (
    basics.BASICS,
    layout.LAYOUT,
    rewards.REWARDS,
    money.MONEY,
    final.FINAL,
    strategy.STRATEGY,
    secrets.PATH,
    moats.MOAT_PLAY,
    waterside.WATERSIDE,
    passages.PASSAGE_PLAY,
    swans.SWAN_PLAY,
    favors.NEW_FAVORS,
)
