"""The archive of XML parts that a workbook is. Saving through a library would drop unknown ones."""

import io
import posixpath
from pathlib import Path
from typing import Any
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZipFile

from lxml import etree

from mtproof.support.errors import InputError
from mtproof.support.output import open_binary_output

MOST_MEGABYTES = 200
# Each takes over a hundred bytes in memory, however short it is in the file.
_MOST_TAGS = 10_000_000
# Excel's own files unpack to about ten times their size.
_MOST_EXPANSION = 200


class Package:
    def __init__(self, content: bytes) -> None:
        self.content, self.archive = content, ZipFile(io.BytesIO(content))
        self._edited: dict[str, Any] = {}

    def check_size(self, name: str) -> None:
        unpacked = sum(part.file_size for part in self.archive.infolist())
        if unpacked > min(MOST_MEGABYTES * 10**6, 10**7 + _MOST_EXPANSION * len(self.content)):
            raise InputError(
                f"{name} unpacks to {unpacked / 10**6:,.0f} MB, which is over "
                f"{MOST_MEGABYTES} MB or {_MOST_EXPANSION} times its size. Save the sheet as CSV."
            )
        for part in self.archive.namelist():
            if part.endswith((".xml", ".rels")):
                content = self.archive.read(part)
                if content.count(b"<") + content.count(b"=") > _MOST_TAGS:
                    raise InputError(
                        f"{name} holds over {_MOST_TAGS:,} tags and attributes of XML. "
                        "Split it, or save it as TSV, which may be of any size."
                    )

    def read(self, part: str) -> Any:
        return etree.fromstring(self.archive.read(part), etree.XMLParser(resolve_entities=False))

    def edit(self, part: str) -> Any:
        """The part's root, which is saved with whatever is done to it."""
        if part not in self._edited:
            self._edited[part] = self.read(part)
        return self._edited[part]

    def related(self, part: str, kind: str) -> dict[str, str]:
        """By their ids, the parts of one kind that this one refers to."""
        folder, name = posixpath.split(part)
        if (
            links := posixpath.join(folder, "_rels", f"{name}.rels")
        ) not in self.archive.namelist():
            return {}
        return {
            x.get("Id"): posixpath.normpath(posixpath.join("/", folder, unquote(x.get("Target"))))[
                1:
            ]
            for x in self.read(links)
            if x.get("Type", "").endswith(f"/{kind}")
        }

    def save(self, output: Path) -> None:
        content = io.BytesIO()
        with ZipFile(content, "w", ZIP_DEFLATED) as copy:
            for part in self.archive.namelist():
                if (root := self._edited.get(part)) is None:
                    copy.writestr(part, self.archive.read(part))
                else:
                    copy.writestr(part, etree.tostring(root, encoding="UTF-8", standalone=True))
        with open_binary_output(output) as stream:
            stream.write(content.getbuffer())
