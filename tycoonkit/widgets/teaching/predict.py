"""Ask for a prediction, then reveal."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypedDict

import ipywidgets
import traitlets

from tycoonkit.core.output.svg import text_picture
from tycoonkit.core.text import Text, excerpt, text
from tycoonkit.widgets.framework.commands import Button, button
from tycoonkit.widgets.framework.theme import GameTheme
from tycoonkit.widgets.framework.widget import InputWidget

_THEME = GameTheme(Path(__file__).parent / "js" / "predict.js", dict, phrases={}, rules={})
_TITLE = text("Your prediction")


class Guess(Button):
    right: bool
    wrong: bool


class PredictScene(TypedDict):
    title: Text
    choices: list[Guess]
    verdict: Text
    again: Button | None


class Predict(InputWidget):
    """Offers `choices`, and keeps the widgets in `reveal` hidden until one is chosen.

    answer: the right choice, best worked out by the engine.
    label: writes a choice, such as `"${}".format`.
    value: the guess, or None before there is one.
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
        if any(_is_about_castles(widget) for widget, _ in self._hidden):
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

    def _do_guess(self, index: int) -> None:
        if self.value is None and index in range(len(self._choices)):
            self.value = self._choices[index]

    def _do_again(self) -> None:
        self.value = None

    def _picture(self) -> str:
        choices = "  ·  ".join(str(self._label(choice)) for choice in self._choices)
        return text_picture(_TITLE, [(choices, self._verdict())])

    def _draw(self) -> PredictScene:
        guessed = self.value is not None
        return PredictScene(
            title=_TITLE,
            choices=[
                {
                    **button(self._label(choice), "guess", index=index, on=not guessed),
                    "right": guessed and choice == self._answer,
                    "wrong": guessed and choice == self.value and choice != self._answer,
                }
                for index, choice in enumerate(self._choices)
            ],
            verdict=self._verdict(),
            again=button(text("Hide the answer"), "again") if guessed else None,
        )

    def _verdict(self) -> Text:
        if self.value is None:
            return text("Choose one to see the answer.")
        answer = self._label(self._answer)
        if self.value == self._answer:
            return text("Yes: {answer}.", answer=answer)
        wrong = text("You chose {guess}. The answer is {answer}.")
        return wrong.fill(guess=self._label(self.value), answer=answer)


def _is_about_castles(widget: ipywidgets.Widget) -> bool:
    is_own = type(widget).__module__.startswith("tycoonkit.widgets.castles.")
    return is_own or any(map(_is_about_castles, getattr(widget, "children", ())))
