"""What `compare --pick` writes."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mtproof.corpus.unit import Unit
from mtproof.formats.document import Addition, Revision, Value
from mtproof.formats.names import is_plain
from mtproof.formats.systems import Output
from mtproof.formats.writing import Outputs, Writer
from mtproof.report.comparison import Comparison
from mtproof.support.errors import InputError
from mtproof.support.output import write_lines


class Pick(NamedTuple):
    system: str
    score: float | None


def pick_writer(output: Path, systems: Sequence[Output]) -> Callable[[Comparison], None]:
    """It refuses at once what could not be written."""
    if all(x.given.is_written_back_to(output) for x in systems):
        for system in systems:
            system.given.check_output(output)
            _check_tags(system, systems[0])
        return partial(_write_job, output, systems)
    for name, _, units in systems if is_plain(output) else ():
        if broken := next((unit for unit in units if "\n" in unit.mt), None):
            raise InputError(f"Segment {broken.id} of {name} has a line break. Pick into a .csv.")
    kinds = Outputs(Pick._fields, _beside, plain=_write_lines)
    given = next(x.given for x in systems if not x.given.is_written_back_to(output))
    return partial(_write_rows, kinds.writer(output, given))


def _check_tags(system: Output, first: Output) -> None:
    """A translation can move to another file only if that file has its inline tags."""
    for own, other in zip(system.units, first.units, strict=True):
        if {tag.key for tag in own.source_tags} != {tag.key for tag in other.source_tags}:
            raise InputError(
                f"Segment {own.id} of {system.name} has other inline tags than in {first.name}, "
                "so a pick would lose them. Give copies of one job, or pick into a .csv."
            )


def _write_rows(write: Writer[Pick], comparison: Comparison) -> None:
    chosen = enumerate(comparison.systems[pick] for pick in comparison.picks)
    write((x.units[row], Pick(x.name, x.results[row].score)) for row, x in chosen)


def _beside(unit: Unit, pick: Pick) -> Addition:
    values: dict[str, Value] = {"system": pick.system, "score": pick.score and round(pick.score, 1)}
    return Addition(values, {"id": unit.id, "source": unit.source, "mt": unit.mt, **values})


def _write_lines(output: Path, rows: Iterable[tuple[Unit, Pick]]) -> None:
    write_lines(output, (unit.mt for unit, _ in rows))


def _write_job(output: Path, systems: Sequence[Output], comparison: Comparison) -> None:
    """The best system's file, with the others' translations where they were picked."""
    best = systems[comparison.standings[0].system]

    def addition(row: int, system: Output) -> Addition:
        whose: dict[str, Value] = {"system": system.name}
        if system is best:
            return Addition(whose, whose)
        own, picked = best.units[row], system.units[row]
        known = {tag.key for tag in (*own.tags, *own.source_tags)}
        tags = [tag for tag in picked.tags if tag.key in known]
        revision = Revision(picked.mt, tags, reviewed=False)
        return Addition(whose, whose, f"picked from {Path(system.name).name}", revision=revision)

    additions = (addition(row, systems[pick]) for row, pick in enumerate(comparison.picks))
    best.given.write(output, ("system",), additions)
