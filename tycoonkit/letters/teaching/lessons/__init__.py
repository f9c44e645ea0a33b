"""The course. In every lesson the learner is Ada, in seat 0."""

from tycoonkit.letters.teaching.lessons import basics, challenges, powers, strategy, target_words

CHAPTERS = (
    basics.BASICS,
    powers.CARDS,
    powers.POWERS,
    challenges.CHALLENGES,
    strategy.STRATEGY,
    target_words.TARGET_WORDS,
)
