"""The course: the base game, then Secrets."""

from tycoonkit.castles.lessons import basics

CHAPTERS = (basics.BASICS,)
