"""Makes the native parts of a wheel fit to hand to others. InstallWheel.cmake runs it.

Usage: python publish_wheel.py FOLDER SOURCE GLIBC, in the environment that built them.
"""

import json
import re
import shutil
import sys
from pathlib import Path
from typing import Any

type Package = dict[str, Any]

# Their code is inside our programs, so no file of the wheel gives them away.
_COMPILED_IN = ("quickjs", "libboost-headers", "asio", "nlohmann_json")
_PREFIX = Path(sys.prefix).resolve()


def binaries(folder: Path) -> list[Path]:
    return [path for path in [*folder.glob("bin/*"), *folder.glob("lib/**/*")] if path.is_file()]


def erase_paths(binary: Path, paths: list[Path]) -> None:
    """Overwrites each with one of the same length under which nobody can put a file."""
    content = binary.read_bytes()
    for path in sorted(map(bytes, paths), key=len, reverse=True):
        nowhere = b"/dev/null".ljust(len(path), b"/") if path[8:] else b"/" * len(path)
        # The path's own first byte leads, which keeps the search quick.
        pattern = rb"/(?<![\w./-]/)" + re.escape(path[1:]) + rb"(?![\w.-])"
        content = re.sub(pattern, nowhere, content)
    binary.write_bytes(content)


def check_glibc(binary: Path, promised: str) -> None:
    needed = max(map(int, re.findall(rb"\0GLIBC_2\.(\d+)", binary.read_bytes())), default=0)
    if needed > int(promised.partition(".")[2]):
        sys.exit(f"{binary.name} needs glibc 2.{needed}, but the wheel's tag promises {promised}")


def shipped_packages(libraries: set[str]) -> list[Package]:
    packages = [json.loads(path.read_bytes()) for path in _PREFIX.glob("conda-meta/*.json")]
    # A link to a library may belong to another package than the library does.
    files = {(_PREFIX / "lib" / name).resolve().relative_to(_PREFIX) for name in libraries}
    if strange := [file for file in files if not (_PREFIX / file).exists()]:
        sys.exit(f"{strange[0].name} is not from the environment, so its licence is unknown")
    names = set(map(str, files))
    return [
        package
        for package in packages
        if package["name"] in _COMPILED_IN or names.intersection(package["files"])
    ]


def copy_licences(package: Package, folder: Path) -> None:
    cached = Path(package["extracted_package_dir"])
    sources = [path for part in ("info", "share") if (path := cached / part / "licenses").is_dir()]
    if not sources:
        sys.exit(f"the licence of {package['name']} is not in {cached}; remove .conda-env")
    for source in sources:
        shutil.copytree(source, folder / package["name"], dirs_exist_ok=True)
    # GCC's libraries come with their exception to the GPL, but not with the GPL itself.
    if package["license"].startswith("GPL-3.0"):
        (linker,) = _PREFIX.glob("conda-meta/ld_impl_*.json")
        cached = Path(json.loads(linker.read_bytes())["extracted_package_dir"])
        shutil.copy(cached / "info" / "licenses" / "COPYING3", folder / package["name"])


def main(folder: Path, source: Path, glibc: str) -> None:
    for binary in binaries(folder):
        erase_paths(binary, [source, _PREFIX])
        check_glibc(binary, glibc)
    libraries = {path.name for path in folder.glob("lib/*.so*") if "refloop" not in path.name}
    rows = []
    for package in sorted(shipped_packages(libraries), key=lambda package: package["name"]):
        copy_licences(package, folder / "licenses")
        rows.append(f"{package['name']} {package['version']}: {package['license']}\n")
    (folder / "licenses" / "README.txt").write_text(
        "Each folder here holds the licence of other people's code in this wheel.\n"
        "These are conda-forge's builds, whose recipes name their sources:\n\n" + "".join(rows),
        encoding="utf-8",
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
