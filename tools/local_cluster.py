"""A Ray cluster on this machine's loopback address, which calls nothing outside it."""

import os
import secrets
import socket
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

_SETTINGS = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_enable_metrics_collection": "0",
    # Or Ray would look for this machine's outside address, and listen on it.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    # A busy machine is slow to start Ray's processes.
    "RAY_agent_register_timeout_ms": "180000",
    "RAY_worker_register_timeout_seconds": "180",
}
_AGENT_PORTS = ("metrics_agent_port", "metrics_export_port", "dashboard_agent_listen_port")


def _starting_without_dashboard(start: Callable[..., None]) -> Callable[..., None]:
    """A node dies unless its agent says in 15 seconds that it has no ports. This says it first."""

    def started(node: Any, *arguments: Any, **options: Any) -> None:
        from ray._raylet import persist_port

        for name in _AGENT_PORTS:
            persist_port(node.get_session_dir_path(), node.node_id, name, -1)
        start(node, *arguments, **options)

    return started


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])


@contextmanager
def local_cluster(nodes: int) -> Iterator[Any]:
    """Each node has one CPU. A command can join it with this process's environment."""
    with ExitStack() as stack:
        enter, token = stack.enter_context, secrets.token_hex()
        scratch = enter(TemporaryDirectory(prefix="ray", ignore_cleanup_errors=True))
        enter(patch.dict(os.environ, _SETTINGS, RAY_TMPDIR=scratch, RAY_AUTH_TOKEN=token))
        from ray._private.node import Node
        from ray.cluster_utils import Cluster

        enter(patch("ray._private.ray_constants.ENABLE_RAY_CLUSTER", False))
        # That server asks which cloud it is in, even with the dashboard and statistics off.
        enter(patch.object(Node, "start_api_server"))
        enter(patch.object(Node, "start_raylet", _starting_without_dashboard(Node.start_raylet)))
        cluster = Cluster()
        try:
            for _ in range(nodes):
                cluster.add_node(
                    node_ip_address="127.0.0.1",
                    include_dashboard=False,
                    no_monitor=True,
                    include_log_monitor=False,
                    runtime_env_agent_port=_free_port(),
                )
            yield cluster
        finally:
            cluster.shutdown()
