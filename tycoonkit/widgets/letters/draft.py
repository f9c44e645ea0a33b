"""Words being put together in the tray, before they are a move."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

from tycoonkit.letters.components import LONGEST_WORD
from tycoonkit.letters.word import ADDED, BEST, COPY, HAND, POOL, Word

_ghost_numbers = count()


@dataclass
class Tile:
    """A letter in the tray. A card's id is its source and its place, such as "h3" or "p0".

    A ghost is a letter with no card behind it: one from X or Z, or one that is simply missing.
    """

    id: str
    letter: str
    y: str = BEST

    @property
    def ghost(self) -> bool:
        return self.id[0] not in (HAND, POOL)


@dataclass
class Draft:
    hand: str
    pool: str
    patents: str
    rows: list[list[Tile]] = field(default_factory=lambda: [[]])
    row: int = 0  # the word that the next letter joins

    def __post_init__(self) -> None:
        self.cards = {f"{HAND}{place}": letter for place, letter in enumerate(self.hand)}
        self.cards |= {f"{POOL}{place}": letter for place, letter in enumerate(self.pool)}

    @property
    def tiles(self) -> list[Tile]:
        return [tile for row in self.rows for tile in row]

    def find(self, tile_id: str) -> Tile | None:
        return next((tile for tile in self.tiles if tile.id == tile_id), None)

    def free(self, letter: str, sources: str = HAND + POOL) -> str | None:
        """An unused card with this letter, from the hand if there is one."""
        matching = (
            card for card, its in self.cards.items() if its == letter and card[0] in sources
        )
        return next((card for card in matching if not self.find(card)), None)

    def type(self, letter: str) -> None:
        if card := self.free(letter):
            self.place(card)
        else:
            self.add_ghost(letter)

    def add_ghost(self, letter: str) -> None:
        if len(self.tiles) < LONGEST_WORD:
            self.rows[self.row].append(Tile(f"g{next(_ghost_numbers)}", letter))

    def place(self, tile_id: str, row: int | None = None, at: int | None = None) -> None:
        """Put a card in the tray, or move a tile that is there. By default it goes last."""
        tile = self.find(tile_id)
        if not tile and tile_id in self.cards:
            tile = Tile(tile_id, self.cards[tile_id])
        if tile and (row is None or row in range(len(self.rows))):
            self.remove(tile_id)
            self.row = self.row if row is None else row
            self.rows[self.row].insert(len(self.rows[self.row]) if at is None else at, tile)

    def remove(self, tile_id: str) -> None:
        for row in self.rows:
            row[:] = [tile for tile in row if tile.id != tile_id]

    def backspace(self) -> None:
        if self.rows[self.row]:
            self.rows[self.row].pop()
        elif self.row:
            self.rows.pop()
            self.row = 0

    def clear(self) -> None:
        self.rows, self.row = [[]], 0

    def other_word(self) -> None:
        """Open the V patent's second word, or go from one word to the other."""
        if "V" in self.patents:
            if len(self.rows) == 1:
                self.rows.append([])
            self.row = 1 - self.row

    def other_copy(self, tile: Tile) -> str | None:
        """A free card with this tile's letter, from the place that the tile is not from."""
        if tile.ghost:
            return self.free(tile.letter)
        return self.free(tile.letter, POOL if tile.id[0] == HAND else HAND)

    def set_out(self, laid: Sequence[Word]) -> None:
        """Fill the tray with these words."""
        self.rows = [[] for _ in laid]
        for row, word in enumerate(laid):
            self.row = row
            for letter, source in zip(word.letters, word.sources, strict=True):
                if card := self.free(letter, source):
                    self.place(card)
                else:
                    self.add_ghost(letter)

    def sources(self) -> dict[str, str | None]:
        """Where each tile comes from. A ghost takes a power if one fits, and else has no source."""
        sources: dict[str, str | None] = {}
        powers = set(self.patents)
        for row in self.rows:
            for tile in reversed(row):
                has_twin = any(not twin.ghost and twin.letter == tile.letter for twin in row)
                if not tile.ghost:
                    sources[tile.id] = tile.id[0]
                elif "Z" in powers and tile.letter == "S" and tile is row[-1]:
                    sources[tile.id] = ADDED
                    powers.remove("Z")
                elif "X" in powers and has_twin:
                    sources[tile.id] = COPY
                    powers.remove("X")
                else:
                    sources[tile.id] = None
        return sources

    def words(self) -> tuple[Word, ...]:
        sources = self.sources()
        words = []
        for row in filter(None, self.rows):
            letters = "".join(tile.letter for tile in row)
            taken_from = "".join(sources[tile.id] or HAND for tile in row)
            ys = "".join(tile.y for tile in row if tile.letter == "Y")
            is_chosen = any(tile.y != BEST for tile in row)
            words.append(Word(letters, taken_from, ys if is_chosen else ""))
        return tuple(words)

    def fill_missing(self) -> None:
        """Give each missing letter a card that has come free."""
        sources = self.sources()
        for tile in self.tiles:
            if sources[tile.id] is None and (card := self.free(tile.letter)):
                tile.id = card
