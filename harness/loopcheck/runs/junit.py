"""A run as JUnit XML: a suite for each target. What fails there is what fails the run."""

# mypy: allow-untyped-calls

from junitparser import Error, Failure, JUnitXml, Skipped, TestCase, TestSuite

from loopcheck.corpus.cases import topic_of
from loopcheck.runs.overview import difference
from loopcheck.runs.results import Result, Run, grouped
from loopcheck.terminal import printable


def junit_xml(run: Run) -> bytes:
    report = JUnitXml("loopcheck")
    by_target = grouped(run.results, lambda result: result.target)
    for info in run.targets:
        suite = TestSuite(printable(info.name))
        for name, value in (("version", info.version), ("evidence", info.evidence)):
            suite.add_property(name, printable(value))
        cases = [_test_case(result) for result in by_target[info.name]]
        if not run.complete:
            cases.append(TestCase("the whole run", printable(info.name)))
            cases[-1].result = [Error("the run stopped before every case had a verdict")]
        suite.add_testcases(cases)
        report.add_testsuite(suite)
    report.update_statistics()
    return b'<?xml version="1.0" encoding="utf-8"?>\n' + bytes(report.tostring()) + b"\n"


def _test_case(result: Result) -> TestCase:
    case = TestCase(printable(result.case), printable(f"{result.target}.{topic_of(result.case)}"))
    if result.surprising and result.failed:
        failure = Failure(
            printable("; ".join(filter(None, [result.detail, result.changed]))), result.verdict
        )
        heading = [result.claim, f"Rules: {', '.join(result.rules)}", f"Group: {result.group}"]
        failure.text = printable("\n".join([*heading, *difference(result)]))
        case.result = [failure]
        if result.stderr:
            case.system_err = printable(result.stderr)
    elif result.changed:
        case.result = [Failure(printable(f"{result.detail}; {result.changed}"), result.verdict)]
    elif result.surprising:
        message = f"it passed, but is listed as a known failure: {result.known}"
        case.result = [Failure(printable(message), "unexpected pass")]
    elif result.tolerated:
        case.result = [Skipped(printable(f"flaky on a racy runtime: {result.detail}"))]
    elif result.failed:
        case.result = [Skipped(printable(f"known failure: {result.known}"))]
    elif not result.judged:
        case.result = [Skipped(printable(f"{result.verdict}: {result.detail}"))]
    return case
