"""The widgets on which whole games are played, made of the screens of the other folders."""
