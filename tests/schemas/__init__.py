"""Validating XLIFF.

The two core schemas are OASIS's, and xml.xsd is the W3C's. They are unchanged copies of those in
Symfony's translation component, which is under the MIT licence. Version 1.1's is derived from
1.2's. The modules, and what no schema can say, are checked here.
"""

from functools import cache
from pathlib import Path

from lxml import etree

HERE = Path(__file__).parent
ITS, METADATA = "{http://www.w3.org/2005/11/its}", "{urn:oasis:names:tc:xliff:metadata:2.0}"
XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
ISSUE_TYPES = (
    "terminology mistranslation omission untranslated addition duplication inconsistency grammar "
    "legal register locale-specific-content locale-violation style characters misspelling "
    "typographical formatting inconsistent-entities numbers markup pattern-problem whitespace "
    "internationalization length non-conformance uncategorized other"
)


@cache
def schema(version):
    name = "xliff-core-2.0.xsd" if version == "2.0" else "xliff-core-1.2-strict.xsd"
    text = (HERE / name).read_bytes().replace(b'Contents="strict"', b'Contents="lax"')
    root = etree.fromstring(text.replace(b"document:1.2", f"document:{version}".encode()))
    root.find("{*}import").set("schemaLocation", (HERE / "xml.xsd").as_uri())
    if version == "1.1":  # A unit's children have one order, and a context group needs a name.
        children = root.find("*[@name='trans-unit']//{*}choice")
        children.tag = children.tag.replace("choice", "sequence")
        for child in children:
            child.attrib.update(children.attrib)
        children.attrib.clear()
        root.find("*[@name='context-group']//*[@name='name']").set("use", "required")
    return etree.XMLSchema(root)


def validate(path):
    root = etree.fromstring(path.read_bytes())
    version = etree.QName(root).namespace.rpartition(":")[2]
    schema(version).assertValid(root)
    for unit in root.iter("{*}unit", "{*}trans-unit"):
        _check_issues(unit, "#its=" if version == "2.0" else "#")
        _check_metadata(unit)
        _check_targets(unit)


def _check_issues(unit, scheme):
    lists = unit.findall(f"{ITS}locQualityIssues")
    subjects = [x for x in unit.iter("*") if x.get(f"{ITS}locQualityIssuesRef")]
    references = [x.get(f"{ITS}locQualityIssuesRef") for x in subjects]
    assert references == [scheme + x.get(XML_ID) for x in lists]
    for subject in subjects:
        assert any(x.get(f"{ITS}version") == "2.0" for x in (subject, *subject.iterancestors()))
    for issues in lists:
        assert {x.tag for x in issues} == {f"{ITS}locQualityIssue"}
        for issue in issues:
            assert issue.get("locQualityIssueType") in ISSUE_TYPES.split()
            assert 0 <= float(issue.get("locQualityIssueSeverity")) <= 100


def _check_metadata(unit):
    stores = unit.findall(f"{METADATA}metadata")
    assert len(stores) < 2
    for store in stores:
        assert {x.tag for x in store} == {f"{METADATA}metaGroup"}
        for group in store:
            assert {(x.tag, *x.keys()) for x in group} == {(f"{METADATA}meta", "type")}


def _check_targets(unit):
    """In XLIFF 2, each target has its own place, and each start its end."""
    parts = [x for x in unit if x.tag is not etree.Comment and x.find("{*}source") is not None]
    parts = [x for x in parts if x.tag.endswith(("segment", "ignorable"))]
    targets = [x.find("{*}target") for x in parts]
    places = [int(n if x is None else x.get("order", n)) for n, x in enumerate(targets, 1)]
    assert sorted(places) == list(range(1, len(parts) + 1))
    for part, target in zip(parts, targets, strict=True):
        assert target is not None or part.get("state", "initial") == "initial"
    codes = [x for target in targets if target is not None for x in target.iter("*")]
    starts = {x.get("id") for x in codes if x.tag.endswith(("}sc", "}sm"))}
    assert starts == {x.get("startRef") for x in codes if x.tag.endswith(("}ec", "}em"))}
