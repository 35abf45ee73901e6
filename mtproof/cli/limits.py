"""How much the server takes on. It is apart from the server, so that the help needs no extra."""

from dataclasses import dataclass

from mtproof.support.errors import InputError


@dataclass(frozen=True)
class Limits:
    bytes: int = 2_000_000
    segments: int = 1_000
    queue: int = 5_000
    requests: int = 256
    upload_seconds: float = 30

    def __post_init__(self) -> None:
        if self.segments > self.queue:
            raise InputError(
                f"A request of {self.segments} segments would never fit a queue of {self.queue}. "
                "Raise --max-queue, or lower --max-segments."
            )
