"""Running the real commands from tests."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from typer.testing import CliRunner

from mtproof.cli.main import app
from mtproof.lab.project.creation import round_trip_yaml

ROOT = Path(__file__).parents[1]
SAVED_MODELS = ROOT / "tests" / "saved_models"
# So that tests neither fill the user's cache nor push anything out of it
_CACHE = TemporaryDirectory()
os.environ["MTPROOF_CACHE"] = _CACHE.name
ENVIRONMENT = os.environ | {
    "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
    "MTPROOF_DEVICE": "cpu",
    **{f"GIT_{role}_NAME": "Test" for role in ("AUTHOR", "COMMITTER")},
    **{f"GIT_{role}_EMAIL": "test@example.com" for role in ("AUTHOR", "COMMITTER")},
}


def run(*command, cwd=None, check=True, stdin=None, env=None):
    result = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        input=stdin,
        env=ENVIRONMENT | (env or {}),
        capture_output=True,
        encoding="utf-8",
    )
    assert not check or result.returncode == 0, result.stdout + result.stderr
    return result


def dvc(folder, *arguments, **options):
    return run("dvc", *arguments, cwd=folder, **options)


def stages_run(result):
    return set(re.findall(r"^Running stage '(.+)':", result.stdout, re.MULTILINE))


def mtproof(*arguments):
    """The command in this process, which saves importing torch again. Errors are raised."""
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def probabilities(result):
    return [x.p_bad for level in (result.words, result.gaps, result.source) for x in level or ()]


def metrics(folder, name):
    return json.loads((folder / "metrics" / f"{name}.json").read_bytes())


def change(params, changes):
    """Set dotted keys."""
    for key, value in changes.items():
        *parents, name = key.split(".")
        section = params
        for parent in parents:
            section = section[parent]
        section[name] = value
    return params


def edit_params(folder, changes):
    yaml, path = round_trip_yaml(), folder / "params.yaml"
    yaml.dump(change(yaml.load(path), changes), path)
