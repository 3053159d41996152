"""Where the suite's files are, in a checkout or in an installed package.

An installed package holds cases/, reference/, docs/rules.md, bin/ and lib/ under `_suite`.
"""

import os
from pathlib import Path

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
    if INSTALLED:
        return "loopcheck"
    return "./loopcheck" if Path.cwd() == ROOT else str(ROOT / "loopcheck")


def _folder(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default).absolute()


def build() -> Path:
    """The folder with bin/ and lib/. LOOPCHECK_BUILD names another, such as build/asan."""
    return _folder("LOOPCHECK_BUILD", ROOT if INSTALLED else ROOT / "build")


def program(name: str) -> Path:
    return build() / "bin" / name


def adapter(name: str) -> Path:
    return build() / "lib" / "loopcheck" / f"{name}.so"


def noise_library() -> Path:
    return build() / "lib" / "loopcheck-noise" / "loopcheck-noise.so"


def runtime(name: str) -> Path:
    """The conda prefix for an extra runtime, such as "bun" or "node-22"."""
    default = Path.home() / ".cache" / "loopcheck" if INSTALLED else ROOT / ".runtimes"
    return _folder("LOOPCHECK_RUNTIMES", default) / name
