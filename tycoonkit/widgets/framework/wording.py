"""Turns a scene into what a page can be sent."""

from typing import Any

from tycoonkit.core.text import Text


class Worded(list[Any]):
    """A long part of a scene that is JSON data already."""


def worded(scene: Any) -> Any:
    """The scene as JSON data, with every sentence in the current language."""
    if isinstance(scene, Worded):
        return scene
    if isinstance(scene, dict):
        return {key: worded(value) for key, value in scene.items()}
    if isinstance(scene, list | tuple):
        return [worded(item) for item in scene]
    return str(scene) if isinstance(scene, Text) else scene
