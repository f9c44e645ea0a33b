"""The course: the base game, then Secrets."""

from tycoonkit.castles.teaching.lessons import basics, final, layout, money, rewards, secrets

CHAPTERS = (
    basics.BASICS,
    layout.LAYOUT,
    rewards.REWARDS,
    money.MONEY,
    final.FINAL,
    *secrets.CHAPTERS,
)
