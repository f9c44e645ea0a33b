"""The course: the base game, then Secrets."""
