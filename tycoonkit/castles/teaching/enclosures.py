"""Which enclosed ground is a courtyard, and why the rest is not."""

from dataclasses import dataclass

from tycoonkit.castles.castle import Castle, floor_plan
from tycoonkit.castles.geometry import outdoors
from tycoonkit.castles.rulebook import FAVOR_COURTYARDS
from tycoonkit.castles.shapes import Cell, facing
from tycoonkit.core.rule import Line
from tycoonkit.core.text import counted, text


@dataclass(frozen=True, slots=True)
class Enclosure(Line):
    cells: tuple[Cell, ...] = ()
    is_courtyard: bool = False


def enclosures(castle: Castle) -> tuple[Enclosure, ...]:
    """A `Line` for each piece of enclosed ground, with its `cells` and `is_courtyard`.

    Its sentence gives a courtyard's size, or the reason why the ground is not one.
    """
    plan, found = floor_plan(castle), []
    doorsteps = {facing(door)[:2] for _, door in outdoors.open_doors(plan)}
    for cells in outdoors.enclosed(plan):
        is_courtyard = cells in castle.courtyards
        if is_courtyard:
            sentence = counted("A courtyard of {n} cell", "A courtyard of {n} cells", len(cells))
        elif doorsteps.isdisjoint(cells):
            sentence = text("The hatched ground is enclosed, but no door opens on it.")
        else:
            sentence = text("The hatched ground has the water side for an edge.")
        found.append(Enclosure(FAVOR_COURTYARDS.id, sentence, 0, None, cells, is_courtyard))
    return tuple(found)
