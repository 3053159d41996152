"""Measures which cases depend on the loop. scripts/measure-dependence runs it.

A case depends on the loop if it needs a facility beyond timers, or if a wrong loop changes what it
prints. To end late is not enough: nearly any case that clears a timer would, whatever its rule.
"""

from dataclasses import replace

from loopcheck.corpus import loop_dependence
from loopcheck.corpus.cases import Case, load_cases
from loopcheck.files import write_table
from loopcheck.oracle.profiles import find_profile
from loopcheck.oracle.reference import Reference
from loopcheck.processes.children import supervised
from loopcheck.processes.parallel import default_jobs, in_parallel
from loopcheck.runs.judge import Judge
from loopcheck.subjects.targets import open_targets
from loopcheck.terminal import say

# In the notation of impl/adapters/wrong. Those that can hang come last.
WRONG_LOOPS = {
    "the baseline": "|pxcttt|",
    "timers between the phases": "|ptxtct|",
    "timers begin the turn": "|tpcx|",
    "two checks a turn": "t|pccxt|",
    "check comes first": "c|pcxt|",
    "no check unless busy": "t|pCxt|",
    "one turn too many": "t|pcxt|cxt",
    "poll never waits": "t|cxt|",
    "immediates starve timers": "T|pcxT|",
    "poll waits while busy": "t|Pcxt|",
    "unref is ignored": "tr|pcxtr|",
}
_HANG_S = 3


def measure() -> None:
    cases = list(filter(loop_dependence.runs_on_loopjs, load_cases()))
    traces = Reference(None).expectations(cases, find_profile()).traces
    judge = Judge(timeout_s=_HANG_S)
    known = loop_dependence.measured()
    with open_targets(["wrong"]) as [wrong]:

        def first_to_fail(case: Case) -> tuple[str, tuple[str, str]]:
            for name, steps in WRONG_LOOPS.items():
                loop = replace(wrong, env={"WRONG_LOOP": steps})
                result = judge.case(loop, case, traces[case.id])
                if result.verdict == "unsupported":
                    return case.id, (case.hash, "only timers")
                if result.failed and result.trace != result.expected:
                    return case.id, (case.hash, name)
            return case.id, (case.hash, "")

        entries = {case.id: (case.hash, known[case.hash]) for case in cases if case.hash in known}
        due = [case for case in cases if case.id not in entries]
        with in_parallel(first_to_fail, due, default_jobs()) as found:
            entries.update(found)
    write_table(loop_dependence.PATH, {"format": loop_dependence.FORMAT}, entries)
    dependent = sum(bool(failed_by) for _, failed_by in entries.values())
    say(f"{dependent} of the {len(entries)} cases that loopjs runs depend on the loop.")


if __name__ == "__main__":
    with supervised():
        measure()
