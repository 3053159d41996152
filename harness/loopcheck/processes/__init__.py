"""Running programs that may be broken in any way, and leaving nothing behind.

All that differs by system is in `posix` and `windows`, which offer the same names. The rest of the
harness reaches them only as `system`.
"""

import sys

if sys.platform == "win32":
    from loopcheck.processes import windows as system
else:
    from loopcheck.processes import posix as system

__all__ = ["system"]
