"""`mtproof serve`: scoring over HTTP."""

from mtproof.support.extras import require_extra

require_extra("serve", "fastapi", "fastapi_swagger", "uvicorn", "zttp")
