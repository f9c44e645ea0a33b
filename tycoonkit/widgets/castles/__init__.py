"""The widgets of Castles of Mad King Ludwig."""
