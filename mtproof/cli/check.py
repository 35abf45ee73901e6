"""`mtproof check`."""

import atexit
import gc
import traceback
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, Typer

from mtproof.report.check.outcome import visible
from mtproof.report.check.table import REPORTS, Report
from mtproof.results.finding import Severity
from mtproof.support.errors import InputError
from mtproof.support.progress import report as tell

app = Typer()
_BAD_INPUT = 2
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


@app.command()
def check(
    paths: Annotated[
        list[Path] | None,
        Argument(metavar="PATH", help="Catalogues, XLIFF, TMX or tables, or folders to search."),
    ] = None,
    languages: Annotated[
        str | None,
        Option("--languages", "-l", metavar="PAIR", help="Only this pair. Default: each file's."),
    ] = None,
    source: Annotated[
        Path | None,
        Option("--source", "-s", metavar="FILE", help="Their source. Default: found by its name."),
    ] = None,
    glossary: Annotated[
        Path | None, Option(metavar="FILE", help="Terms in TBX, CSV or XLSX.")
    ] = None,
    rules_only: Annotated[
        bool | None, Option("--rules-only/--with-model", help="Rules need no download.")
    ] = None,
    fail_on: Annotated[
        Severity | None,
        Option(case_sensitive=False, help="The least severity that fails. Default: major."),
    ] = None,
    baseline: Annotated[Path | None, Option(metavar="FILE", help="Known findings to hide.")] = None,
    update_baseline: Annotated[
        bool, Option("--update-baseline", help="Write today's findings to the baseline.")
    ] = False,
    report: Annotated[
        Report | None, Option(case_sensitive=False, help="What to print. Default: text.")
    ] = None,
    shows_all: Annotated[
        bool, Option("--all", help="Also show the model's minor findings.")
    ] = False,
    ignore: Annotated[
        list[str] | None, Option(metavar="RULE", help="Switch a rule off. Repeatable.")
    ] = None,
    changed: Annotated[
        bool,
        Option("--changed", help="PATHs are a commit's files: skip those that are no catalogues."),
    ] = False,
    model: Annotated[
        Path | None, Option("--model", "-m", metavar="MODEL", help="Default: ready.")
    ] = None,
    encoding: Annotated[
        str | None, Option(metavar="NAME", help="Of files that are not UTF-8 and do not say so.")
    ] = None,
) -> None:
    """Check an app's translations. Exits with 0 for a pass, 1 for findings, 2 for bad input."""
    from mtproof.tasks.check import run
    from mtproof.tasks.check.settings import settings_for

    # Entries and locale data live to the end, so looking for garbage among them only costs time.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    try:
        settings = settings_for(
            paths or (),
            languages=languages,
            source=source,
            glossary=glossary,
            rules_only=rules_only,
            fail_on=fail_on,
            baseline=baseline,
            report=report,
            all=shows_all or None,
            ignore=ignore,
            model=model,
            encoding=encoding,
        )
        outcome = run.check(settings, update_baseline, changed)
    except (InputError, OSError) as error:
        tell(f"error: {visible(str(error))}")
        raise Exit(_BAD_INPUT) from error
    except Exception as error:  # Python's own status for a crash, 1, would pass for findings.
        traceback.print_exc()
        raise Exit(_BAD_INPUT) from error
    for fault in outcome.faults:
        tell(f"error: {visible(fault.message)}")
    for line in REPORTS[settings.report](outcome):
        print(line)
    if settings.report != "text":
        tell(outcome.summary())
    raise Exit(outcome.status)
