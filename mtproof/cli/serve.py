"""The command that scores over HTTP."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from mtproof.cli.limits import Limits
from mtproof.cli.options import Exact, Model, Tokenized, Workers
from mtproof.engine.folder import READY
from mtproof.support.cores import limit_library_threads
from mtproof.text.locales import parse_locales

app = Typer()
_READY, _LIMITS = Path(READY), "Limits"


@app.command()
def serve(
    model: Model = _READY,
    host: Annotated[
        str,
        Option(
            metavar="ADDRESS",
            help="Any but this machine's own needs a token, in the variable MTPROOF_TOKEN.",
        ),
    ] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0 is any free one.")] = 8080,
    pair: Annotated[
        str | None,
        Option("--languages", "-l", metavar="PAIR", help="For requests that name no pair."),
    ] = None,
    glossary: Annotated[
        Path | None, Option(metavar="FILE", help="Terms in TBX, CSV or XLSX.")
    ] = None,
    tokenized: Tokenized = False,
    exact: Exact = False,
    workers: Workers = None,
    max_bytes: Annotated[
        int, Option(min=1, metavar="N", help="In a request's body.", rich_help_panel=_LIMITS)
    ] = Limits.bytes,
    max_segments: Annotated[
        int, Option(min=1, metavar="N", help="In a request.", rich_help_panel=_LIMITS)
    ] = Limits.segments,
    max_queue: Annotated[
        int, Option(min=1, metavar="N", help="Segments that wait.", rich_help_panel=_LIMITS)
    ] = Limits.queue,
    max_requests: Annotated[
        int, Option(min=1, metavar="N", help="In hand at once.", rich_help_panel=_LIMITS)
    ] = Limits.requests,
) -> None:
    """Answer POST /v1/score over HTTP, with the results that `score` gives."""
    limit_library_threads()
    from mtproof.cli.server.app import create_app
    from mtproof.cli.server.listening import listen, read_token, run
    from mtproof.tasks.serving.batcher import Batcher
    from mtproof.tasks.serving.lanes import open_lanes

    limits = Limits(max_bytes, max_segments, max_queue, max_requests)
    token, locales = read_token(host), parse_locales(pair) if pair else None
    with (
        listen(host, port) as listener,
        open_lanes(model, workers, exact=exact, glossary=glossary, tokenized=tokenized) as lanes,
        closing(Batcher(lanes, limits.queue)) as batcher,
    ):
        run(create_app(batcher, locales, token, limits), listener)
