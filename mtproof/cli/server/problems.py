"""Responses that refuse a request, and name the field at fault."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import Response

from mtproof.cli.server.schemas import ScoreRequest, Segment

_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}
_MOST_NAMED, _LONGEST_NAME = 5, 50


def problem(status: int, cause: str, field: str | None = None) -> Response:
    content = json.dumps({"detail": f"{field}: {cause}" if field else cause, "field": field})
    return Response(content, status, _HEADERS.get(status), "application/json")


def invalid_body(errors: Sequence[Mapping[str, Any]]) -> Response:
    """From pydantic's errors. An unknown field comes first, since it explains a missing one."""
    first, *others = sorted(errors, key=lambda x: x["type"] != "extra_forbidden")[:_MOST_NAMED]
    if first["type"] == "json_invalid":
        cause = f"it is not JSON ({first['ctx']['error']}, at character {first['loc'][1]})."
        return problem(400, cause, "body")
    causes = " ".join([_cause(first), *(f"{_field(x)}: {_cause(x)}" for x in others)])
    return problem(413 if first["type"] == "too_long" else 422, causes, _field(first))


def _field(error: Mapping[str, Any]) -> str:
    steps = (f"[{x}]" if isinstance(x, int) else f".{x[:_LONGEST_NAME]}" for x in error["loc"][1:])
    return "".join(steps).removeprefix(".") or "body"


def _cause(error: Mapping[str, Any]) -> str:
    match error["type"]:
        case "extra_forbidden":
            known = (Segment if len(error["loc"]) > 2 else ScoreRequest).model_fields
            return f"there is no such field. The fields are {', '.join(known)}."
        case "missing":
            return "it is missing."
        case "too_long":
            return f"there are over {error['ctx']['max_length']}. Send them in several requests."
        case "model_type" | "model_attributes_type":
            return "it must be a JSON object."
    return f"{error['msg'].removeprefix('Value error, ').removesuffix('.')}."
