"""A Ray cluster on this machine's loopback address, which calls nothing outside it."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

_SETTINGS = {
    "RAY_USAGE_STATS_ENABLED": "0",
    # Or Ray would look for this machine's outside address, and listen on it.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
}


@contextmanager
def local_cluster(nodes: int) -> Iterator[Any]:
    """Each node has one CPU. A command can join it with this process's environment."""
    with (
        TemporaryDirectory(prefix="ray") as scratch,
        patch.dict(os.environ, _SETTINGS, RAY_TMPDIR=scratch, RAY_AUTH_TOKEN=secrets.token_hex()),
        patch("ray._private.ray_constants.ENABLE_RAY_CLUSTER", False),
        # That server asks which cloud it is in, even with the dashboard and statistics off.
        patch("ray._private.node.Node.start_api_server"),
    ):
        from ray.cluster_utils import Cluster

        cluster = Cluster()
        try:
            for _ in range(nodes):
                cluster.add_node(
                    node_ip_address="127.0.0.1", include_dashboard=False, no_monitor=True
                )
            yield cluster
        finally:
            cluster.shutdown()
