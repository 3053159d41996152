"""Running Windows programs under Wine: refloop on IOCP, and the Windows build of Node."""

import fcntl
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from loopcheck import layout
from loopcheck.errors import CannotStartError
from loopcheck.files import read_toml
from loopcheck.processes.process import PLACEHOLDER, decode
from loopcheck.subjects.targets import Target
from loopcheck.terminal import note

_PACKAGES = read_toml(layout.DATA / "wine.toml")
_SERVER, LOADER = _PACKAGES["running"]["wine"], _PACKAGES["running"]["wine64"]
_SETTINGS = {
    "WINEDEBUG": "-all",
    "WINEARCH": "win64",
    # Wine must not offer to download .NET or a browser, add menu entries or open a debugger.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
    # Wine decodes paths by the locale.
    "LC_ALL": "C.UTF-8",
    "DISPLAY": "",
}
_PATIENCE_S = 300


@contextmanager
def iocp(target: Target) -> Iterator[Target]:
    """Builds the Windows adapter and the programs that load it, and runs them under Wine."""
    if layout.INSTALLED:
        raise CannotStartError("iocp is built from source, so it runs only from a checkout")
    require_packages("running", "building")
    windows = _build("windows", "iocp_adapter", "native-cases")
    host = _build("wine", "loopjs_wine")
    adapter = str(windows / "lib" / "loopcheck" / "iocp.dll")
    with running_wine() as env:
        yield replace(
            target,
            command=(LOADER, str(host / "bin/loopjs.exe.so"), "--loop", adapter, PLACEHOLDER),
            native_command=(LOADER, str(windows / "bin/native-cases.exe"), "--loop", "iocp"),
            # A case's children are Windows stand-ins for programs such as cat.
            env={**target.env, **env, "PATH": str(windows / "bin/posix")},
        )


@contextmanager
def windows_node(target: Target) -> Iterator[Target]:
    """Runs the node.exe at the top of the conda prefix that `target` names."""
    require_packages("running")
    named = Path(target.command[0])
    program = named if named.suffix == ".exe" else named.parent.parent / "node.exe"
    with running_wine() as env:
        command = (LOADER, str(program), PLACEHOLDER)
        yield replace(target, command=command, env={**target.env, **env})


def require_packages(*purposes: str) -> None:
    packages = [package for purpose in purposes for package in _PACKAGES[purpose].items()]
    if missing := [name for name, file in packages if not Path(file).exists()]:
        raise CannotStartError(
            "running Windows programs needs more of Debian's packages. To install them:\n"
            f"  sudo apt-get install --no-install-recommends {' '.join(missing)}"
        )


def _build(preset: str, *targets: str) -> Path:
    if subprocess.call([layout.ROOT / "scripts" / "build", preset, *targets]) != 0:
        raise CannotStartError(f"the {preset} build failed")
    return layout.ROOT / "build" / preset


@contextmanager
def running_wine() -> Iterator[dict[str, str]]:
    """A prefix and a server of this run's own, so that ending them disturbs no other run."""
    template = _template_prefix()
    with tempfile.TemporaryDirectory(prefix="loopcheck-wine-") as prefix:
        for folder in ("drive_c", "dosdevices"):
            Path(prefix, folder).symlink_to(template / folder)
        for file in (*template.glob("*.reg"), template / ".update-timestamp"):
            shutil.copy(file, prefix)
        with _server(Path(prefix)) as env:
            yield env


def _template_prefix() -> Path:
    """Made once, since that takes seconds and most of a gigabyte."""
    template = layout.runtime("wine-prefix")
    template.parent.mkdir(parents=True, exist_ok=True)
    with template.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not template.exists():
            note("making a Wine prefix")
            unfinished = template.with_suffix(".new")
            shutil.rmtree(unfinished, ignore_errors=True)
            unfinished.mkdir()
            with _server(unfinished) as env:
                # Node refuses to start on the version that Wine claims by default.
                _call([LOADER, "winecfg", "-v", "win10"], env)
            unfinished.rename(template)
    return template


@contextmanager
def _server(prefix: Path) -> Iterator[dict[str, str]]:
    # Debian's Wine finds its server through TMPDIR, so one for each case would start one each.
    env = {**_SETTINGS, "WINEPREFIX": str(prefix), "TMPDIR": str(prefix)}
    try:
        _call([_SERVER, "--persistent"], env)
        # Wine's services start with its first program, and must not end with a case.
        _call([LOADER, "wineboot"], env)
        yield env
    finally:
        for flag in ("--kill", "--wait"):
            # Neither a server that has gone nor one that is stuck may cost the run its results.
            with suppress(CannotStartError):
                _call([_SERVER, flag], env)


def _call(command: Sequence[str], env: Mapping[str, str]) -> None:
    # What these leave running would hold a pipe open.
    with tempfile.TemporaryFile() as output:
        try:
            subprocess.check_call(
                command,
                env={**os.environ, **env},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                timeout=_PATIENCE_S,
                start_new_session=True,
            )
        except subprocess.SubprocessError as error:
            output.seek(0)
            ending = "hung" if isinstance(error, subprocess.TimeoutExpired) else "failed"
            printed = decode(output.read()).strip()
            raise CannotStartError(f"{' '.join(command)} {ending}: {printed}") from None


def _main(command: Sequence[str]) -> int:
    """For scripts: tests for the iocp target's packages, and runs any Windows program given."""
    require_packages("running", "building")
    if not command:
        return 0
    with running_wine() as env:
        return subprocess.call(
            [LOADER, *command], env={**os.environ, **env}, stdin=subprocess.DEVNULL
        )


if __name__ == "__main__":
    try:
        sys.exit(_main(sys.argv[1:]))
    except CannotStartError as error:
        sys.exit(str(error))
