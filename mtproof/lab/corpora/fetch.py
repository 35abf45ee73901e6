"""Finding a corpus's files: a public download checked by its hash, or the project's own."""

import fnmatch
import os
import tarfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from mtproof.formats.lines import TextFile
from mtproof.lab.corpora.spec import Download
from mtproof.support.cache import cache_folder
from mtproof.support.errors import InputError
from mtproof.support.settings import parse, read_yaml


class DataFolder:
    """Resolves names and globs against `sources.yaml` in a folder, then against its files."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        listing = folder / "sources.yaml"
        self.downloads = parse(dict[str, Download], read_yaml(listing), listing)

    def find(self, pattern: str, archive: str | None = None) -> list[TextFile]:
        """The files that match, sorted by name; there may be none."""
        if archive is None:
            return [TextFile.at(path) for path in self._paths(pattern)]
        paths = self._paths(archive)
        if len(paths) != 1:
            raise InputError(f"The archive {archive} is not in {self.folder} or its sources.yaml.")
        return [
            TextFile(f"{archive}:{member}", partial(_open_member, paths[0], member))
            for member in sorted(fnmatch.filter(_members(paths[0]), pattern))
            if not PurePosixPath(member).name.startswith("._")  # macOS metadata
        ]

    def _paths(self, pattern: str) -> list[Path]:
        if names := fnmatch.filter(self.downloads, pattern):
            return [self._fetch(name) for name in sorted(names)]
        self.check_inside(Path(pattern))
        return sorted(self.folder.glob(pattern))

    def check_inside(self, path: Path) -> None:
        if path.is_absolute() or ".." in path.parts:
            raise InputError(
                f"{path} is outside {self.folder}, where DVC would miss changes to it. "
                "Copy or link it there, and give its path from that folder."
            )

    def _fetch(self, name: str) -> Path:
        import pooch  # Late, since most stages fetch nothing, and it is slow to import.

        from mtproof.lab.corpora.download import retrieve

        download = self.downloads[name]
        if mirror := os.environ.get("MTPROOF_MIRROR"):
            path = Path(mirror, name)
            if not path.is_file():
                raise InputError(f"MTPROOF_MIRROR has no {path}. Save {download.url} there.")
            if download.sha256 and pooch.file_hash(str(path)) != download.sha256:
                raise InputError(f"{path} has the wrong SHA-256. Replace it with {download.url}")
            return path
        path = cache_folder() / "downloads" / name
        retrieve(name, download, path)
        return path


# Members are read in place and never extracted, so their paths can do no harm.


def _members(archive: Path) -> list[str]:
    try:
        if archive.suffix == ".zip":
            with zipfile.ZipFile(archive) as zipped:
                return [member.filename for member in zipped.infolist() if not member.is_dir()]
        with tarfile.open(archive) as tarred:
            return [member.name for member in tarred if member.isfile()]
    except (zipfile.BadZipFile, tarfile.TarError, EOFError) as error:
        cause = f"{archive} is not a whole zip or tar archive. Delete it, or copy it again."
        raise InputError(cause) from error


@contextmanager
def _open_member(archive: Path, member: str) -> Iterator[IO[bytes]]:
    if archive.suffix == ".zip":
        with zipfile.ZipFile(archive) as zipped, zipped.open(member) as file:
            yield file
    else:
        with tarfile.open(archive) as tarred:
            extracted = tarred.extractfile(member)
            assert extracted is not None
            yield extracted
