"""JUnit's XML: a suite for each file, and a test for each finding."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from mtproof.report.check.outcome import Outcome, visible


def junit(outcome: Outcome) -> Iterator[str]:
    root = Element("testsuites", name="mtproof")
    files = dict.fromkeys((*outcome.files, *(fault.file for fault in outcome.faults)))
    suites = {file: SubElement(root, "testsuite", name=visible(file)) for file in files}

    def case(file: str, name: str, line: int | None = None) -> Element:
        place = {"file": visible(file)} | ({"line": str(line)} if line else {})
        return SubElement(suites[file], "testcase", place, classname=visible(file), name=name)

    for fault in outcome.faults:
        SubElement(case(fault.file, "read", fault.line), "error", message=visible(fault.message))
    for found in outcome.shown:
        unit, finding, lines = found.unit, found.finding, found.lines()
        name = f"{unit.id} ({found.locale}): {finding.category} at {finding.start}"
        own = case(unit.file, visible(name), unit.line)
        if outcome.fails(found):
            detail = SubElement(own, "failure", message=lines[0], type=finding.severity.value)
        else:
            detail = SubElement(own, "system-out")
        detail.text = "\n".join(lines)
    for file, suite in suites.items():
        if not len(suite):
            case(file, "translations")
    for element in (root, *suites.values()):
        for count, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            element.set(count, str(len(element.findall(f".//{tag}"))))
    indent(root)
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    yield tostring(root, "unicode")
