"""Where the suite's files are, in a checkout or in an installed package.

An installed package holds cases/, reference/ and docs/rules.md under `_suite`. The manylinux wheel
adds the native parts there, in bin/ and lib/.
"""

import os
import sys
from pathlib import Path

from loopcheck.errors import CannotStartError
from loopcheck.parts import provide

PACKAGE = Path(__file__).resolve().parent
DATA = PACKAGE / "data"

INSTALLED = (PACKAGE / "_suite").is_dir()
ROOT = PACKAGE / "_suite" if INSTALLED else PACKAGE.parent.parent

CASES = ROOT / "cases"
REFERENCE = ROOT / "reference"
RULES = ROOT / "docs" / "rules.md"
RESULTS = ROOT / "results"
BENCH_SCRIPTS = ROOT / "bench" / "runtimes"


def command_name() -> str:
    """How the user starts loopcheck from the current folder."""
    if INSTALLED or sys.platform == "win32":
        return "loopcheck"
    return "./loopcheck" if Path.cwd() == ROOT else str(ROOT / "loopcheck")


def _folder(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default).absolute()


def _build_folder() -> Path:
    return _folder("LOOPCHECK_BUILD", ROOT if INSTALLED else ROOT / "build")


def is_built() -> bool:
    """For a command that can do without the native parts, and so does not build them."""
    return sys.platform == "linux" and (_build_folder() / "bin" / "native-cases").exists()


def how_to_get_native_parts() -> str:
    if sys.platform != "linux":
        return "They run only on Linux."
    if os.environ.get("LOOPCHECK_BUILD"):
        return f"LOOPCHECK_BUILD names {_build_folder()}, which lacks them."
    if INSTALLED:
        return "Install the manylinux wheel, or run ./loopcheck in a checkout, which builds them."
    return f"To build them: {ROOT / 'scripts' / 'build'} release"


def build() -> Path:
    """The folder with bin/ and lib/. LOOPCHECK_BUILD names another, such as build/asan."""
    provide("programs")
    folder = _build_folder()
    if sys.platform != "linux" or not ((folder / "bin").is_dir() or (folder / "lib").is_dir()):
        raise CannotStartError(
            f"this needs the native parts, such as loopjs and refloop. {how_to_get_native_parts()} "
            "A runtime can be judged without them: loopcheck run --command 'my-runtime {}'"
        )
    return folder


def program(name: str) -> Path:
    if name.startswith("bench-"):
        provide("peers")
    return build() / "bin" / name


def adapter(name: str) -> Path:
    return build() / "lib" / "loopcheck" / f"{name}.so"


def noise_library() -> Path:
    provide("noise")
    return _build_folder() / "lib" / "loopcheck-noise" / "loopcheck-noise.so"


def runtime(name: str) -> Path:
    """The conda prefix for an extra runtime, such as "bun" or "node-22"."""
    default = Path.home() / ".cache" / "loopcheck" if INSTALLED else ROOT / ".runtimes"
    return _folder("LOOPCHECK_RUNTIMES", default) / name
