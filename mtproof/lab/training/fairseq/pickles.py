"""What fairseq pickles into a checkpoint besides tensors. None of it can run code."""

from argparse import Namespace
from collections import defaultdict
from typing import Any

import numpy as np

_METERS = ("AverageMeter", "StopwatchMeter", "TimeMeter")


class _Meter:
    """Stands in for the statistics objects of fairseq 0.9 and earlier."""


def harmless_globals() -> list[Any]:
    # With --eval-bleu, the statistics are numpy's. numpy 1 kept these two in another module.
    builders = np.empty(0).__reduce__()[0], np.float64().__reduce__()[0]
    return [
        Namespace,
        defaultdict,
        dict,
        np.ndarray,
        np.dtype,
        *(type(np.dtype(name)) for name in ("int32", "int64", "float32", "float64")),
        *builders,
        *zip(
            builders,
            (f"numpy.core.multiarray.{x}" for x in ("_reconstruct", "scalar")),
            strict=True,
        ),
        *((_Meter, f"fairseq.meters.{name}") for name in _METERS),
    ]
