"""Ask for a prediction, then reveal."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import ipywidgets
import traitlets

from tycoonkit.core.text import excerpt, text
from tycoonkit.widgets.framework.commands import Scene, button
from tycoonkit.widgets.framework.widget import GameTheme, SceneWidget

_THEME = GameTheme(Path(__file__).parent / "js" / "predict.js", dict, phrases={}, rules={})


class Predict(SceneWidget):
    """Offers `choices`, and keeps the widgets in `reveal` hidden until one is chosen.

    answer: the right choice, best worked out by the engine.
    label: writes a choice, such as `"${}".format`.
    `value` is the guess, or None before there is one.
    """

    value = traitlets.Any(None, allow_none=True)

    def __init__(
        self,
        choices: Iterable[object],
        answer: object,
        reveal: Iterable[ipywidgets.DOMWidget] = (),
        label: Callable[[Any], object] = str,
        **traits: Any,
    ) -> None:
        self._choices, self._label = list(choices), label
        self._answer = self._offered(answer)
        self._hidden = [(widget, widget.layout.display) for widget in reveal]
        super().__init__(_THEME, "predict", **traits)
        modules = [type(widget).__module__ for widget, _ in self._hidden]
        if any(module.startswith(f"{__package__}.castles.") for module in modules):
            self.add_class("tk-about-castles")  # it takes the colours of what it reveals
        self.observe(self._follow_guess, "value")
        self._follow_guess()

    def _offered(self, choice: object) -> object:
        if choice not in self._choices:
            given = excerpt(repr(choice))
            raise ValueError(text("{given} is not one of the choices.", given=given))
        return choice

    @traitlets.validate("value")
    def _a_choice(self, proposal: dict[str, object]) -> object:
        return None if proposal["value"] is None else self._offered(proposal["value"])

    def _follow_guess(self, _: object = None) -> None:
        for widget, display in self._hidden:
            widget.layout.display = "none" if self.value is None else display
        self._refresh()

    def _do_guess(self, index: int) -> None:
        if self.value is None and index in range(len(self._choices)):
            self.value = self._choices[index]

    def _do_again(self) -> None:
        self.value = None

    def _draw(self) -> Scene:
        guessed = self.value is not None
        choices = [
            button(self._label(choice), "guess", index=index, on=not guessed)
            | {
                "right": guessed and choice == self._answer,
                "wrong": guessed and choice == self.value != self._answer,
            }
            for index, choice in enumerate(self._choices)
        ]
        scene = {"title": text("Your prediction"), "choices": choices}
        if not guessed:
            return scene | {"verdict": text("Choose one to see the answer.")}
        verdict = (
            text("Yes: {answer}.")
            if self.value == self._answer
            else text("You chose {guess}. The answer is {answer}.")
        )
        return scene | {
            "verdict": verdict.fill(
                guess=self._label(self.value), answer=self._label(self._answer)
            ),
            "again": button(text("Hide the answer"), "again"),
        }
