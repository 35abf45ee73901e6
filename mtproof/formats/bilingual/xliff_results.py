"""Results in an XLIFF unit: values as metadata, errors as ITS quality issues, and a note."""

import zlib
from collections.abc import Callable, Sequence

from mtproof.formats.bilingual.base import SCORED, Results
from mtproof.formats.bilingual.nodes import Node, element
from mtproof.formats.bilingual.spelling import escape
from mtproof.results.finding import Finding, Severity

_METADATA, _ITS = "urn:oasis:names:tc:xliff:metadata:2.0", "http://www.w3.org/2005/11/its"
_REFERENCE, _COMMENT = "its:locQualityIssuesRef", "locQualityIssueComment"
_SEVERITIES = {Severity.MINOR: "10", Severity.MAJOR: "50", Severity.CRITICAL: "100"}
_ITS_TYPES = {
    "addition": "chatter",
    "characters": "script",
    "duplication": "loop doubled",
    "grammar": "fluency",
    "inconsistency": "inconsistent",
    "inconsistent-entities": "url",
    "length": "",
    "locale-violation": "locale",
    "markup": "placeholder accelerator",
    "misspelling": "spelling",
    "mistranslation": "accuracy language",
    "numbers": "number unit",
    "omission": "",
    "register": "",
    "style": "",
    "terminology": "term",
    "typographical": "punctuation",
    "untranslated": "copy",
    "whitespace": "spaces",
}
_TYPE_OF = {name: kind for kind, names in _ITS_TYPES.items() for name in (kind, *names.split())}


def annotate_1(unit: Node, rows: Sequence[Results]) -> None:
    stale, prefix = _stale(rows), unit.prefix
    for old in unit.all("context-group", "note"):
        if (old.get("from") or old.get("purpose").removeprefix("information x-")) in stale:
            old.remove()
    # This is the one order that XLIFF 1.1 allows. Other tools' elements must stay last.
    own = [x for x in unit.all() if x.prefix == prefix and "xmlns" not in x.attributes]
    early = ("source", "seg-source", "target", "context-group")
    before_groups = [x for x in own if x.name in early]
    before_notes = [x for x in own if x.name in (*early, "count-group", "prop-group", "note")]
    if not before_groups:
        return
    needs_name = unit.inherited("version") in ("1.0", "1.1")
    for row in (row for row in rows if row.values):
        kinds = (({"context-type": f"x-{k}"}, escape(v)) for k, v in row.values.items())
        values = "".join(element(f"{prefix}context", value, kind) for kind, value in kinds)
        attributes = {"name": _name(row, _id(unit))} if needs_name else {}
        attributes["purpose"] = f"information x-{_name(row)}"
        before_groups[-1].add_after(element(f"{prefix}context-group", values, attributes))
    for row in (row for row in rows if row.addition.note):
        before_notes[-1].add_after(element(f"{prefix}note", _note(row), {"from": _name(row)}))
    issues = _issues(unit, rows, unit.find("target") or unit, "#")
    unit.all()[-1].add_after(issues)


def annotate_2(unit: Node, rows: Sequence[Results]) -> None:
    def groups(prefix: str) -> list[str]:
        return [
            element(
                f"{prefix}metaGroup",
                "".join(
                    element(f"{prefix}meta", escape(v), {"type": k}) for k, v in values.items()
                ),
                {"category": _name(row)},
            )
            for row in rows
            if (values := row.values)
        ]

    def notes(prefix: str) -> list[str]:
        noted = (row for row in rows if row.addition.note)
        return [element(f"{prefix}note", _note(row), {"category": _name(row)}) for row in noted]

    stores = (
        x for x in unit.all("metadata") if x.prefix_of(_METADATA) or x.get("xmlns") == _METADATA
    )
    first, stale = unit.all("notes", "originalData", "segment", "ignorable")[0], _stale(rows)
    if xml := _renew(next(stores, None), stale, groups, "mda:"):
        first.add_before(element("mda:metadata", xml, {"xmlns:mda": _METADATA}))
    first.add_before(_issues(unit, rows, unit, "#its="))
    if xml := _renew(unit.find("notes"), stale, notes, unit.prefix):
        first = unit.all("originalData", "segment", "ignorable")[0]
        first.add_before(element(f"{unit.prefix}notes", xml))


def _renew(
    holder: Node | None, stale: set[str], new: Callable[[str], list[str]], prefix: str
) -> str:
    """Returns what a new holder must take, if this one has nothing of its own."""
    if holder:
        for old in holder.all():
            if old.get("category") in stale:
                old.remove()
        if kept := holder.all():
            for xml in new(holder.prefix):
                kept[-1].add_after(xml)
            return ""
        holder.remove()  # It may not be empty.
    return "".join(new(prefix))


def _issues(unit: Node, rows: Sequence[Results], subject: Node, scheme: str) -> str:
    """The unit's list of issues, which `subject` is made to point at."""
    renewed, issues = {_label(row) for row in rows}, []
    for old in unit.all("locQualityIssues"):
        if old.get("xml:id").startswith(SCORED):
            old.remove()
            for issue in () if "" in renewed else old.all():
                if issue.get(_COMMENT).partition(": ")[0] + ": " not in renewed:
                    issues.append(element("its:locQualityIssue", "", issue.attributes))
    for node in (unit, *unit.all("target")):
        if f"{SCORED}-" in node.get(_REFERENCE):
            node.set(_REFERENCE, None)
            names = {name for x in node.walk() for name in (x.tag, *x.attributes)}
            if {name for name in names if name.startswith("its:")} <= {"its:version"}:
                node.set("its:version", None)
                node.set("xmlns:its", None)
    issues += [_issue(row, finding) for row in rows for finding in row.addition.findings or ()]
    if not issues:
        return ""
    if not any(":locQualityIssue" in name for name in subject.attributes):
        for name, value in (("xmlns:its", _ITS), ("its:version", "2.0")):
            if subject.inherited(name) != value:
                subject.set(name, value)
        subject.set(_REFERENCE, scheme + _id(unit))
    attributes = {"xmlns:its": _ITS, "version": "2.0", "xml:id": _id(unit)}
    return element("its:locQualityIssues", "".join(issues), attributes)


def _issue(row: Results, finding: Finding) -> str:
    kinds = (_TYPE_OF.get(name) for name in reversed(finding.category.lower().split("/")))
    place = f"{finding.side} {finding.start}-{finding.end}: {finding.text[:100]}"
    attributes = {
        "locQualityIssueType": next(filter(None, kinds), "other"),
        _COMMENT: f"{_label(row)}{finding.message} [{place}]",
        "locQualityIssueSeverity": _SEVERITIES[finding.severity],
    }
    return element("its:locQualityIssue", "", attributes)


def _id(unit: Node) -> str:
    """Unique in the file, also if units with earlier results have since been moved."""
    return f"{SCORED}-{unit.number}-{zlib.crc32(unit.get('id').encode()):x}"


def _name(row: Results, kind: str | None = None) -> str:
    return "-".join((kind or row.kind, *row.entry.part.split()))


def _stale(rows: Sequence[Results]) -> set[str]:
    return {_name(row, kind) for row in rows for kind in (SCORED, row.kind)}


def _label(row: Results) -> str:
    return f"Segment {row.entry.part}: " if row.entry.part else ""


def _note(row: Results) -> str:
    return escape(_label(row) + row.addition.note)
