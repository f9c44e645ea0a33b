"""Where a teacher gives this week's words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, TypedDict, cast

import traitlets

from tycoonkit.core.files import MEGABYTE, BadFile
from tycoonkit.core.output.svg import text_picture
from tycoonkit.core.text import Text, counted, text
from tycoonkit.letters.classroom.class_list import LIST_FORMAT, USES, ClassList
from tycoonkit.letters.options import Rules, Vocabulary
from tycoonkit.letters.teaching.listed_words import unplayable_entries
from tycoonkit.widgets.board.game_stack import GameEntry
from tycoonkit.widgets.framework.commands import Button, LabelledMenu, Refused, button
from tycoonkit.widgets.framework.storage import Stored, remember
from tycoonkit.widgets.framework.widget import SceneWidget
from tycoonkit.widgets.letters.classroom.kept_lists import LONGEST_NAME, KeptLists
from tycoonkit.widgets.letters.classroom.list_scene import MOST_WORDS, ListScene, list_scene
from tycoonkit.widgets.letters.classroom.table_scene import ENCODINGS, TableScene, table_scene
from tycoonkit.widgets.letters.options import OPTIONS, TARGET_BONUS
from tycoonkit.widgets.letters.theme import THEME
from tycoonkit.widgets.multiplayer.classroom import Remembered
from tycoonkit.words import Lexicon, WordList, read_word_list, wordlist

_VOCABULARY = next(option for option in OPTIONS if option.name == "vocabulary")
_THEME = replace(
    THEME,
    script=Path(__file__).parent / "js" / "word_list.js",
    art=dict,
    rules={},
    phrases={
        "title": text("This week’s words"),
        "paste": text("Type or paste the words. A meaning may follow each one."),
        "read": text("Read these words"),
        "upload": text("Upload a file"),
        "reading": text("Reading the list…"),
        "table": text("How it was read"),
        "another": text("Give another list"),
        "earlier": text("Earlier lists"),
        "listName": text("A name for this list, such as Unit 3"),
        "how": text("How to use them"),
        "inflections": text("Inflections count too"),
        "inflectionsHelp": text("If goose and travel are listed, so are geese and travelling."),
        "deal": text("Deal a target word every turn"),
        "dealHelp": text("As a turn begins, cards are exchanged so that the pupil can spell one."),
    },
)


class WordListScene(TypedDict):
    readings: int
    mostBytes: int
    limits: Text
    trouble: Text | None
    status: Text
    inUse: bool
    list: ListScene | None
    table: TableScene | None
    vocabulary: LabelledMenu
    name: str | None  # of the list in use, if it is kept
    longestName: int
    memory: Text | None
    unkept: Text | None
    earlier: Sequence[GameEntry]
    actions: Sequence[Button]


class WordListInput(SceneWidget):
    """Reads a teacher's list, shows what it read, and asks how the words are to be used.

    `arguments` holds the outcome as keywords for `letters.Game`: link it to a board's.
    `value` is the list itself, for an `Assignment`'s `words`. The browser keeps earlier lists.
    """

    arguments = traitlets.Dict()
    value = traitlets.Instance(ClassList, args=(), read_only=True)

    def __init__(self, **traits: Any) -> None:
        self._kept = KeptLists(self._remember)
        self._draft: ClassList | None = None  # a list that has been read, and not yet accepted
        self._read: WordList | None = None
        self._source = b""  # what was read, kept until it is accepted so that it can be corrected
        self._choices: dict[str, Any] = {}  # the teacher's corrections, for `read_word_list`
        self._pasted = False
        self._upload = bytearray()
        self._readings = 0  # tells the page when the slow steps, reading and accepting, are over
        self._trouble: object = None  # why the stored list cannot be opened
        self._remembered = True
        super().__init__(_THEME, "wordList", _keeps="class-list/1/letter-tycoon", **traits)

    def _recall(self, stored: Stored) -> None:
        self._kept.recall(stored)
        if "list" in stored:
            try:
                kept = ClassList.decode(str(stored["list"]).encode(errors="replace"))
            except BadFile as error:
                self._trouble = error.args[0]
            else:
                self._trouble, self._remembered = None, True
                self._set_value(kept)
                self.arguments = Remembered(kept.arguments())

    def _set_value(self, chosen: ClassList) -> None:
        self.set_trait("value", replace(chosen, name=self._kept.name_of(chosen)))

    def _remember(self, key: str, value: str | None) -> None:
        remember(self, self._keeps, key, value, vital=value is not None)

    def _do_unkept(self) -> None:
        raise Refused(
            text(
                "This browser could not store the list, so a reload would lose it. "
                "Delete some earlier lists or old games, and give it again."
            )
        )

    def _do_piece(self, at: int, data: bytes) -> None:
        del self._upload[at:]
        if at == len(self._upload) and at + len(data) <= wordlist.MOST_BYTES:
            self._upload += data

    def _do_read(self, size: int, pasted: bool) -> None:
        data, self._upload = bytes(self._upload), bytearray()
        self._readings += 1
        wordlist.check_size(size)  # the page does not send what is too large
        if len(data) != size:
            raise Refused(text("The file did not arrive whole. Try again."))
        if pasted and not data.strip():
            raise Refused(text("Type or paste some words first."))
        self._read_as(data, {"encoding": "UTF-8"} if pasted else {})
        self._pasted = pasted

    def _do_correct(self, choice: str, value: str) -> None:
        self._readings += 1
        if self._read and (choice == "sheet" or (choice == "encoding" and value in ENCODINGS)):
            self._read_as(self._source, {choice: value})  # the columns may be others now
        elif self._read and choice in ("words", "meanings"):
            column = int(value) if value.isdecimal() else None
            self._read_as(self._source, self._choices | {choice: column != 0 and column})

    def _read_as(self, data: bytes, choices: dict[str, Any]) -> None:
        read = read_word_list(data, **choices)
        choices_so_far = self._draft or self.value.with_usual_target_rules()
        words, unplayable = Lexicon(read.words), unplayable_entries(read)
        draft = replace(choices_so_far, words=words, glosses=read.glosses, unplayable=unplayable)
        self._source, self._choices, self._read, self._draft = data, choices, read, draft

    def _do_accept(self) -> None:
        self._readings += 1
        if self._draft and self._draft.words:
            draft, self._trouble = self._draft, None
            self._do_cancel()
            self._use(draft)

    def _do_cancel(self) -> None:
        self._source, self._draft, self._read = b"", None, None

    def _do_remove(self) -> None:
        self._use(ClassList(rules=self.value.rules))

    def _do_reopen(self, name: str) -> None:
        chosen = self._kept.open(name)
        self._trouble = None
        self._do_cancel()
        self._use(chosen)

    def _do_name_list(self, name: str) -> None:
        self._kept.keep(self.value)
        self._kept.rename(self.value, name)
        self._set_value(self.value)

    def _do_delete_list(self, name: str) -> None:
        self._kept.delete(name)
        self._kept.keep(self.value)  # there may be room for it now

    def _do_mode(self, use: str) -> None:
        if use in USES:
            self._change(use=use)

    def _do_inflections(self, on: bool) -> None:
        self._change(inflections=on)

    def _do_deal_targets(self, on: bool) -> None:
        self._change(deal_targets=on)

    def _do_target_bonus(self, money: int) -> None:
        if money in TARGET_BONUS.choices:
            self._change(target_bonus=money)

    def _do_vocabulary(self, level: str) -> None:
        if level in _VOCABULARY.choices:
            self._change(rules=Rules(vocabulary=cast(Vocabulary, level)))

    def _change(self, **choices: Any) -> None:
        if self._draft:
            self._draft = replace(self._draft, **choices)
        else:
            self._use(replace(self.value, **choices))

    def _use(self, chosen: ClassList) -> None:
        if not self._trouble:
            try:
                kept = chosen.encode().decode()
            except BadFile:
                kept = None  # too large; forget the earlier list, or a reload would bring it back
            self._remembered = kept is not None
            self._kept.keep(self.value)  # one from before lists were kept is not yet among them
            self._remember("list", kept)
            self._kept.keep(chosen)
        self._set_value(chosen)
        self.arguments = chosen.arguments()

    def _picture(self) -> str:
        words = ", ".join(islice(self.value.words, MOST_WORDS))
        return text_picture(_THEME.phrases["title"], [(self._status(), words)])

    def _draw(self) -> WordListScene:
        shown = self._draft or self.value
        no_meanings = self._choices.get("meanings") is False
        trouble = text(
            "The list that this browser kept cannot be opened. {reason} It stays as it is until "
            "you use a new list.",
            reason=self._trouble,
        )
        limits = text(
            "A file can be text, CSV, Excel, Word or OpenDocument, of up to {limit} MB.",
            limit=wordlist.MOST_BYTES // MEGABYTE,
        )
        no_room = text(
            "There is no room to keep this list once you use another. Delete an earlier one."
        )
        in_use = bool(self.value.words) and not self._draft
        is_kept = in_use and self._remembered and self._kept.can_keep(self.value)
        return WordListScene(
            readings=self._readings,
            mostBytes=wordlist.MOST_BYTES,
            limits=limits,
            trouble=trouble if self._trouble else None,
            status=self._status(),
            inUse=in_use,
            list=list_scene(shown, self._read) if shown.words or self._draft else None,
            table=table_scene(self._read.table, no_meanings, self._pasted) if self._read else None,
            vocabulary=LabelledMenu(
                label=_VOCABULARY.label,
                choices=dict(_VOCABULARY.choices),
                value=str(shown.rules.vocabulary),
            ),
            name=self.value.name if is_kept else None,
            longestName=LONGEST_NAME,
            memory=self._memory() if in_use else None,
            unkept=no_room if in_use and self._remembered and not is_kept else None,
            earlier=self._kept.entries(self.value),
            actions=self._actions(),
        )

    def _status(self) -> Text:
        if self._draft and not self._draft.words:
            return text("Nothing in this list can be played.")
        if self._draft:
            return counted(
                "{n:,} word was read. Check it before you use it.",
                "{n:,} words were read. Check them before you use them.",
                len(self._draft.words),
            )
        if self.value.words:
            return counted(
                "{n:,} word is in use.", "{n:,} words are in use.", len(self.value.words)
            )
        return text("No list is in use, so games have the usual dictionary.")

    def _memory(self) -> Text:
        sentence = (
            text("This browser remembers a list of up to {limit} MB, such as this one.")
            if self._remembered
            else text("This list is over {limit} MB, so the browser cannot remember it for you.")
        )
        return sentence.fill(limit=LIST_FORMAT.most_bytes // MEGABYTE)

    def _actions(self) -> list[Button]:
        if self._draft:
            return [
                button(
                    text("Use these words"), "accept", on=bool(self._draft.words), style="primary"
                ),
                button(text("Cancel"), "cancel"),
            ]
        return [button(text("Stop using this list"), "remove")] if self.value.words else []
