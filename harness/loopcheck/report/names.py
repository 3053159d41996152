"""File names for things that users and subjects have named."""

import hashlib
import re


def slug(name: str) -> str:
    """Safe in a path and in an address, and never the same for two names, even if case is lost."""
    plain = re.sub(r"[^a-z0-9_-]+", "-", name.lower()).strip("-")[:80]
    if plain == name and "--" not in name:
        return name
    digest = hashlib.sha256(name.encode(errors="backslashreplace")).hexdigest()[:8]
    return f"{plain or 'x'}--{digest}"


def case_page(case_id: str) -> str:
    return "/".join(["cases", *map(slug, case_id.split("/", 3))]) + ".html"
