"""The server's routes."""

import asyncio
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi_swagger import patch_fastapi
from pydantic import Field

from mtproof import __version__
from mtproof.cli.limits import Limits
from mtproof.cli.server import schemas
from mtproof.cli.server.gate import Gate
from mtproof.cli.server.problems import invalid_body, problem
from mtproof.support.errors import InputError
from mtproof.support.output import json_line
from mtproof.tasks.serving.answers import Answer, Unavailable
from mtproof.tasks.serving.batcher import Batcher, Full, Unscored
from mtproof.text.locales import LocalePair


def create_app(
    batcher: Batcher, pair: LocalePair | None, token: bytes | None, limits: Limits
) -> FastAPI:
    app = FastAPI(
        title="mtproof",
        summary="Proofread machine translation without a reference.",
        version=__version__,
        docs_url=None,
        redoc_url=None,
        swagger_ui_oauth2_redirect_url=None,
        # It would record invalid bodies and the messages of exceptions.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.add_middleware(Gate, token=token, limits=limits)

    class ScoreRequest(schemas.ScoreRequest):
        segments: list[schemas.Segment] = Field(max_length=limits.segments, fail_fast=True)

    @app.exception_handler(RequestValidationError)
    async def refuse(_: Request, error: RequestValidationError) -> Response:
        return invalid_body(error.errors())

    @app.exception_handler(400)
    async def refuse_unreadable(*_: object) -> Response:
        return problem(400, "it is not JSON in UTF-8, or is nested too deeply.", "body")

    @app.post(
        "/v1/score",
        operation_id="score",
        response_model=schemas.ScoreResponse,
        responses=_problems(limits, bool(token)),
        openapi_extra={"security": [{"token": []}]} if token else None,
    )
    async def score(body: ScoreRequest, request: Request) -> Response:
        """Score each translation, and find its errors."""
        try:
            answers = asyncio.wrap_future(batcher.submit(list(body.units(pair))))
        except Full:
            return problem(429, f"The queue of {limits.queue} segments has no room. Try again.")
        # A client that has gone leaves its place to others.
        gone = asyncio.ensure_future(request.receive())
        gone.add_done_callback(lambda _: answers.cancel())
        await asyncio.wait([answers])
        gone.cancel()
        if answers.cancelled():
            return Response()
        try:
            return _scored(answers.result())
        except Unscored as failure:
            return _unscored(failure)

    @app.get("/health", operation_id="health", responses={503: {"model": schemas.Health}})
    async def health(response: Response) -> schemas.Health:
        """Whether the model is loaded."""
        response.status_code = 200 if (is_up := batcher.is_available) else 503
        return schemas.Health(status="ok" if is_up else "unavailable", waiting=batcher.waiting)

    # FastAPI's own page would load its scripts from the network.
    patch_fastapi(app, swagger_ui_parameters={"validatorUrl": None})
    if token:
        schemes = {"token": {"type": "http", "scheme": "bearer"}}
        app.openapi()["components"]["securitySchemes"] = schemes
    return app


def _scored(answers: list[Answer]) -> Response:
    notices = json_line(list(dict.fromkeys(notice for x in answers for notice in x.notices)))
    content = f'{{"results": [{", ".join(x.json for x in answers)}], "notices": {notices}}}'
    return Response(content, media_type="application/json")


def _unscored(failure: Unscored) -> Response:
    field = f"segments[{failure.place}]"
    if isinstance(failure.cause, InputError):
        return problem(422, str(failure.cause), field)
    if isinstance(failure.cause, Unavailable):
        return problem(503, "The model could not be started again. See the server's log.")
    return problem(500, "mtproof failed on it. The server's log says where.", field)


def _problems(limits: Limits, has_token: bool) -> dict[int | str, dict[str, Any]]:
    causes = {
        400: "The body is not JSON.",
        **({401: "The token is wrong."} if has_token else {403: "The Host is not this machine."}),
        408: f"The body did not arrive within {limits.upload_seconds:g} seconds.",
        413: f"The body has over {limits.bytes} bytes, or over {limits.segments} segments.",
        415: "The body is compressed, or its Content-Type is not application/json.",
        422: "A field is wrong, missing or unknown.",
        429: f"Over {limits.queue} segments would wait, or {limits.requests} requests are in hand.",
        500: "mtproof failed on a segment.",
        503: "A scoring process ended, and could not be started again.",
    }
    return {x: {"model": schemas.Problem, "description": cause} for x, cause in causes.items()}
