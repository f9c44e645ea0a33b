"""Many games between bots, their results, and searching by playing ahead."""
