"""Running Windows programs under Wine: refloop on IOCP, and the Windows build of Node."""

import fcntl
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from loopcheck import layout
from loopcheck.errors import CannotStartError
from loopcheck.processes.process import PLACEHOLDER, decode
from loopcheck.subjects.targets import Target
from loopcheck.terminal import note

# Debian's packages, each with a file that it installs.
_WINE = {"wine": "/usr/bin/wineserver", "wine64": "/usr/lib/wine/wine64"}
_TOOLCHAIN = {
    "g++-mingw-w64-x86-64-posix": "/usr/bin/x86_64-w64-mingw32-g++-posix",
    "googletest": "/usr/src/googletest",
    "gcc": "/usr/bin/gcc",
    "libwine-dev": "/usr/include/wine",
    "wine64-tools": "/usr/bin/winegcc",
}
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
    require_packages(_WINE | _TOOLCHAIN)
    windows = _build("windows", "iocp_adapter", "native-cases")
    host = _build("wine", "loopjs_wine")
    adapter = str(windows / "lib" / "loopcheck" / "iocp.dll")
    with _running_wine() as env:
        yield replace(
            target,
            command=(_WINE["wine64"], str(host / "bin/loopjs.exe.so"), "--loop", adapter, "{}"),
            native_command=(
                _WINE["wine64"],
                str(windows / "bin/native-cases.exe"),
                "--loop",
                "iocp",
            ),
            env={**target.env, **env},
        )


@contextmanager
def windows_node(target: Target) -> Iterator[Target]:
    """Runs the node.exe at the top of the conda prefix that `target` names."""
    require_packages(_WINE)
    named = Path(target.command[0])
    program = named if named.suffix == ".exe" else named.parent.parent / "node.exe"
    with _running_wine() as env:
        command = (_WINE["wine64"], str(program), PLACEHOLDER)
        yield replace(target, command=command, env={**target.env, **env})


def require_packages(packages: Mapping[str, str]) -> None:
    if missing := [name for name, file in packages.items() if not Path(file).exists()]:
        raise CannotStartError(
            "running Windows programs needs more of Debian's packages. To install them:\n"
            f"  sudo apt-get install --no-install-recommends {' '.join(missing)}"
        )


def _build(preset: str, *targets: str) -> Path:
    if subprocess.call([layout.ROOT / "scripts" / "build", preset, *targets]) != 0:
        raise CannotStartError(f"the {preset} build failed")
    return layout.ROOT / "build" / preset


@contextmanager
def _running_wine() -> Iterator[dict[str, str]]:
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
                _call([_WINE["wine64"], "winecfg", "-v", "win10"], env)
            unfinished.rename(template)
    return template


@contextmanager
def _server(prefix: Path) -> Iterator[dict[str, str]]:
    # Debian's Wine finds its server through TMPDIR, so one for each case would start one each.
    env = {**_SETTINGS, "WINEPREFIX": str(prefix), "TMPDIR": str(prefix)}
    try:
        _call([_WINE["wine"], "--persistent"], env)
        # Wine's services start with its first program, and must not end with a case.
        _call([_WINE["wine64"], "wineboot"], env)
        yield env
    finally:
        for flag in ("--kill", "--wait"):
            subprocess.call([_WINE["wine"], flag], env={**os.environ, **env}, timeout=_PATIENCE_S)


def _call(command: Sequence[str], env: Mapping[str, str]) -> None:
    # What these leave running would hold a pipe open.
    with tempfile.TemporaryFile() as output:
        status = subprocess.call(
            command,
            env={**os.environ, **env},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            timeout=_PATIENCE_S,
            start_new_session=True,
        )
        if status != 0:
            output.seek(0)
            raise CannotStartError(f"{' '.join(command)} failed: {decode(output.read()).strip()}")


if __name__ == "__main__":
    # For scripts: whether the iocp target can be built and run here.
    try:
        require_packages(_WINE | _TOOLCHAIN)
    except CannotStartError as error:
        raise SystemExit(str(error)) from None
