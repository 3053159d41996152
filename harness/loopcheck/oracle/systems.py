"""Fitting a run to the system that it is on, so that a correct runtime gets no false alarm."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path

from loopcheck.corpus.cases import Case
from loopcheck.corpus.features import features
from loopcheck.oracle.profiles import Profile, find_profile, profiles
from loopcheck.oracle.reference import Reference

_LACKS = {"linux": set(), "win32": {"Linux", "POSIX"}}
# A program from PATH, a shell, a signal's name, a file's mode or a symbolic link.
_USES_POSIX = re.compile(
    r"""\b(spawn|execFile)(Sync)?\(\s*['"`](?!\./)|(?<!\.)\bexec(Sync)?\(\s*['"`]|\bshell:"""
    r"""|['"`]SIG[A-Z]|\b([fl]?chmod|symlink)(Sync)?\("""
)


def default_profile(folder: Path | None) -> Profile:
    """The first that was recorded on this system for these cases, or else the normative one."""
    reference = Reference(folder)
    for profile in profiles().values():
        recorded = profile.normative or reference.profile_path(profile).exists()
        if profile.os == sys.platform and recorded:
            return profile
    return find_profile()


def assumptions(case: Case) -> set[str]:
    """What it takes the system to be: "POSIX", "Linux", both or neither."""
    declared = {features()[need].system for need in case.needs} - {""}
    return declared | {"POSIX"} if _USES_POSIX.search(case.code) else declared


def unfit_cases(cases: Sequence[Case], profile: Profile, folder: Path | None) -> dict[str, str]:
    """The cases that cannot be judged on this system or on the profile's, each with the reason."""
    lacking = {each for name in (sys.platform, profile.os) for each in _LACKS.get(name, {"Linux"})}
    unfit = {}
    # Only Linux can record, so elsewhere a refusal would leave the user with no way on.
    if sys.platform != "linux" and not profile.normative:
        recorded, _ = Reference(folder).read_variations(profile)
        unfit = {case.id: "it has no recording" for case in cases if case.id not in recorded}
    for name in profile.same_release:
        variations, _ = Reference(folder).read_variations(find_profile(name))
        for case in cases:
            if case.id in variations and not variations[case.id].same:
                unfit[case.id] = "it has changed since this release of Node"
    for case in cases if lacking else ():
        if unmet := assumptions(case) & lacking:
            unfit[case.id] = f"it assumes {min(unmet)}"
    return unfit
