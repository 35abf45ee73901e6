"""The error that users can mend, as against a fault in mtproof."""

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class InputError(ValueError):
    """A file, setting or argument is wrong. The message says where, why and what to do."""


@contextmanager
def exit_on_input_error() -> Iterator[None]:
    """For entry points only: end with a message in place of a traceback."""
    try:
        yield
    except InputError as error:
        sys.exit(f"error: {error}")
    except BrokenPipeError:
        raise
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        remedy = ". Make room on the disk, and run it again." if error.errno in NO_ROOM else ""
        sys.exit(f"error: {place}{error.strerror or error}{remedy}")
