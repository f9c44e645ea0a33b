"""The set-up screen: what it offers, and the game that its answers make."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import Any, TypedDict

from tycoonkit.core.game import AnyGame
from tycoonkit.core.players import default_name
from tycoonkit.core.text import Text, text
from tycoonkit.tables.seats import LONGEST_NAME
from tycoonkit.widgets.framework.commands import Refused, Words

PERSON, GUEST = "", "*"  # who plays a seat, if no bot does: at this device, or at another
BOT_NAMES = (text("Sprocket"), text("Piston"), text("Dynamo"), text("Rivet"), text("Turbine"))


class SeatAnswer(TypedDict):
    name: str
    bot: str


class UsualNames(TypedDict):
    person: str
    bot: str


class PlayedBy(TypedDict):
    value: str
    label: Words


class OptionField(TypedDict):
    label: Words
    choices: list[Words]
    chosen: int
    switch: bool
    needs: list[int]  # the places of the switches that must be on with it


class SetUpForm(TypedDict):
    seats: list[SeatAnswer]
    fewest: int
    usualBot: str
    guest: str
    longestName: int
    usualNames: list[UsualNames]  # for each seat that a game can have
    playedBy: list[PlayedBy]
    options: list[OptionField]


@dataclass(frozen=True)
class Option:
    """A field of a game's `Rules`, with a label for each value on offer.

    A `switch` is a yes or no, shown as a tick box on the form's face. It may need another one.
    `other` labels a value from Python that is not on offer. By default, the value is shown.
    `only_with` names an argument of the game without which the option is not offered.
    """

    name: str
    label: Text
    choices: Mapping[Any, Text]
    switch: bool = False
    needs: str = ""
    other: Text | None = None
    only_with: str = ""


@dataclass
class SetUp:
    """A form for one kind of game. `arguments` go to every `Game` that it makes."""

    module: ModuleType
    options: Sequence[Option]
    bot_labels: Mapping[str, Text]
    bot_names: Sequence[Text]
    arguments: dict[str, Any]

    def form(self, game: AnyGame | None, bots: Mapping[int, str], invites: bool) -> SetUpForm:
        """The form, filled in as `game` was. If it `invites`, a seat can be left for a guest."""
        counts, usual = self.module.Game.seats, usual_bot(self.module.BOTS)
        if game is None:
            rivals = [usual] * (usual_count(self.module.Game) - 1)
            seats = [SeatAnswer(name="", bot=bot) for bot in (PERSON, *rivals)]
        else:
            seats = [
                self._answer(seat, name, bots.get(seat, PERSON))
                for seat, name in enumerate(game.players)
            ]
        labels = {PERSON: text("A person")}
        if invites:
            labels = {PERSON: text("A person here"), GUEST: text("A guest")}
        labels |= self.bot_labels
        labels |= {it: bot_label(it, self.bot_labels) for it in bots.values() if it not in labels}
        return {
            "seats": seats,
            "fewest": counts[0],
            "usualBot": usual,
            "guest": GUEST,
            "longestName": LONGEST_NAME,
            "usualNames": [
                {"person": self._usual_name(seat, PERSON), "bot": self._usual_name(seat, usual)}
                for seat in range(counts[-1])
            ],
            "playedBy": [{"value": bot, "label": label} for bot, label in labels.items()],
            "options": [self._offer(option) for option in self._offered],
        }

    def game(self, names: list[str], bots: list[str], choices: list[int], seed: str) -> AnyGame:
        """The game that these answers ask for."""
        seated = enumerate(zip(names, bots, strict=True))
        names = [name.strip() or self._usual_name(seat, bot) for seat, (name, bot) in seated]
        if len({name.casefold() for name in names}) < len(names):
            raise Refused(text("Give each player a different name."))
        seed = unicodedata.normalize("NFKC", seed).strip()  # a Chinese keyboard's digits are wide
        if not re.fullmatch("(-?[0-9]{1,18})?", seed):
            raise Refused(text("The seed must be a whole number of up to 18 digits, or empty."))
        if seed and GUEST in bots:
            raise Refused(text("A game with guests takes no seed: it would tell you their cards."))
        answered = self.options
        if len(choices) < len(answered):  # the form was drawn without the arguments that add some
            answered = [option for option in answered if not option.only_with]
        chosen = {
            option.name: list(self._choices(option))[choice]
            for option, choice in zip(answered, choices, strict=True)
        }
        try:
            rules = self.module.Rules(**vars(self._rules) | chosen)
            arguments = self.arguments | {"rules": rules}
            game: AnyGame = self.module.Game(names, seed=int(seed) if seed else None, **arguments)
        except ValueError as error:
            raise Refused(*error.args) from error
        return game

    def _answer(self, seat: int, name: str, bot: str) -> SeatAnswer:
        was_typed = bot != GUEST and name != self._usual_name(seat, bot)
        return SeatAnswer(name=name if was_typed else "", bot=bot)

    def _usual_name(self, seat: int, bot: str) -> str:
        if bot in (PERSON, GUEST):
            return default_name(seat)
        return str(self.bot_names[seat % len(self.bot_names)])

    @property
    def _rules(self) -> Any:
        return self.arguments.get("rules") or self.module.Rules()

    @property
    def _offered(self) -> list[Option]:
        return [it for it in self.options if not it.only_with or self.arguments.get(it.only_with)]

    def _choices(self, option: Option) -> dict[Any, Words]:
        """The option's choices, with the present value even if the form does not offer it."""
        present = getattr(self._rules, option.name)
        return {
            **option.choices,
            present: option.choices.get(present, option.other or str(present)),
        }

    def _offer(self, option: Option) -> OptionField:
        choices = self._choices(option)
        return OptionField(
            label=option.label,
            choices=list(choices.values()),
            chosen=list(choices).index(getattr(self._rules, option.name)),
            switch=option.switch,
            needs=[at for at, other in enumerate(self._offered) if other.name == option.needs],
        )


def usual_bot(known: Mapping[str, object]) -> str:
    """An opponent that a newcomer can beat."""
    return next((bot for bot in ("gentle", "greedy") if bot in known), "random")


def usual_count(game: type[AnyGame]) -> int:
    return min(game.seats, key=lambda count: abs(count - 2))


def bot_label(bot: str, labels: Mapping[str, Text]) -> Text:
    return labels.get(bot) or text("Bot: {name}", name=bot)
