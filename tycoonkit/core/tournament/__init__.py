"""Every pair of bots plays, each bot in a process of its own."""
