"""Generated native programs, and the properties that every native case checks."""

import shlex
import subprocess

import pytest

from loopcheck import layout
from loopcheck.corpus.citations import citation_url
from loopcheck.corpus.native import load_families, load_native_cases
from loopcheck.fuzz.native.search import shares
from loopcheck.generated.native.oracle import fixed_size, recorded
from loopcheck.subjects.libuv import preloading

SIMPLE_CASE = "native/close/last-closed-first"


def fuzz(suite, *arguments, **options):
    common = ["--native", "--seed", 1, "--jobs", 1, "--json", "run.json"]
    return suite.call("fuzz", *common, *arguments, **options)


def check(program, loop):
    command = [layout.program("native-cases"), "--loop", loop, "--check", program]
    return subprocess.run(command, capture_output=True, check=False).returncode


def test_every_family_is_in_the_fixed_set():
    sizes = {name: len(digests) for name, digests in recorded().items()}
    assert sizes == {family.name: fixed_size(family) for family in load_families()}
    assert sum(sizes.values()) >= 20_000
    assert len(load_native_cases(["native/generated/*"])) == len(sizes)


def test_documented_native_cases_cite_libuv():
    for case in load_native_cases():
        assert bool(case.cites) == (case.tier == "documented"), case.id
        assert all("docs.libuv.org" in citation_url(citation) for citation in case.cites)


@pytest.mark.parametrize("programs", [1, 19, 20_000])
def test_the_families_share_exactly_the_count(programs):
    assert sum(shares(load_families(), programs).values()) == programs


def test_refloop_gives_libuvs_traces_on_new_programs(suite):
    assert fuzz(suite, "--target", "epoll", "--count", 400).returncode == 0
    campaign = suite.document()
    assert campaign["targets"][0]["programs"] + campaign["targets"][0]["unsupported"] == 400
    assert (campaign["complete"], campaign["unqualified"]) == (True, [])


def test_a_difference_is_shrunk_to_a_case_that_repeats_it(suite, altered_adapter):
    adapter = altered_adapter("IGNORES_REF")
    finished = fuzz(suite, "--adapter", adapter, "--family", "timers", "--max-findings", 1)
    (finding,) = suite.document()["findings"]
    assert (finished.returncode, finding["verdict"]) == (1, "fail")
    assert len(finding["program"].splitlines()) <= 15
    (folder,) = (suite.root / "fuzz-findings").iterdir()
    assert (folder / "case.cpp").read_text().startswith("NATIVE_CASE(")
    assert [check(folder / "program.txt", loop) for loop in ("libuv", adapter)] == [0, 1]
    repeat = shlex.split(finished.stdout.split("To repeat:")[1].splitlines()[0])
    assert suite.call(*repeat[1:]).returncode == 1


def test_the_search_goes_on_after_a_crash(suite, altered_adapter):
    arguments = ["--family", "timers", "--count", 100, "--max-findings", 2]
    assert fuzz(suite, "--adapter", altered_adapter("CRASHES_IN_STOP"), *arguments).returncode == 1
    assert [finding["verdict"] for finding in suite.document()["findings"]] == ["crash", "crash"]


@pytest.mark.parametrize(
    ("fault", "verdicts", "set_aside"),
    [
        ("MISNAMES_ONE_SOCKET", [], 1),
        ("MISNAMES_A_SOCKET_IN_EACH_PROCESS", ["fail"], 0),
        ("CRASHES_ON_ONE_SOCKET", ["crash"], 0),
    ],
)
def test_only_a_lone_difference_is_put_down_to_the_network(
    suite, altered_adapter, fault, verdicts, set_aside
):
    finished = fuzz(suite, "--adapter", altered_adapter(fault), "--family", "tcp", "--count", 200)
    campaign = suite.document()
    assert [finding["verdict"] for finding in campaign["findings"]] == verdicts
    assert (finished.returncode, len(campaign["unqualified"])) == (len(verdicts), set_aside)


def test_a_preloaded_subject_is_not_its_own_oracle(suite):
    source, library = suite.root / "no_ref.c", suite.root / "no_ref.so"
    source.write_text("void uv_ref(void* handle) { (void)handle; }\n")
    subprocess.run(["gcc", "-shared", "-fPIC", source, "-o", library], check=True)
    arguments = ["--target", "libuv", "--family", "timers", "--max-findings", 1]
    assert fuzz(suite, *arguments, env=preloading(library)).returncode == 1


def test_a_failed_family_shows_a_shrunk_program(suite, altered_adapter):
    arguments = ["--filter", "native/generated/timers", "--json", "run.json"]
    assert (
        suite.call("run", "--adapter", altered_adapter("IGNORES_REF"), *arguments).returncode == 1
    )
    assert 'replay(R"(' in suite.results()["native/generated/timers"]["stderr"]


@pytest.mark.parametrize(
    ("fault", "case", "verdict", "shown"),
    [
        ("LEAKS_A_DESCRIPTOR", SIMPLE_CASE, "fail", "A descriptor is left open"),
        ("SPINS", SIMPLE_CASE, "fail", "The loop spins"),
        ("SPINS_AND_IS_HELD_UP", SIMPLE_CASE, "fail", "The loop spins"),
        ("LOSES_WAKEUPS", SIMPLE_CASE, "hang", "wake-up"),
        ("LOSES_WAKEUPS", "native/wakeups/sends-merge", "hang", "The trace so far"),
    ],
)
def test_what_a_case_checks_beyond_its_claim(suite, altered_adapter, fault, case, verdict, shown):
    def judge(timeout):
        arguments = ["--filter", case, "--timeout", timeout, "--json", "run.json"]
        suite.call("run", "--adapter", altered_adapter(fault), *arguments)
        return suite.results()[case]

    result = suite.briefly(judge, lambda result: shown in result["stderr"])
    assert (result["verdict"], shown in result["stderr"]) == (verdict, True), result


def test_bad_calls_name_their_cause(suite):
    # With no subject, the runtimes among the default targets are passed over.
    assert "the families are" in suite.refusal("fuzz", "--native", "--family", "nothing")
    assert "needs --native" in suite.refusal("fuzz", "--family", "timers")
    assert "needs a loop" in suite.refusal("fuzz", "--native", "--command", suite.runtime())
