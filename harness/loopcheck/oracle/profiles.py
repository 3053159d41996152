"""The versions of Node that have recordings, from data/profiles.toml."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

from loopcheck import layout
from loopcheck.errors import LoopcheckError
from loopcheck.files import read_toml


@dataclass(frozen=True, slots=True)
class ProfileInfo:
    """The exact Node that answered for a profile."""

    name: str
    node: str
    uv: str
    os: str

    @property
    def major(self) -> int:
        return int(self.node.partition(".")[0])


@dataclass(frozen=True, slots=True)
class Profile:
    name: str
    node: str
    uv: str
    os: str = "linux"
    stable: bool = False
    slow_start: bool = False
    same_release: Sequence[str] = ()
    bundles_libuv: bool = False
    prepare: str = ""

    @property
    def normative(self) -> bool:
        return self.name == next(iter(profiles()))

    def admits(self, found: ProfileInfo) -> bool:
        return (
            f"{found.node}.".startswith(f"{self.node}.")
            and f"{found.uv}.".startswith(f"{self.uv}.")
            and found.os == self.os
        )


def describe(key: Profile | ProfileInfo) -> str:
    return f"Node {key.node} with libuv {key.uv} on {key.os}"


@functools.cache
def profiles() -> dict[str, Profile]:
    entries = read_toml(layout.DATA / "profiles.toml")
    return {name: Profile(name, **entry) for name, entry in entries.items()}


def find_profile(name: str | None = None) -> Profile:
    """The named profile, or the normative one."""
    if name is None:
        return next(iter(profiles().values()))
    if name not in profiles():
        raise LoopcheckError(f"unknown profile '{name}'; the profiles are {', '.join(profiles())}")
    return profiles()[name]
